#include "view/popups.h"

#include "support/field.h"

static void assert_glyphs(const DrawList *list, const int *sprites, int count) {
    assert_int_equal(list->count, count);
    for (int i = 0; i < count; i++)
        assert_int_equal(quad_sprite(&list->quads[i]), sprites[i]);
}

TEST(a_score_rises_crumbles_and_ends) {
    Sim *sim = field_open();
    popup_score(sim, (Vec3){100, 100, 0}, 270, POPUP_YELLOW);
    const DrawList *list = field_draw(sim, view_popups);
    assert_glyphs(list, (int[]){2, 7, 0}, 3);
    assert_at(quad_center(&list->quads[0]), 120, 116);
    assert_at(quad_center(&list->quads[2]), 136, 116);
    assert_int_equal(list->quads[0].corners[0].color.argb, 0xD0FFFF00);

    field_run(sim, popups_update, 52);
    assert_glyphs(field_draw(sim, view_popups), (int[]){13, 18, 11}, 3);
    field_run(sim, popups_update, 8);
    assert_glyphs(field_draw(sim, view_popups), (int[]){23, 28, 21}, 3);
    assert_at(quad_center(&list->quads[0]), 120, 86);
    assert_at(quad_size(&list->quads[0]), 16, 8);
    popups_update(sim);
    assert_int_equal(field_draw(sim, view_popups)->count, 0);
}

TEST(popups_are_faint_above_and_left_of_the_player) {
    Sim *sim = field_open();
    popup_frequent_score(sim, (Vec3){160, 384, 0}, POPUP_POWER_UP, POPUP_WHITE);
    popup_frequent_score(sim, (Vec3){160, 336, 0}, 0, POPUP_WHITE);
    const DrawList *list = field_draw(sim, view_popups);
    assert_glyphs(list, (int[]){10, 0}, 2);
    assert_int_equal(list->quads[0].corners[0].color.a, 80);
    assert_int_equal(list->quads[1].corners[0].color.a, 80 + (48 * 48 - 1024) * 128 / 3072);
}

TEST(a_large_popup_stays_put_for_ninety_frames) {
    Sim *sim = field_open();
    popup_large(sim, (Vec3){100, 100, 0}, 12, POPUP_WHITE, 2);
    field_run(sim, popups_update, 90);
    const DrawList *list = field_draw(sim, view_popups);
    assert_glyphs(list, (int[]){149, 137, 138}, 3);
    assert_at(quad_center(&list->quads[1]), 132 - 10.5F + 14, 116);
    popups_update(sim);
    assert_int_equal(field_draw(sim, view_popups)->count, 0);
}

TEST(the_tally_starts_at_its_position_and_lasts_two_frames) {
    Sim *sim = field_open();
    popup_tally(sim, (Vec3){2, 29, 0}, -1, 5, POPUP_WHITE);
    popups_draw_phase(sim); // the next frame's, from which it shows
    field_run(sim, popups_update, 2);
    const DrawList *list = field_draw(sim, view_popups);
    assert_glyphs(list, (int[]){149, 136, 150, 141, 151}, 5);
    assert_at(quad_center(&list->quads[0]), 34, 45);
    popups_update(sim);
    assert_int_equal(field_draw(sim, view_popups)->count, 0);
}

TEST(a_new_stage_clears_popups_and_darkness) {
    Sim *sim = field_open();
    popup_score(sim, (Vec3){100, 100, 0}, 1, POPUP_WHITE);
    sim->world->darkness = (Darkness){.alpha = 255, .radius = 63};
    popups_begin_stage(sim);
    darkness_begin_stage(sim);
    darkness_draw_phase(sim);
    assert_int_equal(field_draw(sim, view_popups)->count, 0);
}

TEST(darkness_covers_all_but_a_square_around_the_player) {
    Sim *sim = field_open();
    field_place_player(sim, 192, 224);
    sim->world->darkness = (Darkness){.alpha = 200, .radius = 126};
    darkness_draw_phase(sim);
    sim->world->darkness.hole.size = (Vec2){128, 128};
    const DrawList *list = field_draw(sim, view_popups);
    assert_int_equal(list->count, 5);
    float area = 0;
    for (int i = 0; i < 4; i++) {
        area += quad_size(&list->quads[i]).x * quad_size(&list->quads[i]).y;
        assert_int_equal(list->quads[i].corners[0].color.argb, 0xC8000000);
    }
    assert_near(area, 384 * 448 - 252 * 252);
    // The sprite is 256 wide, and loses what would lie over the black.
    const DrawVertex *hole = list->quads[4].corners;
    const AnmSprite *whole = anm_sprite_of(list->library, &sim->world->darkness.hole);
    assert_at(quad_center(&list->quads[4]), 223.5F, 239.5F);
    assert_at(quad_size(&list->quads[4]), 252, 252);
    assert_near((hole[0].u - whole->u0) / (whole->u1 - whole->u0) * 256, 2);
    assert_near((hole[3].v - whole->v0) / (whole->v1 - whole->v0) * 256, 254);
    assert_int_equal(list->quads[4].corners[0].color.a, 200);

    field_place_player(sim, 8, 432);
    darkness_draw_phase(sim);
    assert_int_equal(field_draw(sim, view_popups)->count, 3);
}

TEST(two_copies_of_the_tally_overlap) {
    Sim *sim = field_open();
    for (int frame = 0; frame < 5; frame++) {
        popups_update(sim);
        popups_draw_phase(sim);
        popup_tally(sim, (Vec3){2, 29, 0}, 0, 0, POPUP_WHITE);
        assert_int_equal(field_draw(sim, view_popups)->count, 2 * int_min(frame, 2));
    }
    popups_draw_phase(sim); // as in a pause, when the last one shows too
    assert_int_equal(field_draw(sim, view_popups)->count, 2 * 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_rises_crumbles_and_ends),
        cmocka_unit_test(popups_are_faint_above_and_left_of_the_player),
        cmocka_unit_test(a_large_popup_stays_put_for_ninety_frames),
        cmocka_unit_test(the_tally_starts_at_its_position_and_lasts_two_frames),
        cmocka_unit_test(a_new_stage_clears_popups_and_darkness),
        cmocka_unit_test(darkness_covers_all_but_a_square_around_the_player),
        cmocka_unit_test(two_copies_of_the_tally_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
