#include "view/view.h"

View view_begin(DrawList *list, const AnmLibrary *library, const AnmShared *shared) {
    draw_list_begin(list, library, shared);
    return view_resume(list);
}

View view_resume(DrawList *list) {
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

// Colours are those of the top left, top right, bottom left and bottom right corners.
static void fill_between(View *view, Vec2 first, Vec2 last, const Color colors[4], unsigned flags) {
    DrawVertex corners[4];
    for (int i = 0; i < 4; i++) {
        Vec3 pos = {i & 1 ? last.x : first.x, i & 2 ? last.y : first.y, 0.0F};
        corners[i] = vertex_at(pos, (Vec2){0}, colors[i].argb);
    }
    view_quad(view, plain_state(flags), corners);
}

void view_fill(View *view, float left, float top, float right, float bottom, uint32_t argb) {
    Color color = {argb};
    if (color.a != 0)
        fill_between(view, (Vec2){view_pixel_edge(left), view_pixel_edge(top)},
                     (Vec2){view_pixel_edge(right), view_pixel_edge(bottom)},
                     (Color[]){color, color, color, color}, 0);
}

static Color shade_at(Gradient gradient, float share) {
    Color from = {gradient.from}, to = {gradient.to}, shade;
    share = fminf(fmaxf(share, 0.0F), 1.0F);
    for (int i = 0; i < 4; i++)
        shade.channels[i] = (uint8_t)rintf((float)from.channels[i] +
                                           (float)(to.channels[i] - from.channels[i]) * share);
    return shade;
}

// The first pixel's edge can lie before the gradient's start, where a vertex would need a colour
// beyond the first. That sliver is a quad of its own.
void view_gradient(View *view, float left, float top, float right, float bottom,
                   Gradient gradient) {
    Vec2 first = {view_pixel_edge(left), view_pixel_edge(top)};
    Vec2 last = {view_pixel_edge(right), view_pixel_edge(bottom)};
    float *near = gradient.sideways ? &first.x : &first.y;
    float *far = gradient.sideways ? &last.x : &last.y;
    float start = gradient.sideways ? left : top;
    float length = (gradient.sideways ? right : bottom) - start;
    const float stops[] = {*near, fminf(fmaxf(*near, start), *far), *far};
    for (int i = 0; i < 2; i++) {
        *near = stops[i];
        *far = stops[i + 1];
        if (*near == *far)
            continue;
        Color from = shade_at(gradient, (*near - start) / length);
        Color to = shade_at(gradient, (*far - start) / length);
        fill_between(view, first, last,
                     gradient.sideways ? (Color[]){from, to, from, to}
                                       : (Color[]){from, from, to, to},
                     gradient.additive ? DRAW_ADDITIVE : 0);
    }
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
