#include "formats/sound_table.h"
#include "support/field.h"

static const Bullet *fire(Sim *sim, BulletPattern pattern) {
    bullet_fire(sim, &pattern);
    return sim->world->bullets.slots;
}

TEST(each_type_has_the_hitbox_and_layer_of_its_sprite) {
    static const float HITBOXES[] = {4, 6, 4, 6, 4, 4, 4, 10, 5, 8, 24,
                                     4, 4, 4, 8, 8, 4, 4, 5,  5, 5};
    static const int LAYERS[] = {5, 3, 4, 3, 4, 4, 4, 1, 2, 1, 0, 4, 4, 4, 1, 1, 4, 4, 2, 2, 2};
    Sim *sim = field_open();
    BulletPattern pattern = field_pattern(0, 1);
    for (int type = 0; type < BULLET_TYPE_COUNT; type++) {
        pattern.type = (int16_t)type;
        const Bullet *bullet = &fire(sim, pattern)[type];
        assert_same_float(bullet->hitbox, HITBOXES[type]);
        assert_int_equal(bullet->layer, LAYERS[type]);
    }
}

TEST(each_aim_spreads_its_bullets) {
    // The player is straight below, at an angle of 1.5708.
    static const struct {
        int aim, count;
        float angles[3];
    } CASES[] = {
        {BULLET_AIM_FAN, 3, {0.5F, 0.3F, 0.7F}},
        {BULLET_AIM_FAN, 4, {0.6F, 0.4F, 0.8F}},
        {BULLET_AIM_FAN_AT_PLAYER, 3, {2.0708F, 1.8708F, 2.2708F}},
        {BULLET_AIM_RING, 4, {0.5F, 2.0708F, -2.6416F}},
        {BULLET_AIM_RING, 2, {0.5F, -2.6416F, 0.7F}},
        {BULLET_AIM_RING_AT_PLAYER, 4, {2.0708F, -2.6416F, -1.0708F}},
        {BULLET_AIM_OFFSET_RING, 2, {2.0708F, -1.0708F, 2.0708F}},
        {BULLET_AIM_OFFSET_RING_AT_PLAYER, 2, {-2.6416F, 0.5F, -2.6416F}},
        {99, 3, {0, 0, 0}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        BulletPattern pattern = field_pattern(0.5F, 1);
        pattern.aim = CASES[i].aim;
        pattern.count = (int16_t)CASES[i].count;
        pattern.layers = 2;
        pattern.spread = 0.2F;
        const Bullet *bullets = fire(field_open(), pattern);
        for (int slot = 0; slot < 3; slot++)
            assert_near(bullets[slot].angle, CASES[i].angles[slot]);
    }
}

TEST(layers_step_towards_the_last_speed_without_reaching_it) {
    BulletPattern pattern = field_pattern(0, 3);
    pattern.layers = 4;
    pattern.last_speed = 1;
    const Bullet *bullets = fire(field_open(), pattern);
    assert_same_float(bullets[0].speed, 3.0F);
    assert_same_float(bullets[3].speed, 1.5F);
}

TEST(a_random_pattern_draws_the_angle_and_then_the_speed) {
    Sim *sim = field_open();
    Rng rng = *sim->rng;
    BulletPattern pattern = field_pattern(2, 5);
    pattern.aim = BULLET_AIM_RANDOM;
    pattern.spread = 1;
    pattern.last_speed = 3;
    const Bullet *bullet = fire(sim, pattern);
    assert_near(bullet->angle, 1 + rng_float(&rng));
    assert_near(bullet->speed, 3 + 2 * rng_float(&rng));
    assert_int_equal(sim->rng->draws, 4);
}

TEST(firing_sounds_once_for_the_whole_pattern) {
    Sim *sim = field_open();
    BulletPattern pattern = field_pattern(0, 1);
    pattern.count = 5;
    pattern.fire_sound = SOUND_BULLET_0;
    fire(sim, pattern);
    assert_int_equal(sim->events->sound_count, 0);
    pattern.flags = BULLET_FIRE_SOUND;
    fire(sim, pattern);
    assert_int_equal(field_count_sounds(sim, SOUND_BULLET_0), 1);
    assert_same_float(sim->events->sounds[0].x, 192.0F);
}

TEST(a_full_pool_stops_the_pattern_and_its_random_draws) {
    Sim *sim = field_open();
    BulletPattern pattern = field_pattern(0, 0);
    pattern.aim = BULLET_AIM_RANDOM_ANGLE;
    pattern.count = 2000;
    fire(sim, pattern);
    assert_int_equal(sim->rng->draws, 2 * BULLET_CAPACITY);
    bullets_update(sim);
    assert_int_equal(sim->world->bullets.counted, BULLET_CAPACITY);
}

TEST(an_unknown_type_is_a_fault) {
    Sim *sim = field_open();
    BulletPattern pattern = field_pattern(0, 1);
    pattern.type = BULLET_TYPE_COUNT;
    assert_int_equal(fire(sim, pattern)->state, BULLET_FREE);
    assert_int_equal(sim->faults->count, 1);
}

TEST(appearing_bullets_run_up_from_behind_in_fewer_colours) {
    static const struct {
        uint32_t flag;
        int type, color, tint;
        float x;
    } CASES[] = {
        {BULLET_APPEAR_FAST, 1, 13, 4, 192 - 12 + 1.5F},
        {BULLET_APPEAR_FAST, 1, 21, 3, 192 - 12 + 1.5F},
        {BULLET_APPEAR_NORMAL, 7, 5, 3, 192 - 12 + 1.2F},
        {BULLET_APPEAR_SLOW, 10, 3, 3, 192 - 12 + 1.0F},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Sim *sim = field_open();
        BulletPattern pattern = field_pattern(0, 3);
        pattern.flags = CASES[i].flag;
        pattern.type = (int16_t)CASES[i].type;
        pattern.color = (int16_t)CASES[i].color;
        const Bullet *bullet = fire(sim, pattern);
        const AnmVm *vm = &sim->world->bullets.looks[0].vm;
        bullets_update(sim);
        assert_near(bullet->pos.x, CASES[i].x);
        assert_int_equal(vm->sprite, FIELD_APPEAR_SPRITE + CASES[i].tint);
        field_run(sim, bullets_update, FIELD_APPEAR_FRAMES - 1);
        assert_int_equal(bullet->state, BULLET_FLYING);
        assert_int_equal(vm->sprite, bullet->saved_sprite + CASES[i].color);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_type_has_the_hitbox_and_layer_of_its_sprite),
        cmocka_unit_test(each_aim_spreads_its_bullets),
        cmocka_unit_test(layers_step_towards_the_last_speed_without_reaching_it),
        cmocka_unit_test(a_random_pattern_draws_the_angle_and_then_the_speed),
        cmocka_unit_test(firing_sounds_once_for_the_whole_pattern),
        cmocka_unit_test(a_full_pool_stops_the_pattern_and_its_random_draws),
        cmocka_unit_test(an_unknown_type_is_a_fault),
        cmocka_unit_test(appearing_bullets_run_up_from_behind_in_fewer_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
