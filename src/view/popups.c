#include "view/popups.h"

#include "sim/world.h"
#include "view/sprite.h"

// Glyphs count from a set's first sprite in ascii.anm, which is its zero.
enum { SMALL_GLYPHS = 0, CRUMBLING_GLYPHS = 11, CRUMBLED_GLYPHS = 21, LARGE_GLYPHS = 136 };
enum { GLYPH_POWER_UP = 10, GLYPH_PLUS = 13, GLYPH_OPEN = 14, GLYPH_CLOSE = 15 };
enum { CRUMBLING_AGE = 52, CRUMBLED_AGE = 56, MOST_GLYPHS = 24 };

#define SMALL_ADVANCE 8.0F
#define LARGE_ADVANCE 7.0F
#define SMALL_DEPTH 0.1F

// Built from its end.
typedef struct Glyphs {
    int count;
    uint8_t reversed[MOST_GLYPHS];
} Glyphs;

static void prepend(Glyphs *glyphs, int glyph) {
    glyphs->reversed[glyphs->count++] = (uint8_t)glyph;
}

static void prepend_number(Glyphs *glyphs, int32_t number) {
    do {
        prepend(glyphs, number % 10);
        number /= 10;
    } while (number);
}

// Faint near the player. Quirk: it compares a place on the screen with one on the field, so the
// faint spot lies above her and to her left.
static uint8_t popup_alpha(const View *view, const Popup *popup) {
    enum { NEAR = 32 * 32, FAR = 64 * 64, FAINTEST = 80, RANGE = 128 };
    Vec2 way = vec2_sub(vec3_xy(view->world->player.pos), popup->pos);
    int square = int_clamp(float_to_int(way.x * way.x + way.y * way.y), NEAR, FAR);
    return (uint8_t)(FAINTEST + (square - NEAR) * RANGE / (FAR - NEAR));
}

// Every glyph is as tall as `sprite` is to begin with.
static void view_glyphs(View *view, const Popup *popup, const Glyphs *glyphs, Sprite sprite,
                        int glyph_set, float advance) {
    float height = sprite.size.y;
    sprite.pos.x = popup->pos.x;
    if (!popup->left_aligned)
        sprite.pos.x -= (float)glyphs->count * advance / 2.0F;
    sprite.pos.y = popup->pos.y;
    sprite.scale = (Vec2){popup->scale, popup->scale};
    sprite.color.argb = popup->color;
    sprite.color.a = popup_alpha(view, popup);
    for (int i = glyphs->count - 1; i >= 0; i--) {
        Sprite glyph = sprite;
        sprite_change(view, &glyph, glyph_set + glyphs->reversed[i]);
        glyph.size.y = height;
        view_sprite(view, &glyph, SPRITE_SNAPPED);
        sprite.pos.x += advance * popup->scale;
    }
}

static void view_score(View *view, const Popup *popup) {
    Glyphs glyphs = {0};
    if (popup->value < 0)
        prepend(&glyphs, GLYPH_POWER_UP);
    else
        prepend_number(&glyphs, popup->value);
    int glyph_set = SMALL_GLYPHS;
    if (popup->age.current >= CRUMBLING_AGE)
        glyph_set = popup->age.current < CRUMBLED_AGE ? CRUMBLING_GLYPHS : CRUMBLED_GLYPHS;
    Sprite sprite = sprite_from_file(view, ANM_ASCII, SMALL_GLYPHS);
    sprite.pos.z = SMALL_DEPTH;
    view_glyphs(view, popup, &glyphs, sprite, glyph_set, SMALL_ADVANCE);
}

static void view_large(View *view, const Popup *popup) {
    Glyphs glyphs = {0};
    if (popup->total > 0) {
        prepend(&glyphs, GLYPH_CLOSE);
        prepend_number(&glyphs, popup->total);
        prepend(&glyphs, GLYPH_OPEN);
    }
    prepend_number(&glyphs, int_max(popup->value, 0));
    prepend(&glyphs, GLYPH_PLUS);
    Sprite sprite = sprite_from_file(view, ANM_ASCII, LARGE_GLYPHS);
    view_glyphs(view, popup, &glyphs, sprite, LARGE_GLYPHS, LARGE_ADVANCE);
}

static void fill_if_any(View *view, float left, float top, float right, float bottom,
                        uint32_t argb) {
    if (left < right && top < bottom)
        view_fill(view, left, top, right, bottom, argb);
}

// A sprite with a round hole, and black on its four sides. The original lets the two overlap, which
// shows as a dark seam unless the black is solid.
static void view_darkness(View *view) {
    const Darkness *darkness = &view->world->darkness;
    if (darkness->alpha <= 0)
        return;
    const float field_right = FIELD_LEFT + FIELD_WIDTH, field_bottom = FIELD_TOP + FIELD_HEIGHT;
    Vec2 center = vec2_add(vec3_xy(darkness->hole.pos), view->shake);
    float left = center.x - darkness->radius, right = center.x + darkness->radius;
    uint32_t black = (uint32_t)darkness->alpha << 24;
    view_object(view, OBJECT_POPUP, POPUP_CAPACITY);
    fill_if_any(view, FIELD_LEFT, FIELD_TOP, left, field_bottom, black);
    fill_if_any(view, right, FIELD_TOP, field_right, field_bottom, black);
    Sprite hole = sprite_of(view, &darkness->hole);
    Vec2 reach = {darkness->radius, darkness->radius};
    left = fmaxf(left, FIELD_LEFT);
    right = fminf(right, field_right);
    fill_if_any(view, left, FIELD_TOP, right, center.y - darkness->radius, black);
    fill_if_any(view, left, center.y + darkness->radius, right, field_bottom, black);
    if (darkness->radius > 0.0F)
        view_sprite_within(view, &hole, vec2_sub(center, reach), vec2_add(center, reach));
}

static void view_range(View *view, int first, int end, void (*draw)(View *, const Popup *)) {
    const Popups *popups = &view->world->popups;
    for (int slot = slot_set_next(popups->live, end, first); slot < end;
         slot = slot_set_next(popups->live, end, slot + 1)) {
        view_object(view, OBJECT_POPUP, slot);
        if (!popup_is_pending(popups, slot))
            draw(view, &popups->slots[slot]);
    }
}

void view_popups(View *view) {
    view->depth_test = false;
    view_range(view, 0, POPUP_FIRST_LARGE, view_score);
    view_darkness(view);
    view_range(view, POPUP_FIRST_LARGE, POPUP_CAPACITY, view_large);
    view->shake = (Vec2){0};
}
