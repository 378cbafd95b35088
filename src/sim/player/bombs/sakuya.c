// Knives spread out in pairs, hang spinning, and then fly at the target.
#include "sim/player/bombs/kit.h"

enum {
    GLOW_FOLLOWS_UNTIL = 60,
    FIRST_THROW = 20,
    HOVER_AGE = 30,
    STRIKE_AGE = 70,
    HARMLESS_AGE = 120,
    AREA_LIFE = 500,
    // The script after each is its hit animation.
    KNIFE_SCRIPT = 22,
    LAST_KNIFE_SCRIPT = 20,
};

#define HOVER_TURN (-PI / 20.0F)
#define STRIKE_SPEED 14.0F
#define KNIFE_RADIUS 32.0F
#define HIT_COLOR 0xFFFF80FFU
#define HIT_FLASH 0x208080FFU

static int knife_count(const Bomb *bomb) {
    return bomb->last_spell ? BOMB_PIECE_CAPACITY : BOMB_VISIBLE_KNIVES;
}

static void show_knife(Sim *sim, const Bomb *bomb, BombPiece *knife, bool hit) {
    int script = (bomb->last_spell ? LAST_KNIFE_SCRIPT : KNIFE_SCRIPT) + hit;
    anm_start_at_origin(sim->anm, &knife->vm, ANM_PLAYER, script);
}

static void begin(Sim *sim, Bomb *bomb) {
    const Effect *glow = effect_spawn(sim, EFFECT_BOMB_GLOW, player_of(sim)->pos, 1, EFFECT_WHITE);
    bomb->glow = effect_slot(sim, glow);
    sim_play_sound(sim, SOUND_CHARGE);
    if (bomb->last_spell)
        screen_shake(sim, 50, 4, 1);
}

static void throw_knife(Sim *sim, Bomb *bomb, int index) {
    BombPiece *knife = &bomb->pieces[index];
    knife->state = PIECE_FLYING;
    show_knife(sim, bomb, knife, false);
    // The Last Spell's go round twice.
    float knives_per_turn = bomb->last_spell ? 64.0F : 96.0F;
    knife->angle = angle_wrap((float)index * TWO_PI / knives_per_turn - PI);
    knife->speed = rng_float(sim->rng) + 0.5F;
    knife->acceleration = rng_float_range(sim->rng, 0.1F) + 0.03F;
    // Quirk: the original draws the direction of the spin from a range of one.
    rng_skip(sim->rng, 1);
    Vec3 spoke = vec2_with_z(vec2_from_polar(knife->angle, 24.0F), 0.0F);
    knife->pos = vec3_add(player_of(sim)->pos, spoke);
    timer_set(&knife->age, 0);
    piece_arm(sim, knife, KNIFE_RADIUS, KNIFE_RADIUS, AREA_LIFE, bomb->last_spell ? 30 : 20);
}

static void throw_knives(Sim *sim, Bomb *bomb) {
    int elapsed = bomb->timer.current - FIRST_THROW;
    if (!index_in(elapsed, knife_count(bomb)))
        return;
    if (bomb_every(bomb, 2)) {
        throw_knife(sim, bomb, elapsed / 2);
        throw_knife(sim, bomb, elapsed / 2 + knife_count(bomb) / 2);
    }
    sim_play_sound(sim, SOUND_RELEASE);
    if (!bomb->last_spell)
        screen_shake(sim, 120, 4, 1);
}

static void steer(Sim *sim, const Bomb *bomb, BombPiece *knife) {
    if (knife->age.current >= HOVER_AGE && knife->age.current < STRIKE_AGE) {
        knife->angle = angle_add(knife->angle, HOVER_TURN);
        knife->velocity = (Vec3){0};
        return;
    }
    if (timer_just_reached(&knife->age, STRIKE_AGE)) {
        const Player *player = player_of(sim);
        if (player_has_target(player))
            knife->angle = vec2_angle(vec3_xy(vec3_sub(player->homing_target, knife->pos)));
        knife->speed = STRIKE_SPEED;
        if (bomb->last_spell)
            effect_spawn(sim, EFFECT_KNIFE_RING, knife->pos, 1, EFFECT_WHITE);
    }
    knife->speed += knife->acceleration;
    knife->velocity = vec2_with_z(vec2_from_polar(knife->angle, knife->speed), 0.0F);
}

static void cut(Sim *sim, Bomb *bomb, int index) {
    BombPiece *knife = &bomb->pieces[index];
    piece_carry_areas(sim, knife);
    if (knife->age.current >= HARMLESS_AGE) {
        piece_disarm(sim, knife);
    } else if (piece_damage_area(sim, knife)->dealt > 0) {
        piece_disarm(sim, knife);
        show_knife(sim, bomb, knife, true);
        effect_spawn(sim, EFFECT_POP, knife->pos, 1, HIT_COLOR);
        sim_play_sound_at(sim, SOUND_SLASH_SOFT, knife->pos.x);
        if (bomb->last_spell && index % 3 == 0)
            screen_flash(sim, 2, 1, HIT_FLASH);
    }
}

static void step(Sim *sim, Bomb *bomb) {
    // Quirk: the glow ends sooner, and whatever takes its slot is dragged along instead.
    if (bomb->timer.current <= GLOW_FOLLOWS_UNTIL)
        effect_at(sim, bomb->glow)->pos = player_of(sim)->pos;
    throw_knives(sim, bomb);
    for (int i = 0; i < knife_count(bomb); i++) {
        BombPiece *knife = &bomb->pieces[i];
        if (knife->state == PIECE_FREE)
            continue;
        steer(sim, bomb, knife);
        if (knife->armed)
            cut(sim, bomb, i);
        // Quirk: slow motion does not slow them.
        knife->pos = vec3_add(knife->pos, knife->velocity);
        anm_run(sim->anm, &knife->vm);
        timer_tick(&knife->age, sim->tempo);
    }
}

const Choreography SAKUYA_BOMB = {.begin = begin, .step = step};
