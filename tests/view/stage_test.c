#include "view/stage.h"

#include "sim/stage/stage_rig.h"

static DrawList list;

static View draw(void) {
    View view = view_begin(&list, &stage_rig.assets.anm, &stage_rig.world.anm_shared);
    view.world = &stage_rig.world;
    view.assets = &stage_rig.assets;
    view_stage(&view);
    return view;
}

#define SCENERY                                                                                    \
    (StdFile) {                                                                                    \
        INSTRUCTIONS(PLAIN_CAMERA, WORDS(0, CLEAR_COLOR, 0xFF102030), WORDS(0, BACKDROP, FADING),  \
                     WORDS(0, FOG, 0xFF808080, REAL(900), REAL(1000))),                            \
            LIST(quad, StdQuad, {.script = SHADED}, {.script = SCROLLED_DOWN},                     \
                 {.script = BILLBOARD, .width = 20},                                               \
                 {.type = STD_QUAD_RIBBON, .script = SHADED, .end.y = 9}),                         \
            LIST(instance, StdInstance, {0, {0, 0, 448}}),                                         \
            LIST(object, StdObject, {.quad_count = 4})                                             \
    }

TEST(scenery_follows_the_backdrop_and_the_clearing) {
    stage_rig_begin(STAGE_1, SCENERY);
    stage_rig_run(1);
    STAGE.backdrops[0].pos = (Vec3){100, 100, 0};
    View view = draw();
    assert_int_equal(list.count, 7);
    assert_int_equal(list.quads[1].state.flags, DRAW_CLEAR_COLOR);
    assert_int_equal(list.quads[2].state.flags, DRAW_CLEAR_DEPTH);
    assert_int_equal(list.quads[3].state.flags, DRAW_FOG | DRAW_DEPTH_TEST | DRAW_DEPTH_WRITE);
    assert_int_equal(list.quads[5].state.flags, DRAW_DEPTH_TEST | DRAW_DEPTH_WRITE);
    DrawVertex corner = list.quads[3].corners[0];
    assert_float_equal(corner.w, 448, 0.01F);
    assert_near(corner.x / corner.w, 219);
    assert_near(corner.y / corner.w, 242.5F);
    assert_true(view.viewport.width == 384 && !view.depth_test);
}

TEST(a_vertical_shift_alone_is_lost_after_the_same_sprite) {
    stage_rig_begin(STAGE_1, SCENERY);
    stage_rig_run(1);
    draw();
    assert_near(list.quads[3].corners[0].v, 0);
    STAGE.quads[0].visible = false;
    draw();
    assert_near(list.quads[2].corners[0].v, 0.5F);
}

TEST(a_tint_dyes_fog_and_surfaces_but_not_ribbons) {
    stage_rig_begin(STAGE_1, SCENERY);
    stage_request_tint(&STAGE, 0x80404040);
    stage_rig_run(1);
    assert_false(draw().tinted);
    assert_int_equal(list.fog.color.argb, 0xFF404040);
    assert_int_equal(list.quads[2].corners[0].color.argb, 0xFF7F7F7F);
    assert_int_equal(list.quads[5].corners[0].color.argb, 0xFFFFFFFF);
    STAGE.tint.lasting = true;
    assert_true(draw().tinted);
}

TEST(a_spell_background_fades_in_and_is_mirrored_behind_a_mask) {
    stage_rig_begin(STAGE_1, (StdFile){0});
    STAGE.spell.first_script = SHADED;
    stage_start_spell_background(&stage_rig.sim);
    stage_rig_run(30);
    draw();
    assert_int_equal(list.quads[1].corners[0].color.argb, 0x7F000000);

    STAGE.spell.mirrored = true;
    STAGE.spell.vms[1].pos = (Vec3){100, 100, 0};
    effect_fixed(&stage_rig.sim, FIXED_OUTER_WARP)->vm.pos.x = 100;
    stage_rig_run(40);
    draw();
    assert_int_equal(list.count, 9);
    assert_vec3_near(list.quads[3].corners[3], 32 + 70.7107F, 16 - 70.7107F, 0.8F);
    assert_true(list.quads[7].state.flags & DRAW_DEPTH_TEST);
    assert_vec3_near(list.quads[7].corners[0], 416 + 15, 464 + 8.75F, 0.7F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenery_follows_the_backdrop_and_the_clearing),
        cmocka_unit_test(a_vertical_shift_alone_is_lost_after_the_same_sprite),
        cmocka_unit_test(a_tint_dyes_fog_and_surfaces_but_not_ribbons),
        cmocka_unit_test(a_spell_background_fades_in_and_is_mirrored_behind_a_mask),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
