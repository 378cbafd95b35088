#include "formats/sound_table.h"
#include "support/field.h"

static Sim *sim;

// Fires a bullet from (192, 100) with up to two commands.
static Bullet *fire(float angle, float speed, BulletCommand first, BulletCommand second) {
    sim = field_open();
    BulletPattern pattern = field_pattern(angle, speed);
    pattern.flags = first.kind | second.kind;
    pattern.commands[0] = first;
    pattern.commands[1] = second;
    pattern.command_sound = SOUND_TWINKLE_0;
    bullet_fire(sim, &pattern);
    return &sim->world->bullets.slots[0];
}

static void run(int frames) {
    field_run(sim, bullets_update, frames);
}

static const BulletCommand NONE;

TEST(a_burst_slows_from_five_extra_over_sixteen_frames) {
    const Bullet *bullet = fire(0, 1, (BulletCommand){.kind = BULLET_BURST}, NONE);
    run(1);
    assert_near(bullet->vel.x, 6);
    run(8);
    assert_near(bullet->vel.x, 3.5F);
    run(9);
    assert_near(bullet->vel.x, 1);
    assert_int_equal(bullet->running, 0);
}

TEST(acceleration_turns_the_bullet_but_leaves_its_speed_field) {
    const Bullet *bullet =
        fire(0, 1, (BulletCommand){BULLET_ACCELERATE, 0, {10}, {0.1F, HALF_PI}}, NONE);
    run(20);
    assert_at(bullet->vel, 1, 1);
    assert_near(bullet->angle, PI / 4);
    assert_same_float(bullet->speed, 1.0F);
    assert_int_equal(sim->events->sound_count, 0);

    bullet = fire(HALF_PI, 1, (BulletCommand){BULLET_ACCELERATE, 0, {10}, {0.1F, -999}}, NONE);
    run(20);
    assert_at(bullet->vel, 0, 2);
}

TEST(a_curve_waits_for_the_command_before_it_and_then_sounds) {
    const Bullet *bullet = fire(0, 1, (BulletCommand){BULLET_WAIT, 0, {5}, {0}},
                                (BulletCommand){BULLET_CURVE, 0, {10}, {0.1F, 0.05F}});
    run(6);
    assert_same_float(bullet->angle, 0.0F);
    run(1);
    assert_near(bullet->angle, 0.05F);
    run(20);
    assert_at(bullet->vel, 2 * 0.87758F, 2 * 0.47943F);
    assert_int_equal(field_count_sounds(sim, SOUND_TWINKLE_0), 1);
}

TEST(slow_motion_scales_a_curve_and_stretches_its_time) {
    const Bullet *bullet = fire(0, 1, (BulletCommand){BULLET_CURVE, 0, {10}, {0, 0.05F}}, NONE);
    sim->tempo->speed = 0.5F;
    run(10);
    assert_near(bullet->angle, 0.25F);
    run(30);
    assert_at(bullet->vel, 0.5F * 0.87758F, 0.5F * 0.47943F);
}

TEST(turns_brake_and_then_set_off_anew) {
    static const struct {
        uint32_t kind;
        float angle;
    } CASES[] = {
        {BULLET_TURN_BY, 1.8208F}, {BULLET_TURN_TO, 0.25F}, {BULLET_TURN_TO_PLAYER, -1.3208F}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Bullet *bullet =
            fire(HALF_PI, 2, (BulletCommand){CASES[i].kind, 0, {10, 1}, {0.25F, 3}}, NONE);
        field_place_player(sim, 192, 20);
        run(6);
        assert_near(bullet->vel.y, 1);
        run(5);
        assert_near(bullet->angle, CASES[i].angle);
        assert_same_float(bullet->speed, 3.0F);
        assert_int_equal(bullet->running, 0);
        assert_int_equal(field_count_sounds(sim, SOUND_TWINKLE_0), 1);
    }
}

TEST(bounces_mirror_the_angle_once_the_sprite_has_left) {
    const Bullet *bullet = fire(0, 101, (BulletCommand){BULLET_BOUNCE, 0, {1}, {4}}, NONE);
    run(3);
    assert_at(bullet->pos, 390, 100);
    assert_int_equal(bullet->running, 0);

    bullet = fire(HALF_PI, 360, (BulletCommand){BULLET_BOUNCE, 0, {1}, {-1}}, NONE);
    run(2);
    assert_near(bullet->pos.y, 100);

    bullet = fire(HALF_PI, 360, (BulletCommand){BULLET_BOUNCE_EXCEPT_BOTTOM, 0, {2}, {1}}, NONE);
    run(2);
    assert_near(bullet->pos.y, 461);

    bullet = fire(-HALF_PI, 110, (BulletCommand){BULLET_BOUNCE_EXCEPT_BOTTOM, 0, {2}, {5}}, NONE);
    run(2);
    assert_near(bullet->pos.y, -5);
}

TEST(wraps_carry_a_bullet_to_the_far_side) {
    const Bullet *bullet = fire(0, 97, (BulletCommand){BULLET_WRAP_X, 0, {9}, {0}}, NONE);
    run(3);
    assert_near(bullet->pos.x, 192 + 3 * 97 - 384);
    bullet = fire(-HALF_PI, 51, (BulletCommand){BULLET_WRAP_Y, 0, {9}, {0}}, NONE);
    run(3);
    assert_near(bullet->pos.y, 100 - 3 * 51 + 448);
}

TEST(a_bullet_may_stay_off_the_field_for_a_time) {
    const Bullet *bullet = fire(0, 300, (BulletCommand){BULLET_STAY_OFFSCREEN, 0, {5}, {0}}, NONE);
    run(4);
    assert_int_equal(bullet->state, BULLET_FLYING);
    run(1);
    assert_int_equal(bullet->state, BULLET_FREE);
}

TEST(a_turning_bullet_gets_128_frames_and_the_slot_remembers_them) {
    const Bullet *bullet = fire(0, 300, (BulletCommand){BULLET_TURN_BY, 0, {900, 1}, {0}}, NONE);
    run(127);
    assert_int_equal(bullet->state, BULLET_FLYING);
    run(1);
    assert_int_equal(bullet->state, BULLET_FREE);

    sim->world->bullets.cursor = 0;
    BulletPattern plain = field_pattern(0, 300);
    bullet_fire(sim, &plain);
    run(128);
    assert_int_equal(bullet->state, BULLET_FLYING);
}

TEST(commands_that_act_at_once_run_in_the_same_frame) {
    const Bullet *bullet = fire(0, 1, (BulletCommand){BULLET_CHANGE_TYPE, 0, {7, 2}, {0}},
                                (BulletCommand){BULLET_PLAY_SOUND, 0, {SOUND_LASER_0}, {0}});
    assert_int_equal(sim->world->bullets.looks[0].vm.sprite, 114);
    assert_same_float(bullet->hitbox, 10.0F);
    assert_int_equal(field_count_sounds(sim, SOUND_LASER_0), 1);
}

TEST(an_overlapping_command_does_not_wait) {
    const Bullet *bullet = fire(0, 2, (BulletCommand){BULLET_WAIT, 0, {50}, {0}},
                                (BulletCommand){.kind = BULLET_VANISH, .overlap = 1});
    run(1);
    assert_int_equal(bullet->state, BULLET_VANISHING);
    run(FIELD_APPEAR_FRAMES);
    assert_int_equal(bullet->state, BULLET_FREE);
    assert_near(bullet->pos.x, 192 + 2 + FIELD_APPEAR_FRAMES);
}

TEST(a_split_fires_a_pattern_and_may_end_the_parent) {
    const int32_t ring_of_type_7 = BULLET_AIM_RING << 24 | 7 << 16 | 3 << 8 | 2;
    const Bullet *bullets =
        fire(0, 1, (BulletCommand){BULLET_SPLIT, 0, {INT32_MIN | ring_of_type_7, 4}, {2, 1}},
             (BulletCommand){0, 0, {2, 0}, {0.5F, 0.25F}});
    assert_int_equal(bullets[0].state, BULLET_VANISHING);
    assert_int_equal(slot_set_count(sim->world->bullets.live, BULLET_CAPACITY), 9);
    assert_int_equal(bullets[5].sprite, 115);
    assert_near(bullets[5].angle, 0.75F);
    assert_near(bullets[5].speed, 1.5F);
}

TEST(a_split_into_itself_is_contained) {
    fire(0, 1, (BulletCommand){BULLET_SPLIT, 0, {0, 1}, {0}},
         (BulletCommand){0, 0, {1, BULLET_SPLIT}, {0}});
    assert_int_equal(sim->faults->count, 1);
}

TEST(a_field_of_sounding_bullets_leaves_room_for_other_sounds) {
    sim = field_open();
    BulletPattern pattern = field_pattern(0, 1);
    pattern.count = BULLET_CAPACITY;
    pattern.flags = BULLET_PLAY_SOUND;
    pattern.commands[0] = (BulletCommand){BULLET_PLAY_SOUND, 0, {SOUND_TWINKLE_0}, {0}};
    for (int step = 0; step < 2; step++) {
        events_clear(sim->events);
        bullets_begin_stage(sim);
        bullet_fire(sim, &pattern);
        sim_play_sound(sim, SOUND_PLAYER_HIT);
        assert_int_equal(field_count_sounds(sim, SOUND_TWINKLE_0), 128);
        assert_int_equal(field_count_sounds(sim, SOUND_PLAYER_HIT), 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_burst_slows_from_five_extra_over_sixteen_frames),
        cmocka_unit_test(acceleration_turns_the_bullet_but_leaves_its_speed_field),
        cmocka_unit_test(a_curve_waits_for_the_command_before_it_and_then_sounds),
        cmocka_unit_test(slow_motion_scales_a_curve_and_stretches_its_time),
        cmocka_unit_test(turns_brake_and_then_set_off_anew),
        cmocka_unit_test(bounces_mirror_the_angle_once_the_sprite_has_left),
        cmocka_unit_test(wraps_carry_a_bullet_to_the_far_side),
        cmocka_unit_test(a_bullet_may_stay_off_the_field_for_a_time),
        cmocka_unit_test(a_turning_bullet_gets_128_frames_and_the_slot_remembers_them),
        cmocka_unit_test(commands_that_act_at_once_run_in_the_same_frame),
        cmocka_unit_test(an_overlapping_command_does_not_wait),
        cmocka_unit_test(a_split_fires_a_pattern_and_may_end_the_parent),
        cmocka_unit_test(a_split_into_itself_is_contained),
        cmocka_unit_test(a_field_of_sounding_bullets_leaves_room_for_other_sounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
