#include "sim/player/option.h"

#include "sim/player/steps.h"

enum {
    LEAVING_FRAMES = 16,
    SHIKIGAMI_READY_AGE = 10,
    BAT_RESTING_FRAMES = 12,

    HOVER_INTERRUPT = 1,
    FLY_INTERRUPT = 2,
    ATTACK_INTERRUPT = 3,
    LEAVE_INTERRUPT = 5,
};

#define SHIKIGAMI_HIGHEST 32.0F
#define SHIKIGAMI_ABOVE_PLAYER 96.0F
#define SHIKIGAMI_BELOW_ENEMY 32.0F
#define DOLL_ABOVE_PLAYER 32.0F
#define SPIRIT_BESIDE_PLAYER 32.0F
#define ORBIT_STEP (PI / 60.0F)

#define FOCUSED_COLOR 0xFFFF8080U
#define LOOSE_BAT_COLOR 0xFF80FFFFU
#define PURPLE_SPARKLE 0x80602050U
#define BLUE_SPARKLE 0x80405080U
#define PINK_SPARKLE 0xFFF05080U

static Vec3 shifted(Vec3 pos, float x, float y) {
    return (Vec3){pos.x + x, pos.y + y, pos.z};
}

static void circle_anchor(Option *option, float step, float radius) {
    option->orbit = angle_add(option->orbit, step);
    Vec2 pos = vec2_add(vec2_from_polar(option->orbit, radius), vec3_xy(option->anchor));
    option->pos = vec2_with_z(pos, 0.0F);
}

static void sparkle(Sim *sim, const Option *option, uint32_t color) {
    effect_spawn(sim, EFFECT_OPTION_SPARKLE, option->pos, 1, color);
}

static Vec3 shikigami_post(Vec3 beside, float lower_by) {
    Vec3 post = shifted(beside, 0.0F, lower_by);
    if (post.y < SHIKIGAMI_HIGHEST)
        post.y = SHIKIGAMI_HIGHEST;
    return post;
}

static void shikigami_fly(Option *option, Vec3 post) {
    Vec3 wanted = vec3_divide(vec3_sub(post, option->pos), 16.0F);
    option->velocity = vec3_approach(option->velocity, wanted, 0.2F);
    option->pos = vec3_add(option->pos, option->velocity);
    if (fabsf(option->velocity.x) < 0.05F)
        option->velocity.x = 0.0F;
}

static void shikigami_pose(Option *option, ShikigamiPose pose, int interrupt) {
    option->pose = pose;
    anm_interrupt(&option->vm, interrupt);
}

static void shikigami_follow(Player *player, Option *option) {
    shikigami_fly(option, shikigami_post(player->pos, -SHIKIGAMI_ABOVE_PLAYER));
    bool attacks = player_is_shooting(player) && player->aimed_enemy != PLAYER_AIMS_AT_NOTHING &&
                   option->age.current >= SHIKIGAMI_READY_AGE;
    if (!attacks)
        player->aimed_enemy = PLAYER_AIMS_AT_NOTHING;

    ShikigamiPose pose = SHIKIGAMI_HOVERING;
    if (option->velocity.x != 0.0F)
        pose = option->velocity.x < 0.0F ? SHIKIGAMI_GOING_LEFT : SHIKIGAMI_GOING_RIGHT;
    // Quirk: a change of direction wins, and puts the attack off for a frame.
    if (pose != option->pose) {
        shikigami_pose(option, pose, pose == SHIKIGAMI_HOVERING ? HOVER_INTERRUPT : FLY_INTERRUPT);
        float width = fabsf(option->vm.scale.x);
        option->vm.scale.x = pose == SHIKIGAMI_GOING_RIGHT ? -width : width;
    } else if (attacks) {
        shikigami_pose(option, SHIKIGAMI_ATTACKING, ATTACK_INTERRUPT);
    }
}

static void shikigami_attack(Sim *sim, Option *option) {
    World *world = sim->world;
    Player *player = &world->player;
    const Enemy *enemy = enemy_at(&world->enemies, player->aimed_enemy);
    if (enemy)
        shikigami_fly(option, shikigami_post(enemy->field_pos, SHIKIGAMI_BELOW_ENEMY));
    if (!enemy || !(player_is_shooting(player) || input_held(&world->input, BUTTON_SHOOT))) {
        player->aimed_enemy = PLAYER_AIMS_AT_NOTHING;
        shikigami_pose(option, SHIKIGAMI_HOVERING, HOVER_INTERRUPT);
    }
}

static void update_shikigami(Sim *sim, Option *option, int slot) {
    (void)slot;
    Player *player = player_of(sim);
    if (option->state == OPTION_ARRIVING) {
        option->pos = shikigami_post(player->pos, -SHIKIGAMI_ABOVE_PLAYER);
        player->aimed_enemy = PLAYER_AIMS_AT_NOTHING;
    } else if (option->pose == SHIKIGAMI_ATTACKING) {
        shikigami_attack(sim, option);
    } else {
        shikigami_follow(player, option);
    }
}

static void hold_doll(const Player *player, Option *option) {
    option->pos = shifted(player->pos, 0.0F, -DOLL_ABOVE_PLAYER);
}

static void update_doll(Sim *sim, Option *option, int slot) {
    (void)slot;
    const Player *player = player_of(sim);
    if (!player->bomb.active)
        hold_doll(player, option);
}

static const struct {
    float x, y;
    float first_orbit;
    float step;
} BATS[OPTION_COUNT] = {
    {-30.0F, -16.0F, 0.0F, PI / 120.0F},
    {-10.0F, -32.0F, PI, -PI / 90.0F},
    {10.0F, -32.0F, 0.0F, PI / 90.0F},
    {30.0F, -16.0F, PI, -PI / 120.0F},
};

static void update_bat(Sim *sim, Option *option, int slot) {
    const Player *player = player_of(sim);
    Vec3 perch = shifted(player->pos, BATS[slot].x, BATS[slot].y);
    if (option->state == OPTION_ARRIVING) {
        option->anchor = perch;
        option->orbit = BATS[slot].first_orbit;
    }
    if (option->kind == OPTION_SOLO_BAT && !player_focused(player))
        option->anchor = vec3_approach(option->anchor, perch, 0.2F);
    circle_anchor(option, option->age.current > BAT_RESTING_FRAMES ? BATS[slot].step : 0.0F, 8.0F);
}

static void update_solo_bat(Sim *sim, Option *option, int slot) {
    update_bat(sim, option, slot);
    option->vm.color.argb = player_focused(player_of(sim)) ? FOCUSED_COLOR : LOOSE_BAT_COLOR;
    sparkle(sim, option, PURPLE_SPARKLE);
}

static void phantom_trail_behind(const Player *player, Option *option) {
    Vec3 oldest = player->trail[PLAYER_TRAIL_LENGTH - 1];
    if (option->state == OPTION_ARRIVING) {
        option->anchor = oldest;
        option->orbit = 0.0F;
        option->facing = -HALF_PI;
    }
    option->anchor = vec3_approach(option->anchor, oldest, 0.05F);
    circle_anchor(option, ORBIT_STEP, 8.0F);
}

static void phantom_face_away(Option *option, Heading heading) {
    static const float AWAY[HEADING_COUNT] = {
        [HEADING_UP] = HALF_PI,
        [HEADING_DOWN] = -HALF_PI,
        [HEADING_LEFT] = 0.0F,
        [HEADING_RIGHT] = PI,
        [HEADING_UP_LEFT] = PI / 4.0F,
        [HEADING_UP_RIGHT] = 3.0F * PI / 4.0F,
        [HEADING_DOWN_LEFT] = -PI / 4.0F,
        [HEADING_DOWN_RIGHT] = -3.0F * PI / 4.0F,
    };
    float goal = AWAY[heading];
    if (fabsf(option->facing - goal) > PI)
        goal += option->facing > goal ? TWO_PI : -TWO_PI;
    if (fabsf(option->facing - goal) > HALF_PI)
        option->facing = goal;
    else
        option->facing = angle_add((goal - option->facing) * 0.07F, option->facing);
}

static void update_phantom(Sim *sim, Option *option, int slot) {
    (void)slot;
    const Player *player = player_of(sim);
    phantom_trail_behind(player, option);
    sparkle(sim, option, BLUE_SPARKLE);
    if (player->heading != HEADING_NONE)
        phantom_face_away(option, player->heading);
}

static void update_solo_phantom(Sim *sim, Option *option, int slot) {
    (void)slot;
    const Player *player = player_of(sim);
    phantom_trail_behind(player, option);
    option->vm.color.argb = player_focused(player) ? FOCUSED_COLOR : EFFECT_WHITE;
    if (player_focused(player)) {
        sparkle(sim, option, PINK_SPARKLE);
    } else if (player->heading != HEADING_NONE) {
        phantom_face_away(option, player->heading);
        sparkle(sim, option, BLUE_SPARKLE);
    }
}

static void update_spirit(Sim *sim, Option *option, int slot) {
    const Player *player = player_of(sim);
    bool left = slot == 0;
    if (option->state == OPTION_ARRIVING) {
        option->anchor = player->pos;
        option->orbit = left ? 0.0F : -PI;
    }
    Vec3 post = shifted(player->pos, left ? -SPIRIT_BESIDE_PLAYER : SPIRIT_BESIDE_PLAYER, 0.0F);
    option->anchor = vec3_approach(option->anchor, post, 0.09F);
    circle_anchor(option, left ? ORBIT_STEP : -ORBIT_STEP, 6.0F);
    sparkle(sim, option, PURPLE_SPARKLE);
}

static const struct {
    int script;
    int first_slot, count;
    void (*update)(Sim *sim, Option *option, int slot);
} KINDS[OPTION_KIND_COUNT] = {
    [OPTION_SHIKIGAMI] = {18, 0, 1, update_shikigami},
    [OPTION_DOLL] = {29, OPTION_DOLL_SLOT, 1, update_doll},
    [OPTION_BAT] = {24, 0, 4, update_bat},
    [OPTION_SOLO_BAT] = {24, 0, 4, update_solo_bat},
    [OPTION_PHANTOM] = {21, OPTION_PHANTOM_SLOT, 1, update_phantom},
    [OPTION_SOLO_PHANTOM] = {21, OPTION_PHANTOM_SLOT, 1, update_solo_phantom},
    [OPTION_SPIRIT] = {21, 0, 2, update_spirit},
};

void option_restart(Option *option) {
    option->state = OPTION_ARRIVING;
    timer_set(&option->age, 0);
}

static void summon(Player *player, OptionKind kind) {
    for (int i = 0; i < KINDS[kind].count; i++) {
        Option *option = &player->options[KINDS[kind].first_slot + i];
        memset(option, 0, sizeof *option);
        option->kind = kind;
        option_restart(option);
    }
}

void options_summon(Sim *sim) {
    static const OptionKind BY_SHOT_TYPE[SHOT_TYPE_COUNT] = {
        [SHOT_REIMU_YUKARI] = OPTION_SHIKIGAMI, [SHOT_MARISA_ALICE] = OPTION_DOLL,
        [SHOT_SAKUYA_REMILIA] = OPTION_BAT,     [SHOT_YOUMU_YUYUKO] = OPTION_SPIRIT,
        [SHOT_YUKARI] = OPTION_SHIKIGAMI,       [SHOT_ALICE] = OPTION_DOLL,
        [SHOT_REMILIA] = OPTION_SOLO_BAT,       [SHOT_YOUMU] = OPTION_SOLO_PHANTOM,
        [SHOT_YUYUKO] = OPTION_SPIRIT,
    };
    Player *player = player_of(sim);
    memset(player->options, 0, sizeof player->options);
    summon(player, BY_SHOT_TYPE[player_shot_type(sim)]);
}

void options_dismiss(Sim *sim) {
    Player *player = player_of(sim);
    for (int slot = 0; slot < OPTION_COUNT; slot++) {
        Option *option = &player->options[slot];
        if (option->state == OPTION_ARRIVING || option->state == OPTION_ACTIVE) {
            option->state = OPTION_LEAVING;
            timer_set(&option->age, 0);
        }
    }
    if (player_shot_type(sim) == SHOT_YOUMU_YUYUKO) {
        summon(player, OPTION_PHANTOM);
        player_reset_trail(player);
    }
}

static void leave(const Player *player, Option *option) {
    if (option->kind == OPTION_DOLL)
        hold_doll(player, option);
    if (option->age.current == 0)
        anm_interrupt(&option->vm, LEAVE_INTERRUPT);
    if (option->age.current > LEAVING_FRAMES) {
        option->state = OPTION_GONE;
        option->kind = OPTION_NONE;
    }
}

void options_update(Sim *sim) {
    Player *player = player_of(sim);
    for (int slot = 0; slot < OPTION_COUNT; slot++) {
        Option *option = &player->options[slot];
        if (option->kind == OPTION_NONE)
            continue;
        if (option->state == OPTION_LEAVING) {
            leave(player, option);
        } else {
            if (option->state == OPTION_ARRIVING)
                player_start_script(sim, &option->vm, KINDS[option->kind].script);
            KINDS[option->kind].update(sim, option, slot);
            option->state = OPTION_ACTIVE;
        }
        anm_run(sim->anm, &option->vm);
        timer_tick(&option->age, sim->tempo);
    }
}
