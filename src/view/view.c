#include "view/view.h"

View view_begin(DrawList *list, const AnmLibrary *library, const AnmShared *shared) {
    draw_list_begin(list, library, shared);
    View view = {.list = list, .effect_level = EFFECT_LEVEL_ALL, .billboard_right = {.x = 1.0F}};
    view_set_viewport(&view, SCREEN_RECT);
    return view;
}

void view_set_viewport(View *view, DrawRect viewport) {
    view->viewport = viewport;
    view->edges =
        (Lanes){(float)(viewport.x - 1), (float)(viewport.y - 1),
                (float)-(viewport.x + viewport.width), (float)-(viewport.y + viewport.height)};
    view->camera =
        projection_flat((Vec2){viewport.x, viewport.y}, (Vec2){viewport.width, viewport.height});
}

void view_quad(View *view, DrawState state, const DrawVertex corners[4]) {
    Lanes points[4];
    for (int i = 0; i < 4; i++)
        points[i] = lanes_load(&corners[i]);
    DrawQuad *quad = view_place_quad(view, state, points);
    if (quad)
        memcpy(quad->corners, corners, sizeof quad->corners);
}

static void add_clearing(View *view, uint8_t flags, uint32_t argb) {
    DrawQuad *quad = draw_list_add(view->list);
    if (quad)
        *quad = (DrawQuad){
            .state = {.viewport = view->viewport, .slot = DRAW_SLOT_NONE, .flags = flags},
            .corners[0].color.argb = argb,
        };
}

void view_clear(View *view, uint32_t argb) {
    add_clearing(view, DRAW_CLEAR_COLOR, argb);
}

void view_clear_depth(View *view) {
    add_clearing(view, DRAW_CLEAR_DEPTH, 0);
}

static DrawState plain_state(unsigned flags) {
    return (DrawState){.slot = DRAW_SLOT_NONE,
                       .flags = (uint8_t)flags,
                       .color_operation = DRAW_VERTEX_ONLY,
                       .alpha_operation = DRAW_VERTEX_ONLY};
}

// The edge of the first pixel whose centre is not before the coordinate. A rectangle with such
// edges covers the original's pixels exactly, at any resolution.
static float pixel_edge(float coordinate) {
    return ceilf(coordinate) - 0.5F;
}

void view_fill_shaded(View *view, float left, float top, float right, float bottom,
                      const uint32_t argb[4]) {
    DrawVertex corners[4];
    for (int i = 0; i < 4; i++) {
        Vec3 pos = {pixel_edge(i & 1 ? right : left), pixel_edge(i & 2 ? bottom : top), 0.0F};
        corners[i] = vertex_at(pos, (Vec2){0}, argb[i]);
    }
    view_quad(view, plain_state(0), corners);
}

void view_fill(View *view, float left, float top, float right, float bottom, uint32_t argb) {
    if ((Color){argb}.a != 0)
        view_fill_shaded(view, left, top, right, bottom, (uint32_t[]){argb, argb, argb, argb});
}

void view_flash(View *view, uint32_t argb) {
    enum { CALMING = 6 };
    Color color = {argb};
    if (view->list->wishes.calm)
        color.a /= CALMING;
    view_fill(view, FIELD_LEFT, FIELD_TOP, FIELD_LEFT + FIELD_WIDTH, FIELD_TOP + FIELD_HEIGHT,
              color.argb);
}

void view_triangle_strip(View *view, DrawState state, const DrawVertex *vertices, int count) {
    for (int i = 0; i + 2 < count; i += 2) {
        const DrawVertex *last = &vertices[int_min(i + 3, count - 1)];
        view_quad(view, state,
                  (DrawVertex[]){vertices[i], vertices[i + 1], vertices[i + 2], *last});
    }
}

void view_plain_strip(View *view, const DrawVertex *vertices, int count, unsigned flags) {
    view_triangle_strip(view, plain_state(flags), vertices, count);
}

void view_plain_fan(View *view, const DrawVertex *vertices, int count, unsigned flags) {
    for (int i = 1; i + 1 < count; i += 2) {
        const DrawVertex *last = &vertices[int_min(i + 2, count - 1)];
        view_quad(view, plain_state(flags),
                  (DrawVertex[]){vertices[i], vertices[i + 1], vertices[0], *last});
    }
}

void view_picture(View *view, const Picture *picture, int x, int y) {
    if (!picture->identity)
        return;
    view->list->picture = *picture;
    DrawVertex corners[4];
    for (int i = 0; i < 4; i++) {
        Vec2 uv = {i & 1 ? 1.0F : 0.0F, i & 2 ? 1.0F : 0.0F};
        Vec3 pos = {uv.x * (float)picture->width - (float)x,
                    uv.y * (float)picture->height - (float)y, 0.0F};
        corners[i] = vertex_at(pos, uv, 0xFFFFFFFF);
    }
    DrawState state = {.slot = DRAW_SLOT_PICTURE,
                       .flags = DRAW_SNAP,
                       .color_operation = DRAW_TEXTURE_ONLY,
                       .alpha_operation = DRAW_VERTEX_ONLY};
    view_quad(view, state, corners);
}
