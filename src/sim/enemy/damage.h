// Where an enemy and the player meet: contact, her shots, and her choice of target.
#pragma once

#include "sim/enemy/enemy.h"

// An enemy's body hurts within a smaller box than the one that takes shots.
#define BODY_BOX_DIVISOR 1.5F

typedef struct EnemyHit {
    bool landed; // even if it took no life
    bool by_bomb;
} EnemyHit;

EnemyHit enemy_collide(Sim *sim, Enemy *enemy);
int32_t enemy_damage_through_armour(const Enemy *enemy, int32_t damage);
