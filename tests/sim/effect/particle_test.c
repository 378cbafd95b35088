#include "support/field.h"

static const Vec3 START = {100, 200, 0};

static Sim *sim;
static Rng rng; // draws what the spawn drew

static void open_field(void) {
    sim = field_open();
    rng = *sim->rng;
    Camera *camera = &sim->world->stage.camera;
    camera->pos.now = (Vec3){0, 0, -5000};
    camera->facing.now = (Vec3){0, 0, 4000};
    camera->direction = (Vec3){0, 0, 1};
    camera->up.now = (Vec3){0, -1, 0};
    camera->fov.now.x = 0.5F;
}

static Effect *spawn(int type, Vec3 parameter) {
    open_field();
    return effect_spawn_with(sim, type, START, parameter, 1, EFFECT_WHITE);
}

static void run(int frames) {
    field_run(sim, effects_update, frames);
}

static float draw(float range) {
    return rng_float(&rng) * range;
}

static float draw_signed(float range) {
    return rng_signed(&rng) * range;
}

TEST(sparks_slow_evenly_to_a_stop) {
    for (int type = EFFECT_BOMB_SPARK; type <= EFFECT_SPARK_7; type++) {
        bool big = type == EFFECT_BOMB_SPARK;
        const Effect *spark = spawn(type, (Vec3){0});
        // The sum of the speeds over 20 or 19 frames.
        float travel = big ? 10.5F * 4 / 33 : 10.0F / 12;
        float x = (draw(256) - 128) * travel;
        float y = (draw(256) - 128) * travel;
        run(big ? 20 : 19);
        assert_at(spark->pos, 100 + x, 200 + y);
        assert_at(spark->vel, 0, 0);
    }
}

TEST(an_orbit_goes_round_by_twice_its_angle_and_fades_when_released) {
    for (int type = EFFECT_ORBIT; type <= EFFECT_ORBIT_2; type++) {
        Effect *effect = spawn(type, (Vec3){0});
        assert_int_equal(effect->layer, EFFECT_LAYER_ORBIT);
        effect->center = START;
        effect->orbit = (EffectOrbit){.axis = {0, 3, 4}, .radius = 10};
        run(1);
        assert_at(effect->pos, 110, 200);
        effect->orbit.angle = PI / 4;
        effect->orbit.released = true;
        run(8);
        assert_at(effect->pos, 100, 208);
        assert_int_equal(effect->vm.color.a, 127);
        assert_at(effect->vm.scale, 1.5F, 1.5F);
        run(7);
        assert_true(effect_is_live(sim, effect));
        run(1);
        assert_false(effect_is_live(sim, effect));
    }
}

TEST(charges_converge_from_256_pixels_away) {
    static const int CASES[][2] = {
        {EFFECT_CHARGE, 192}, {EFFECT_CHARGE_1, 192}, {EFFECT_SLOW_CHARGE, 240}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Effect *effect = spawn(CASES[i][0], (Vec3){0});
        Vec2 offset = vec2_from_polar(draw(TWO_PI) - PI, (float)CASES[i][1]);
        run(16);
        assert_at(effect->pos, 100 + offset.x, 200 + offset.y);
    }
}

TEST(scatters_ease_outwards_at_a_given_or_a_random_angle) {
    const Effect *effect = spawn(EFFECT_SCATTER, (Vec3){HALF_PI, 0, 0});
    run(46);
    assert_at(effect->pos, 100, 200 + 96 * (1 + draw(1.5F)));

    effect = spawn(EFFECT_SCATTER_1, (Vec3){-999, 0, 0});
    float angle = draw(TWO_PI) - PI;
    Vec2 offset = vec2_from_polar(angle, 96 * (1 + draw(1.5F)));
    run(46);
    assert_at(effect->pos, 100 + offset.x, 200 + offset.y);
}

TEST(the_focus_aura_follows_the_player) {
    const Effect *effect = spawn(EFFECT_FOCUS_AURA, (Vec3){0});
    run(1);
    assert_at(effect->pos, 192, 400);
}

TEST(a_ray_points_away_from_its_origin) {
    for (int type = EFFECT_RAY; type <= EFFECT_RAY_1; type++) {
        const Effect *effect = spawn(type, (Vec3){-HALF_PI / 3, 0, 0});
        assert_at(effect->pos, 321.7025F, 72);
        assert_near(effect->vm.rotation.z, PI / 3);
    }
}

TEST(a_petal_spins_and_ends_on_the_ground) {
    const Effect *petal = spawn(EFFECT_PETAL, (Vec3){0, 0, 100});
    float x = draw(120) - 60;
    float y = draw(200) - 100;
    assert_at(petal->center, x, y);
    assert_near(petal->center.z, -3000 + draw(100) - 100);
    rng_skip(&rng, 2 * 5);
    float angle = draw(TWO_PI) - PI;
    float spin = draw(0.0314159F) - 0.015708F;
    run(29);
    assert_near(petal->vm.rotation.z, angle_wrap(angle + 29 * spin));
    assert_true(effect_is_live(sim, petal));
    run(2);
    assert_false(effect_is_live(sim, petal));
}

TEST(fireflies_and_motes_rise_until_they_leave_the_view) {
    for (int mote = 0; mote < 2; mote++) {
        const Effect *effect = spawn(mote ? EFFECT_MOTE : EFFECT_FIREFLY, (Vec3){1, 2, 0});
        float x = draw_signed(60);
        float y = mote ? draw_signed(200) - 200 : draw_signed(100) - 50;
        assert_at(effect->center, x, y);
        rng_skip(&rng, 2);
        float speed_x = draw_signed(0.001F) + 1;
        float speed_y = draw_signed(0.03F) + (mote ? 0.4F : 2);
        sim->world->stage.shade.color.argb = 0xFF804020;
        run(1);
        assert_at(effect->pos, x + speed_x, y + speed_y);
        assert_near(effect->vel.z, -0.3003F - draw(0.1F));
        assert_int_equal(effect->vm.use_color2 ? effect->vm.color2.argb : 0, mote ? 0 : 0xFE7F3F1F);

        effects_shift_fireflies(sim, (Vec3){2000, 0, 0});
        run(1);
        assert_int_equal(effect_is_live(sim, effect), mote);
        sim->world->stage.camera.direction = (Vec3){0.6F, 0, -0.8F};
        run(1);
        assert_false(effect_is_live(sim, effect));
    }
}

// Puts a still mote at the middle of the field, (192, 224).
static Effect *spawn_centered_mote(void) {
    Effect *mote = spawn(EFFECT_MOTE, (Vec3){0});
    mote->center = (Vec3){0, 0, -4500};
    mote->vel = mote->acceleration = (Vec3){0};
    sim->world->stage.scenery_shown = true;
    return mote;
}

TEST(motes_shy_away_from_the_player) {
    const Effect *mote = spawn_centered_mote();
    run(1);
    effects_draw_phase(sim);
    assert_at(mote->drift, 0, 0);
    field_place_player(sim, 192, 274);
    effects_draw_phase(sim);
    assert_at(mote->drift, 0, -1);
    sim->world->pause_menu.open = true;
    effects_draw_phase(sim);
    assert_at(mote->drift, 0, -1);
}

TEST(motes_gather_at_a_boss_that_can_be_hurt) {
    const Effect *mote = spawn_centered_mote();
    sim->world->enemies.bosses[0] = 3;
    Enemy *boss = enemy_boss(&sim->world->enemies, 0);
    boss->loses_life = true;
    boss->pos = (Vec3){282, 224, 0};
    run(1);
    boss->pos.x = 382;
    run(1);
    effects_draw_phase(sim);
    assert_at(mote->drift, 100 * 0.0005F, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sparks_slow_evenly_to_a_stop),
        cmocka_unit_test(an_orbit_goes_round_by_twice_its_angle_and_fades_when_released),
        cmocka_unit_test(charges_converge_from_256_pixels_away),
        cmocka_unit_test(scatters_ease_outwards_at_a_given_or_a_random_angle),
        cmocka_unit_test(the_focus_aura_follows_the_player),
        cmocka_unit_test(a_ray_points_away_from_its_origin),
        cmocka_unit_test(a_petal_spins_and_ends_on_the_ground),
        cmocka_unit_test(fireflies_and_motes_rise_until_they_leave_the_view),
        cmocka_unit_test(motes_shy_away_from_the_player),
        cmocka_unit_test(motes_gather_at_a_boss_that_can_be_hurt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
