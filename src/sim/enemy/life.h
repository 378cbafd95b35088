// The ends of an enemy's phases and of its life, and what it leaves behind.
#pragma once

#include "sim/enemy/enemy.h"
#include "sim/item/item.h"

// Starts the next phase when life is under a threshold or the timeout has come. True if so: the new
// sub then runs in the same frame.
bool enemy_change_phase(Sim *sim, Enemy *enemy);
// The index of the highest threshold above 0, or -1.
int enemy_highest_threshold(const Enemy *enemy);
// Lifts the life thresholds and the timeout.
void enemy_clear_limits(Enemy *enemy);

// Depending on its death mode, the enemy may live on. Its death sub starts in the next frame.
void enemy_die(Sim *sim, Enemy *enemy, bool by_bomb);

// Makes the player invulnerable, if she is in her normal state.
void enemy_grant_respite(Sim *sim, int frames);
// Drops the threads, the pattern and the rank influence of the phase that has ended.
void enemy_forget_phase(Sim *sim, Enemy *enemy);
// Takes all life, and starts the death sub at once.
void enemy_strike_down(Sim *sim, Enemy *enemy);

// `state` is that of the main drop; the extra ones always fall.
void enemy_drop_items(Sim *sim, Enemy *enemy, ItemState state);
// At random places around `center`.
void enemy_scatter_items(Sim *sim, Vec3 center, ItemType type, int32_t count);
