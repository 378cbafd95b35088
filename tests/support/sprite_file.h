// Small ANM files, made in memory.
#pragma once

#include "sim/anm/anm_shared.h"
#include "support/test.h"

// Written with all five operands, so instruction `i` of a script lies at STEP_AT(i).
typedef struct ScriptStep {
    int16_t time;
    int16_t opcode;
    uint16_t mask;
    uint32_t operands[5];
} ScriptStep;

#define STEP_AT(index) ((uint32_t)((index) * (int)sizeof(ScriptStep)))
#define STEP(at, name, ...) MASKED(at, name, 0, __VA_ARGS__)
#define MASKED(at, name, bits, ...) ((ScriptStep){at, ANM_OP_##name, bits, {__VA_ARGS__}})
#define SCRIPT(...) ((const ScriptStep[]){__VA_ARGS__, STEP(0, END, 0)})
#define REAL(value) float_bits(value)

enum { SPRITE_FILE_SPRITES = 4, SPRITE_FILE_SCRIPTS = 34 };

// One entry. A sprite is x, y, width and height; a script that is left out ends at once.
typedef struct SpriteFile {
    int width, height;
    AnmFormat format;
    const void *pixels; // NULL for a blank texture
    float sprites[SPRITE_FILE_SPRITES][4];
    const ScriptStep *scripts[SPRITE_FILE_SCRIPTS];
} SpriteFile;

Buffer sprite_file_write(const SpriteFile *file);

// Replaces the slot's file. The library owns its bytes until sprite_files_release.
void sprite_file_load(AnmLibrary *library, AnmSlot slot, const SpriteFile *file);
void sprite_files_release(AnmLibrary *library);

// All that an AnmContext points at.
typedef struct SpriteRig {
    AnmLibrary library;
    AnmShared shared;
    Rng rng;
    Tempo tempo;
    FaultLog faults;
    AnmContext context;
} SpriteRig;

// Empties the rig, which starts as all zeros.
void sprite_rig_reset(SpriteRig *rig);

#define assert_near(actual, expected) assert_float_equal(actual, expected, 1e-3F)
#define assert_vec2_near(actual, expected_x, expected_y)                                           \
    do {                                                                                           \
        assert_near((actual).x, expected_x);                                                       \
        assert_near((actual).y, expected_y);                                                       \
    } while (0)
#define assert_vec3_near(actual, expected_x, expected_y, expected_z)                               \
    do {                                                                                           \
        assert_vec2_near(actual, expected_x, expected_y);                                          \
        assert_near((actual).z, expected_z);                                                       \
    } while (0)
