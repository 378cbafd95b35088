#include "sim/bullet/cancel.h"
#include "support/field.h"

static Laser *fire(Sim *sim, LaserPattern pattern) {
    return &sim->world->lasers.slots[laser_fire(sim, &pattern)];
}

static int count_items(const Sim *sim) {
    return slot_set_count(sim->world->items.live, ITEM_CAPACITY);
}

TEST(a_laser_warns_widens_holds_and_narrows) {
    Sim *sim = field_open();
    const Laser *laser = fire(sim, field_laser());
    field_run(sim, lasers_update, 11);
    assert_near(laser->current_width, 1.2F);
    lasers_update(sim);
    assert_near(laser->current_width, 11 * 16 / 40.0F);
    field_run(sim, lasers_update, 29);
    assert_int_equal(laser->state, LASER_ACTIVE);
    field_run(sim, lasers_update, 30);
    assert_int_equal(laser->state, LASER_FADING);
    field_run(sim, lasers_update, 5);
    assert_at(laser->vm.scale, 0.75F, 12.5F);
    field_run(sim, lasers_update, 14);
    assert_true(laser_is_live(&sim->world->lasers, 0));
    lasers_update(sim);
    assert_false(laser_is_live(&sim->world->lasers, 0));
}

TEST(a_laser_may_fade_by_alpha_instead) {
    Sim *sim = field_open();
    LaserPattern pattern = field_laser();
    pattern.flags = LASER_FADES_BY_ALPHA;
    const Laser *laser = fire(sim, pattern);
    field_run(sim, lasers_update, 21);
    assert_int_equal(laser->vm.color.a, 127);
    assert_near(laser->vm.scale.x, 1);
    field_run(sim, lasers_update, 60);
    assert_int_equal(laser->vm.color.a, 63);
}

TEST(a_travelling_laser_keeps_its_length_and_ends_far_away) {
    Sim *sim = field_open();
    LaserPattern pattern = field_laser();
    pattern.speed = 64;
    const Laser *laser = fire(sim, pattern);
    field_run(sim, lasers_update, 9);
    assert_near(laser->tail, 576);
    assert_near(laser->head, 776);
    lasers_update(sim);
    assert_false(laser_is_live(&sim->world->lasers, 0));
}

TEST(an_active_laser_grazes_every_twentieth_frame) {
    Sim *sim = field_open();
    field_place_player(sim, 200, 130);
    LaserPattern pattern = field_laser();
    pattern.startup = pattern.fade = 0;
    fire(sim, pattern);
    lasers_update(sim);
    int first = sim->world->stats.graze;
    assert_true(first > 0);
    field_run(sim, lasers_update, 19);
    assert_int_equal(sim->world->stats.graze, first);
    field_run(sim, lasers_update, 11);
    assert_int_equal(sim->world->stats.graze, 2 * first);
    assert_false(laser_is_live(&sim->world->lasers, 0));
}

TEST(an_aimed_laser_adds_the_direction_of_the_player) {
    Sim *sim = field_open();
    LaserPattern pattern = field_laser();
    pattern.aimed = true;
    pattern.angle = 0.5F;
    field_place_player(sim, 200, 200);
    assert_near(fire(sim, pattern)->angle, PI / 4 + 0.5F);
    field_place_player(sim, 100, 100);
    assert_near(fire(sim, pattern)->angle, HALF_PI + 0.5F);
}

TEST(cancels_leave_a_star_every_32_pixels) {
    Sim *sim = field_open();
    const Laser *plain = fire(sim, field_laser());
    LaserPattern pattern = field_laser();
    pattern.flags = LASER_CANCEL_PROOF;
    const Laser *proof = fire(sim, pattern);
    lasers_update(sim);

    bullets_cancel_to_items(sim);
    assert_int_equal(count_items(sim), 7);
    assert_at(sim->world->items.slots[6].pos, 292, 100);
    assert_near(plain->width, 1.2F);
    assert_int_equal(proof->state, LASER_STARTING);

    bullets_cancel_for_bonus(sim, 8000);
    assert_int_equal(count_items(sim), 7 + 8);
    assert_int_equal(proof->state, LASER_FADING);
}

TEST(refused_lasers_still_give_a_slot_to_write_to) {
    Sim *sim = field_open();
    LaserPattern pattern = field_laser();
    for (int slot = 0; slot <= LASER_CAPACITY; slot++)
        assert_int_equal(laser_fire(sim, &pattern), slot);
    bullets_cancel_quietly(sim);
    assert_int_equal(laser_fire(sim, &pattern), 0);
    assert_int_equal(count_items(sim), 0);
}

TEST(cancelling_an_endless_laser_ends) {
    Sim *sim = field_open();
    LaserPattern pattern = field_laser();
    pattern.head = INFINITY;
    fire(sim, pattern);
    bullets_cancel_to_items(sim);
    assert_int_equal(count_items(sim), (448 - 100) / 32 + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_laser_warns_widens_holds_and_narrows),
        cmocka_unit_test(a_laser_may_fade_by_alpha_instead),
        cmocka_unit_test(a_travelling_laser_keeps_its_length_and_ends_far_away),
        cmocka_unit_test(an_active_laser_grazes_every_twentieth_frame),
        cmocka_unit_test(an_aimed_laser_adds_the_direction_of_the_player),
        cmocka_unit_test(cancels_leave_a_star_every_32_pixels),
        cmocka_unit_test(refused_lasers_still_give_a_slot_to_write_to),
        cmocka_unit_test(cancelling_an_endless_laser_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
