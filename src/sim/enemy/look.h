// What an enemy looks like: its sprites, the flash of a hit, its aura and the sparks around it.
#pragma once

#include "sim/enemy/enemy.h"

// From enemy.anm or the stage's enemy ANM, as `from_stage_anm` says.
void enemy_start_sprite(Sim *sim, const Enemy *enemy, AnmVm *vm, int script);
// Switches between the sprite set's scripts as the enemy's sideways speed changes.
void enemy_choose_pose(Sim *sim, Enemy *enemy);
void enemy_animate(Sim *sim, Enemy *enemy);
// The flash and sound of a hit, or the blue of a familiar that is phased out.
void enemy_show_hit(Sim *sim, Enemy *enemy, bool was_hit);

// Replaces the aura. `kind` counts from the first type of aura.
void enemy_start_aura(Sim *sim, Enemy *enemy, int kind, Vec3 pos);
// These four do nothing to an enemy without an aura.
void enemy_match_aura_to_player(Sim *sim, const Enemy *enemy);
// Red warns that contact hurts.
void enemy_redden_aura(Sim *sim, const Enemy *enemy, bool red);
void enemy_move_aura(Sim *sim, const Enemy *enemy);
void enemy_end_aura(Sim *sim, Enemy *enemy);

// False when the enemy has too many.
bool enemy_add_orbit_effect(Sim *sim, Enemy *enemy, Vec3 axis, float radius);
void enemy_update_orbit_effects(Sim *sim, const Enemy *enemy);
void enemy_release_orbit_effects(Sim *sim, Enemy *enemy);

#define ENEMY_BODY_DEPTH 0.25F
#define ENEMY_EXTRA_DEPTH 0.3F

static inline Vec3 enemy_place_on_screen(Vec2 pos, Vec3 offset, float depth) {
    return (Vec3){pos.x + offset.x + FIELD_LEFT, pos.y + offset.y + FIELD_TOP, depth};
}

static inline Vec3 enemy_body_drawn_pos(const Enemy *enemy) {
    return enemy_place_on_screen(vec3_xy(enemy->field_pos), enemy->look.vm.offset,
                                 ENEMY_BODY_DEPTH);
}

static inline Vec3 enemy_extra_drawn_pos(const Enemy *enemy, int index) {
    const EnemyLook *look = &enemy->look;
    Vec3 offset = look->extras_follow ? look->vm.offset : look->extras[index].offset;
    return enemy_place_on_screen(vec3_xy(enemy->field_pos), offset, ENEMY_EXTRA_DEPTH);
}
