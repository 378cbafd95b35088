#include "support/field.h"

static const Vec3 MIDDLE = {192, 224, 0};

static int count_effects(const Sim *sim) {
    return slot_set_count(sim->world->effects.live, EFFECT_CAPACITY);
}

static Sim *open_with_camera(void) {
    Sim *sim = field_open();
    sim->world->stage.camera.pos.now = (Vec3){0, 0, -5000};
    sim->world->stage.camera.facing.now = (Vec3){0, 0, 4000};
    sim->world->stage.camera.direction = (Vec3){0, 0, 1};
    return sim;
}

TEST(each_type_runs_its_script_and_draws_its_random_numbers) {
    static const int SCRIPTS[EFFECT_TYPE_COUNT] = {
        28, 29, 30, 31, 36, 37, 38,  39,  40, 41,  42,  43, 44, 45, 45, 45, 0,
        32, 33, 51, 56, 52, 54, 104, 104, 35, 53,  34,  57, 58, 59, 60, 48, 49,
        50, 88, 88, 88, 71, 76, 81,  82,  83, 83,  83,  83, 84, 72, 85, 86, 80,
        73, 77, 88, 88, 87, 96, 55,  100, 78, 102, 103, 75, 74, 77, 98};
    static const int RANDOM_NUMBERS[EFFECT_TYPE_COUNT] = {
        [3] = 2,  2, 2,  2,        2,        2, 2,        2,       2,
        [17] = 1, 1, 10, [21] = 1, [26] = 1, 1, [51] = 8, [63] = 8};
    for (int type = 0; type < EFFECT_TYPE_COUNT; type++) {
        Sim *sim = open_with_camera();
        const Effect *effect = effect_spawn_fixed(sim, type, MIDDLE, FIXED_BOMB, EFFECT_WHITE);
        assert_int_equal(effect->vm.script, SCRIPTS[type]);
        assert_int_equal(sim->rng->draws, 2 * RANDOM_NUMBERS[type]);
        effects_update(sim);
        assert_int_equal(effect_is_live(sim, effect), type != EFFECT_PELLET);
    }
}

TEST(an_effect_ends_with_its_script) {
    Sim *sim = field_open();
    const Effect *effect = effect_spawn(sim, EFFECT_POP, MIDDLE, 1, 0x80123456);
    assert_int_equal(effect->vm.color.argb, 0x80123456);
    field_run(sim, effects_update, FIELD_EFFECT_FRAMES - 1);
    assert_true(effect_is_live(sim, effect));
    effects_update(sim);
    assert_false(effect_is_live(sim, effect));
}

TEST(a_spawn_that_runs_out_of_slots_leaves_the_cursor_where_it_was) {
    Sim *sim = field_open();
    effect_spawn(sim, EFFECT_POP, MIDDLE, 510, EFFECT_WHITE);
    effect_free(sim, effect_at(sim, 7));
    Effect *last = effect_spawn(sim, EFFECT_DEATH_SPARK, MIDDLE, 4, EFFECT_WHITE);
    assert_int_equal(effect_slot(sim, last), EFFECT_DUMMY);
    assert_int_equal(sim->rng->draws, 3 * 4);
    assert_int_equal(sim->world->effects.cursor, 510);
    assert_int_equal(effect_at(sim, 7)->type, EFFECT_DEATH_SPARK);
}

TEST(a_count_of_zero_fills_the_pool) {
    Sim *sim = field_open();
    effect_spawn(sim, EFFECT_POP, MIDDLE, 0, EFFECT_WHITE);
    assert_int_equal(count_effects(sim), EFFECT_POOL_SIZE);
}

TEST(auras_take_the_lowest_of_their_own_slots) {
    Sim *sim = field_open();
    for (int slot = 512; slot < 640; slot++)
        assert_ptr_equal(effect_spawn_aura(sim, EFFECT_FAMILIAR_AURA, MIDDLE, 0),
                         effect_at(sim, slot));
    assert_ptr_equal(effect_spawn_aura(sim, EFFECT_FAMILIAR_AURA, MIDDLE, 0), effect_at(sim, -1));
}

TEST(an_unknown_type_is_a_fault) {
    Sim *sim = field_open();
    effect_spawn(sim, EFFECT_TYPE_COUNT, MIDDLE, 3, EFFECT_WHITE);
    assert_int_equal(count_effects(sim), 0);
    assert_int_equal(sim->faults->count, 1);
}

TEST(the_death_freeze_holds_all_but_those_that_ask_to_run) {
    Sim *sim = field_open();
    const Effect *held = effect_spawn(sim, EFFECT_POP, MIDDLE, 1, EFFECT_WHITE);
    Effect *running = effect_spawn(sim, EFFECT_POP, MIDDLE, 1, EFFECT_WHITE);
    running->runs_when_frozen = true;
    sim->world->game.death_freeze = true;
    field_run(sim, effects_update, 3);
    assert_int_equal(held->age.current, 0);
    assert_int_equal(running->age.current, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_type_runs_its_script_and_draws_its_random_numbers),
        cmocka_unit_test(an_effect_ends_with_its_script),
        cmocka_unit_test(a_spawn_that_runs_out_of_slots_leaves_the_cursor_where_it_was),
        cmocka_unit_test(a_count_of_zero_fills_the_pool),
        cmocka_unit_test(auras_take_the_lowest_of_their_own_slots),
        cmocka_unit_test(an_unknown_type_is_a_fault),
        cmocka_unit_test(the_death_freeze_holds_all_but_those_that_ask_to_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
