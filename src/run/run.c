#include "run/run.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/flow/stage_start.h"

// A replay that has lost its way may never end. This is ten minutes past its inputs.
enum { OVERRUN_LIMIT = 36000 };

static Outputs outputs_of(const Run *run, Events *events) {
    return (Outputs){events, run->faults};
}

static bool begin_stage(Run *run, StageId stage, Events *events, Error *error) {
    World *world = &run->world;
    const Assets *assets = &run->loaded.assets;
    if (!assets_load(&run->loaded, run->archive, &world->game.mode, stage, error))
        return false;
    if (run->replay) {
        Carry recorded = replay_carry(run->replay, stage);
        world_begin_stage(world, assets, stage, &recorded, outputs_of(run, events));
    } else {
        Carry carry = world_begin_stage(world, assets, stage, NULL, outputs_of(run, events));
        recording_begin_stage(&run->recording, stage, &carry);
    }
    return true;
}

static Run *start(const Archive *archive, const Replay *replay, const GameSetup *setup,
                  StageId stage, Outputs outputs, Error *error) {
    Run *run = memory_allocate(1, sizeof *run);
    run->archive = archive;
    run->replay = replay;
    run->faults = outputs.faults;
    world_new_game(&run->world, setup);
    if (begin_stage(run, stage, outputs.events, error))
        return run;
    run_destroy(run);
    return NULL;
}

Run *run_start_game(const Archive *archive, const GameSetup *setup, StageId stage, Outputs outputs,
                    Error *error) {
    return start(archive, NULL, setup, stage, outputs, error);
}

Run *run_start_replay(const Archive *archive, const Replay *replay, const GameSetup *setup,
                      StageId stage, Outputs outputs, Error *error) {
    int first = replay_next_stage(replay, stage);
    if (first == STAGE_COUNT) {
        error_set(error, "the replay does not reach that stage");
        return NULL;
    }
    GameSetup playback = setup ? *setup : (GameSetup){0};
    playback.mode = replay_game_mode(replay);
    playback.mode.demo = setup && setup->mode.demo;
    return start(archive, replay, &playback, (StageId)first, outputs, error);
}

void run_destroy(Run *run) {
    if (!run)
        return;
    assets_free(&run->loaded);
    recording_free(&run->recording);
    free(run);
}

static bool has_overrun(const Run *run) {
    const Game *game = &run->world.game;
    return game->frame >
           run->replay->stages[game->stage].inputs_size / run->replay->input_stride + OVERRUN_LIMIT;
}

bool run_update(Run *run, Buttons keys, Events *events) {
    World *world = &run->world;
    TickInput input = {.keys = keys};
    if (run->replay) {
        input.recorded = replay_input(run->replay, world->game.stage, world->game.inputs);
        world->game.game_over |= has_overrun(run);
    }
    bool played = world_update(world, &run->loaded.assets, input, outputs_of(run, events));
    if (played && !run->replay)
        recording_note_frame(&run->recording, world);
    return played;
}

// Playback shows every third frame of dialogue, and in its fast mode every fifth before a boss.
static bool hurries(const Run *run) {
    const World *world = &run->world;
    const Game *game = &world->game;
    if (!run->replay || game->outcome != OUTCOME_PLAYING || game->clear_bonus ||
        world->pause_menu.open)
        return false;
    if (world->dialogue.active && world->dialogue.skippable && game->inputs % 3 != 2)
        return true;
    return run->speed == PLAYBACK_FAST && !enemies_any_boss(&world->enemies) &&
           game->inputs % 5 != 4;
}

bool run_finish_tick(Run *run, Events *events) {
    if (hurries(run))
        return false;
    world_draw_phase(&run->world, &run->loaded.assets, outputs_of(run, events));
    return true;
}

// Quirk: playback reads the sample after the one that was taken at this point.
uint8_t run_recorded_rate(const Run *run) {
    const Game *game = &run->world.game;
    uint32_t samples = (game->inputs + REPLAY_RATE_INTERVAL - 1) / REPLAY_RATE_INTERVAL;
    return replay_rate(run->replay, game->stage, samples ? samples : 1);
}

static bool recording_machine_lagged(Run *run) {
    if (!run->replay || run->speed != PLAYBACK_WITH_SLOWDOWN || run->world.dialogue.active ||
        run->world.pause_menu.open)
        return false;
    uint32_t count = ++run->slowdown_counter;
    int rate = run_recorded_rate(run) & REPLAY_RATE_MASK;
    if (rate < 30)
        return count % (rate < 20 ? 3 : 2) != 0;
    return rate < 50 && count % (rate < 40 ? 3 : 6) == 0;
}

void run_step(Run *run, Buttons keys, Events *events) {
    if (!keys && recording_machine_lagged(run))
        return;
    do
        run_update(run, keys, events);
    while (!run_finish_tick(run, events));
}

static StageId following_stage(const Run *run) {
    const Game *game = &run->world.game;
    if (game->outcome == OUTCOME_RETRY_STAGE)
        return game->stage;
    if (game->outcome != OUTCOME_STAGE_CLEARED)
        return STAGE_COUNT;
    if (!run->replay)
        return stage_after(&run->world);
    return game_is_last_stage(game) ? STAGE_COUNT
                                    : (StageId)replay_next_stage(run->replay, (int)game->stage + 1);
}

bool run_goes_on(const Run *run) {
    return following_stage(run) != STAGE_COUNT;
}

bool run_go_on(Run *run, Events *events, Error *error) {
    return begin_stage(run, following_stage(run), events, error);
}

bool run_restore(Run *run, const World *snapshot, Error *error) {
    run->world = *snapshot;
    return assets_load(&run->loaded, run->archive, &snapshot->game.mode, snapshot->game.stage,
                       error);
}

void run_pause(Run *run, Events *events) {
    world_pause(&run->world, &run->loaded.assets, outputs_of(run, events));
}

bool run_advance(Run *run, Events *events, Error *error) {
    error->message[0] = '\0';
    events_clear(events);
    if (run->world.game.frame > 0)
        run_finish_tick(run, events);
    while (!run_update(run, 0, events))
        if (!run_goes_on(run) || !run_go_on(run, events, error))
            return false;
    return true;
}
