// The sprite VM's variables, and the instructions that calculate and compare.
#include "sim/anm/anm_shared.h"
#include "sim/anm/anm_step.h"

// In the order of the opcodes, each of which has an integer form and then a float form.
typedef enum Operator { ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER } Operator;
typedef enum Comparison { EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST } Comparison;

enum { NOT_A_VARIABLE = -1 };

// Where a variable lies in AnmVm.ints.
static int int_index(int32_t id) {
    if (id >= ANM_VAR_I0 && id <= ANM_VAR_I3)
        return id - ANM_VAR_I0;
    return id == ANM_VAR_I4 || id == ANM_VAR_I5 ? 4 + id - ANM_VAR_I4 : NOT_A_VARIABLE;
}

static int float_index(int32_t id) {
    return id >= ANM_VAR_F0 && id <= ANM_VAR_F3 ? id - ANM_VAR_F0 : NOT_A_VARIABLE;
}

int32_t anm_step_int_variable(const AnmStep *step, int32_t id) {
    if (int_index(id) != NOT_A_VARIABLE)
        return step->vm->ints[int_index(id)];
    return float_index(id) != NOT_A_VARIABLE ? float_to_int(step->vm->floats[float_index(id)]) : id;
}

float anm_step_float_variable(const AnmStep *step, float literal) {
    int32_t id = float_to_int(literal);
    if (int_index(id) != NOT_A_VARIABLE)
        return (float)step->vm->ints[int_index(id)];
    return float_index(id) != NOT_A_VARIABLE ? step->vm->floats[float_index(id)] : literal;
}

// The index of the variable that the first operand names.
static int named_index(const AnmStep *step, bool is_float) {
    if (!anm_step_is_variable(step, 0))
        return NOT_A_VARIABLE;
    return is_float ? float_index(float_to_int(float_from_bits(step->operands[0])))
                    : int_index(anm_step_literal(step, 0));
}

static AnmPatch *find_patch(const AnmStep *step) {
    AnmPatch *unused = NULL;
    for (int i = 0; i < ANM_PATCH_CAPACITY; i++) {
        AnmPatch *patch = &step->context->shared->patches[i];
        if (patch->offset == step->vm->ip && patch->slot == step->vm->script_slot)
            return patch;
        if (!patch->offset && !unused)
            unused = patch;
    }
    if (unused)
        *unused = (AnmPatch){step->vm->ip, step->operands[0], step->vm->script_slot};
    return unused;
}

// The four bytes that the first operand stands for. Quirk: when it names no variable of the right
// kind they are the operand itself, and every VM that runs the script later sees the change.
static uint8_t *destination(AnmStep *step, bool is_float) {
    if (named_index(step, is_float) == NOT_A_VARIABLE) {
        AnmPatch *patch = find_patch(step);
        if (!patch) {
            anm_step_fault(step, "too many sprite instructions write to themselves");
            return (uint8_t *)&step->operands[0];
        }
        step->operands[0] = patch->value;
        if (named_index(step, is_float) == NOT_A_VARIABLE)
            return (uint8_t *)&patch->value;
    }
    int index = named_index(step, is_float);
    return is_float ? (uint8_t *)&step->vm->floats[index] : (uint8_t *)&step->vm->ints[index];
}

bool anm_step_count_down(AnmStep *step) {
    uint8_t *counter = destination(step, false);
    store_u32(counter, load_u32(counter) - 1);
    if (named_index(step, false) == NOT_A_VARIABLE)
        step->operands[0] = load_u32(counter);
    return anm_step_int(step, 0) > 0;
}

static int32_t apply_int(const AnmStep *step, Operator operation, int32_t a, int32_t b) {
    switch (operation) {
    case ADD:
        return (int32_t)((uint32_t)a + (uint32_t)b);
    case SUBTRACT:
        return (int32_t)((uint32_t)a - (uint32_t)b);
    case MULTIPLY:
        return (int32_t)((uint32_t)a * (uint32_t)b);
    default:
        if (b == 0 || (a == INT32_MIN && b == -1)) {
            anm_step_fault(step, "a sprite script's division has no result");
            return 0;
        }
        return operation == DIVIDE ? a / b : a % b;
    }
}

static float apply_float(Operator operation, float a, float b) {
    switch (operation) {
    case ADD:
        return a + b;
    case SUBTRACT:
        return a - b;
    case MULTIPLY:
        return a * b;
    case DIVIDE:
        return a / b;
    default:
        return fmodf(a, b);
    }
}

static int32_t calculate_int(const AnmStep *step, int32_t old) {
    int opcode = step->opcode;
    int32_t a = anm_step_int(step, 1);
    if (opcode == ANM_OP_ISET)
        return a;
    if (opcode == ANM_OP_IRAND)
        return (int32_t)rng_range(step->context->rng, (uint32_t)a);
    if (opcode < ANM_OP_ISET_ADD)
        return apply_int(step, (Operator)((opcode - ANM_OP_IADD) / 2), old, a);
    return apply_int(step, (Operator)((opcode - ANM_OP_ISET_ADD) / 2), a, anm_step_int(step, 2));
}

static float calculate_float(const AnmStep *step, float old) {
    int opcode = step->opcode;
    float a = anm_step_float(step, 1);
    switch (opcode) {
    case ANM_OP_FSET:
        return a;
    case ANM_OP_FMOD:
        return fmodf(anm_step_float(step, 0), a);
    case ANM_OP_FRAND:
        return rng_float_range(step->context->rng, a);
    case ANM_OP_SIN:
        return (float)exact_sin(a);
    case ANM_OP_COS:
        return (float)exact_cos(a);
    case ANM_OP_TAN:
        return (float)exact_tan(a);
    case ANM_OP_ACOS:
        return (float)exact_acos(a);
    case ANM_OP_ATAN:
        return (float)exact_atan2(a, 1.0);
    case ANM_OP_WRAP_ANGLE:
        return angle_wrap(anm_step_float(step, 0));
    default:
        break;
    }
    if (opcode < ANM_OP_FSET_ADD)
        return apply_float((Operator)((opcode - ANM_OP_FADD) / 2), old, a);
    return apply_float((Operator)((opcode - ANM_OP_FSET_ADD) / 2), a, anm_step_float(step, 2));
}

bool anm_step_calculate(AnmStep *step) {
    if (step->opcode < ANM_OP_ISET || step->opcode > ANM_OP_WRAP_ANGLE)
        return false;
    bool is_float = step->opcode >= ANM_OP_FRAND || (step->opcode - ANM_OP_ISET) % 2 != 0;
    uint8_t *out = destination(step, is_float);
    if (is_float)
        store_f32(out, calculate_float(step, load_f32(out)));
    else
        store_i32(out, calculate_int(step, load_i32(out)));
    return true;
}

bool anm_step_compare(const AnmStep *step) {
    int index = step->opcode - ANM_OP_IJUMP_EQ;
    // A double holds either kind exactly.
    double a = index % 2 ? (double)anm_step_float(step, 0) : (double)anm_step_int(step, 0);
    double b = index % 2 ? (double)anm_step_float(step, 1) : (double)anm_step_int(step, 1);
    switch ((Comparison)(index / 2)) {
    case EQUAL:
        return a == b;
    case UNEQUAL:
        return a != b;
    case LESS:
        return a < b;
    case AT_MOST:
        return a <= b;
    case GREATER:
        return a > b;
    default:
        return a >= b;
    }
}
