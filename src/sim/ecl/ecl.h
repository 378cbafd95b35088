// The interpreter of enemy scripts, as the enemies see it.
#pragma once

#include "sim/enemy/enemy.h"

// One frame of the main script and each thread, then steering, autofire and the choice of pose.
// False when the script deleted its enemy, which the caller must then remove.
bool ecl_run(Sim *sim, Enemy *enemy);

// Sends a context to the start of a sub. Its variables, interpolations and native routine stay.
// A negative sub does nothing.
void ecl_enter_sub(Sim *sim, EclContext *context, int sub);
// The same for an enemy's main context.
void ecl_switch_main_sub(Sim *sim, Enemy *enemy, int sub);

// Blames the place where the enemy's main script stands.
void ecl_enemy_fault(Sim *sim, const Enemy *enemy, const char *what);
