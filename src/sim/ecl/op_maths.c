// Instructions that calculate.
#include "sim/ecl/vm.h"

typedef enum Arithmetic { ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER } Arithmetic;

static int32_t int_result(const Ecl *ecl, Arithmetic operation, int32_t a, int32_t b) {
    switch (operation) {
    case ADD:
        return a + b;
    case SUBTRACT:
        return a - b;
    case MULTIPLY:
        return a * b;
    default:
        break;
    }
    if (b == 0 || (b == -1 && a == INT32_MIN)) {
        ecl_fault(ecl, "impossible division");
        return 0;
    }
    return operation == DIVIDE ? a / b : a % b;
}

static float float_result(Arithmetic operation, float a, float b) {
    switch (operation) {
    case ADD:
        return a + b;
    case SUBTRACT:
        return a - b;
    case MULTIPLY:
        return a * b;
    default:
        return a / b;
    }
}

static void change_int(Ecl *ecl, Arithmetic operation, int32_t by) {
    ecl_set_int(ecl, 0, int_result(ecl, operation, ecl_int_destination(ecl, 0), by));
}

static void change_float(Ecl *ecl, Arithmetic operation) {
    float by = ecl_float(ecl, 1);
    ecl_set_float(ecl, 0, float_result(operation, ecl_float_destination(ecl, 0), by));
}

static void combine_ints(Ecl *ecl, Arithmetic operation) {
    int32_t a = ecl_int(ecl, 1);
    ecl_set_int(ecl, 0, int_result(ecl, operation, a, ecl_int(ecl, 2)));
}

static void combine_floats(Ecl *ecl, Arithmetic operation) {
    float a = ecl_float(ecl, 1);
    ecl_set_float(ecl, 0, float_result(operation, a, ecl_float(ecl, 2)));
}

// The dividend is read like any operand, even when it is also the destination.
static void set_float_remainder(Ecl *ecl, int dividend) {
    float divisor = ecl_float(ecl, dividend + 1);
    ecl_set_float(ecl, 0, fmodf(ecl_float(ecl, dividend), divisor));
}

static float difference(Ecl *ecl, int word, int other_word) {
    float value = ecl_float(ecl, word);
    return value - ecl_float(ecl, other_word);
}

static int random_sign(Ecl *ecl) {
    return rng_next16(ecl->sim->rng) & 1 ? 1 : -1;
}

INSTRUCTION(ISET) {
    ecl_set_int(ecl, 0, ecl_int(ecl, 1));
}

INSTRUCTION(FSET) {
    ecl_set_float(ecl, 0, ecl_float(ecl, 1));
}

INSTRUCTION(ISET_RANDOM_SIGN) {
    int32_t value = ecl_int(ecl, 1);
    ecl_set_int(ecl, 0, random_sign(ecl) * value);
}

INSTRUCTION(FSET_RANDOM_SIGN) {
    float sign = (float)random_sign(ecl);
    ecl_set_float(ecl, 0, sign * ecl_float(ecl, 1));
}

INSTRUCTION(IADD) {
    change_int(ecl, ADD, ecl_int(ecl, 1));
}

INSTRUCTION(ISUB) {
    change_int(ecl, SUBTRACT, ecl_int(ecl, 1));
}

INSTRUCTION(IMUL) {
    change_int(ecl, MULTIPLY, ecl_int(ecl, 1));
}

INSTRUCTION(IDIV) {
    change_int(ecl, DIVIDE, ecl_int(ecl, 1));
}

INSTRUCTION(IMOD) {
    change_int(ecl, REMAINDER, ecl_int(ecl, 1));
}

INSTRUCTION(INC) {
    change_int(ecl, ADD, 1);
}

INSTRUCTION(DEC) {
    change_int(ecl, SUBTRACT, 1);
}

INSTRUCTION(FADD) {
    change_float(ecl, ADD);
}

INSTRUCTION(FSUB) {
    change_float(ecl, SUBTRACT);
}

INSTRUCTION(FMUL) {
    change_float(ecl, MULTIPLY);
}

INSTRUCTION(FDIV) {
    change_float(ecl, DIVIDE);
}

INSTRUCTION(FMOD) {
    set_float_remainder(ecl, 0);
}

INSTRUCTION(ISET_ADD) {
    combine_ints(ecl, ADD);
}

INSTRUCTION(ISET_SUB) {
    combine_ints(ecl, SUBTRACT);
}

INSTRUCTION(ISET_MUL) {
    combine_ints(ecl, MULTIPLY);
}

INSTRUCTION(ISET_DIV) {
    combine_ints(ecl, DIVIDE);
}

INSTRUCTION(ISET_MOD) {
    combine_ints(ecl, REMAINDER);
}

INSTRUCTION(FSET_ADD) {
    combine_floats(ecl, ADD);
}

INSTRUCTION(FSET_SUB) {
    combine_floats(ecl, SUBTRACT);
}

INSTRUCTION(FSET_MUL) {
    combine_floats(ecl, MULTIPLY);
}

INSTRUCTION(FSET_DIV) {
    combine_floats(ecl, DIVIDE);
}

INSTRUCTION(FSET_MOD) {
    set_float_remainder(ecl, 1);
}

INSTRUCTION(SIN) {
    ecl_set_float(ecl, 0, (float)exact_sin(ecl_float(ecl, 1)));
}

INSTRUCTION(COS) {
    ecl_set_float(ecl, 0, (float)exact_cos(ecl_float(ecl, 1)));
}

INSTRUCTION(ANGLE_BETWEEN) {
    float x = difference(ecl, 3, 1);
    float y = difference(ecl, 4, 2);
    ecl_set_float(ecl, 0, vec2_angle((Vec2){x, y}));
}

INSTRUCTION(DISTANCE) {
    float x = difference(ecl, 1, 3);
    float y = difference(ecl, 2, 4);
    ecl_set_float(ecl, 0, sqrtf(x * x + y * y));
}

INSTRUCTION(LERP) {
    float span = difference(ecl, 1, 2);
    float part = span * ecl_float(ecl, 3);
    ecl_set_float(ecl, 0, part + ecl_float(ecl, 2));
}

INSTRUCTION(WRAP_ANGLE) {
    ecl_set_float(ecl, 0, angle_wrap(ecl_float(ecl, 0)));
}

INSTRUCTION(POLAR) {
    float angle = angle_wrap(ecl_float(ecl, 2));
    Vec2 point = vec2_from_polar(angle, ecl_float(ecl, 3));
    ecl_set_float(ecl, 0, point.x);
    ecl_set_float(ecl, 1, point.y);
}

INSTRUCTION(POLAR_UNWRAPPED) {
    double sine = exact_sin(ecl_float(ecl, 2));
    ecl_set_float(ecl, 1, (float)(sine * ecl_float(ecl, 3)));
    double cosine = exact_cos(ecl_float(ecl, 2));
    ecl_set_float(ecl, 0, (float)(cosine * ecl_float(ecl, 3)));
}

INSTRUCTION(SET_UNUSED_VALUE) {
    ecl->memory->unused_value = ecl_int(ecl, 0);
}
