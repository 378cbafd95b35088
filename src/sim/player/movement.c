// Focus, the team's switch and walking.
#include "sim/player/steps.h"

enum { FLASH_AFTER_FRAMES = 4, SWITCH_FRAMES = 7, MARKER_FADE_INTERRUPT = 1 };

#define TO_HUMAN_COLOR 0x808080FFU
#define TO_YOUKAI_COLOR 0x80FF8080U
#define SIDE_MARGIN 8.0F
#define END_MARGIN 16.0F

// In order of precedence when opposite keys are down.
static const struct {
    Buttons buttons;
    Heading heading;
} HEADING_KEYS[] = {
    {BUTTON_UP | BUTTON_LEFT, HEADING_UP_LEFT},
    {BUTTON_DOWN | BUTTON_LEFT, HEADING_DOWN_LEFT},
    {BUTTON_UP | BUTTON_RIGHT, HEADING_UP_RIGHT},
    {BUTTON_DOWN | BUTTON_RIGHT, HEADING_DOWN_RIGHT},
    {BUTTON_DOWN, HEADING_DOWN},
    {BUTTON_UP, HEADING_UP},
    {BUTTON_LEFT, HEADING_LEFT},
    {BUTTON_RIGHT, HEADING_RIGHT},
};

static const Vec2 HEADING_SIGNS[HEADING_COUNT] = {
    [HEADING_UP] = {0, -1},        [HEADING_DOWN] = {0, 1},       [HEADING_LEFT] = {-1, 0},
    [HEADING_RIGHT] = {1, 0},      [HEADING_UP_LEFT] = {-1, -1},  [HEADING_UP_RIGHT] = {1, -1},
    [HEADING_DOWN_LEFT] = {-1, 1}, [HEADING_DOWN_RIGHT] = {1, 1},
};

static Heading heading_for(Buttons held) {
    for (int i = 0; i < COUNT_OF(HEADING_KEYS); i++)
        if ((held & HEADING_KEYS[i].buttons) == HEADING_KEYS[i].buttons)
            return HEADING_KEYS[i].heading;
    return HEADING_NONE;
}

static bool is_team(const Sim *sim) {
    return (int)player_shot_type(sim) < TEAM_COUNT;
}

static void swap_partners(Sim *sim, bool to_youkai) {
    Player *player = player_of(sim);
    if (to_youkai)
        options_summon(sim);
    else
        options_dismiss(sim);
    player_strike_pose(sim, to_youkai, PLAYER_POSE_IDLE);
    player->last_speed_x = 0.0F;
    if (player->focus_frames >= FLASH_AFTER_FRAMES)
        effect_spawn(sim, to_youkai ? EFFECT_PLAYER_TO_YOUKAI : EFFECT_PLAYER_TO_HUMAN, player->pos,
                     1, to_youkai ? TO_YOUKAI_COLOR : TO_HUMAN_COLOR);
}

static void show_focus_marker(Sim *sim, bool shown) {
    Player *player = player_of(sim);
    if (shown)
        effect_spawn_fixed(sim, EFFECT_FOCUS_AURA, player->pos, FIXED_FOCUS_AURA, EFFECT_WHITE);
    else if (player->shows_focus_marker)
        anm_interrupt(&effect_fixed(sim, FIXED_FOCUS_AURA)->vm, MARKER_FADE_INTERRUPT);
    player->shows_focus_marker = shown;
}

static bool will_focus(const Player *player, Buttons held) {
    return player->bomb.active ? player->bomb.youkai_side : (held & BUTTON_FOCUS) != 0;
}

static void update_focus(Sim *sim) {
    Player *player = player_of(sim);
    bool focused = will_focus(player, sim->world->input.held);
    Focus focus = focused ? FOCUS_ON : FOCUS_OFF;
    if (focus == player->focus) {
        player->focus_frames++;
    } else {
        if (is_team(sim))
            swap_partners(sim, focused);
        show_focus_marker(sim, focused);
        player->focus = focus;
        player->focus_frames = 0;
        timer_set(&player->gauge_ramp, 0);
    }

    if (!is_team(sim))
        player->is_youkai = shot_is_solo_youkai(player_shot_type(sim));
    else if (player->focus_frames >= SWITCH_FRAMES)
        player->is_youkai = focused;
}

static Vec2 walking_velocity(const Player *player, const Assets *assets, Heading heading,
                             bool focused) {
    const Sht *table = &assets->sht[focused];
    Vec2 signs = HEADING_SIGNS[heading];
    bool diagonal = signs.x != 0.0F && signs.y != 0.0F;
    float speed = diagonal ? table->diagonal_speed : table->speed;
    if (focused)
        speed = diagonal ? table->focused_diagonal_speed : table->focused_speed;
    return vec2_scale(signs, speed * player->speed_factor);
}

static void lean(Sim *sim, float speed_x) {
    Player *player = player_of(sim);
    bool youkai = is_team(sim) ? player_focused(player) : player->is_youkai;
    int now = (speed_x > 0.0F) - (speed_x < 0.0F);
    int before = (player->last_speed_x > 0.0F) - (player->last_speed_x < 0.0F);
    player->last_speed_x = speed_x;
    if (now == before)
        return;
    if (now != 0)
        player_strike_pose(sim, youkai, now < 0 ? PLAYER_POSE_LEFT : PLAYER_POSE_RIGHT);
    else
        player_strike_pose(sim, youkai,
                           before < 0 ? PLAYER_POSE_LEFT_TO_IDLE : PLAYER_POSE_RIGHT_TO_IDLE);
}

static float keep_inside(float value, float size, float margin) {
    if (value < margin)
        return margin;
    return value > size - margin ? size - margin : value;
}

Vec2 player_keep_in_field(Vec2 place) {
    return (Vec2){keep_inside(place.x, FIELD_WIDTH, SIDE_MARGIN),
                  keep_inside(place.y, FIELD_HEIGHT, END_MARGIN)};
}

static Vec2 place_after(const Player *player, Vec2 velocity, const Tempo *tempo) {
    return player_keep_in_field(vec2_add(vec3_xy(player->pos), vec2_scale(velocity, tempo->speed)));
}

Vec2 player_next_place(const World *world, const Assets *assets, Buttons held) {
    const Player *player = &world->player;
    Vec2 velocity = walking_velocity(player, assets, heading_for(held), will_focus(player, held));
    return place_after(player, velocity, &world->tempo);
}

static Box square_around(Vec3 centre, float size) {
    return box_around(vec3_xy(centre), (Vec2){size, size});
}

static void walk(Sim *sim, Vec2 velocity) {
    Player *player = player_of(sim);
    const Sht *table = player_human_table(sim);
    player->pos = vec2_with_z(place_after(player, velocity, sim->tempo), player->pos.z);
    player->hit_box = square_around(player->pos, table->hit_size);
    player->graze_box = square_around(player->pos, table->graze_size);
    player->item_box = square_around(player->pos, table->collect_size);
}

void player_move(Sim *sim) {
    World *world = sim->world;
    Player *player = &world->player;
    player->heading = heading_for(world->input.held);
    update_focus(sim);
    Vec2 velocity = walking_velocity(player, sim->assets, player->heading, player_focused(player));
    lean(sim, velocity.x);
    walk(sim, velocity);
    options_update(sim);
    shots_pull_trigger(sim);
    player_move_gauge(sim);

    if (velocity.x != 0.0F || velocity.y != 0.0F) {
        memmove(&player->trail[1], &player->trail[0], sizeof player->trail - sizeof(Vec3));
        player->trail[0] = player->pos;
    }
}
