#include "view/bullets.h"

#include "support/field.h"

static void fire(Sim *sim, int type, int color) {
    BulletPattern pattern = field_pattern(0, 0);
    pattern.type = (int16_t)type;
    pattern.color = (int16_t)color;
    bullet_fire(sim, &pattern);
}

TEST(items_then_lasers_then_bullets_from_large_to_small) {
    static const int SPRITES[] = {173, FIELD_LASER_SPRITE + 5, 148, 168, 17, 18, 16, 0};
    Sim *sim = field_open();
    for (int color = 0; color < 3; color++)
        fire(sim, 1, color);
    fire(sim, 0, 0);
    fire(sim, 10, 0);
    LaserPattern laser = field_laser();
    laser.color = 5;
    laser_fire(sim, &laser);
    item_spawn(sim, (Vec3){20, 100, 0}, ITEM_POINT, ITEM_FALLING);
    bullets_update(sim);
    fire(sim, 1, 0); // too late for this frame
    const DrawList *list = field_draw(sim, view_bullets);
    assert_int_equal(list->count, COUNT_OF(SPRITES));
    for (int i = 0; i < COUNT_OF(SPRITES); i++)
        assert_int_equal(quad_sprite(&list->quads[i]), SPRITES[i]);
}

TEST(only_a_tagged_bullet_points_along_its_angle) {
    Sim *sim = field_open();
    fire(sim, 1, 0);
    fire(sim, 2, 0);
    bullets_update(sim);
    const DrawList *list = field_draw(sim, view_bullets);
    assert_at(list->quads[0].corners[0], 224 - 8, 116 - 8);
    assert_at(list->quads[1].corners[0], 224 + 8, 116 - 8);
    bullet_make_ghost(sim, 1, false);
    assert_at(field_draw(sim, view_bullets)->quads[1].corners[0], 224 + 8, 116 - 8);
}

TEST(the_death_freeze_turns_the_field_red) {
    Sim *sim = field_open();
    fire(sim, 1, 0);
    bullets_update(sim);
    sim->world->game.death_freeze = true;
    assert_int_equal(field_draw(sim, view_bullets)->quads[0].corners[0].color.argb, 0xFFFF1F1F);
}

TEST(a_laser_glows_at_its_tail_until_that_moves_off) {
    Sim *sim = field_open();
    LaserPattern laser = field_laser();
    laser.startup = 0;
    laser.speed = 8;
    laser_fire(sim, &laser);
    bullets_update(sim);
    const DrawList *list = field_draw(sim, view_bullets);
    assert_at(quad_center(&list->quads[0]), 240, 116);
    assert_at(quad_size(&list->quads[0]), 200, 16);
    assert_at(quad_center(&list->quads[1]), 140, 116);
    assert_at(quad_size(&list->quads[1]), 12.8F, 12.8F);
    assert_true(list->quads[1].state.flags & DRAW_ADDITIVE);
    bullets_update(sim);
    assert_int_equal(field_draw(sim, view_bullets)->count, 1);
}

TEST(an_arrow_stands_in_for_an_item_above_the_field) {
    Sim *sim = field_open();
    item_spawn(sim, (Vec3){20, -50, 0}, ITEM_POINT, ITEM_FALLING);
    items_draw_phase(sim);
    assert_at(quad_center(&field_draw(sim, view_bullets)->quads[0]), 52, 24);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_then_lasers_then_bullets_from_large_to_small),
        cmocka_unit_test(only_a_tagged_bullet_points_along_its_angle),
        cmocka_unit_test(the_death_freeze_turns_the_field_red),
        cmocka_unit_test(a_laser_glows_at_its_tail_until_that_moves_off),
        cmocka_unit_test(an_arrow_stands_in_for_an_item_above_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
