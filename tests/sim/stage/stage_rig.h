// A World with only a stage in it, for the stage's tests.
#pragma once

#include "sim/world.h"
#include "support/sprite_file.h"

typedef struct StageRig {
    World world;
    Assets assets;
    Events events;
    FaultLog faults;
    AnmContext anm;
    Sim sim;
} StageRig;

extern StageRig stage_rig;
#define STAGE (stage_rig.world.stage)

// Scripts of the rig's scenery and spell background files. All but the first show sprite 1, which
// is 20 by 10.
enum {
    SHOWS_FIRST_SPRITE,
    FADING, // by 1 a frame
    SHADED,
    BILLBOARD,
    SPARKLING_BILLBOARD,
    SCROLLED_DOWN,
    REDRESSED, // a quarter turn; a sprite again in its fifth frame, and flipped in its tenth
};

// Borrows the file's arrays.
void stage_rig_begin(StageId stage, StdFile file);
// Updates and draw phases.
void stage_rig_run(int frames);

#define VECTOR(at, name, ...)                                                                      \
    {                                                                                              \
        at, STD_OP_##name, {                                                                       \
            .floats = { __VA_ARGS__ }                                                              \
        }                                                                                          \
    }
#define WORDS(at, name, ...)                                                                       \
    {                                                                                              \
        at, STD_OP_##name, {                                                                       \
            .words = { __VA_ARGS__ }                                                               \
        }                                                                                          \
    }
#define LIST(name, type, ...)                                                                      \
    .name##s = (type[]){__VA_ARGS__}, .name##_count = COUNT_OF(((type[]){__VA_ARGS__}))
#define INSTRUCTIONS(...) LIST(instruction, StdInstruction, __VA_ARGS__)

// A camera at the origin that looks along z with y up, and shows 1 unit as 224 / z pixels.
#define PLAIN_CAMERA VECTOR(0, POS, 0), VECTOR(0, FACING, 0, 0, 1), VECTOR(0, FOV, HALF_PI)
