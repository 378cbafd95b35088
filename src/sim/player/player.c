#include "sim/player/steps.h"

enum {
    // Both count as time already spent respawning, so a stage's player appears at once.
    ENTRANCE_HEAD_START = 120,
    SPELL_PRACTICE_HEAD_START = 10,
    TIME_ORB_STEP = 40,
    SOLO_HUMAN_TIME_ORB_STEP = 27,
};

#define START_DEPTH 0.49F
#define SLOWEST_HOMING 1.0F
#define FASTEST_HOMING 10.0F

void player_start_script(Sim *sim, AnmVm *vm, int script) {
    anm_start(sim->anm, vm, ANM_PLAYER, script);
}

void player_strike_pose(Sim *sim, bool youkai, PlayerPose pose) {
    player_start_script(sim, &player_of(sim)->vm, youkai * PLAYER_POSE_COUNT + (int)pose);
}

void player_reset_trail(Player *player) {
    for (int i = 0; i < PLAYER_TRAIL_LENGTH; i++)
        player->trail[i] = player->pos;
}

void player_fault(Sim *sim, const char *what) {
    sim_fault(sim, "shot table", 0, 0, what);
}

static float length_of(Vec2 v) {
    return sqrtf(v.x * v.x + v.y * v.y);
}

float player_steer(Vec2 *velocity, float speed, Vec2 way, float inertia) {
    float frames = length_of(way) / (speed / inertia);
    if (frames < 1.0F)
        frames = 1.0F;
    Vec2 wanted = {way.x / frames + velocity->x, way.y / frames + velocity->y};
    float length = length_of(wanted);
    float new_speed = length > FASTEST_HOMING ? FASTEST_HOMING : length;
    if (new_speed < SLOWEST_HOMING)
        new_speed = SLOWEST_HOMING;
    *velocity = (Vec2){wanted.x * new_speed / length, wanted.y * new_speed / length};
    return new_speed;
}

void player_begin_stage(Sim *sim) {
    Player *player = player_of(sim);
    ShotType shot = player_shot_type(sim);
    bool spell_practice = game_is_spell_practice(&sim->world->game);

    // Quirk: the homing target starts at the field's corner, not at "none".
    memset(player, 0, sizeof *player);
    player->pos = (Vec3){PLAYER_START_X, PLAYER_START_Y, START_DEPTH};
    player->state = PLAYER_RESPAWNING;
    player->focus = FOCUS_UNDECIDED;
    player->speed_factor = 1.0F;
    player->deathbomb_frames = player_human_table(sim)->deathbomb_frames;
    player->time_orb_step = shot_is_solo_human(shot) ? SOLO_HUMAN_TIME_ORB_STEP : TIME_ORB_STEP;
    player->aimed_enemy = PLAYER_AIMS_AT_NOTHING;
    timer_set(&player->state_timer,
              spell_practice ? SPELL_PRACTICE_HEAD_START : ENTRANCE_HEAD_START);
    timer_set(&player->shot_timer, -1);
    timer_set(&player->gauge_delay, 0);
    timer_set(&player->gauge_ramp, 0);
    for (int i = 0; i < SHOT_LASER_SLOTS; i++)
        player->shots.lasers[i].shot = NO_SHOT;

    player_reset_trail(player);
    player_strike_pose(sim, shot_is_solo_youkai(shot), PLAYER_POSE_IDLE);
    if ((int)shot >= TEAM_COUNT)
        options_summon(sim);
}

// Effects go on while time is stopped, but hers stand still with her.
static void hold_auras(Sim *sim, bool held) {
    const Player *player = player_of(sim);
    if (player->shows_focus_marker)
        effect_fixed(sim, FIXED_FOCUS_AURA)->vm.paused = held;
    if (player->shows_gauge_aura)
        effect_fixed(sim, FIXED_GAUGE_AURA)->vm.paused = held;
}

void player_update(Sim *sim) {
    World *world = sim->world;
    Player *player = &world->player;
    hold_auras(sim, world->game.time_stopped);
    if (world->game.time_stopped)
        return;

    areas_update(&player->damage_areas);
    areas_update(&player->cancel_areas);
    bomb_update(sim);
    player_update_life(sim);
    if (player_in_play(player))
        player_move(sim);
    anm_run(sim->anm, &player->vm);
    shots_update(sim);
    shots_fire(sim);

    player->homing_target = (Vec3){PLAYER_NO_TARGET, PLAYER_NO_TARGET, 0.0F};
    player->homing_on_boss = false;
    readouts_follow_player(sim);
    if (!world->dialogue.active)
        stats_count_gauge_frame(&world->stats);
}

void player_draw_phase(Sim *sim) {
    shots_draw_phase(sim);
    bomb_draw_phase(sim);
}
