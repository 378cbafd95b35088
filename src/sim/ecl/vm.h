// The inside of the interpreter: what instructions and native routines work with.
//
// Reading an operand may draw random numbers, so each read is a statement of its own, in the
// original's order, and an operand that the original read twice is read twice.
#pragma once

#include "formats/ecl.h"
#include "sim/ecl/ecl.h"
#include "sim/world.h"

// What happens after an instruction.
typedef enum EclFlow {
    FLOW_NEXT,
    FLOW_JUMPED,      // `offset` is the target
    FLOW_NEW_CONTEXT, // carry on from the context's own offset, after any pending interrupt
    FLOW_LEAVE,       // the strand is done for this frame, and nothing of it is stored
    FLOW_DELETE,
} EclFlow;

typedef struct Ecl {
    Sim *sim;
    World *world;
    EclMemory *memory;
    Enemy *enemy;
    EclContext *context;
    uint32_t offset; // of the instruction; the context's own is stale until the frame's end
    EclInstruction instruction;
    EclFlow flow;
} Ecl;

// The tables declare the handlers, so one that is missing fails to link.
#define INSTRUCTION(name) void ecl_instruction_##name(Ecl *ecl)
#define OP(number, name, mnemonic, signature, meaning) INSTRUCTION(name);
#include "formats/ecl_opcodes.def"
#undef OP

#define NATIVE(name) void ecl_native_##name(Ecl *ecl, __attribute__((unused)) int32_t argument)
#define OP(number, name, mnemonic, signature, meaning) NATIVE(name);
#include "formats/ecl_natives.def"
#undef OP

// Stands in the enemy's running context, at no instruction.
Ecl ecl_for(Sim *sim, Enemy *enemy);
void ecl_fault(const Ecl *ecl, const char *what);
// Reports the fault when the index is out of range.
bool ecl_check_index(const Ecl *ecl, int index, int count, const char *what);

// Operands, by the number of their 32-bit word, which is also their bit of the variable mask.
bool ecl_is_variable(const Ecl *ecl, int word);
EclWord ecl_raw(const Ecl *ecl, int word);
int32_t ecl_int(Ecl *ecl, int word);
float ecl_float(Ecl *ecl, int word);
Vec2 ecl_vec2(Ecl *ecl, int first_word);
Vec3 ecl_vec3(Ecl *ecl, int first_word);
// For instructions that open with two 16-bit operands, which puts the mask bits one ahead.
int32_t ecl_packed_half(Ecl *ecl, int half);
int32_t ecl_packed_int(Ecl *ecl, int word);
float ecl_packed_float(Ecl *ecl, int word);
// Switches use only the lowest bit.
bool ecl_switch(Ecl *ecl, int word);
bool ecl_raw_switch(const Ecl *ecl, int word);

// Destinations. One that is no writable variable of its type stands for the operand itself.
int32_t ecl_int_destination(Ecl *ecl, int word);
float ecl_float_destination(Ecl *ecl, int word);
void ecl_set_int(Ecl *ecl, int word, int32_t value);
void ecl_set_float(Ecl *ecl, int word, float value);

// Variables, by id. A number that is no id reads as itself.
int32_t ecl_read_int(Ecl *ecl, int32_t id);
float ecl_read_float(Ecl *ecl, float id);
// Where a writable variable is kept, or NULL.
int32_t *ecl_int_variable(Ecl *ecl, int32_t id);
float *ecl_float_variable(Ecl *ecl, int32_t id);

// Enters the pending interrupt's sub in place of the instruction at `offset`.
void ecl_take_interrupt(Ecl *ecl);
void ecl_run_native(Ecl *ecl, int native, int32_t argument);
// `pos_before` is the enemy's position before this frame's native routine.
void ecl_run_interpolations(Ecl *ecl, Vec3 pos_before);
void ecl_run_autofire(Ecl *ecl);
