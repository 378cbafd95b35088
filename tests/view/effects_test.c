#include "view/effects.h"

#include "support/field.h"
#include "support/game.h"

static const Vec3 MIDDLE = {192, 224, 0};

TEST(blended_effects_then_orbits_then_additive_ones) {
    Sim *sim = field_open();
    effect_spawn(sim, EFFECT_POP, MIDDLE, 1, 0xFF000003)->vm.blend = ANM_BLEND_ADDITIVE;
    effect_spawn(sim, EFFECT_ORBIT, MIDDLE, 1, 0xFF000002)->center = MIDDLE;
    effect_spawn(sim, EFFECT_POP, MIDDLE, 1, 0xFF000001);
    effect_spawn(sim, EFFECT_STAGE_RING, MIDDLE, 1, EFFECT_WHITE)->vm.ints[0] = 8;
    effect_spawn(sim, EFFECT_NARROW_WARP, MIDDLE, 1, EFFECT_WHITE)->vm.ints[0] = 4;
    effect_spawn(sim, EFFECT_STAGE_SPARKLE, MIDDLE, 1, EFFECT_WHITE)->layer =
        EFFECT_LAYER_BACKGROUND_FLAT;
    assert_int_equal(field_draw(sim, view_effects)->count, 0);
    effects_update(sim);
    const DrawList *list = field_draw(sim, view_effects);
    assert_int_equal(list->count, 3);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(list->quads[i].corners[0].color.b, i + 1);
        assert_at(quad_center(&list->quads[i]), 224, 240);
    }
    assert_int_equal(field_draw(sim, view_effects_over_bullets)->count, 4);
    assert_int_equal(field_draw(sim, view_background_effects)->count, 1);
    assert_at(quad_center(&list->quads[0]), 192, 224);
}

// A square ring whose corners reach 10 pixels to either side.
static const DrawList *draw_ring(float amplitude, float waves, float phase) {
    Sim *sim = field_open();
    Effect *effect = effect_spawn(sim, EFFECT_RING, MIDDLE, 1, EFFECT_WHITE);
    effects_update(sim);
    effect->ring = (EffectRing){4, 100, 7.07107F, 0, amplitude, waves, phase};
    return field_draw(sim, view_effects);
}

TEST(a_ring_is_a_circle_an_ellipse_or_a_wave) {
    const DrawVertex *corners = draw_ring(0, 0, 0)->quads[0].corners;
    assert_at(corners[0], 224 + 110, 240);
    assert_at(corners[1], 224 + 90, 240);
    assert_at(corners[2], 224, 240 + 110);

    corners = draw_ring(30, 0, HALF_PI)->quads[0].corners;
    assert_at(corners[0], 224, 240 + 110);
    assert_at(corners[3], 224 - 20, 240);

    corners = draw_ring(30, 2, 0)->quads[0].corners;
    assert_at(corners[0], 224 + 140, 240);
    assert_at(corners[3], 224, 240 + 60);
}

TEST(flashes_cover_the_field_and_the_last_fade_covers_the_screen) {
    Sim *sim = field_open();
    screen_shake(sim, 10, 1, 1);
    screen_flash(sim, 10, 1, 0x64F08080);
    screen_fade_all(sim, 5, 0xFFFFFF);
    assert_int_equal(field_draw(sim, view_screen_effects)->count, 0);
    field_run(sim, screen_effects_update, 2);
    const DrawList *list = field_draw(sim, view_screen_effects);
    assert_int_equal(list->count, 2);
    assert_at(quad_size(&list->quads[0]), 384, 448);
    assert_int_equal(list->quads[0].corners[0].color.argb, 0x5AF08080);
    assert_at(quad_size(&list->quads[1]), 640, 480);
    assert_int_equal(list->quads[1].corners[0].color.argb, 0x33FFFFFF);
}

TEST(a_move_that_switches_to_offsets_starts_from_where_the_effect_was_drawn) {
    TestGame *game =
        test_game_start("76-effect-anm-scripts", test_mode(SHOT_SAKUYA_REMILIA), STAGE_1);
    Sim *sim = &game->sim;
    Effect *effect = effect_spawn(sim, 0, (Vec3){100, 50, 0}, 1, EFFECT_WHITE);
    effect->behaviour = 0;
    effects_update(sim);
    effects_draw_phase(sim);
    anm_tween_pos(&effect->vm, 4, ANM_EASE_LINEAR, effect->vm.pos, (Vec3){0});
    effect->vm.use_offset = true;
    effects_update(sim);
    assert_at(effect->vm.offset, 0.75F * 132, 0.75F * 66);
    test_game_end(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blended_effects_then_orbits_then_additive_ones),
        cmocka_unit_test(a_ring_is_a_circle_an_ellipse_or_a_wave),
        cmocka_unit_test(flashes_cover_the_field_and_the_last_fade_covers_the_screen),
        cmocka_unit_test(a_move_that_switches_to_offsets_starts_from_where_the_effect_was_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
