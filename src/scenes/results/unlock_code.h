// The original's hidden code, which unlocks every mode, team and card.
#pragma once

#include "scenes/shell.h"

// `progress` counts the code's keys so far.
void unlock_code_step(int *progress, Shell *shell);
