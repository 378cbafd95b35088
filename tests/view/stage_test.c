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

static Vec2 size_on_screen(const DrawQuad *quad) {
    const DrawVertex *first = &quad->corners[0], *last = &quad->corners[3];
    return (Vec2){fabsf(last->x / last->w - first->x / first->w),
                  fabsf(last->y / last->w - first->y / first->w)};
}

static Vec2 last_size_after(int frames) {
    stage_rig_run(frames);
    draw();
    return size_on_screen(&list.quads[list.count - 1]);
}

#define ONE_OBJECT(count, ...)                                                                     \
    (StdFile) {                                                                                    \
        INSTRUCTIONS(PLAIN_CAMERA, WORDS(0, FOG, 0xFF808080, REAL(900), REAL(1000))),              \
            LIST(quad, StdQuad, __VA_ARGS__), LIST(instance, StdInstance, {0, {0, 0, 448}}),       \
            LIST(object, StdObject, {.quad_count = (count)})                                       \
    }
#define REDRESSED_QUAD ONE_OBJECT(1, {.script = REDRESSED, .width = 80, .height = 40})

TEST(a_new_sprite_resets_a_surface_until_its_script_scales_or_turns_it) {
    stage_rig_begin(STAGE_1, REDRESSED_QUAD);
    Vec2 size = last_size_after(4);
    assert_vec2_near(size, 20, 40);
    size = last_size_after(1);
    assert_vec2_near(size, 10, 5);
    size = last_size_after(5);
    assert_vec2_near(size, 20, 40);
}

TEST(a_surface_that_was_never_drawn_keeps_its_pose_through_a_new_sprite) {
    stage_rig_begin(STAGE_1, REDRESSED_QUAD);
    STAGE.origin.z = 5000;
    stage_rig_run(6);
    STAGE.origin.z = 0;
    Vec2 size = last_size_after(1);
    assert_vec2_near(size, 20, 40);
}

TEST(a_flat_surface_leaves_its_camera_to_the_billboards_after_it) {
    stage_rig_begin(STAGE_1,
                    ONE_OBJECT(2, {.script = FADING},
                               {.script = BILLBOARD, .width = 20, .pos = {100, 50, -448}}));
    stage_rig_run(1);
    STAGE.quads[0].stage_camera = false;
    draw();
    const DrawVertex *corners = list.quads[list.count - 1].corners;
    assert_float_equal((corners[0].x + corners[3].x) / 2, FIELD_LEFT + 100, 0.01F);
    assert_float_equal((corners[0].y + corners[3].y) / 2, FIELD_TOP + 50, 0.01F);

    // The particles follow the last layer, which starts with the stage's camera again.
    stage_rig.world.effects.has_motes = true;
    stage_rig_run(1);
    assert_false(STAGE.left_flat);
    stage_rig.assets.std.objects[0].layer = STAGE_LAYER_COUNT - 1;
    stage_rig_run(1);
    assert_true(STAGE.left_flat);
}

TEST(a_mirrored_background_takes_its_place_a_frame_after_the_mirror) {
    stage_rig_begin(STAGE_1, (StdFile){0});
    STAGE.spell.first_script = SHADED;
    stage_start_spell_background(&stage_rig.sim);
    STAGE.spell.mirrored = true;
    stage_rig_run(1);
    assert_vec2_near(STAGE.spell.vms[0].scale, 1, 1);
    stage_draw_phase(&stage_rig.sim); // as in a pause
    assert_vec2_near(STAGE.spell.vms[0].scale, 1.5F, 1.75F);
    assert_vec2_near(STAGE.spell.vms[0].pos, FIELD_LEFT, FIELD_TOP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenery_follows_the_backdrop_and_the_clearing),
        cmocka_unit_test(a_vertical_shift_alone_is_lost_after_the_same_sprite),
        cmocka_unit_test(a_tint_dyes_fog_and_surfaces_but_not_ribbons),
        cmocka_unit_test(a_spell_background_fades_in_and_is_mirrored_behind_a_mask),
        cmocka_unit_test(a_new_sprite_resets_a_surface_until_its_script_scales_or_turns_it),
        cmocka_unit_test(a_surface_that_was_never_drawn_keeps_its_pose_through_a_new_sprite),
        cmocka_unit_test(a_flat_surface_leaves_its_camera_to_the_billboards_after_it),
        cmocka_unit_test(a_mirrored_background_takes_its_place_a_frame_after_the_mirror),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
