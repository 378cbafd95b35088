#include "sim/flow/stage_start.h"

static const struct {
    int32_t point_value, rank, min_rank, max_rank;
} DIFFICULTIES[DIFFICULTY_COUNT] = {
    {60000, 10, 8, 16}, {100000, 10, 8, 16},  {200000, 8, 8, 12},
    {300000, 8, 8, 12}, {300000, 16, 15, 16},
};

// Quirk: the original's table has four columns, so Extra reads the next row's first. For the Extra
// stage that is a stray 10, which deathbombs and scripts then compare the time with.
static int32_t time_threshold(const Game *game) {
    static const int16_t THRESHOLDS[STAGE_COUNT + 1][DIFFICULTY_EXTRA] = {
        [STAGE_1] = {2000, 2500, 2700, 3000},
        [STAGE_2] = {6500, 7200, 7200, 7200},
        [STAGE_3] = {7500, 8500, 8800, 8800},
        [STAGE_4A] = {9999, 9999, 9999, 9999},
        [STAGE_4B] = {7500, 8500, 8500, 8500},
        [STAGE_5] = {9999, 9999, 9999, 9999},
        [STAGE_COUNT] = {10},
    };
    if (game_is_spell_practice(game))
        return 0;
    return game->mode.difficulty == DIFFICULTY_EXTRA
               ? THRESHOLDS[game->stage + 1][0]
               : THRESHOLDS[game->stage][game->mode.difficulty];
}

static GaugeLimits gauge_limits(ShotType shot) {
    GaugeLimits limits = {-10000, 10000, -8000, 8000, -2000, 2000};
    if (shot == SHOT_YOUMU_YUYUKO || shot == SHOT_YOUMU) {
        limits.human_end = -5000;
        limits.human_extreme = -3000;
    }
    if (shot == SHOT_YOUMU) {
        limits.youkai_end = 5000;
        limits.youkai_extreme = 3000;
    } else if (shot_is_solo_human(shot)) {
        limits.youkai_end = 2000;
        limits.youkai_leaning = 2001;
    } else if (shot_is_solo_youkai(shot)) {
        limits.human_end = -2000;
        limits.human_leaning = -2001;
    }
    return limits;
}

static int practice_power(const Game *game) {
    if (game_is_spell_practice(game))
        return game_practises(game, 0, 1) ? 30 : game_practises(game, 2, 12) ? 80 : MAX_POWER;
    return game->stage == STAGE_1 ? 0 : game->stage == STAGE_2 ? 112 : MAX_POWER;
}

void stage_start_reset_counters(World *world, const Assets *assets) {
    enum { EXTRA_CLOCK = 6 };
    const Game *game = &world->game;
    Stats *stats = &world->stats;
    Difficulty difficulty = game->mode.difficulty;
    *stats = (Stats){
        .high_score = stats->record_score,
        .high_score_continues = stats->record_continues,
        .record_score = stats->record_score,
        .record_continues = stats->record_continues,
        .lives = game->mode.starting_lives,
        .bombs = float_to_int(assets->sht[0].bombs_per_life),
        .power = game_is_live_practice(game) ? practice_power(game) : 0,
        .point_value = DIFFICULTIES[difficulty].point_value,
        .clock = game->stage == STAGE_EXTRA ? EXTRA_CLOCK : 0,
        .gauge_limits = gauge_limits(game->mode.shot),
        .rank = DIFFICULTIES[difficulty].rank,
        .min_rank = DIFFICULTIES[difficulty].min_rank,
        .max_rank = DIFFICULTIES[difficulty].max_rank,
    };
    stats_update_next_extend(stats, difficulty);
}

// The replay holds the last try alone, so nothing of an earlier one may reach into it.
static void forget_last_try(World *world) {
    world->tempo.overstep = false;
    memset(world->anm_shared.patches, 0, sizeof world->anm_shared.patches);
}

void stage_start_reset(Sim *sim, StageId stage) {
    World *world = sim->world;
    Game *game = &world->game;
    if (game->outcome == OUTCOME_RETRY_STAGE)
        forget_last_try(world);
    *game = (Game){
        .mode = game->mode,
        .stage = stage,
        .fresh = game->outcome == OUTCOME_PLAYING, // only a new World has no outcome yet
        .final_b = game->final_b,
        .skip_counter = game->skip_counter,
    };
    if (game->fresh || game_is_single_stage(game))
        stage_start_reset_counters(world, sim->assets);

    Stats *stats = &world->stats;
    stats->score_step = 0;
    stats->rank_progress = 0;
    stats->stage_point_items = 0;
    stats->stage_graze = 0;
    stats->stage_gauge_frames = (GaugeFrames){0};
    stats->time = 0;
    stats->time_parity = 0;
    stats->time_threshold = time_threshold(game);

    world->tempo.speed = 1.0F;
    world->input = (Input){0};
    world->pause_menu = (PauseMenu){0};
    world->continue_menu = (ContinueMenu){0};

    // These files are loaded afresh for each stage, which undoes what scripts wrote into them.
    static const AnmSlot RELOADED[] = {ANM_STAGE,      ANM_STAGE_ENEMY, ANM_SPELL_BACKGROUND,
                                       ANM_STAGE_TEXT, ANM_FACE_ENEMY,  ANM_FACE_ENEMY2};
    for (int i = 0; i < COUNT_OF(RELOADED); i++)
        anm_forget_slot(&world->anm_shared, RELOADED[i]);
}

// The fields that Stats and Carry share.
#define CARRIED(copy)                                                                              \
    copy(score) copy(lives) copy(bombs) copy(power) copy(graze) copy(point_items)                  \
        copy(point_value) copy(extends) copy(next_extend) copy(cards_captured) copy(rank)          \
            copy(gauge) copy(clock)

Carry stage_start_carry(Sim *sim, const Carry *recorded) {
    Stats *stats = &sim->world->stats;
    if (recorded) {
#define RESTORE(field) stats->field = recorded->field;
        CARRIED(RESTORE)
        sim->rng->state = recorded->seed;
    }
    stats->rank = (uint8_t)stats->rank; // a script can set more than a replay's byte holds
    stats->shown_score = stats->score;
    return stage_carry(sim->world);
}

Carry stage_carry(const World *world) {
#define KEEP(field) .field = world->stats.field,
    Carry carry = {CARRIED(KEEP).seed = world->rng.state};
    carry.score = stats_final_score(&world->stats);
    return carry;
}

void stage_start_practice_background(Sim *sim) {
    const Game *game = &sim->world->game;
    if (game_is_spell_practice(game) && game_is_last_stage(game) &&
        !card_belongs_to_midboss(game->mode.practice_card))
        sim->world->stage.spell.first_script = SPELL_BACKGROUND_VM_COUNT;
}

StageId stage_after(const World *world) {
    const Game *game = &world->game;
    if (game_is_last_stage(game) || game_is_live_practice(game) || world->stats.clock >= MAX_CLOCK)
        return STAGE_COUNT;
    int team = shot_team(game->mode.shot);
    switch (game->stage) {
    case STAGE_3:
        return team == SHOT_MARISA_ALICE || team == SHOT_SAKUYA_REMILIA ? STAGE_4A : STAGE_4B;
    case STAGE_4A:
        return STAGE_5;
    case STAGE_5:
        return game->final_b ? STAGE_6B : STAGE_6A;
    default:
        return (StageId)(game->stage + 1);
    }
}
