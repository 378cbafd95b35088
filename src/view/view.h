// Drawing into a draw list, with the state that the original keeps between draws. Positions are
// screen pixels: add the field's corner to gameplay positions. Sprites are in sprite.h.
#pragma once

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
    bool additive; // the last blend, which some sprites inherit
    uint32_t next_id;
} View;

// Empties the list. The view starts with the whole screen, all effects, and no World.
View view_begin(DrawList *list, const AnmLibrary *library, const AnmShared *shared);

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

// Adds a quad, under the view's viewport, depth test and object.
void view_quad(View *view, DrawState state, const DrawVertex corners[4]);
void view_triangle_strip(View *view, DrawState state, const DrawVertex *vertices, int count);

static inline DrawVertex vertex_at(Vec3 pos, Vec2 uv, uint32_t argb) {
    return (DrawVertex){pos.x, pos.y, pos.z, 1.0F, uv.x, uv.y, {argb}};
}

// Replaces the viewport's pixels, whatever the colour's alpha.
void view_clear(View *view, uint32_t argb);
void view_clear_depth(View *view);

void view_fill(View *view, float left, float top, float right, float bottom, uint32_t argb);
// A bright colour over the whole field, as faint as the player wishes.
void view_flash(View *view, uint32_t argb);
// Colours of the top left, top right, bottom left and bottom right corners.
void view_fill_shaded(View *view, float left, float top, float right, float bottom,
                      const uint32_t argb[4]);
// Untextured triangles. `flags` may hold DRAW_ADDITIVE and DRAW_DEPTH_WRITE.
void view_plain_strip(View *view, const DrawVertex *vertices, int count, unsigned flags);
void view_plain_fan(View *view, const DrawVertex *vertices, int count, unsigned flags);

// Copies a picture to the screen, with its pixel (x, y) in the corner. A frame can have one.
void view_picture(View *view, const Picture *picture, int x, int y);
