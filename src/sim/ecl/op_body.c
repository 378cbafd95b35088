// Instructions that say how the enemy can be touched and hurt, and what then happens.
#include "sim/ecl/vm.h"
#include "sim/enemy/look.h"

enum {
    TRAIT_TAKES_SHOTS = 0x1,
    TRAIT_HURTS_ON_CONTACT = 0x2,
    TRAIT_LOSES_LIFE = 0x4,
    TRAIT_VISIBLE = 0x8,
    TRAIT_LEAVES_OFF_SCREEN = 0x10,
    TRAIT_MORTAL = 0x20,
};

enum { DEATH_MODE_BITS = 0x7 };

static void set_traits(Enemy *enemy, int32_t traits, bool on) {
    if (traits & TRAIT_TAKES_SHOTS)
        enemy->takes_shots = on;
    if (traits & TRAIT_HURTS_ON_CONTACT)
        enemy->hurts_on_contact = on;
    if (traits & TRAIT_LOSES_LIFE)
        enemy->loses_life = on;
    if (traits & TRAIT_VISIBLE)
        enemy->hidden = !on;
    if (traits & TRAIT_LEAVES_OFF_SCREEN)
        enemy->stays_off_screen = !on;
    if (traits & TRAIT_MORTAL)
        enemy->immortal = !on;
}

static void switch_traits(Ecl *ecl, bool on) {
    int32_t traits = ecl_int(ecl, 0);
    set_traits(ecl->enemy, traits, on);
    if (traits & TRAIT_HURTS_ON_CONTACT)
        enemy_redden_aura(ecl->sim, ecl->enemy, on);
}

// A Last Spell in spell practice keeps the ending that the practice script gave it.
static bool may_set_ending(const Ecl *ecl) {
    const Game *game = &ecl->world->game;
    return !game_is_spell_practice(game) || game->last_spell == LAST_SPELL_NONE;
}

INSTRUCTION(HITBOX) {
    ecl->enemy->hitbox = ecl_vec2(ecl, 0);
}

INSTRUCTION(SHOT_BOX) {
    ecl->enemy->shot_box = ecl_vec2(ecl, 0);
}

INSTRUCTION(SET_DISABLED) {
    int32_t traits = ecl_int(ecl, 0);
    set_traits(ecl->enemy, traits, false);
    set_traits(ecl->enemy, ~traits, true);
}

INSTRUCTION(DISABLE) {
    switch_traits(ecl, false);
}

INSTRUCTION(ENABLE) {
    switch_traits(ecl, true);
}

INSTRUCTION(BULLET_LIKE) {
    ecl->enemy->bullet_like = ecl_raw_switch(ecl, 0);
    ecl->enemy->look.layer = ENEMY_FIRST_UPPER_LAYER;
}

INSTRUCTION(BOMB_PROOF) {
    ecl->enemy->bomb_proof = ecl_switch(ecl, 0);
}

INSTRUCTION(REST_WITH_PLAYER) {
    ecl->enemy->rests_with_player = ecl_switch(ecl, 0);
}

INSTRUCTION(ARMOUR) {
    timer_set(&ecl->enemy->armour, ecl_int(ecl, 0));
}

INSTRUCTION(SET_LIFE) {
    Enemy *enemy = ecl->enemy;
    enemy->life = enemy->max_life = enemy->phase_life = ecl_int(ecl, 0);
    if (!enemy->is_boss || enemy->boss_slot != 0)
        return;
    for (int i = 0; i < BOSS_BAR_SEGMENT_COUNT; i++) {
        BossBarSegment *segment = &ecl->world->hud.boss_bar.segments[i];
        segment->start = segment->end = 0.0F;
    }
}

INSTRUCTION(SET_PHASE_LIFE) {
    ecl->enemy->phase_life = ecl_int(ecl, 0);
}

INSTRUCTION(SET_TIMER) {
    timer_set(&ecl->enemy->timer, ecl_int(ecl, 0));
}

INSTRUCTION(DEATH_MODE) {
    if (may_set_ending(ecl))
        ecl->enemy->death_mode = ecl_raw(ecl, 0).i & DEATH_MODE_BITS;
}

INSTRUCTION(ON_DEATH) {
    if (may_set_ending(ecl))
        ecl->enemy->death_sub = (int16_t)ecl_raw(ecl, 0).i;
}

static int threshold_index(Ecl *ecl) {
    int index = ecl_int(ecl, 0);
    return ecl_check_index(ecl, index, ENEMY_THRESHOLD_COUNT, "no such threshold") ? index : -1;
}

INSTRUCTION(ON_LIFE_BELOW) {
    int32_t life = ecl_int(ecl, 1);
    int index = threshold_index(ecl);
    if (index >= 0)
        ecl->enemy->thresholds[index] = life;
    if (!may_set_ending(ecl))
        return;
    int sub = ecl_int(ecl, 2);
    index = threshold_index(ecl);
    if (index >= 0)
        ecl->enemy->threshold_subs[index] = (int16_t)sub;
}

INSTRUCTION(TIMEOUT) {
    Enemy *enemy = ecl->enemy;
    enemy->timeout = ecl_int(ecl, 0);
    if (may_set_ending(ecl))
        enemy->timeout_sub = (int16_t)ecl_int(ecl, 1);
    timer_set(&enemy->timer, 0);
}

INSTRUCTION(TIMEOUT_AS_DEATH) {
    ecl->enemy->timeout_sub = ecl->enemy->death_sub;
    timer_set(&ecl->enemy->timer, 0);
}
