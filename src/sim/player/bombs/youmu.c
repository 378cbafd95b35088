// She draws back, cuts the field from bottom to top, and returns while the cuts spread sideways.
#include "sim/player/bombs/kit.h"

enum {
    DRAW_BACK_FRAMES = 40,
    FIRST_CUT = 70,
    CUT_PERIOD = 10,
    REST_FRAMES = 20, // after the last cut
    RETURN_FRAMES = 30,
    VEIL_FADE_START = 100,
    VEIL_FADE_FRAMES = 60,
};

#define DRAWN_BACK_Y 416.0F
#define CUT_END_Y 32.0F
#define CUT_SPACING 32.0F
#define CUT_SIZE ((Vec2){96.0F, FIELD_HEIGHT})
#define CUT_TINT 0x000030U

typedef struct CutPair {
    int damage;
    uint32_t flash_alpha;
} CutPair;

typedef struct Style {
    uint32_t color;
    uint32_t veil;
    int strike_damage, strike_life, lingering_damage;
    int pair_count;
    CutPair pairs[6];
} Style;

static const Style *style_of(const Bomb *bomb) {
    static const Style STYLES[] = {
        {.color = 0xFF8080FF,
         .veil = 0xFFFFFF,
         .strike_damage = 300,
         .strike_life = 10,
         .lingering_damage = 80,
         .pair_count = 3,
         .pairs = {{100, 0xCF}, {100, 0xBF}, {80, 0x8F}}},
        {.color = 0xFFFF8080,
         .veil = 0xFF0000,
         .strike_damage = 500,
         .strike_life = 0,
         .lingering_damage = 100,
         .pair_count = 6,
         .pairs = {{100, 0xCF}, {100, 0xAF}, {80, 0x8F}, {60, 0x6F}, {50, 0x5F}, {40, 0x5F}}},
    };
    return &STYLES[bomb->last_spell];
}

static void begin(Sim *sim, Bomb *bomb) {
    sim_play_sound(sim, SOUND_GUN);
    sim_play_sound(sim, SOUND_RELEASE);
    player_strike_pose(sim, false, PLAYER_POSE_IDLE);
    bomb->turning_point = player_of(sim)->pos;
    bomb->turning_point.y = DRAWN_BACK_Y;
}

static Vec3 dash(const Bomb *bomb, Vec3 from, Vec3 to, int start, int frames) {
    float left = 1.0F - (timer_value(&bomb->timer) - (float)start) / (float)frames;
    return vec3_approach(from, to, 1.0F - left * left);
}

static Area *cut(Sim *sim, const Style *style, float x, int life, int damage) {
    Vec3 middle = {x, FIELD_HEIGHT / 2.0F, player_of(sim)->pos.z};
    effect_spawn(sim, EFFECT_SLASH, middle, 1, style->color);
    cancel_rect(sim, vec3_xy(middle), CUT_SIZE, 60, CANCEL_TO_STAR);
    return damage_rect(sim, vec3_xy(middle), CUT_SIZE, life, damage);
}

static void strike(Sim *sim, const Style *style) {
    Player *player = player_of(sim);
    player->pos.y = CUT_END_Y;
    Vec2 middle = cut(sim, style, player->pos.x, style->strike_life, style->strike_damage)->centre;
    damage_rect(sim, middle, CUT_SIZE, 60, style->lingering_damage)->period = 5;
    bomb_flash(sim, 0xEFFFFFFF);
    sim_play_sound(sim, SOUND_SLASH);
}

static void cut_pair(Sim *sim, const Style *style, int index) {
    const CutPair *pair = &style->pairs[index];
    float spread = (float)(index + 1) * CUT_SPACING;
    float left = player_of(sim)->pos.x - spread;
    cut(sim, style, left, 40, pair->damage)->period = 2;
    cut(sim, style, left + 2.0F * spread, 40, pair->damage)->period = 3;
    bomb_flash(sim, pair->flash_alpha << 24 | RGB_MASK);
}

static void step(Sim *sim, Bomb *bomb) {
    Player *player = player_of(sim);
    const Style *style = style_of(bomb);
    int frame = bomb->timer.current;
    int last_cut = FIRST_CUT + style->pair_count * CUT_PERIOD;
    int return_start = last_cut + REST_FRAMES;

    if (frame < DRAW_BACK_FRAMES) {
        player->pos = dash(bomb, bomb->origins[0], bomb->turning_point, 0, DRAW_BACK_FRAMES);
    } else if (bomb_at(bomb, DRAW_BACK_FRAMES)) {
        effect_spawn(sim, EFFECT_DOLL_RING, player->pos, 1, style->color);
    } else if (bomb_at(bomb, FIRST_CUT)) {
        strike(sim, style);
    } else if (frame > FIRST_CUT && frame <= last_cut && bomb_every(bomb, CUT_PERIOD)) {
        cut_pair(sim, style, (frame - FIRST_CUT) / CUT_PERIOD - 1);
        bomb->turning_point = player->pos;
    } else if (index_in(frame - return_start, RETURN_FRAMES)) {
        player->pos =
            dash(bomb, bomb->turning_point, bomb->origins[0], return_start, RETURN_FRAMES);
    } else if (bomb_at(bomb, return_start + RETURN_FRAMES)) {
        player->speed_factor = 1.0F;
    }
}

static void shade(Sim *sim, Bomb *bomb) {
    bomb_tint(sim, BOMB_GREY_TINT);
    if (bomb->timer.current < FIRST_CUT)
        return;
    bomb_tint(sim, CUT_TINT); // the stage takes the mean of the two
    int faded = int_clamp(bomb->timer.current - VEIL_FADE_START, 0, VEIL_FADE_FRAMES);
    bomb->veil = (uint32_t)(0xFF - 0xFF * faded / VEIL_FADE_FRAMES) << 24 | style_of(bomb)->veil;
}

const Choreography YOUMU_BOMB = {.begin = begin, .step = step, .shade = shade};
