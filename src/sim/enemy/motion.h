// How enemies move: steering turns the kind of movement into a velocity, and moving applies it.
#pragma once

#include "sim/enemy/enemy.h"

// Easings 1 to 3 start slowly and 4 to 6 end slowly, by powers 2 to 4. The rest are linear.
float enemy_ease(int easing, float progress);

void enemy_steer(Enemy *enemy, const Tempo *tempo);
void enemy_move(Enemies *enemies, Enemy *enemy, const Tempo *tempo);
void enemy_keep_in_bounds(Enemy *enemy);

static inline void enemy_update_field_pos(Enemy *enemy) {
    enemy->field_pos = vec3_add(enemy->pos, enemy->anchor);
}
