// Keeps an ordinary game in the library while it is played, and offers it to be continued for as
// long as it has not ended. Only record_keeping.c calls this.
#pragma once

#include "scenes/game/current_game.h"

void run_keeping_begin(CurrentGame *game);
// After each step. It stores the run every few seconds, and at once when a life is lost.
void run_keeping_follow(CurrentGame *game, Shell *shell);
// Call it before the records are saved, so that a continued run never earns them a second time.
void run_keeping_store(CurrentGame *game, Shell *shell);
// It stays in the library as it was last stored, and cannot be continued.
void run_keeping_end(CurrentGame *game, Shell *shell);
