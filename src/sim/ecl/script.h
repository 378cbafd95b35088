// What enemy scripts remember between frames: places, clocks, variables and call stacks.
//
// The original gave every enemy room for five stacks of sixteen contexts. Few use more than one or
// two, so here they come from a shared pool, which keeps a World small.
#pragma once

#include "base/slot_set.h"
#include "sim/sim.h"

enum {
    ENEMY_CAPACITY = 480,
    ECL_THREAD_COUNT = 4,
    ECL_MAIN_STRAND = 0, // threads follow
    ECL_STRAND_COUNT = 1 + ECL_THREAD_COUNT,
    ECL_STACK_SIZE = 16,
    ECL_INTERRUPT_COUNT = 32,
    ECL_INTERPOLATION_COUNT = 8,
    // Each enemy's main context has the enemy's slot number. The rest is enough for a full field
    // whose enemies all run every thread, with a call open in each and two in the main script.
    ECL_CONTEXT_CAPACITY = ENEMY_CAPACITY * (2 * ECL_STRAND_COUNT + 1),
    ECL_INTERPOLATION_CAPACITY = ENEMY_CAPACITY * 2 * ECL_INTERPOLATION_COUNT,
    ECL_PATCH_CAPACITY = 1024,
    ECL_NONE = -1,
    ECL_STOPPED = 0, // as an offset: the file's header holds no instruction
};

typedef struct EclArguments {
    int32_t ints[4];
    float floats[4];
} EclArguments;

// Spawned enemies and new threads start with a copy.
typedef struct EclLocals {
    int32_t ints[8];
    float floats[10];
    int32_t counts[4];
    EclArguments arguments;
} EclLocals;

typedef struct EclInterpolation {
    Timer elapsed;
    int32_t duration;
    float target; // a variable's id
    float start, end, start_slope, end_slope;
    bool is_spline;
    uint8_t easing;
} EclInterpolation;

// A call saves all of this, and its return brings it back.
typedef struct EclContext {
    uint32_t offset; // of the next instruction, or ECL_STOPPED
    Timer clock;
    Timer wait;
    int16_t sub;
    uint8_t interpolating; // a bit for each of `interpolations` that is in use
    int32_t native;        // run every frame, or ECL_NONE
    int32_t native_argument;
    int16_t interpolations[ECL_INTERPOLATION_COUNT]; // slots of the pool
    EclLocals locals;
} EclContext;

// An enemy's main script or one of its threads.
typedef struct EclStrand {
    int16_t context; // ECL_NONE for a thread that is not running
    int16_t depth;
    int16_t callers[ECL_STACK_SIZE]; // contexts, or ECL_NONE
} EclStrand;

// One enemy's scripts.
typedef struct EclScript {
    uint8_t running; // the strand being run; the main one between runs
    bool no_call_stack;
    int16_t working_depth; // of the strand that ran last
    int16_t pending_interrupt;
    int16_t interrupt_subs[ECL_INTERRUPT_COUNT];
    int32_t ints[8];
    float floats[8];
    EclStrand strands[ECL_STRAND_COUNT];
} EclScript;

typedef union EclWord {
    int32_t i;
    float f;
} EclWord;

// Quirk: an instruction whose destination is no variable overwrites its own operand, for every
// enemy. The file stays as it is, and these stand in for the changed words.
typedef struct EclPatch {
    uint32_t offset; // 0 in a free entry
    EclWord value;
} EclPatch;

// What all scripts share.
typedef struct EclMemory {
    EclArguments passed;
    int32_t unused_value;
    int nesting;    // of runs, as enemies run while they are being spawned
    int steps_left; // for the outermost run and those inside it
    int patch_count;
    uint64_t used_contexts[SLOT_SET_WORDS(ECL_CONTEXT_CAPACITY)];
    uint64_t used_interpolations[SLOT_SET_WORDS(ECL_INTERPOLATION_CAPACITY)];
    EclContext contexts[ECL_CONTEXT_CAPACITY];
    EclInterpolation interpolations[ECL_INTERPOLATION_CAPACITY];
    EclPatch patches[ECL_PATCH_CAPACITY]; // a hash table
} EclMemory;

// A script with its main context stopped and no threads.
void ecl_script_init(EclMemory *memory, EclScript *script, int enemy_slot);
// Returns all but the main context to the pool.
void ecl_script_release(EclMemory *memory, EclScript *script);

static inline EclContext *ecl_main_context(EclMemory *memory, const EclScript *script) {
    return &memory->contexts[script->strands[ECL_MAIN_STRAND].context];
}

static inline EclContext *ecl_running_context(EclMemory *memory, const EclScript *script) {
    return &memory->contexts[script->strands[script->running].context];
}

// A blank context for a thread, replacing the one that it had. NULL when the pool is empty.
EclContext *ecl_strand_start(EclMemory *memory, EclStrand *strand);
void ecl_strand_stop(EclMemory *memory, EclStrand *strand);
void ecl_stop_threads(EclMemory *memory, EclScript *script);

// Copies a context to a level of the strand's stack. False when the pool is empty.
bool ecl_stack_save(EclMemory *memory, EclStrand *strand, int depth, const EclContext *context);
// Copies a level into the strand's context. False when nothing was ever saved there.
bool ecl_stack_restore(EclMemory *memory, const EclStrand *strand, int depth);

// One of the context's interpolations. NULL when it is not in use.
static inline EclInterpolation *ecl_interpolation_at(EclMemory *memory, const EclContext *context,
                                                     int index) {
    return context->interpolating >> index & 1
               ? &memory->interpolations[context->interpolations[index]]
               : NULL;
}

// Brings it into use, for the caller to fill. NULL when the pool is empty.
EclInterpolation *ecl_interpolation_start(EclMemory *memory, EclContext *context, int index);
void ecl_interpolation_stop(EclMemory *memory, EclContext *context, int index);

// The changed word at a file offset, or NULL.
const EclWord *ecl_patch_find(const EclMemory *memory, uint32_t offset);
// False when the table is full.
bool ecl_patch_set(EclMemory *memory, uint32_t offset, EclWord value);
