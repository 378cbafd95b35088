#include "view/enemy.h"

#include "support/arena.h"

static const DrawList *draw_below(void) {
    return field_draw(arena.sim, view_enemies_below);
}

TEST(layers_are_drawn_in_order_each_from_its_highest_slot) {
    arena_open(
        "sub { sprite 0; layer 1; set_position 10, 10 }\nsub { sprite 0; set_position 20, 10 }\n"
        "sub { sprite 0; set_position 30, 10 }\nsub { sprite 0; layer 3 }\n"
        "sub { sprite 0; disable 8 }");
    for (int sub = 0; sub < 5; sub++)
        arena_spawn(sub);
    arena_run(1);
    const DrawList *list = draw_below();
    assert_int_equal(list->count, 3);
    for (int i = 0; i < 3; i++)
        assert_at(quad_center(&list->quads[i]), 62.0F - 10.0F * (float)i, 26.0F);
    assert_int_equal(field_draw(arena.sim, view_enemies_above)->count, 1);
}

TEST(extra_sprites_lie_behind_and_before_and_can_follow_the_offset) {
    arena_play(
        "sub { sprite 12; extra_sprite 0, 0; extra_sprite 1, 0; +2: extra_sprites_follow 1 }");
    arena_run(1);
    const DrawList *list = draw_below();
    assert_int_equal(list->count, 3);
    assert_at(quad_center(&list->quads[0]), 224.0F, 116.0F);
    assert_at(quad_center(&list->quads[1]), 227.0F, 120.0F);
    assert_at(quad_center(&list->quads[2]), 224.0F, 116.0F);
    arena_run(1);
    assert_at(quad_center(&draw_below()->quads[2]), 227.0F, 120.0F);
}

TEST(tagged_extra_sprites_turn_opposite_ways) {
    Enemy *enemy = arena_play("sub { sprite 0; extra_sprite 0, 13; extra_sprite 1, 13\n"
                              "set_velocity 0.5, 0 }");
    arena_run(1);
    assert_same_float(enemy->look.extras[0].rotation.z, 0.5F);
    assert_same_float(enemy->look.extras[1].rotation.z, -0.5F);
}

TEST(after_images_taper_and_fade_and_hold_the_body_back) {
    arena_play("sub { sprite 0; trail 7, 8, 0, 3; set_velocity 0, 10 }");
    arena_run(5); // at x 242; sample 7 does not exist yet
    const DrawList *list = draw_below();
    assert_int_equal(list->count, 3);
    assert_at(quad_center(&list->quads[0]), 234.0F, 116.0F);
    assert_at(quad_size(&list->quads[0]), 16.0F, 16.0F);
    assert_int_equal(list->quads[0].corners[0].color.a, 128);
    assert_int_equal(list->quads[1].corners[0].color.a, 224);
    assert_at(quad_center(&list->quads[2]), 264.0F, 116.0F);
    assert_at(quad_size(&list->quads[2]), 32.0F, 16.0F);
}

TEST(a_body_that_faces_its_movement_keeps_the_newest_images_angle) {
    Enemy *enemy = arena_play("sub { sprite 0; face_movement 1; trail 1, 5, 0, 2\n"
                              "set_velocity 0, 1; set_turn 0.125 }");
    arena_run(6);
    assert_same_float(enemy->motion.angle, 0.875F);
    assert_same_float(enemy->look.vm.rotation.z, 0.625F);
    assert_int_equal(draw_below()->count, 3);
}

TEST(a_ribbon_joins_the_samples) {
    arena_play("sub { sprite 0; trail 0x1c, 4, 0, 1; set_velocity 0, 10 }");
    arena_run(4);
    const DrawList *list = draw_below();
    assert_int_equal(list->count, 3);
    const DrawVertex *corners = list->quads[0].corners;
    assert_at(corners[0], 264.0F, 124.0F);
    assert_at(corners[3], 254.0F, 108.0F);
    assert_int_equal(corners[3].color.a, 192);
    assert_near(corners[0].u, 32.0F / 256.0F);
    assert_near(list->quads[2].corners[3].u, 0.0F);
}

TEST(a_tapering_ribbon_leaves_out_straight_joints) {
    arena_play("sub { sprite 0; trail 0x1a, 4, 0, 1; set_velocity 0, 10 }");
    arena_run(4);
    const DrawList *list = draw_below();
    assert_int_equal(list->count, 1);
    assert_at(list->quads[0].corners[3], 234.0F, 114.0F);
}

TEST(upper_enemies_are_red_while_a_hit_freezes_the_field) {
    arena_play("sub { sprite 0; layer 2 }");
    arena_run(1);
    arena.world->game.death_freeze = true;
    arena_run(1);
    const DrawList *list = field_draw(arena.sim, view_enemies_above);
    assert_int_equal(list->quads[0].corners[0].color.argb, 0xFFFF1F1F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_are_drawn_in_order_each_from_its_highest_slot),
        cmocka_unit_test(extra_sprites_lie_behind_and_before_and_can_follow_the_offset),
        cmocka_unit_test(tagged_extra_sprites_turn_opposite_ways),
        cmocka_unit_test(after_images_taper_and_fade_and_hold_the_body_back),
        cmocka_unit_test(a_body_that_faces_its_movement_keeps_the_newest_images_angle),
        cmocka_unit_test(a_ribbon_joins_the_samples),
        cmocka_unit_test(a_tapering_ribbon_leaves_out_straight_joints),
        cmocka_unit_test(upper_enemies_are_red_while_a_hit_freezes_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
