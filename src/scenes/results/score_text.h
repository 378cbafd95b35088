// score.txt: the records as plain UTF-8 text, for the player to read or pass on.
#pragma once

#include "scenes/shell.h"

// Tells the player how it went.
void score_text_save(Shell *shell);
