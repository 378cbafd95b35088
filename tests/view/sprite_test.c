#include "view/sprite.h"

#include "support/sprite_file.h"

static SpriteRig rig;
static DrawList list;
static View view;
static Sprite sprite;

#define CORNERS (list.quads[list.count - 1].corners)
#define FLAGS (list.quads[list.count - 1].state.flags)

// A 20 by 10 sprite at (100.25, 50).
static void begin(void) {
    sprite_rig_reset(&rig);
    SpriteFile file = {.width = 100, .height = 50, .sprites = {{10, 10, 20, 10}, {0, 0, 4, 4}}};
    sprite_file_load(&rig.library, ANM_ENEMY, &file);
    view = view_begin(&list, &rig.library, &rig.shared);
    sprite = sprite_from_file(&view, ANM_ENEMY, 0);
    sprite.pos = (Vec3){100.25F, 50, 0};
}

TEST(upright_sprites_keep_their_exact_position_in_the_list) {
    begin();
    sprite.scale.x = -2;
    sprite.rotation.z = 1;
    sprite.uv_offset.x = 0.5F;
    view_sprite(&view, &sprite, SPRITE_SNAPPED);
    assert_vec2_near(CORNERS[0], 120.25F, 45);
    assert_near(CORNERS[3].u, 0.8F);
    assert_near(CORNERS[3].v, 0.4F);
    assert_true(FLAGS & DRAW_SNAP);
    sprite.anchor_left = sprite.anchor_top = true;
    view_sprite(&view, &sprite, SPRITE_UPRIGHT);
    assert_vec2_near(CORNERS[3], 60.25F, 60);
    assert_false(FLAGS & DRAW_SNAP);
}

TEST(rotated_sprites_turn_about_their_centre_and_snap_only_unturned) {
    begin();
    view_sprite(&view, &sprite, SPRITE_ROTATED);
    assert_true(FLAGS & DRAW_SNAP);
    view_sprite(&view, &sprite, SPRITE_ROTATED_SMOOTHLY);
    assert_false(FLAGS & DRAW_SNAP);
    sprite.rotation.z = HALF_PI;
    sprite.anchor_left = true;
    view_sprite(&view, &sprite, SPRITE_ROTATED);
    assert_vec2_near(CORNERS[0], 115.25F, 40);
    assert_false(FLAGS & DRAW_SNAP);
}

TEST(the_flat_camera_maps_units_to_the_viewports_pixels) {
    begin();
    view_set_viewport(&view, FIELD_RECT);
    view_billboard(&view, &sprite, (Vec2){1, 2});
    assert_vec3_near(CORNERS[0], 123.25F, 63, 0.9994F);
    sprite.rotation = (Vec3){PI, 0, HALF_PI};
    view_sprite(&view, &sprite, SPRITE_PROJECTED);
    assert_vec2_near(CORNERS[0], 127.25F, 56);
}

TEST(shake_and_tint_reach_sprites_but_not_strips) {
    begin();
    view.shake = (Vec2){3, -3};
    view_tint_on(&view, 0x40FF8000);
    sprite.use_color2 = true;
    sprite.color2.argb = 0x80C06040;
    view_sprite(&view, &sprite, SPRITE_UPRIGHT);
    assert_vec2_near(CORNERS[0], 93.25F, 42);
    assert_int_equal(CORNERS[0].color.argb, 0x40FF6000);

    DrawVertex strip[6] = {0};
    sprite_lay_along_u(&sprite, strip, 6);
    assert_near(strip[0].u, 0.3F);
    assert_near(strip[3].u, 0.2F);
    assert_near(strip[3].v, 0.4F);
    sprite_lay_along_v(&sprite, strip, 6);
    view_strip(&view, &sprite, strip, 6);
    assert_int_equal(list.count, 3);
    assert_true(CORNERS[3].x == 0 && CORNERS[3].color.argb == 0xFFFFFFFF);
    assert_near(CORNERS[3].u, 0.3F);
    assert_near(CORNERS[3].v, 0.2F);
}

TEST(blends_above_additive_keep_the_last) {
    begin();
    static const uint8_t BLENDS[] = {2, ANM_BLEND_ADDITIVE, 3, ANM_BLEND_NORMAL};
    for (int i = 0; i < COUNT_OF(BLENDS); i++) {
        sprite.blend = BLENDS[i];
        view_sprite(&view, &sprite, SPRITE_UPRIGHT);
        assert_int_equal(FLAGS & DRAW_ADDITIVE, i == 1 || i == 2);
    }
}

TEST(hidden_clear_and_distant_sprites_are_left_out) {
    begin();
    AnmVm vm = {0};
    view_vm(&view, &vm, SPRITE_UPRIGHT);
    anm_reset(&vm);
    anm_set_sprite(&rig.context, &vm, ANM_ENEMY, 1);
    view_vm_at(&view, &vm, (Vec3){-4, 0, 0}, SPRITE_UPRIGHT);
    sprite.color.a = 0;
    sprite.use_color2 = true;
    sprite.color2.a = 255;
    view_sprite(&view, &sprite, SPRITE_UPRIGHT);
    assert_int_equal(list.count, 0);
    vm.offset.x = 7;
    view_vm_offset(&view, &vm, SPRITE_UPRIGHT);
    assert_vec2_near(CORNERS[0], 5, -2);
}

TEST(ids_do_not_depend_on_what_else_is_drawn) {
    begin();
    view_object(&view, OBJECT_BULLET, 7);
    view_sprite(&view, &sprite, SPRITE_UPRIGHT);
    view_sprite(&view, &sprite, SPRITE_UPRIGHT);
    view_object(&view, OBJECT_ITEM, 7);
    view_sprite(&view, &sprite, SPRITE_UPRIGHT);
    view_object(&view, OBJECT_BULLET, 7);
    view_sprite(&view, &sprite, SPRITE_UPRIGHT);
    assert_int_equal(list.quads[3].id, list.quads[0].id);
    assert_int_not_equal(list.quads[1].id, list.quads[0].id);
    assert_int_not_equal(list.quads[2].id, list.quads[0].id);
}

TEST(a_full_list_counts_what_it_drops) {
    begin();
    for (int i = 0; i < DRAW_LIST_CAPACITY + 2; i++)
        view_sprite(&view, &sprite, SPRITE_UPRIGHT);
    assert_true(list.count == DRAW_LIST_CAPACITY && list.dropped == 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(upright_sprites_keep_their_exact_position_in_the_list),
        cmocka_unit_test(rotated_sprites_turn_about_their_centre_and_snap_only_unturned),
        cmocka_unit_test(the_flat_camera_maps_units_to_the_viewports_pixels),
        cmocka_unit_test(shake_and_tint_reach_sprites_but_not_strips),
        cmocka_unit_test(blends_above_additive_keep_the_last),
        cmocka_unit_test(hidden_clear_and_distant_sprites_are_left_out),
        cmocka_unit_test(ids_do_not_depend_on_what_else_is_drawn),
        cmocka_unit_test(a_full_list_counts_what_it_drops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
