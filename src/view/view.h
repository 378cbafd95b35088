// Drawing into a draw list, with the state that the original keeps between draws. Positions are
// screen pixels: add the field's corner to gameplay positions. Sprites are in sprite.h.
#pragma once

#include "base/lanes.h"
#include "formats/config.h"
#include "sim/sim.h"
#include "view/draw_list.h"

#define SCREEN_RECT ((DrawRect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT})
#define FIELD_RECT ((DrawRect){FIELD_LEFT, FIELD_TOP, FIELD_WIDTH, FIELD_HEIGHT})

// The kinds of thing that keep their draw-list ids from frame to frame.
typedef enum ViewObject {
    OBJECT_NONE,
    OBJECT_SCENERY,
    OBJECT_BACKDROP,
    OBJECT_ENEMY,
    OBJECT_PLAYER,
    OBJECT_SHOT,
    OBJECT_BOMB,
    OBJECT_EFFECT,
    OBJECT_ITEM,
    OBJECT_LASER,
    OBJECT_BULLET,
    OBJECT_POPUP,
    OBJECT_HUD,
    OBJECT_MENU,
} ViewObject;

typedef struct View {
    DrawList *list;
    const World *world;   // NULL in menus
    const Assets *assets; // NULL in menus
    EffectLevel effect_level;

    // Any view may change these, and they hold until changed again.
    Vec2 shake;  // moves sprites, but not strips, fans and rectangles
    bool tinted; // likewise
    Color tint;
    bool depth_test;
    Projection camera;    // for billboards and 3D quads; view_set_viewport makes it flat
    Vec3 billboard_right; // a billboard is as large as this vector looks

    DrawRect viewport;
    Lanes edges;   // just outside it: left, top, and the negatives of right and bottom
    bool additive; // the last blend, which some sprites inherit
    uint32_t next_id;
} View;

// Empties the list. The view starts with the whole screen, all effects, and no World.
View view_begin(DrawList *list, const AnmLibrary *library, const AnmShared *shared);
// The same, but it draws over what the list holds.
View view_resume(DrawList *list);

void view_set_viewport(View *view, DrawRect viewport);

// 0x80 in a channel changes nothing.
static inline void view_tint_on(View *view, uint32_t argb) {
    view->tinted = true;
    view->tint.argb = argb;
}

static inline void view_tint_off(View *view) {
    view->tinted = false;
}

// Names what is drawn from now on. Its quads are numbered in the order they are drawn.
static inline void view_object(View *view, ViewObject kind, int slot) {
    enum { KIND_SHIFT = 28, SLOT_SHIFT = 10, SLOT_MASK = (1 << (KIND_SHIFT - SLOT_SHIFT)) - 1 };
    view->next_id = kind ? (uint32_t)kind << KIND_SHIFT | (slot & SLOT_MASK) << SLOT_SHIFT : 0;
}

// The viewport's edges that a point (x, y, z, w) lies beyond. That holds behind the camera too.
static inline LaneMask view_edges_passed(const View *view, Lanes point) {
    Lanes mirrored = (Lanes){point[0], point[1], point[0], point[1]} * (Lanes){1, 1, -1, -1};
    return mirrored < view->edges * point[3];
}

// Adds a quad with these corners, under the view's viewport, depth test and object. The caller
// gives the corners their texture coordinates and colours. NULL when it would not show.
static inline DrawQuad *view_place_quad(View *view, DrawState state, const Lanes points[4]) {
    uint32_t id = view->next_id ? view->next_id++ : 0;
    LaneMask passed = view_edges_passed(view, points[0]);
    if (lanes_any(passed) &&
        lanes_any(passed & view_edges_passed(view, points[1]) & view_edges_passed(view, points[2]) &
                  view_edges_passed(view, points[3])))
        return NULL;
    DrawQuad *quad = draw_list_add(view->list);
    if (!quad)
        return NULL;
    view->additive = state.flags & DRAW_ADDITIVE;
    state.viewport = view->viewport;
    state.flags |= view->depth_test ? DRAW_DEPTH_TEST : 0;
    quad->id = id;
    quad->state = state;
    for (int i = 0; i < 4; i++)
        lanes_store(&quad->corners[i], points[i]);
    return quad;
}

// The same, with whole corners.
void view_quad(View *view, DrawState state, const DrawVertex corners[4]);
void view_triangle_strip(View *view, DrawState state, const DrawVertex *vertices, int count);

static inline DrawVertex vertex_at(Vec3 pos, Vec2 uv, uint32_t argb) {
    return (DrawVertex){pos.x, pos.y, pos.z, 1.0F, uv.x, uv.y, {argb}};
}

// Replaces the viewport's pixels, whatever the colour's alpha.
void view_clear(View *view, uint32_t argb);
void view_clear_depth(View *view);

// The edge of the first pixel whose centre is not before the coordinate. A rectangle with such
// edges covers the original's pixels exactly, at any resolution.
static inline float view_pixel_edge(float coordinate) {
    return ceilf(coordinate) - 0.5F;
}

typedef struct Gradient {
    uint32_t from, to;
    bool sideways; // from left to right, and otherwise downwards
    bool additive;
} Gradient;

void view_fill(View *view, float left, float top, float right, float bottom, uint32_t argb);
// A bright colour over the whole field, as faint as the player wishes.
void view_flash(View *view, uint32_t argb);
void view_gradient(View *view, float left, float top, float right, float bottom, Gradient gradient);
// Untextured triangles. `flags` may hold DRAW_ADDITIVE and DRAW_DEPTH_WRITE.
void view_plain_strip(View *view, const DrawVertex *vertices, int count, unsigned flags);
void view_plain_fan(View *view, const DrawVertex *vertices, int count, unsigned flags);

// Copies a picture to the screen, with its pixel (x, y) in the corner. A frame can have one.
void view_picture(View *view, const Picture *picture, int x, int y);
