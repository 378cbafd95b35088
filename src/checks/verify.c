#include "checks/verify.h"

#include "sim/flow/stage_start.h"

uint32_t replay_length(const Replay *replay) {
    uint32_t frames = 0;
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        frames += replay->stages[stage].inputs_size / replay->input_stride;
    return frames;
}

static void judge(Verdict *verdict, const Replay *replay) {
    verdict->in_sync = true;
    for (int id = replay_next_stage(replay, 0), next; id < STAGE_COUNT; id = next) {
        StageVerdict *stage = &verdict->stages[id];
        next = replay_next_stage(replay, id + 1);
        stage->recorded_score = replay->stages[id].record.end_score;
        stage->has_next = next < STAGE_COUNT;
        if (stage->has_next)
            stage->next = replay_carry(replay, (StageId)next);
        verdict->in_sync &= stage_in_sync(stage);
    }
}

bool replay_verify(const Archive *archive, const Replay *replay, VerifyObserver observer,
                   Verdict *verdict, Error *error) {
    *verdict = (Verdict){0};
    Events events = {0};
    Run *run = run_start_replay(archive, replay, NULL, (Outputs){&events, &verdict->faults}, error);
    if (!run)
        return false;
    while (run_advance(run, &events, error)) {
        const World *world = &run->world;
        verdict->stages[world->game.stage] =
            (StageVerdict){.reached = true,
                           .frames = world->game.frame,
                           .expected_score = expected_end_score(replay, world),
                           .end = stage_carry(world)};
        verdict->ticks++;
        if (observer.notify && !observer.notify(observer.user, world, verdict->ticks)) {
            error_set(error, "the check was stopped");
            break;
        }
    }
    run_destroy(run);
    judge(verdict, replay);
    return !error->message[0];
}
