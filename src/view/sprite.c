#include "view/sprite.h"

Sprite sprite_from_file(const View *view, AnmSlot slot, int number) {
    const AnmSprite *rect = anm_library_sprite(view->list->library, slot, number);
    return (Sprite){
        .rect = rect,
        .scale = {1.0F, 1.0F},
        .size = rect ? (Vec2){rect->width, rect->height} : (Vec2){0},
        .color = {0xFFFFFFFF},
        .slot = (uint8_t)slot,
    };
}

void sprite_change(const View *view, Sprite *sprite, int number) {
    Sprite other = sprite_from_file(view, (AnmSlot)sprite->slot, number);
    sprite->rect = sprite->rect ? other.rect : NULL;
    sprite->size = other.size;
}

static DrawState state_of(const View *view, const Sprite *sprite, unsigned flags) {
    bool inherits = sprite->blend > ANM_BLEND_ADDITIVE;
    if (inherits ? view->additive : sprite->blend == ANM_BLEND_ADDITIVE)
        flags |= DRAW_ADDITIVE;
    if (!sprite->no_depth_write)
        flags |= DRAW_DEPTH_WRITE;
    return (DrawState){
        .slot = sprite->slot, .entry = (uint8_t)sprite->rect->entry, .flags = (uint8_t)flags};
}

static void emit(View *view, const Sprite *sprite, const ClipPoint points[4], unsigned flags) {
    Color color = sprite->use_color2 ? sprite->color2 : sprite->color;
    if (view->tinted)
        color = color_tint(color, view->tint);
    DrawVertex corners[4];
    for (int i = 0; i < 4; i++) {
        Vec2 uv = sprite_uv(sprite, i);
        corners[i] =
            (DrawVertex){points[i].x, points[i].y, points[i].z, points[i].w, uv.x, uv.y, color};
    }
    view_quad(view, state_of(view, sprite, flags), corners);
}

static ClipPoint shaken(const View *view, Vec3 point) {
    return (ClipPoint){point.x + view->shake.x, point.y + view->shake.y, point.z, 1.0F};
}

static Vec2 half_size(const Sprite *sprite) {
    return (Vec2){sprite->size.x * sprite->scale.x / 2.0F, sprite->size.y * sprite->scale.y / 2.0F};
}

static Vec2 corner_of(Vec2 half, int corner) {
    return (Vec2){corner & 1 ? half.x : -half.x, corner & 2 ? half.y : -half.y};
}

static Vec3 anchored(const Sprite *sprite, Vec3 pos, Vec2 half) {
    return (Vec3){pos.x + (sprite->anchor_left ? half.x : 0.0F),
                  pos.y + (sprite->anchor_top ? half.y : 0.0F), pos.z};
}

static void draw_upright(View *view, const Sprite *sprite, unsigned flags) {
    Vec2 half = half_size(sprite);
    Vec2 before = {sprite->anchor_left ? 0.0F : half.x, sprite->anchor_top ? 0.0F : half.y};
    Vec2 after = vec2_sub(vec2_scale(half, 2.0F), before);
    ClipPoint points[4];
    for (int i = 0; i < 4; i++) {
        Vec3 corner = {i & 1 ? after.x : -before.x, i & 2 ? after.y : -before.y, 0.0F};
        points[i] = shaken(view, vec3_add(sprite->pos, corner));
    }
    emit(view, sprite, points, flags);
}

// An anchored sprite still turns about its centre.
static void draw_rotated(View *view, const Sprite *sprite, Vec3 pos, Vec2 half) {
    Vec2 direction = vec2_direction(sprite->rotation.z);
    Vec3 center = anchored(sprite, pos, half);
    ClipPoint points[4];
    for (int i = 0; i < 4; i++) {
        Vec2 corner = vec2_turn(corner_of(half, i), direction);
        points[i] = shaken(view, vec3_add(center, vec2_with_z(corner, 0.0F)));
    }
    emit(view, sprite, points, 0);
}

void view_billboard(View *view, const Sprite *sprite, Vec2 drift) {
    Vec3 center = projection_apply(&view->camera, sprite->pos);
    if (!sprite_shows(sprite) || !projection_in_range(center))
        return;
    Vec3 beside = projection_apply(&view->camera, vec3_add(sprite->pos, view->billboard_right));
    Vec2 half = vec2_scale(half_size(sprite), vec3_length(vec3_sub(beside, center)));
    draw_rotated(view, sprite, vec3_add(center, vec2_with_z(drift, 0.0F)), half);
}

static void turn_pair(float *a, float *b, Vec2 direction) {
    Vec2 turned = vec2_turn((Vec2){*a, *b}, direction);
    *a = turned.x;
    *b = turned.y;
}

// Turned about x, then y, then z.
static void place_in_space(const Sprite *sprite, Vec3 corners[4]) {
    Vec2 half = half_size(sprite);
    Vec3 center = anchored(sprite, sprite->pos, (Vec2){fabsf(half.x), fabsf(half.y)});
    Vec2 about_x = vec2_direction(sprite->rotation.x);
    Vec2 about_y = vec2_direction(sprite->rotation.y);
    Vec2 about_z = vec2_direction(sprite->rotation.z);
    for (int i = 0; i < 4; i++) {
        Vec3 corner = vec2_with_z(corner_of(half, i), 0.0F);
        turn_pair(&corner.y, &corner.z, about_x);
        turn_pair(&corner.z, &corner.x, about_y);
        turn_pair(&corner.x, &corner.y, about_z);
        corners[i] = vec3_add(center, corner);
    }
}

static void draw_projected(View *view, const Sprite *sprite) {
    Vec3 corners[4];
    ClipPoint points[4];
    place_in_space(sprite, corners);
    for (int i = 0; i < 4; i++)
        points[i] = shaken(view, projection_apply(&view->camera, corners[i]));
    emit(view, sprite, points, 0);
}

// Quirk: a surface shakes in the stage's space, not on the screen.
void view_surface(View *view, const Sprite *sprite, const Projection *camera) {
    if (!sprite_shows(sprite))
        return;
    Vec3 corners[4];
    ClipPoint points[4];
    place_in_space(sprite, corners);
    for (int i = 0; i < 4; i++)
        points[i] = projection_clip(camera, vec3_add(corners[i], vec2_with_z(view->shake, 0.0F)));
    emit(view, sprite, points, DRAW_FOG);
}

void view_sprite(View *view, const Sprite *sprite, SpriteMode mode) {
    if (!sprite_shows(sprite))
        return;
    if (sprite->rotation.z == 0.0F && (mode == SPRITE_ROTATED || mode == SPRITE_ROTATED_SMOOTHLY))
        mode = mode == SPRITE_ROTATED ? SPRITE_SNAPPED : SPRITE_UPRIGHT;
    switch (mode) {
    case SPRITE_SNAPPED:
    case SPRITE_UPRIGHT:
        draw_upright(view, sprite, mode == SPRITE_SNAPPED ? DRAW_SNAP : 0);
        break;
    case SPRITE_ROTATED:
    case SPRITE_ROTATED_SMOOTHLY:
        draw_rotated(view, sprite, sprite->pos, half_size(sprite));
        break;
    case SPRITE_BILLBOARD:
        view_billboard(view, sprite, (Vec2){0});
        break;
    case SPRITE_PROJECTED:
        draw_projected(view, sprite);
        break;
    }
}

void view_vm_at(View *view, const AnmVm *vm, Vec3 pos, SpriteMode mode) {
    Sprite sprite = sprite_of(view, vm);
    sprite.pos = pos;
    view_sprite(view, &sprite, mode);
}

void view_vm(View *view, const AnmVm *vm, SpriteMode mode) {
    view_vm_at(view, vm, vm->pos, mode);
}

void view_vm_offset(View *view, const AnmVm *vm, SpriteMode mode) {
    view_vm_at(view, vm, vec3_add(vm->pos, vm->offset), mode);
}

static void lay_along(const Sprite *sprite, DrawVertex *vertices, int count, bool along_u) {
    if (!sprite->rect || count < 3)
        return;
    Vec2 start = sprite_uv(sprite, 0);
    Vec2 end = sprite_uv(sprite, 3);
    int steps = (count - 1) / 2;
    for (int i = 0; i < count; i++) {
        int step = i / 2;
        float along = 1.0F - (float)step / (float)steps;
        float across = (float)(i % 2);
        vertices[i].u = start.x + (end.x - start.x) * (along_u ? along : across);
        vertices[i].v = start.y + (end.y - start.y) * (along_u ? across : along);
        vertices[i].w = 1.0F;
        vertices[i].color = sprite->color;
    }
}

void sprite_lay_along_u(const Sprite *sprite, DrawVertex *vertices, int count) {
    lay_along(sprite, vertices, count, true);
}

void sprite_lay_along_v(const Sprite *sprite, DrawVertex *vertices, int count) {
    lay_along(sprite, vertices, count, false);
}

void view_strip(View *view, const Sprite *sprite, const DrawVertex *vertices, int count) {
    if (sprite_shows(sprite))
        view_triangle_strip(view, state_of(view, sprite, 0), vertices, count);
}
