// What a finished game's score adds to the records.
#pragma once

#include "scenes/shell.h"

// Enters a high score under the last name used, or a practice best. Sets the game's `place`.
void final_score_record(Shell *shell);
