// What a game adds to the player's records, which is saved as it is earned, and to the library.
// Scenes report every game here, whatever its mode; only an ordinary one counts.
#pragma once

#include "scenes/game/current_game.h"

// Such a game also has an ending, results and a replay.
bool game_is_recorded(const CurrentGame *game);

void keep_start(CurrentGame *game, Shell *shell, bool retry);
// After each step of the World. `played` is false when gameplay stood still.
void keep_frame(CurrentGame *game, Shell *shell, bool played);
void keep_stage_end(CurrentGame *game, Shell *shell);
// When the player looks away, and when the scene that plays the game closes.
void keep_interruption(CurrentGame *game, Shell *shell);
// When the player leaves it for training, after which it cannot be continued.
void keep_giving_up(CurrentGame *game, Shell *shell);
// Makes a kept run that has been watched to its last frame an ordinary game again.
void keep_resumption(CurrentGame *game, const RunName *name);
