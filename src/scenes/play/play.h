// What the App asks of PLAY_SCENE beyond the Scene interface.
#pragma once

#include "scenes/shell.h"

// Whether the direction buttons now move the character, rather than a menu's cursor.
bool play_is_steered(const void *state, const Shell *shell);
