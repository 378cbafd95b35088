// Instructions that wait and jump.
#include "sim/ecl/vm.h"

// Floats are unordered when one is NaN.
typedef enum Order { LESS = 1, EQUAL = 2, GREATER = 4, UNORDERED = 8 } Order;

// Quirk: the clock keeps its fraction, which shows in slow motion.
static void jump(Ecl *ecl, int time_word) {
    ecl->context->clock.current = ecl_raw(ecl, time_word).i;
    ecl->offset += (uint32_t)ecl_raw(ecl, time_word + 1).i;
    ecl->flow = FLOW_JUMPED;
}

static void jump_on_ints(Ecl *ecl, int orders) {
    int32_t a = ecl_int(ecl, 0);
    int32_t b = ecl_int(ecl, 1);
    if (orders & (a < b ? LESS : a == b ? EQUAL : GREATER))
        jump(ecl, 2);
}

static void jump_on_floats(Ecl *ecl, int orders) {
    float a = ecl_float(ecl, 0);
    float b = ecl_float(ecl, 1);
    if (orders & (a < b ? LESS : a == b ? EQUAL : a > b ? GREATER : UNORDERED))
        jump(ecl, 2);
}

INSTRUCTION(NOP) {
    (void)ecl;
}

INSTRUCTION(NOTE) {
    (void)ecl;
}

INSTRUCTION(NOP_84) {
    (void)ecl;
}

INSTRUCTION(NOP_85) {
    (void)ecl;
}

INSTRUCTION(DELETE) {
    ecl->flow = FLOW_DELETE;
}

INSTRUCTION(WAIT) {
    timer_set(&ecl->context->wait, ecl_int(ecl, 0));
}

INSTRUCTION(SKIP_TIME) {
    timer_add(&ecl->context->clock, ecl->sim->tempo, ecl_int(ecl, 0));
}

INSTRUCTION(JUMP) {
    jump(ecl, 0);
}

INSTRUCTION(LOOP) {
    ecl_set_int(ecl, 2, ecl_int_destination(ecl, 2) - 1);
    if (ecl_int(ecl, 2) > 0)
        jump(ecl, 0);
}

INSTRUCTION(IJUMP_EQ) {
    jump_on_ints(ecl, EQUAL);
}

INSTRUCTION(IJUMP_NE) {
    jump_on_ints(ecl, LESS | GREATER);
}

INSTRUCTION(IJUMP_LT) {
    jump_on_ints(ecl, LESS);
}

INSTRUCTION(IJUMP_LE) {
    jump_on_ints(ecl, LESS | EQUAL);
}

INSTRUCTION(IJUMP_GT) {
    jump_on_ints(ecl, GREATER);
}

INSTRUCTION(IJUMP_GE) {
    jump_on_ints(ecl, GREATER | EQUAL);
}

INSTRUCTION(FJUMP_EQ) {
    jump_on_floats(ecl, EQUAL);
}

INSTRUCTION(FJUMP_NE) {
    jump_on_floats(ecl, LESS | GREATER | UNORDERED);
}

INSTRUCTION(FJUMP_LT) {
    jump_on_floats(ecl, LESS);
}

INSTRUCTION(FJUMP_LE) {
    jump_on_floats(ecl, LESS | EQUAL);
}

INSTRUCTION(FJUMP_GT) {
    jump_on_floats(ecl, GREATER);
}

INSTRUCTION(FJUMP_GE) {
    jump_on_floats(ecl, GREATER | EQUAL);
}
