// What the game calls its shot types.
#pragma once

#include "scenes/shell.h"

// UTF-8.
GameInfoValue shot_type_name(const Shell *shell, int shot);
// Exactly seven ASCII characters, for tables.
GameInfoValue shot_type_label(const Shell *shell, int shot);
