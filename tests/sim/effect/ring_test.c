#include "support/field.h"

static Sim *sim;

// The parameter gives an angle of 0.5, a radius of 1 and a width of 4.
static Effect *spawn(int type, int fixed) {
    sim = field_open();
    Effect *effect = effect_spawn_fixed_with(sim, type, (Vec3){192, 224, 0}, (Vec3){0.5F, 1, 4},
                                             fixed, EFFECT_WHITE);
    assert_true(effect->is_ring);
    return effect;
}

static void run(int frames) {
    field_run(sim, effects_update, frames);
}

static void assert_ring(const Effect *effect, EffectRing expected) {
    assert_int_equal(effect->ring.segments, expected.segments);
    assert_near(effect->ring.radius, expected.radius);
    assert_near(effect->ring.width, expected.width);
    assert_near(effect->ring.angle, expected.angle);
    assert_near(effect->ring.amplitude, expected.amplitude);
    assert_near(effect->ring.waves, expected.waves);
    assert_near(effect->ring.phase, expected.phase);
}

TEST(scripted_rings_take_their_own_share_of_the_script_values) {
    static const struct {
        int types[5];
        EffectRing ring;
    } CASES[] = {
        {{35, 39, 49, 52, 59}, {24, 100, 9, 0.5F, 0, 0, 0}},
        {{40, 55, 56, 58, 65}, {12, 100, 9, 3, 20, 6, 2}},
        {{50}, {32, 100, 9, 0.5F, 20, 0, 0}},
        {{53, 54}, {24, 100, 9, 3, 20, 0, 0}},
        {{64}, {12, 70, 9, 3, 0, 6, 2}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int j = 0; j < COUNT_OF(CASES[i].types) && CASES[i].types[j]; j++) {
            int type = CASES[i].types[j];
            Effect *effect = spawn(type, FIXED_BOMB);
            AnmVm *vm = &effect->vm;
            vm->pos = (Vec3){100, 20, 0};
            vm->scale.x = 9;
            vm->rotation = (Vec3){1, 2, 3};
            vm->ints[0] = 12;
            vm->ints[1] = 6;
            vm->floats[1] = 70;
            run(1);
            assert_ring(effect, CASES[i].ring);
            assert_near(effect->center.x, type == 64 ? 100 : 192);
            assert_int_equal(effect->layer == EFFECT_LAYER_OVER_BULLETS,
                             type == 56 || type == 58 || type == 65);
        }
    }
}

TEST(bomb_rings_follow_their_age) {
    // At ages 20 and 60 a blast is three quarters of the way out.
    static const struct {
        int type, age;
        EffectRing ring;
    } CASES[] = {
        {EFFECT_PULSING_RING, 2, {48, 64, 32, 0, 0, 0, 0}},
        {EFFECT_PULSING_RING, 3, {48, 72, 32, 0, 0, 0, 0}},
        {EFFECT_BLAST_WAVE, 20, {64, 192, 8, 0.5F, 0, 5, 0}},
        {EFFECT_BLAST_WAVE, 60, {64, 192, 8 + 21 * 2, 0.5F, 48, 5, 0}},
        {EFFECT_BLAST_ELLIPSE, 20, {48, 192, 8, 0.5F, 96, 0, PI / 4}},
        {EFFECT_BLAST_ELLIPSE_MIRRORED, 60, {48, 192, 8 + 21 * 1.5F, 0.5F, 96, 0, -PI / 4}},
        {EFFECT_BLAST_OCTAGON, 60, {8, 144, 8, 0.5F, 0, 0, 0}},
        {EFFECT_KNIFE_RING, 9, {12, 81, 32, 0.5F, 0, 0, 0}},
        {EFFECT_SLASH, 29, {48, 192, 3, 0, 0, 0, HALF_PI}},
        {EFFECT_SLASH, 45, {48, 192, 8, 0, 12, 0, HALF_PI}},
        {EFFECT_BARRIER, 20, {23, 96, 48, 0.5F, 0, 0, 0}},
        {EFFECT_LAST_BARRIER, 25, {28, 120, 48, 0.5F + 26 * PI / 80, 0, 0, 0}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Effect *effect = spawn(CASES[i].type, FIXED_BOMB + 1);
        run(CASES[i].age + 1);
        assert_ring(effect, CASES[i].ring);
    }
}

TEST(a_closed_slash_is_still_an_ellipse) {
    const Effect *effect = spawn(EFFECT_SLASH, FIXED_BOMB);
    run(31);
    assert_true(effect->ring.amplitude > 0);
}

TEST(barriers_close_as_squares_with_four_damaging_sides) {
    for (int last = 0; last < 2; last++) {
        const Effect *effect = spawn(last ? EFFECT_LAST_BARRIER : EFFECT_BARRIER, FIXED_BOMB);
        const AreaPool *areas = &sim->world->player.damage_areas;
        assert_int_equal(effect->type, EFFECT_RING);
        run(last ? 50 : 40);
        assert_false(areas_any(areas));
        run(5);
        assert_int_equal(effect->ring.segments, 4);
        assert_int_equal(slot_set_count(areas->live, AREA_CAPACITY), 4);
        assert_int_equal(sim->world->screen_effects.count, last ? 2 : 1);
    }
}

TEST(two_kinds_end_before_their_script) {
    Effect *effect = spawn(EFFECT_DISSOLVE_RING, FIXED_BOMB);
    run(120);
    assert_true(effect_is_live(sim, effect));
    run(1);
    assert_false(effect_is_live(sim, effect));

    effect = spawn(EFFECT_SHOCK_RING, FIXED_BOMB);
    effect->vm.color.a = 0;
    run(1);
    assert_false(effect_is_live(sim, effect));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scripted_rings_take_their_own_share_of_the_script_values),
        cmocka_unit_test(bomb_rings_follow_their_age),
        cmocka_unit_test(a_closed_slash_is_still_an_ellipse),
        cmocka_unit_test(barriers_close_as_squares_with_four_damaging_sides),
        cmocka_unit_test(two_kinds_end_before_their_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
