// The places in a stage where practice can start. An unseen stand-in who cannot lose plays the
// stage, and the World is kept at the start of each boss phase.
#pragma once

#include "run/history/boss_phase.h"
#include "run/history/keyframes.h"
#include "run/run_state.h"

enum { SURVEY_CAPACITY = 64 };

typedef struct StartingPoint {
    BossPhase phase; // NO_BOSS_PHASE for the first, which is the stage's start
    int keyframe;
} StartingPoint;

typedef struct Survey {
    Run *run;
    bool done; // the stage is over
    Keyframes keyframes;
    int count;
    StartingPoint points[SURVEY_CAPACITY];

    BossPhase phase; // the one under way
    int phase_frames;
    bool phase_has_fired;
} Survey;

Survey *survey_create(const Archive *archive, const GameSetup *setup, Error *error);
void survey_destroy(Survey *survey);
void survey_advance(Survey *survey, int frames);

// Makes `state` a new game that begins at one of the points.
void survey_start_at(Survey *survey, int point, const StartValues *values, RunState *state);
