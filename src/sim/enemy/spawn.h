// How enemies come into their slots and leave them.
#pragma once

#include "sim/enemy/enemy.h"

typedef struct EnemySpawn {
    int32_t sub;
    Vec3 pos;
    int32_t life;  // negative leaves it to the script
    int32_t drop;  // only its low byte counts
    int32_t score; // negative leaves it to the script
    bool mirrored;
    const EclLocals *locals; // the spawning script's; NULL from a timeline
} EnemySpawn;

// Runs the script's first frame. NULL when the pool is full or the script deleted its enemy.
Enemy *enemy_spawn(Sim *sim, const EnemySpawn *order);

// Only empties the slot. Whatever refers to the enemy goes on doing so.
void enemy_vacate(Enemies *enemies, Enemy *enemy);
// Takes the enemy away without a death, and tidies up after it.
void enemy_remove(Sim *sim, Enemy *enemy);

void enemy_become_boss(Sim *sim, Enemy *enemy, int boss_slot);
// Quirk: an enemy that is no boss has boss slot 0, and empties that.
void enemy_stop_being_boss(Sim *sim, Enemy *enemy);

// The pattern that an enemy starts each phase with.
void enemy_reset_gun(Enemy *enemy);
