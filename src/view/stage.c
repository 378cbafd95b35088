#include "view/stage.h"

#include "sim/assets.h"
#include "sim/stage/scenery.h"
#include "sim/world.h"
#include "view/effects.h"
#include "view/sprite.h"

#define MIRROR_MASK_DEPTH 0.8F
#define MIRRORED_BACK_DEPTH 0.7F
#define MIRRORED_FRONT_DEPTH 0.6F
#define MIRRORED_COLOR 0xFFE0C0C0U
#define SQRT_HALF 0.70710683F

// The last surface whose texture was placed.
typedef struct TexturePlacing {
    const AnmSprite *rect;
    Vec2 uv_offset;
} TexturePlacing;

static void fill_field(View *view, uint32_t argb) {
    view_fill(view, FIELD_LEFT, FIELD_TOP, FIELD_LEFT + FIELD_WIDTH, FIELD_TOP + FIELD_HEIGHT,
              argb);
}

static void draw_backdrops(View *view, const Stage *stage) {
    for (int i = 0; i < STAGE_BACKDROP_COUNT; i++) {
        view_object(view, OBJECT_BACKDROP, i);
        if (stage->backdrops[i].sprite > 0)
            view_vm(view, &stage->backdrops[i], SPRITE_ROTATED);
    }
    if (stage->has_ring)
        view_effect_ring(view, &view->world->effects.slots[EFFECT_FIRST_FIXED + FIXED_STAGE_RING]);
    view_object(view, OBJECT_NONE, 0);
}

// A translucent colour lets the last frame show through, which some stages use as a blur.
static void clear_field(View *view, Color color) {
    if (color.a == UINT8_MAX)
        view_clear(view, color.argb);
    else
        fill_field(view, color.argb);
    view_clear_depth(view);
}

// Quirk: surfaces of the same sprite share the first one's texture offset unless they are shifted
// sideways, because the original tests the horizontal offset twice.
static void draw_surface(View *view, Sprite *sprite, const Projection *camera,
                         TexturePlacing *placing) {
    if (!sprite_shows(sprite))
        return;
    if (sprite->rect != placing->rect || sprite->uv_offset.x != 0.0F)
        *placing = (TexturePlacing){sprite->rect, sprite->uv_offset};
    sprite->uv_offset = placing->uv_offset;
    view_surface(view, sprite, camera);
}

static void draw_ribbon(View *view, const Sprite *sprite, const SceneryPiece *piece) {
    if (!sprite_shows(sprite))
        return;
    DrawVertex corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = vertex_at(piece->corners[i], sprite_uv(sprite, i), piece->colors[i / 2].argb);
    view_strip(view, sprite, corners, 4);
}

static void draw_scenery(View *view, const Stage *stage) {
    const Projection flat = view->camera;
    TexturePlacing placing = {0};
    SceneryWalk walk;
    scenery_walk_begin(&walk, stage, view->world->game.stage, &view->assets->std,
                       view->list->library);
    for (SceneryPiece piece; scenery_walk_next(&walk, &piece);) {
        const AnmVm *vm = &stage->quads[piece.quad];
        Sprite sprite = sprite_of(view, vm);
        sprite.pos = piece.pos;
        sprite.scale = piece.scale;
        view_object(view, OBJECT_SCENERY, piece.instance);
        view->next_id += (uint32_t)piece.quad;
        if (piece.kind == SCENERY_SURFACE) {
            Projection camera = scenery_camera(&walk);
            draw_surface(view, &sprite, &camera, &placing);
        } else if (piece.kind == SCENERY_BILLBOARD) {
            sprite.color = piece.colors[0];
            view_sprite(view, &sprite, SPRITE_UPRIGHT);
        } else {
            draw_ribbon(view, &sprite, &piece);
        }
    }
    view->camera = scenery_camera(&walk);
    view_background_effects(view);
    view->camera = flat;
}

// Pushes the depth back in the band between the squares inscribed in the two warp rings.
static void draw_mirror_mask(View *view) {
    static const Vec2 CORNERS[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    const Effect *fixed = &view->world->effects.slots[EFFECT_FIRST_FIXED];
    Vec2 center = vec2_add(vec3_xy(fixed[FIXED_INNER_WARP].pos), (Vec2){FIELD_LEFT, FIELD_TOP});
    DrawVertex band[2 * COUNT_OF(CORNERS)];
    for (int i = 0; i < COUNT_OF(band); i++) {
        float radius = fixed[i % 2 ? FIXED_OUTER_WARP : FIXED_INNER_WARP].vm.pos.x;
        Vec2 corner = vec2_add(center, vec2_scale(CORNERS[i / 2], radius * SQRT_HALF));
        band[i] = vertex_at(vec2_with_z(corner, MIRROR_MASK_DEPTH), (Vec2){0}, 0xFF000000);
    }
    view_plain_strip(view, band, COUNT_OF(band),
                     DRAW_DEPTH_WRITE | (view->additive ? DRAW_ADDITIVE : 0));
}

// Only in that band do the reversed copies pass the depth test.
static void draw_mirrored(View *view, const SpellBackground *spell) {
    view_object(view, OBJECT_BACKDROP, STAGE_BACKDROP_COUNT + SPELL_BACKGROUND_VM_COUNT);
    draw_mirror_mask(view);
    Sprite back = sprite_of(view, &spell->vms[0]);
    back.scale = vec2_scale(SPELL_BACKGROUND_SCALE, -1.0F);
    back.pos = (Vec3){FIELD_LEFT + FIELD_WIDTH, FIELD_TOP + FIELD_HEIGHT, MIRRORED_BACK_DEPTH};
    Sprite front = sprite_of(view, &spell->vms[1]);
    front.rotation.z = -front.rotation.z;
    front.pos.z = MIRRORED_FRONT_DEPTH;
    back.color.argb = front.color.argb = MIRRORED_COLOR;
    view->depth_test = true;
    view_sprite(view, &back, SPRITE_ROTATED);
    view_sprite(view, &front, SPRITE_ROTATED);
    view->depth_test = false;
}

static void draw_spell_background(View *view, const SpellBackground *spell) {
    view_object(view, OBJECT_NONE, 0);
    if (spell->phase == SPELL_BACKGROUND_FADING_IN && view->world->stage.scenery_shown)
        fill_field(view, (uint32_t)(spell->frames * UINT8_MAX / SPELL_BACKGROUND_FADE_FRAMES)
                             << 24);
    for (int i = 0; i < SPELL_BACKGROUND_VM_COUNT; i++) {
        view_object(view, OBJECT_BACKDROP, STAGE_BACKDROP_COUNT + i);
        view_vm(view, &spell->vms[i], SPRITE_ROTATED);
    }
    if (spell->mirrored)
        draw_mirrored(view, spell);
}

void view_stage(View *view) {
    const Stage *stage = &view->world->stage;
    view_set_viewport(view, FIELD_RECT);
    view->billboard_right = stage->billboard_right;
    view->list->fog = stage->fog.now;
    if (stage->tint.shown.a != 0) {
        view_tint_on(view, stage->tint.shown.argb);
        view->list->fog.color = color_tint(stage->fog.now.color, view->tint);
    }
    if (stage->scenery_shown)
        draw_backdrops(view, stage);
    clear_field(view, stage->clear_color);
    if (stage->scenery_shown) {
        view->depth_test = true;
        draw_scenery(view, stage);
        view->depth_test = false;
    }
    if (stage->spell.phase != SPELL_BACKGROUND_OFF)
        draw_spell_background(view, &stage->spell);
    if (!stage->tint.lasting)
        view_tint_off(view);
    view_object(view, OBJECT_NONE, 0);
}
