#include <GLES3/gl3.h>
#include <stb/stb_image_write.h>
#include <stdlib.h>

#include "support/screen.h"
#include "support/sprite_file.h"
#include "view/sprite.h"

static SpriteRig rig;
static DrawList list;
static View view;

static const uint32_t TEXELS[] = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0x80FFFFFF};

static void restart(uint32_t background) {
    view = view_begin(&list, &rig.library, &rig.shared);
    view_clear(&view, background);
    view_clear_depth(&view);
}

// The sprites are the whole 2 by 2 texture, and its red, green and translucent white texels.
static void begin(uint32_t background) {
    sprite_rig_reset(&rig);
    SpriteFile file = {.width = 2,
                       .height = 2,
                       .pixels = TEXELS,
                       .sprites = {{0, 0, 2, 2}, {0, 0, 1, 1}, {1, 0, 1, 1}, {1, 1, 1, 1}}};
    sprite_file_load(&rig.library, ANM_ENEMY, &file);
    restart(background);
}

static Sprite sprite_at(AnmSlot slot, int number, float x, float y) {
    Sprite sprite = sprite_from_file(&view, slot, number);
    sprite.anchor_left = sprite.anchor_top = true;
    sprite.pos = (Vec3){x, y, 0};
    return sprite;
}

static void put(Sprite sprite) {
    view_sprite(&view, &sprite, SPRITE_SNAPPED);
}

static bool is_close(uint32_t actual, uint32_t rgb) {
    for (int i = 0; i < 3; i++)
        if (abs((Color){actual}.channels[i] - (Color){rgb}.channels[i]) > 1)
            return false;
    return actual >> 24 == 0xFF;
}

#define assert_pixel(x, y, rgb)                                                                    \
    do {                                                                                           \
        if (!is_close(screen_pixel(x, y), rgb))                                                    \
            fail_msg("the pixel is %08X, not %06X", screen_pixel(x, y), (unsigned)(rgb));          \
    } while (0)

TEST(snapped_sprites_copy_their_texels) {
    begin(0);
    put(sprite_at(ANM_ENEMY, 0, 10.5F, 19.6F));
    screen_draw(&list);
    assert_pixel(10, 20, 0xFF0000);
    assert_pixel(11, 20, 0x00FF00);
    assert_pixel(10, 21, 0x0000FF);
    assert_pixel(11, 21, 0x808080);
    assert_pixel(9, 20, 0);
    assert_pixel(12, 20, 0);
}

TEST(unsnapped_sprites_are_filtered_wrapped_and_filled_from_the_top_left) {
    begin(0);
    Sprite sprite = sprite_at(ANM_ENEMY, 0, 10, 19.5F);
    view_sprite(&view, &sprite, SPRITE_UPRIGHT);
    sprite.pos = (Vec3){29.5F, 20, 0};
    view_sprite(&view, &sprite, SPRITE_UPRIGHT);
    screen_draw(&list);
    assert_pixel(10, 20, 0x808000);
    assert_pixel(12, 20, 0);
    assert_pixel(30, 20, 0x800080);
    assert_pixel(30, 22, 0);
}

TEST(sixteen_bit_textures_reach_the_screen) {
    begin(0);
    SpriteFile file = {1, 1, ANM_FORMAT_ARGB4444, &(uint16_t){0xF48C}, .sprites = {{0, 0, 1, 1}}};
    sprite_file_load(&rig.library, ANM_ENEMY, &file);
    put(sprite_at(ANM_ENEMY, 0, 0, 0));
    screen_draw(&list);
    assert_pixel(0, 0, 0x4488CC);
}

TEST(blends_and_fills_share_one_draw_call) {
    begin(0x404040);
    Sprite sprite = sprite_at(ANM_ENEMY, 3, 0, 0);
    sprite.color.argb = 0xFFFF8000;
    put(sprite);
    view_fill(&view, 2, 0, 3, 1, 0x80000000);
    sprite.pos.x = 1;
    sprite.blend = ANM_BLEND_ADDITIVE;
    sprite.no_depth_write = true;
    put(sprite);
    screen_draw(&list);
    assert_pixel(0, 0, 0xA06020);
    assert_pixel(1, 0, 0xC08040);
    assert_pixel(2, 0, 0x202020);
    RenderStats stats = renderer_stats(screen_renderer());
    assert_true(stats.draw_calls == 1 && stats.vertex_uploads == 1);
}

TEST(colour_and_alpha_have_their_own_operations) {
    begin(0);
    for (int i = 0; i < 9; i++) {
        Sprite sprite = sprite_at(ANM_ENEMY, 0, (float)(i * 2), 0);
        sprite.color.argb = 0x40804020;
        put(sprite);
        list.quads[list.count - 1].state.color_operation = i % 3;
        list.quads[list.count - 1].state.alpha_operation = i / 3;
    }
    screen_draw(&list);
    static const uint32_t OVER_RED[] = {0x200000, 0x201008, 0x400000, 0x200000, 0x201008,
                                        0x400000, 0x800000, 0x804020, 0xFF0000};
    static const uint32_t OVER_WHITE[] = {0x100804, 0x100804, 0x202020, 0x201008, 0x201008,
                                          0x404040, 0x402010, 0x402010, 0x808080};
    for (int i = 0; i < 9; i++) {
        assert_pixel(i * 2, 0, OVER_RED[i]);
        assert_pixel(i * 2 + 1, 1, OVER_WHITE[i]);
    }
}

TEST(alphas_below_four_are_dropped) {
    begin(0);
    view_fill(&view, 0, 0, 1, 1, 0x03FFFFFF);
    view_fill(&view, 1, 0, 2, 1, 0x04FFFFFF);
    screen_draw(&list);
    assert_pixel(0, 0, 0);
    assert_pixel(1, 0, 0x040404);
}

TEST(the_viewport_clips_and_the_rest_keeps_the_last_frame) {
    begin(0x112233);
    screen_draw(&list);
    view = view_begin(&list, &rig.library, &rig.shared);
    view_set_viewport(&view, FIELD_RECT);
    view_fill(&view, 0, 0, 640, 480, 0xFFFFFFFF);
    screen_draw(&list);
    assert_pixel(31, 16, 0x112233);
    assert_pixel(32, 15, 0x112233);
    assert_pixel(32, 16, 0xFFFFFF);
    assert_pixel(415, 463, 0xFFFFFF);
    assert_pixel(415, 464, 0x112233);
}

TEST(a_fan_covers_all_its_triangles) {
    begin(0);
    static const Vec3 POINTS[] = {{50, 50, 0}, {50, 0, 0}, {99, 50, 0}, {50, 99, 0}, {0, 50, 0}};
    DrawVertex fan[COUNT_OF(POINTS)];
    for (int i = 0; i < COUNT_OF(POINTS); i++)
        fan[i] = vertex_at(POINTS[i], (Vec2){0}, 0x80FFFFFF);
    view_plain_fan(&view, fan, COUNT_OF(fan), 0);
    screen_draw(&list);
    assert_pixel(60, 40, 0x808080);
    assert_pixel(60, 60, 0x808080);
    assert_pixel(40, 60, 0x808080);
    assert_pixel(40, 40, 0);
}

TEST(depth_is_tested_against_what_was_written) {
    begin(0);
    for (int x = 0; x < 2; x++) {
        Sprite near = sprite_at(ANM_ENEMY, 1, (float)x, 0);
        Sprite far = sprite_at(ANM_ENEMY, 2, (float)x, 0);
        near.no_depth_write = x;
        far.pos.z = 0.5F;
        view.depth_test = false;
        put(near);
        view.depth_test = true;
        put(far);
    }
    screen_draw(&list);
    assert_pixel(0, 0, 0xFF0000);
    assert_pixel(1, 0, 0x00FF00);
}

// A floor 100 below the eye, from behind it to far beyond the fog. The row r below the horizon
// shows it at a depth of 22400 / r.
TEST(fog_follows_each_pixels_eye_depth) {
    begin(0);
    view_set_viewport(&view, FIELD_RECT);
    Projection camera = projection_of_field((Vec3){0}, (Vec3){0, 0, 1}, (Vec3){0, 1, 0}, HALF_PI);
    list.fog = (Fog){{0xFF0000FF}, 200, 600};
    Sprite floor = sprite_from_file(&view, ANM_ENEMY, 1);
    floor.pos.y = -100;
    floor.rotation.x = HALF_PI;
    floor.scale = (Vec2){4000, 4000};
    view_surface(&view, &floor, &camera);
    list.quads[list.count - 1].state.color_operation = DRAW_VERTEX_ONLY;
    list.quads[list.count - 1].state.alpha_operation = DRAW_VERTEX_ONLY;
    screen_draw(&list);
    assert_pixel(224, 240 + 200, 0xFFFFFF);
    assert_pixel(224, 240 + 56, 0x8080FF);
    assert_pixel(40, 240 + 56, 0x8080FF);
    assert_pixel(224, 240 + 30, 0x0000FF);
    assert_pixel(224, 240 + 12, 0); // past the far plane
    assert_pixel(224, 100, 0);
}

TEST(a_larger_frame_keeps_sprites_from_their_neighbours_in_one_upload) {
    begin(0);
    put(sprite_at(ANM_ENEMY, 1, 10, 20));
    put(sprite_at(ANM_ENEMY, 2, 12, 20));
    for (int scale = 2; scale >= 1; scale--) {
        Error error;
        assert_true(renderer_resize(screen_renderer(), 640 * scale, 480 * scale, &error));
        screen_draw(&list);
        assert_pixel(10, 20, 0xFF0000);
        assert_pixel(11, 20, 0);
        assert_pixel(12, 20, 0x00FF00);
        assert_int_equal(renderer_stats(screen_renderer()).vertex_uploads, 1);
    }
}

typedef struct Ink {
    int left, right;
    uint32_t hash;
    bool has_red, has_black;
} Ink;

static Ink write_line(AnmTextStyle style, const char *text) {
    sprite_rig_reset(&rig);
    SpriteFile file = {.width = 512, .height = 64, .sprites = {{0, 18, 320, 17}}};
    sprite_file_load(&rig.library, ANM_TEXT, &file);
    AnmVm vm = {0};
    anm_set_sprite(&rig.context, &vm, ANM_TEXT, 0);
    style.rgb = 0xFF0000;
    if (text)
        anm_write_text(&rig.context, &vm, style, text);
    restart(0x0000FF);
    put(sprite_at(ANM_TEXT, 0, 0, 0));
    screen_draw(&list);
    Ink ink = {.left = SCREEN_WIDTH};
    for (int i = 0; i < SCREEN_WIDTH * 20; i++) {
        Color pixel = {screen_pixel(i % SCREEN_WIDTH, i / SCREEN_WIDTH)};
        if (pixel.argb == 0xFF0000FF)
            continue;
        ink.left = int_min(ink.left, i % SCREEN_WIDTH);
        ink.right = int_max(ink.right, i % SCREEN_WIDTH);
        ink.hash = ink.hash * 31 + pixel.argb;
        ink.has_red |= pixel.r > 160;
        ink.has_black |= pixel.r < 40 && pixel.b < 40;
    }
    return ink;
}

TEST(text_is_coloured_outlined_and_aligned_in_cells) {
    static const char KANJI[] = "\x89\x69\x96\xE9";
    Ink left = write_line((AnmTextStyle){0}, KANJI);
    assert_true(left.has_red && left.has_black);
    assert_in_range(left.left, 0, 2);
    assert_in_range(left.right, 27, 30);
    assert_int_equal(write_line((AnmTextStyle){.utf8 = true}, "永夜").hash, left.hash);
    assert_int_equal(write_line((AnmTextStyle){.align = ANM_ALIGN_RIGHT}, KANJI).left,
                     left.left + 290);
    assert_int_equal(write_line((AnmTextStyle){.align = ANM_ALIGN_CENTER}, KANJI).left,
                     left.left + 145);
    assert_in_range(write_line((AnmTextStyle){0}, "MMMM").right, 27, 30);
}

TEST(text_goes_when_its_record_does) {
    assert_true(write_line((AnmTextStyle){0}, "broken \x89").has_red);
    assert_int_equal(write_line((AnmTextStyle){0}, NULL).hash, 0);
}

TEST(a_copied_sprite_is_undone_with_its_record) {
    begin(0);
    anm_copy_sprite(&rig.context, ANM_ENEMY, 2, 1);
    put(sprite_at(ANM_ENEMY, 1, 0, 0));
    screen_draw(&list);
    assert_pixel(0, 0, 0x00FF00);
    anm_forget_slot(&rig.shared, ANM_ENEMY);
    screen_draw(&list);
    assert_pixel(0, 0, 0xFF0000);
}

TEST(a_capture_keeps_the_last_frame_or_after_a_lost_context_this_one) {
    begin(0x102030);
    SpriteFile file = {.width = 4, .height = 4, .sprites = {{0, 0, 4, 4}}};
    sprite_file_load(&rig.library, ANM_CAPTURE, &file);
    view_fill(&view, 100, 100, 108, 104, 0xFFFF0000);
    screen_draw(&list);
    anm_capture_screen(&rig.context, (AnmRect){100, 100, 8, 8}, (AnmRect){0, 0, 4, 4});
    restart(0x00FF00);
    put(sprite_at(ANM_CAPTURE, 0, 0, 0));
    put(sprite_at(ANM_ENEMY, 1, 9, 0));
    for (int frame = 0; frame < 2; frame++) {
        screen_draw(&list);
        assert_pixel(1, 1, 0xFF0000);
        assert_pixel(1, 2, 0x102030);
    }
    Error error;
    assert_true(renderer_restore(screen_renderer(), &error));
    screen_draw(&list);
    assert_pixel(1, 1, 0x00FF00);
    assert_pixel(9, 0, 0xFF0000);
}

static void append(void *buffer, void *data, int size) {
    buffer_append(buffer, data, (size_t)size);
}

TEST(pictures_are_copied_from_an_offset) {
    static const uint8_t RGBA[] = {1, 2, 3, 255, 40, 50, 60, 0};
    Buffer png = {0};
    Buffer jpeg = {0};
    stbi_write_png_to_func(append, &png, 1, 2, 4, RGBA, 0);
    stbi_write_jpg_to_func(append, &jpeg, 1, 1, 3, (uint8_t[]){90, 90, 90}, 100);
    Picture picture;
    Error error;
    assert_false(picture_from_bytes((Bytes){RGBA, sizeof RGBA}, &picture, &error));
    assert_true(picture_from_bytes(buffer_bytes(&png), &picture, &error));
    begin(0xFFFFFF);
    view_picture(&view, &picture, 0, 1);
    screen_draw(&list);
    assert_pixel(0, 0, 0x28323C);
    assert_pixel(0, 1, 0xFFFFFF);
    assert_true(picture_from_bytes(buffer_bytes(&jpeg), &picture, &error));
    restart(0);
    view_picture(&view, &picture, 0, 0);
    screen_draw(&list);
    assert_pixel(0, 0, 0x5A5A5A);
    buffer_free(&png);
    buffer_free(&jpeg);
}

static uint32_t window_pixel(int x, int y_from_bottom) {
    uint8_t rgba[4];
    glReadPixels(x, y_from_bottom, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    return (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
}

TEST(the_window_shows_the_frame_upright_between_bars) {
    begin(0x0000FF);
    view_fill(&view, 0, 0, 640, 240, 0xFFFF0000);
    screen_draw(&list);
    renderer_present(screen_renderer(), 400, 240);
    assert_int_equal(window_pixel(39, 200), 0);
    assert_int_equal(window_pixel(40, 200), 0xFF0000);
    assert_int_equal(window_pixel(359, 40), 0x0000FF);
    assert_int_equal(window_pixel(360, 40), 0);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snapped_sprites_copy_their_texels),
        cmocka_unit_test(unsnapped_sprites_are_filtered_wrapped_and_filled_from_the_top_left),
        cmocka_unit_test(sixteen_bit_textures_reach_the_screen),
        cmocka_unit_test(blends_and_fills_share_one_draw_call),
        cmocka_unit_test(colour_and_alpha_have_their_own_operations),
        cmocka_unit_test(alphas_below_four_are_dropped),
        cmocka_unit_test(the_viewport_clips_and_the_rest_keeps_the_last_frame),
        cmocka_unit_test(a_fan_covers_all_its_triangles),
        cmocka_unit_test(depth_is_tested_against_what_was_written),
        cmocka_unit_test(fog_follows_each_pixels_eye_depth),
        cmocka_unit_test(a_larger_frame_keeps_sprites_from_their_neighbours_in_one_upload),
        cmocka_unit_test(text_is_coloured_outlined_and_aligned_in_cells),
        cmocka_unit_test(text_goes_when_its_record_does),
        cmocka_unit_test(a_copied_sprite_is_undone_with_its_record),
        cmocka_unit_test(a_capture_keeps_the_last_frame_or_after_a_lost_context_this_one),
        cmocka_unit_test(pictures_are_copied_from_an_offset),
        cmocka_unit_test(the_window_shows_the_frame_upright_between_bars),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
