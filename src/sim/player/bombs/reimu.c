// Sixteen orbs spiral out. In the bomb they then home in; in the Last Spell they keep circling
// while blasts fall on the target.
#include "sim/player/bombs/kit.h"

enum {
    ORB_COUNT = 16,
    ORB_SCRIPT = 19,
    BLAST_SCRIPT = 20,
    BURST_INTERRUPT = 1,
    ORB_LIFE = 200,
    ORB_MOST_DAMAGE = 200,
    SPIRAL_FRAMES = 40,
    BURST_FRAMES = 30,
    BURST_SPARKS = 8,
    BLAST_PERIOD = 20,
    SEAL_BURSTS_BEFORE_END = 40,
};

#define ORB_TURN (PI / 60.0F)
#define ORB_INERTIA 8.0F
#define BURST_RADIUS 64.0F

static void begin(Sim *sim, Bomb *bomb) {
    Vec3 pos = player_of(sim)->pos;
    effect_spawn(sim, EFFECT_BURST, pos, 1, BOMB_BURST_COLOR);
    sim_play_sound(sim, SOUND_GUN);
    float angle = -PI; // a running sum: a product would differ in the last bits
    for (int i = 0; i < ORB_COUNT; i++) {
        BombPiece *orb = &bomb->pieces[i];
        player_start_script(sim, &orb->vm, ORB_SCRIPT);
        orb->state = PIECE_FLYING;
        orb->pos = orb->centre = pos;
        orb->radius = 0.0F;
        orb->angle = angle;
        orb->turn = i % 2 ? ORB_TURN : -ORB_TURN;
        angle += PI / 8.0F;

        Area *area = piece_arm(sim, orb, 96.0F, 64.0F, ORB_LIFE, 5);
        area->period = 2;
        area->most_dealt = ORB_MOST_DAMAGE;
        area->sparkless = true;
    }
}

static void circle(BombPiece *orb, float widening) {
    Vec3 before = orb->pos;
    orb->angle = angle_add(orb->angle, orb->turn);
    Vec2 spoke = vec2_from_polar(orb->angle, orb->radius);
    // The sine goes to x: these angles count from straight down.
    orb->pos.x = spoke.y + orb->centre.x;
    orb->pos.y = spoke.x + orb->centre.y;
    orb->radius += widening;
    orb->velocity = vec3_sub(orb->pos, before);
}

static Area *cancel_burst(Sim *sim, Vec3 pos) {
    return cancel_circle(sim, vec3_xy(pos), BURST_RADIUS, 64.0F / 15.0F, BURST_FRAMES,
                         CANCEL_TO_STAR);
}

// Quirk: the bullets are erased around Reimu, not around the orb.
static Area *burst(Sim *sim, BombPiece *orb, float growth, int life, int damage) {
    piece_disarm(sim, orb);
    cancel_burst(sim, player_of(sim)->pos);
    effect_spawn(sim, EFFECT_PLAYER_SPARK, orb->pos, BURST_SPARKS, EFFECT_WHITE);
    orb->state = PIECE_BURST;
    orb->burst_frames = 0;
    anm_interrupt(&orb->vm, BURST_INTERRUPT);
    sim_play_sound_at(sim, SOUND_BLAST, orb->pos.x);
    bomb_jolt(sim);
    return damage_circle(sim, vec3_xy(orb->pos), BURST_RADIUS, growth, life, damage);
}

static void home_in(Sim *sim, const Bomb *bomb, BombPiece *orb) {
    const Player *player = player_of(sim);
    Vec3 target = player_has_target(player) ? player->homing_target : player->pos;
    Vec2 velocity = vec3_xy(orb->velocity);
    orb->speed =
        player_steer(&velocity, orb->speed, vec3_xy(vec3_sub(target, orb->pos)), ORB_INERTIA);
    orb->velocity = vec2_with_z(velocity, 0.0F);
    cancel_circle(sim, vec3_xy(orb->pos), 128.0F, 0.0F, 0, CANCEL_TO_STAR);

    const Area *area = piece_damage_area(sim, orb);
    if (area->dealt >= area->most_dealt || bomb->timer.current >= bomb->duration - BURST_FRAMES)
        burst(sim, orb, 12.8F, 12, 500)->period = 4;
}

static void move_orb(Sim *sim, const Bomb *bomb, BombPiece *orb) {
    if (bomb->timer.current < SPIRAL_FRAMES) {
        circle(orb, 3.2F);
        return;
    }
    // Quirk: in slow motion this repeats for as long as the timer stays on that frame.
    if (bomb->timer.current == SPIRAL_FRAMES) {
        orb->speed = 8.0F;
        orb->burst_frames = 0;
    }
    if (orb->state == PIECE_FLYING && timer_advanced(&bomb->timer))
        home_in(sim, bomb, orb);
    orb->pos = vec3_add(orb->pos, vec3_scale(orb->velocity, sim->tempo->speed));
}

static void step_fantasy_orb(Sim *sim, Bomb *bomb) {
    // All move before any carries its areas: a burst may take over another orb's expired slot.
    for (int i = 0; i < ORB_COUNT; i++)
        if (bomb->pieces[i].state != PIECE_FREE)
            move_orb(sim, bomb, &bomb->pieces[i]);
    for (int i = 0; i < ORB_COUNT; i++) {
        BombPiece *orb = &bomb->pieces[i];
        if (orb->state == PIECE_FREE)
            continue;
        if (orb->state == PIECE_FLYING)
            piece_carry_areas(sim, orb);
        else if (timer_advanced(&bomb->timer) && ++orb->burst_frames >= BURST_FRAMES)
            orb->state = PIECE_FREE;
        anm_run(sim->anm, &orb->vm);
    }
}

static Vec3 blast_point(Sim *sim) {
    const Player *player = player_of(sim);
    if (player_has_target(player))
        return player->homing_target;
    float x = rng_float_range(sim->rng, 320.0F) + 32.0F;
    return (Vec3){x, rng_float_range(sim->rng, 384.0F) + 32.0F, 0.0F};
}

static void blast(Sim *sim, Bomb *bomb) {
    static const uint32_t COLORS[] = {0x8FFFFFFF, 0x8F0000FF, 0x8FFF00FF, 0x8FFF0000,
                                      0x8FFFFF00, 0x8F00FF00, 0x8F00FFFF};
    uint32_t color = COLORS[bomb->timer.current / BLAST_PERIOD % COUNT_OF(COLORS)];
    // Quirk: every blast after the first reuses one piece.
    BombPiece *piece = &bomb->pieces[ORB_COUNT + int_min(bomb->rounds++, 1)];
    player_start_script(sim, &piece->vm, BLAST_SCRIPT);
    piece->state = PIECE_FLYING;
    piece->pos = blast_point(sim);
    effect_spawn(sim, EFFECT_SEAL_RING, piece->pos, 1, color);
    effect_spawn(sim, EFFECT_SEAL_WAVE, piece->pos, 1, color);

    Area *area = damage_circle(sim, vec3_xy(piece->pos), BURST_RADIUS, 128.0F / 15.0F, 15, 400);
    area->period = 2;
    piece_attach(sim, piece, cancel_burst(sim, piece->pos), area);
    sim_play_sound_at(sim, SOUND_BLAST, piece->pos.x);
    bomb_jolt(sim);
    bomb_flash(sim, color);
}

static void circle_until_burst(Sim *sim, const Bomb *bomb, BombPiece *orb, int index) {
    int frame = bomb->timer.current;
    float widening = index % 2 ? 1.2F : 2.4F;
    circle(orb, frame < SPIRAL_FRAMES ? widening : 0.0F);
    if (frame >= bomb->duration - SEAL_BURSTS_BEFORE_END - index) {
        Area *area = burst(sim, orb, 128.0F / 15.0F, 15, 25);
        area->period = 5;
        area->most_dealt = 50;
    }
    // Quirk: after a burst this usually drags the new cancel circle, which took the orb's old slot.
    piece_carry_areas(sim, orb);
}

static void step_fantasy_seal(Sim *sim, Bomb *bomb) {
    for (int i = 0; i < ORB_COUNT; i++) {
        BombPiece *orb = &bomb->pieces[i];
        if (orb->state == PIECE_FLYING)
            circle_until_burst(sim, bomb, orb, i);
        anm_run(sim->anm, &orb->vm);
    }
    // Quirk: in slow motion a blast repeats for as long as the timer stays on its frame.
    if (bomb->timer.current >= SPIRAL_FRAMES && bomb->timer.current % BLAST_PERIOD == 0)
        blast(sim, bomb);
    for (int i = ORB_COUNT; i < ORB_COUNT + 2; i++) {
        BombPiece *piece = &bomb->pieces[i];
        if (piece->state == PIECE_FREE)
            continue;
        piece_carry_areas(sim, piece);
        if (anm_run(sim->anm, &piece->vm))
            piece->state = PIECE_FREE;
    }
}

static void step(Sim *sim, Bomb *bomb) {
    if (bomb->last_spell)
        step_fantasy_seal(sim, bomb);
    else
        step_fantasy_orb(sim, bomb);
}

const Choreography REIMU_BOMB = {.begin = begin, .step = step};
