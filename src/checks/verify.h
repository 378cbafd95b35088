// Plays a replay without showing it, and compares each stage's end with what was recorded.
#pragma once

#include "run/run.h"

typedef struct StageVerdict {
    bool reached;
    uint32_t frames;
    uint32_t recorded_score;
    uint32_t expected_score; // see expected_end_score
    Carry end;               // what the stage ended with; its seed means nothing
    bool has_next;
    Carry next; // what the replay starts the next stage with
} StageVerdict;

typedef struct Verdict {
    bool in_sync; // every recorded stage was reached and ended on its score
    uint32_t ticks;
    StageVerdict stages[STAGE_COUNT]; // of the recorded stages
    FaultLog faults;
} Verdict;

// Called after every tick of gameplay. False ends the playback, which then fails.
typedef struct VerifyObserver {
    bool (*notify)(void *user, const World *world, uint32_t tick);
    void *user;
} VerifyObserver;

// For playing a replay a tick at a time. It must not move once it has been started.
typedef struct Playthrough {
    Run *run;
    Events events;
    Verdict verdict;
} Playthrough;

// After a failure there is nothing to finish.
bool playthrough_start(Playthrough *playthrough, const Archive *archive, const Replay *replay,
                       Error *error);
// As run_advance.
bool playthrough_advance(Playthrough *playthrough, Error *error);
// Completes the verdict, and frees the run.
void playthrough_finish(Playthrough *playthrough);

// False when a stage cannot be loaded.
bool replay_verify(const Archive *archive, const Replay *replay, VerifyObserver observer,
                   Verdict *verdict, Error *error);
// About as many ticks as it will take.
uint32_t replay_length(const Replay *replay);

static inline bool stage_in_sync(const StageVerdict *stage) {
    return stage->reached && stage->end.score == stage->expected_score;
}
