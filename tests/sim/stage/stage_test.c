#include "sim/stage/scenery.h"
#include "sim/stage/stage_rig.h"

// One object, 224 units ahead, where a unit is a pixel and the default fog has begun.
#define ONE_OBJECT(...)                                                                            \
    (StdFile) {                                                                                    \
        INSTRUCTIONS(PLAIN_CAMERA), LIST(quad, StdQuad, __VA_ARGS__),                              \
            LIST(instance, StdInstance, {0, {0, 0, 224}}),                                         \
            LIST(object, StdObject, {.quad_count = COUNT_OF(((StdQuad[]){__VA_ARGS__}))})          \
    }

static SceneryPiece pieces[8];

static int walk_scenery(void) {
    SceneryWalk walk;
    scenery_walk_begin(&walk, &STAGE, stage_rig.world.game.stage, &stage_rig.assets.std,
                       &stage_rig.assets.anm);
    int count = 0;
    while (count < COUNT_OF(pieces) && scenery_walk_next(&walk, &pieces[count]))
        count++;
    return count;
}

static int count_effects(void) {
    return slot_set_count(stage_rig.world.effects.live, EFFECT_CAPACITY);
}

TEST(the_last_quad_is_shaded_by_who_is_in_play_while_its_object_runs) {
    stage_rig_begin(STAGE_1, ONE_OBJECT({.script = SHADED}, {.script = SHADED}));
    stage_rig_run(1);
    assert_false(STAGE.quads[0].use_color2);
    assert_int_equal(STAGE.quads[1].color2.argb, 0xFE3F3FFE);
    stage_rig.world.player.is_youkai = true;
    stage_rig_run(2);
    assert_int_equal(STAGE.quads[1].color2.argb, 0xFEFEFEFE);
    stage_rig.world.player.is_youkai = false;
    stage_rig_run(1);
    assert_true(STAGE.shade.color.r == 64 && STAGE.quads[1].color2.r == 0xFE);
}

TEST(objects_come_by_layer_and_are_culled_by_depth_and_distance) {
    StdFile file = {INSTRUCTIONS(PLAIN_CAMERA),
                    LIST(quad, StdQuad, {.script = FADING, .width = 40}),
                    LIST(object, StdObject, {.layer = 3, .quad_count = 1}, {.quad_count = 1}),
                    LIST(instance, StdInstance, {0, {0, 0, 81}}, {1, {0, 0, 79}}, {1, {0, 0, 961}},
                         {1, {1000, 0, 700}}, {1, {5, 6, 959}}, {7, {0, 0, 100}})};
    stage_rig_begin(STAGE_1, file);
    stage_rig_run(1);
    assert_int_equal(walk_scenery(), 2);
    assert_true(pieces[0].instance == 4 && pieces[1].instance == 0);
    assert_vec3_near(pieces[0].pos, 5, 6, 959);
    assert_vec2_near(pieces[0].scale, 2, 1);
    stage_rig.world.game.stage = STAGE_5;
    assert_int_equal(walk_scenery(), 3);
}

TEST(billboards_are_projected_and_fogged_by_distance) {
    stage_rig_begin(STAGE_1, ONE_OBJECT({.script = BILLBOARD, .pos = {0, 0, 126}, .width = 40},
                                        {.script = BILLBOARD, .pos = {10, 20, 0}, .width = 20},
                                        {.script = BILLBOARD, .pos = {0, 0, 276}, .width = 20}));
    stage_rig_run(1);
    assert_int_equal(walk_scenery(), 2);
    assert_near(pieces[0].scale.y, 2 * 224.0F / 350);
    assert_int_equal(pieces[0].colors[0].argb, 0x7F808080);
    assert_vec3_near(pieces[1].pos, 234, 220, (1 - 30.0F / 224) * 1800 / 1770);
}

TEST(a_billboard_with_no_width_is_scaled_from_its_last_scale) {
    stage_rig_begin(STAGE_1, ONE_OBJECT({.script = BILLBOARD, .pos = {0, 0, 224}}));
    stage_rig_run(3);
    assert_int_equal(walk_scenery(), 1);
    assert_near(pieces[0].scale.x, 0.125F);
}

TEST(a_ribbon_faces_the_screen_and_displaces_what_follows) {
    stage_rig_begin(
        STAGE_1,
        ONE_OBJECT({.type = STD_QUAD_RIBBON, .script = FADING, .end = {0, -500, 0}, .width = 8},
                   {.script = BILLBOARD, .width = 20},
                   {.type = STD_QUAD_RIBBON, .script = FADING}));
    stage_rig_run(1);
    assert_int_equal(walk_scenery(), 2);
    assert_vec2_near(pieces[0].corners[0], 228, 240);
    assert_vec2_near(pieces[0].corners[3], 220, 740);
    assert_true(pieces[0].colors[0].a > 200 && pieces[0].colors[1].a == 0);
    assert_vec2_near(pieces[1].pos, 224, 239);
}

TEST(twelve_sparkles_come_every_third_frame_from_frame_700) {
    stage_rig_begin(STAGE_1, ONE_OBJECT({.script = SPARKLING_BILLBOARD, .pos.x = 6, .width = 20}));
    stage_rig_run(702);
    assert_int_equal(count_effects(), 0);
    stage_rig_run(3);
    assert_int_equal(count_effects(), 12);
    const Effect *sparkles = stage_rig.world.effects.slots;
    assert_vec3_near(sparkles[0].pos, 230, 240, 0);
    assert_vec3_near(sparkles[1].pos, 0, 0, 0);
    assert_int_equal(sparkles[0].layer, EFFECT_LAYER_BACKGROUND_FLAT);

    stage_rig_begin(STAGE_1, (StdFile){0});
    stage_rig.world.game.mode.practice_card = 3;
    stage_rig_run(1);
    assert_int_equal(count_effects(), 12);
}

TEST(a_spell_background_hides_the_scenery_after_a_second) {
    stage_rig_begin(STAGE_1, (StdFile){0});
    STAGE.spell.first_script = 2;
    STAGE.spell.mirrored = true;
    stage_start_spell_background(&stage_rig.sim);
    assert_true(STAGE.spell.vms[1].script == 3 && !STAGE.spell.mirrored);
    stage_rig_run(60);
    assert_true(STAGE.scenery_shown && STAGE.spell.vms[1].time.current == 61);
    STAGE.spell.mirrored = true;
    stage_rig_run(1);
    assert_false(STAGE.scenery_shown);
    stage_rig_run(1);
    assert_vec3_near(STAGE.spell.vms[0].pos, 32, 16, 0.5F);
    stage_interrupt_spell_background(&STAGE, 2);
    assert_int_equal(STAGE.spell.vms[1].interrupt, 2);
    stage_end_spell_background(&STAGE);
    stage_rig_run(1);
    assert_true(STAGE.scenery_shown);
}

TEST(tints_are_averaged_and_shown_for_one_frame) {
    stage_rig_begin(STAGE_1, (StdFile){0});
    stage_request_tint(&STAGE, 0xFFC03030);
    stage_request_lasting_tint(&STAGE, 0x80404040);
    stage_rig_run(1);
    assert_true(STAGE.tint.shown.argb == 0xBF803838 && STAGE.tint.lasting);
    stage_rig_run(1);
    assert_true(STAGE.tint.shown.a == 0 && !STAGE.tint.lasting);
}

TEST(the_stage_stands_still_in_a_deathbomb_window) {
    stage_rig_begin(STAGE_1, (StdFile){0});
    stage_rig.world.game.death_freeze = true;
    stage_rig_run(5);
    assert_true(STAGE.clock.current == 0 && STAGE.frame == 0);
}

TEST(the_last_stages_ring_keeps_its_move_and_colour_under_its_second_script) {
    stage_rig_begin(STAGE_6B, (StdFile){INSTRUCTIONS(WORDS(0, SECTION, 2), WORDS(0, SECTION, 4))});
    stage_rig_run(1);
    AnmVm *ring = &effect_fixed(&stage_rig.sim, FIXED_STAGE_RING)->vm;
    assert_true(ring->script == 11 && ring->slot == ANM_STAGE && count_effects() == 1);
    STAGE.section_request = 2;
    stage_rig_run(1);
    assert_true(ring->script == 12 && ring->interrupt == 2 && ring->color.a == 170);
    anm_run(&stage_rig.anm, ring);
    assert_near(ring->pos.x, 2);
    STAGE.section_request = 4;
    stage_rig_run(1);
    assert_int_equal(ring->interrupt, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_quad_is_shaded_by_who_is_in_play_while_its_object_runs),
        cmocka_unit_test(objects_come_by_layer_and_are_culled_by_depth_and_distance),
        cmocka_unit_test(billboards_are_projected_and_fogged_by_distance),
        cmocka_unit_test(a_billboard_with_no_width_is_scaled_from_its_last_scale),
        cmocka_unit_test(a_ribbon_faces_the_screen_and_displaces_what_follows),
        cmocka_unit_test(twelve_sparkles_come_every_third_frame_from_frame_700),
        cmocka_unit_test(a_spell_background_hides_the_scenery_after_a_second),
        cmocka_unit_test(tints_are_averaged_and_shown_for_one_frame),
        cmocka_unit_test(the_stage_stands_still_in_a_deathbomb_window),
        cmocka_unit_test(the_last_stages_ring_keeps_its_move_and_colour_under_its_second_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
