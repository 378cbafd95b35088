// Familiars: enemies that belong to a master, and that only a human player can touch.
#pragma once

#include "sim/enemy/enemy.h"

// Walks the list that starts after `first`. Links outlive their enemies and can form a circle, so
// the walk is bounded.
#define FAMILIARS_EACH(familiar, enemies, first)                                                   \
    for (int(familiar) = (first)->next_familiar, familiar##_steps = 0;                             \
         (familiar) != NO_ENEMY && familiar##_steps < ENEMY_CAPACITY;                              \
         (familiar) = (enemies)->slots[familiar].next_familiar, familiar##_steps++)

// The enemy that a new familiar of this master will follow in the list.
Enemy *familiar_list_end(Enemies *enemies, Enemy *master);
// Makes a familiar of an enemy that has just been spawned.
void familiar_bind(Sim *sim, Enemy *familiar, Enemy *master, Enemy *list_end, bool attached);
// A master only forgets its list; its familiars still know it.
void familiar_unlink(Enemies *enemies, Enemy *enemy);

// Phases out and in as the player changes between youkai and human.
void familiar_follow_player(Sim *sim, Enemy *familiar);
// The master takes half, but is never taken past a life threshold.
void familiar_share_damage(Sim *sim, const Enemy *familiar, int32_t damage);
