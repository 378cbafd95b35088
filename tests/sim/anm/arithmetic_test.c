#include "sim/anm/vm_rig.h"

#define F0 REAL(ANM_VAR_F0)

// Applies the instruction to I0 = 17.
static int32_t int_result(AnmOpcode opcode, int32_t a, int32_t b) {
    START(MASKED(0, ISET, 1, ANM_VAR_I0, 17),
          (ScriptStep){0, (int16_t)opcode, 1, {ANM_VAR_I0, (uint32_t)a, (uint32_t)b}});
    return vm.ints[0];
}

// Applies the instruction to F0 = 7.5.
static float float_result(AnmOpcode opcode, float a, float b) {
    START(MASKED(0, FSET, 1, F0, REAL(7.5F)),
          (ScriptStep){0, (int16_t)opcode, 1, {F0, REAL(a), REAL(b)}});
    return vm.floats[0];
}

TEST(integer_instructions) {
    static const int CASES[][4] = {
        {ANM_OP_ISET, 4, 0, 4},       {ANM_OP_IADD, 4, 0, 21},      {ANM_OP_ISUB, 4, 0, 13},
        {ANM_OP_IMUL, 4, 0, 68},      {ANM_OP_IDIV, -4, 0, -4},     {ANM_OP_IMOD, -5, 0, 2},
        {ANM_OP_ISET_ADD, -7, 2, -5}, {ANM_OP_ISET_SUB, -7, 2, -9}, {ANM_OP_ISET_MUL, -7, 2, -14},
        {ANM_OP_ISET_DIV, -7, 2, -3}, {ANM_OP_ISET_MOD, -7, 2, -1},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(int_result((AnmOpcode)CASES[i][0], CASES[i][1], CASES[i][2]), CASES[i][3]);
}

TEST(float_instructions) {
    static const struct {
        AnmOpcode opcode;
        float a, b, result;
    } CASES[] = {
        {ANM_OP_FSET, 2, 0, 2},
        {ANM_OP_FADD, 2, 0, 9.5F},
        {ANM_OP_FSUB, 2, 0, 5.5F},
        {ANM_OP_FMUL, 2, 0, 15},
        {ANM_OP_FDIV, 2, 0, 3.75F},
        {ANM_OP_FMOD, 2, 0, 1.5F},
        {ANM_OP_FSET_ADD, -7, 2, -5},
        {ANM_OP_FSET_SUB, -7, 2, -9},
        {ANM_OP_FSET_MUL, -7, 2, -14},
        {ANM_OP_FSET_DIV, -7, 2, -3.5F},
        {ANM_OP_FSET_MOD, -7, 2, -1},
        {ANM_OP_SIN, 1, 0, 0.84147096F},
        {ANM_OP_COS, 1, 0, 0.54030228F},
        {ANM_OP_TAN, 1, 0, 1.55740774F},
        {ANM_OP_ACOS, 0, 0, HALF_PI},
        {ANM_OP_ATAN, 1, 0, PI / 4},
        {ANM_OP_WRAP_ANGLE, 0, 0, 7.5F - TWO_PI},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_same_float(float_result(CASES[i].opcode, CASES[i].a, CASES[i].b), CASES[i].result);
}

TEST(random_numbers_come_from_the_games_generator) {
    Rng same = {0};
    uint32_t first = rng_next32(&same);
    assert_int_equal(int_result(ANM_OP_IRAND, 1000, 0), first % 1000);
    assert_same_float(float_result(ANM_OP_FRAND, 8, 0), (float)first / 4294967296.0F * 8);
    assert_int_equal(rig.rng.draws, 2);
    assert_int_equal(int_result(ANM_OP_IRAND, 0, 0), 0);
    assert_int_equal(rig.rng.draws, 0);
}

TEST(variables_are_read_across_kinds) {
    START(MASKED(0, FSET, 1, REAL(ANM_VAR_F3), REAL(-2.75F)),
          MASKED(0, ISET, 3, ANM_VAR_I5, ANM_VAR_F3), MASKED(0, FSET, 3, F0, REAL(ANM_VAR_I5)),
          MASKED(0, ISET, 3, ANM_VAR_I1, 123), MASKED(0, ISET, 1, ANM_VAR_I2, ANM_VAR_I5),
          MASKED(0, FSET, 3, REAL(ANM_VAR_F1), REAL(0.5F)));
    assert_true(vm.ints[5] == -2 && vm.floats[0] == -2.0F);
    assert_true(vm.ints[1] == 123 && vm.ints[2] == ANM_VAR_I5 && vm.floats[1] == 0.5F);
}

TEST(a_destination_of_the_wrong_kind_is_the_operand_itself) {
    START(MASKED(0, ISUB, 1, ANM_VAR_F0, 4));
    assert_true(vm.floats[0] == 0 && vm.ints[0] == 0);
    anm_start(&rig.context, &vm, ANM_BULLETS, 0);
    assert_int_equal(vm.ints[0], -4);
}

TEST(conditional_jumps) {
    // For a first operand that is less than, equal to and greater than the second.
    static const char *const TAKEN[] = {"010", "101", "100", "110", "001", "011"};
    for (int opcode = ANM_OP_IJUMP_EQ; opcode <= ANM_OP_FJUMP_GE; opcode++) {
        int index = opcode - ANM_OP_IJUMP_EQ;
        for (int a = 0; a < 3; a++) {
            uint32_t first = index % 2 ? REAL((float)a - 3) : (uint32_t)(a - 3);
            uint32_t second = index % 2 ? REAL(-2) : (uint32_t)-2;
            START((ScriptStep){0, (int16_t)opcode, 0, {first, second, STEP_AT(2), 40}}, STAY,
                  STEP(40, TAG, 1), STAY);
            assert_int_equal(vm.tag, TAKEN[index / 2][a] - '0');
            assert_int_equal(rig.faults.count, 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integer_instructions),
        cmocka_unit_test(float_instructions),
        cmocka_unit_test(random_numbers_come_from_the_games_generator),
        cmocka_unit_test(variables_are_read_across_kinds),
        cmocka_unit_test(a_destination_of_the_wrong_kind_is_the_operand_itself),
        cmocka_unit_test(conditional_jumps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
