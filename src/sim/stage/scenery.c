#include "sim/stage/scenery.h"

#define NEAREST_OBJECT 80.0F
#define FARTHEST_OBJECT 960.0F // beyond half its diagonal
#define SHORTEST_RIBBON 1e-5F

static float cull_distance(StageId id) {
    if (id == STAGE_6A || id == STAGE_6B)
        return 1800.0F;
    return id == STAGE_5 ? 1350.0F : 1150.0F;
}

void scenery_walk_begin(SceneryWalk *walk, const Stage *stage, StageId id, const StdFile *file,
                        const AnmLibrary *library) {
    *walk = (SceneryWalk){
        .stage = stage,
        .file = file,
        .library = library,
        .projection = camera_projection(&stage->camera),
        .cull_distance = cull_distance(id),
        .instance = -1,
    };
    memcpy(walk->billboard_scales, stage->billboard_scales, sizeof walk->billboard_scales);
}

Projection scenery_camera(const SceneryWalk *walk) {
    return walk->flat ? projection_flat_field() : walk->projection;
}

static Vec3 place(const SceneryWalk *walk, Vec3 point) {
    return vec3_sub(vec3_add(point, walk->file->instances[walk->instance].pos),
                    walk->stage->origin);
}

static bool is_in_view(const SceneryWalk *walk, const StdObject *object) {
    Vec3 center = vec3_add(place(walk, object->pos), vec3_scale(object->size, 0.5F));
    Vec3 seen = vec3_sub(center, walk->projection.eye);
    if (vec3_dot(seen, seen) > walk->cull_distance * walk->cull_distance)
        return false;
    float depth = vec3_dot(seen, walk->stage->camera.direction);
    return depth >= NEAREST_OBJECT && depth <= vec3_length(object->size) / 2.0F + FARTHEST_OBJECT;
}

// Each layer goes through all the instances.
static bool next_instance(SceneryWalk *walk) {
    const StdFile *file = walk->file;
    while (walk->layer < STAGE_LAYER_COUNT) {
        if (++walk->instance >= file->instance_count) {
            walk->layer++;
            walk->instance = -1;
            walk->stray = (Vec3){0};
            walk->flat &= walk->layer == STAGE_LAYER_COUNT;
            continue;
        }
        int index = file->instances[walk->instance].object;
        const StdObject *object = index < file->object_count ? &file->objects[index] : NULL;
        if (object && object->layer == walk->layer && is_in_view(walk, object)) {
            walk->quad = object->first_quad;
            walk->end_quad = int_min(walk->quad + object->quad_count, STAGE_QUAD_CAPACITY);
            return true;
        }
    }
    return false;
}

// Quirk: the original reuses its origin vector for a ribbon's direction, which then displaces
// everything that it projects in the same layer.
static Vec3 project(const SceneryWalk *walk, Vec3 point) {
    Projection camera = scenery_camera(walk);
    return projection_apply(&camera, vec3_add(point, walk->stray));
}

// How long a width at a point is on screen. Quirk: it is laid along the view matrix's first row,
// which is the camera's right only while the camera is not turned.
static float projected_width(const SceneryWalk *walk, Vec3 point, Vec3 projected, float width) {
    const Projection *camera = &walk->projection;
    Vec3 across = {camera->right.x, camera->up.x, camera->forward.x};
    Vec3 edge = project(walk, vec3_add(vec3_scale(across, width), point));
    return vec3_length(vec3_sub(edge, projected));
}

// Billboards and ribbons are fogged by their distance, and fade as well. False when nothing is
// left, and then `out` only loses its alpha.
static bool apply_fog(const SceneryWalk *walk, Vec3 point, Color color, Color *out) {
    const Fog *fog = &walk->stage->fog.now;
    float distance = vec3_length(vec3_sub(point, walk->projection.eye));
    float density = distance > fog->near ? (fog->near - distance) / (fog->near - fog->far) : 0.0F;
    if (density >= 1.0F) {
        out->a = 0;
        return false;
    }
    for (int i = 0; i < 3; i++) {
        float excess = (float)(color.channels[i] - fog->color.channels[i]);
        out->channels[i] = (uint8_t)(color.channels[i] - float_to_int(excess * density));
    }
    out->a = (uint8_t)float_to_int((float)color.a * (1.0F - density));
    return true;
}

static bool place_sprite(SceneryWalk *walk, const StdQuad *quad, const AnmVm *vm,
                         const AnmSprite *sprite, SceneryPiece *piece) {
    bool sized = quad->width != 0.0F;
    Vec3 point = place(walk, vec3_add(vm->offset, quad->pos));
    if (!scenery_is_billboard(quad, vm)) {
        piece->kind = SCENERY_SURFACE;
        piece->pos = point;
        if (anm_shows(vm))
            walk->flat = !vm->stage_camera;
        piece->scale.x = sized ? quad->width / sprite->width : vm->scale.x;
        piece->scale.y = quad->height != 0.0F ? quad->height / sprite->height : vm->scale.y;
        return true;
    }
    float *scale = &walk->billboard_scales[piece->quad];
    float width = sized ? quad->width : sprite->width;
    if (sized)
        *scale = width / sprite->width;
    piece->kind = SCENERY_BILLBOARD;
    piece->pos = project(walk, point);
    *scale = projected_width(walk, point, piece->pos, width * *scale) / width;
    piece->scale = (Vec2){*scale, width < 0.0F ? -*scale : *scale};
    piece->sparkling = scenery_is_sparkling(vm);
    return apply_fog(walk, point, vm->color, &piece->colors[0]) && projection_in_range(piece->pos);
}

// Quirk: an end that is lost in the fog keeps the colour of the last ribbon's, with no alpha.
static bool place_ribbon(SceneryWalk *walk, const StdQuad *quad, const AnmVm *vm,
                         const AnmSprite *sprite, SceneryPiece *piece) {
    float width = quad->width != 0.0F ? quad->width : sprite->width;
    Vec3 ends[2];
    float half_widths[2];
    for (int i = 0; i < 2; i++) {
        Vec3 point = place(walk, i ? quad->end : quad->pos);
        ends[i] = project(walk, point);
        half_widths[i] = projected_width(walk, point, ends[i], width) / 2.0F;
        apply_fog(walk, point, vm->color, &walk->ribbon_colors[i]);
        piece->colors[i] = walk->ribbon_colors[i];
    }
    walk->stray = vec3_sub(ends[1], ends[0]);
    float length = sqrtf(walk->stray.x * walk->stray.x + walk->stray.y * walk->stray.y);
    if (length < SHORTEST_RIBBON)
        return false;
    walk->stray = vec3_divide(walk->stray, length);
    piece->kind = SCENERY_RIBBON;
    for (int i = 0; i < 2; i++) {
        Vec3 side = vec3_scale((Vec3){walk->stray.y, -walk->stray.x, 0.0F}, half_widths[i]);
        piece->corners[2 * i] = vec3_add(ends[i], side);
        piece->corners[2 * i + 1] = vec3_sub(ends[i], side);
    }
    return projection_in_range(ends[0]) && projection_in_range(ends[1]);
}

bool scenery_walk_next(SceneryWalk *walk, SceneryPiece *piece) {
    for (;;) {
        while (walk->quad >= walk->end_quad)
            if (!next_instance(walk))
                return false;
        *piece = (SceneryPiece){.instance = walk->instance, .quad = walk->quad++};
        const StdQuad *quad = &walk->file->quads[piece->quad];
        const AnmVm *vm = &walk->stage->quads[piece->quad];
        const AnmSprite *sprite = anm_sprite_of(walk->library, vm);
        if (sprite && quad->type == STD_QUAD_SPRITE && place_sprite(walk, quad, vm, sprite, piece))
            return true;
        if (sprite && quad->type == STD_QUAD_RIBBON && place_ribbon(walk, quad, vm, sprite, piece))
            return true;
    }
}
