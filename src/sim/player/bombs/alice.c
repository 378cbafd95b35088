// Her doll is thrown to the middle of the field, where it explodes.
#include "sim/player/bombs/kit.h"

enum {
    THROW_FRAMES = 60,
    FUSE_RING_PERIOD = 4,
    AFTER_RING_PERIOD = 10,
    BLAST_FRAME = 90,
    LAST_BLAST_FRAME = 120,
    BLAST_LIFE = 110,
    AFTERSHOCK_DELAY = 60,
    VANISH_FRAME = 150,
    LAST_VANISH_FRAME = 128,
    WHITEOUT_START = 90,
    WHITEOUT_END = 220,
};

#define BLAST_FLASH 0x8FFFFFFFU
#define WHITEOUT_VEIL 0x70FFFFFFU

static Option *doll_of(Sim *sim) {
    return &player_of(sim)->options[OPTION_DOLL_SLOT];
}

static void begin(Sim *sim, Bomb *bomb) {
    sim_play_sound(sim, SOUND_GUN);
    if (bomb->last_spell)
        return;
    sim_play_sound(sim, SOUND_RELEASE);
    bomb->origins[0] = doll_of(sim)->pos;
}

static void throw_doll(Sim *sim, const Bomb *bomb, Option *doll) {
    const Vec3 middle = {FIELD_WIDTH / 2.0F, FIELD_HEIGHT / 2.0F, 0.0F};
    doll->pos = vec3_approach(bomb->origins[0], middle, bomb_ease_in(bomb, THROW_FRAMES));
    doll->vm.rotation.z -= PI / 10.0F;
    cancel_circle(sim, vec3_xy(doll->pos), 32.0F, 0.0F, 0, CANCEL_TO_STAR);
    damage_circle(sim, vec3_xy(doll->pos), 32.0F, 0.0F, 0, 40);
}

static void shake(Sim *sim, uint32_t flash) {
    screen_shake(sim, 24, 8, 0);
    bomb_flash(sim, flash);
}

static void explode(Sim *sim, const Bomb *bomb, Vec3 pos) {
    static const struct {
        Vec3 pos;
        uint32_t color;
    } CORNERS[] = {
        {{64.0F, 96.0F, 0.0F}, 0xFF0000F0},
        {{64.0F, 352.0F, 0.0F}, 0xFFF00000},
        {{320.0F, 352.0F, 0.0F}, 0xFF00F000},
        {{320.0F, 96.0F, 0.0F}, 0xFF00F0F0},
    };
    sim_play_sound(sim, SOUND_BLAST);
    effect_spawn(sim, EFFECT_BLAST_WAVE, pos, 1, EFFECT_WHITE);
    effect_spawn(sim, EFFECT_BLAST_ELLIPSE, pos, 1, EFFECT_WHITE);
    effect_spawn(sim, EFFECT_BLAST_ELLIPSE_MIRRORED, pos, 1, EFFECT_WHITE);
    cancel_circle(sim, vec3_xy(pos), 1.0F, 5.0F, BLAST_LIFE, CANCEL_TO_STAR);
    damage_circle(sim, vec3_xy(pos), 1.0F, 5.0F, BLAST_LIFE, 70)->period = 5;
    if (!bomb->last_spell) {
        shake(sim, BLAST_FLASH);
        return;
    }
    for (int i = 0; i < COUNT_OF(CORNERS); i++)
        effect_spawn(sim, EFFECT_BLAST_OCTAGON, CORNERS[i].pos, 1, CORNERS[i].color);
}

static void burn_fuse(Sim *sim, const Bomb *bomb, Vec3 pos) {
    static const uint32_t FUSE[] = {0xFFFFFFFF, 0xFFFFD0D0, 0xFFFFB0B0, 0xFFFF8080, 0xFFFF4040};
    static const uint32_t AFTER[] = {0xFFFFFFFF, 0xFFFFD0D0, 0xFFFF8080, 0xFFFF0000};
    int blast_frame = bomb->last_spell ? LAST_BLAST_FRAME : BLAST_FRAME;
    for (int i = 0; i < COUNT_OF(FUSE); i++)
        if (bomb_at(bomb, THROW_FRAMES + i * FUSE_RING_PERIOD))
            effect_spawn(sim, EFFECT_DOLL_RING, pos, 1, FUSE[i]);
    if (bomb_at(bomb, blast_frame))
        explode(sim, bomb, pos);
    for (int i = 0; i < COUNT_OF(AFTER); i++)
        if (bomb_at(bomb, blast_frame + (i + 1) * AFTER_RING_PERIOD))
            effect_spawn(sim, EFFECT_BLAST_OCTAGON, pos, 1, AFTER[i]);
    if (bomb_at(bomb, blast_frame + AFTERSHOCK_DELAY)) {
        shake(sim, bomb->last_spell ? EFFECT_WHITE : BLAST_FLASH);
        sim_play_sound(sim, SOUND_TWINKLE_0);
    }
}

static void step(Sim *sim, Bomb *bomb) {
    Option *doll = doll_of(sim);
    if (bomb->timer.current < THROW_FRAMES) {
        throw_doll(sim, bomb, doll);
        return;
    }
    doll->pos = (Vec3){FIELD_WIDTH / 2.0F, FIELD_HEIGHT / 2.0F, doll->pos.z};
    doll->vm.rotation.z = 0.0F;
    if (bomb->timer.current >= (bomb->last_spell ? LAST_VANISH_FRAME : VANISH_FRAME))
        doll->vm.color.a = 0;
    burn_fuse(sim, bomb, doll->pos);
    if (bomb_at(bomb, bomb->duration - 1))
        option_restart(doll);
}

static void shade(Sim *sim, Bomb *bomb) {
    int frame = bomb->timer.current;
    if (!bomb->last_spell) {
        bomb_tint(sim, BOMB_GREY_TINT);
    } else if (frame < WHITEOUT_START || frame > WHITEOUT_END) {
        bomb_tint(sim, BOMB_BLUE_TINT);
    } else if (frame <= LAST_BLAST_FRAME) {
        const uint32_t frames = LAST_BLAST_FRAME - WHITEOUT_START;
        uint32_t elapsed = (uint32_t)(frame - WHITEOUT_START);
        uint32_t glare = 0xD0 * elapsed / frames;
        bomb_tint(sim, (0xD0 + glare / 5) << 16 | (0x20 + glare) << 8 | (0x20 + glare));
        bomb->veil = (0xFF * elapsed / frames) << 24 | RGB_MASK;
    } else {
        bomb->veil = WHITEOUT_VEIL;
    }
}

const Choreography ALICE_BOMB = {.begin = begin, .step = step, .shade = shade};
