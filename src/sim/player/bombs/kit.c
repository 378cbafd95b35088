#include "sim/player/bombs/kit.h"

enum {
    TINT_FADE_FRAMES = 60,
    NEUTRAL_TINT = 0x80,
    SHOCK_RING_SLOTS = 4,
    SHOCK_RING_FRAMES = 30,
};

void bomb_tint(Sim *sim, uint32_t rgb) {
    const Bomb *bomb = &player_of(sim)->bomb;
    int strength = bomb->timer.current;
    if (strength >= TINT_FADE_FRAMES)
        strength = int_min(bomb->duration - strength, TINT_FADE_FRAMES);
    uint32_t tint = (uint32_t)NEUTRAL_TINT << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        int depth = NEUTRAL_TINT - (int)(rgb >> shift & 0xFF);
        tint |= (uint32_t)(uint8_t)(NEUTRAL_TINT - depth * strength / TINT_FADE_FRAMES) << shift;
    }
    stage_request_lasting_tint(&sim->world->stage, tint);
}

void bomb_jolt(Sim *sim) {
    screen_shake(sim, 16, 8, 0);
}

void bomb_flash(Sim *sim, uint32_t argb) {
    screen_flash(sim, 8, 1, argb);
}

Effect *bomb_spawn_shock_ring(Sim *sim) {
    Player *player = player_of(sim);
    int slot = FIXED_BOMB + player->bomb.rounds++ % SHOCK_RING_SLOTS;
    Effect *ring = effect_spawn_fixed(sim, EFFECT_SHOCK_RING, player->pos, slot, EFFECT_WHITE);
    ring->ring.segments = 32;
    sim_play_sound_at(sim, SOUND_LASER_1, player->pos.x);
    return ring;
}

void bomb_release_shock_ring(Sim *sim, Effect *ring, Vec2 reach, float width, float last_width) {
    AnmVm *vm = &ring->vm;
    anm_tween_pos(vm, SHOCK_RING_FRAMES, ANM_EASE_OUT_SQUARE, (Vec3){0}, vec2_with_z(reach, 0.0F));
    anm_tween_scale(vm, SHOCK_RING_FRAMES, ANM_EASE_IN_SQUARE, (Vec2){.x = width},
                    (Vec2){.x = last_width});
    anm_tween_alpha(vm, SHOCK_RING_FRAMES, ANM_EASE_IN_FOURTH, 255, 0);
    anm_tween_color(vm, SHOCK_RING_FRAMES, ANM_EASE_LINEAR, 0xFFFFFF, 0xFF0000);
    anm_run(sim->anm, vm);
}

void piece_attach(Sim *sim, BombPiece *piece, const Area *cancel, const Area *damage) {
    const Player *player = player_of(sim);
    piece->cancel_slot = (uint8_t)(cancel - player->cancel_areas.slots);
    piece->damage_slot = (uint8_t)(damage - player->damage_areas.slots);
    piece->armed = true;
}

Area *piece_arm(Sim *sim, BombPiece *piece, float cancel_radius, float damage_radius, int life,
                int damage) {
    Vec2 pos = vec3_xy(piece->pos);
    const Area *cancelling = cancel_circle(sim, pos, cancel_radius, 0.0F, life, CANCEL_TO_STAR);
    Area *hurting = damage_circle(sim, pos, damage_radius, 0.0F, life, damage);
    piece_attach(sim, piece, cancelling, hurting);
    return hurting;
}

Area *piece_damage_area(Sim *sim, const BombPiece *piece) {
    return &player_of(sim)->damage_areas.slots[piece->damage_slot];
}

void piece_carry_areas(Sim *sim, const BombPiece *piece) {
    player_of(sim)->cancel_areas.slots[piece->cancel_slot].centre = vec3_xy(piece->pos);
    piece_damage_area(sim, piece)->centre = vec3_xy(piece->pos);
}

void piece_disarm(Sim *sim, BombPiece *piece) {
    Player *player = player_of(sim);
    slot_set_remove(player->cancel_areas.live, piece->cancel_slot);
    slot_set_remove(player->damage_areas.live, piece->damage_slot);
    piece->armed = false;
}
