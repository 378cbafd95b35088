#include "sim/stage/projection.h"

#include "formats/game.h"

#define FIELD_NEAR 30.0F
#define FIELD_FAR 1800.0F
#define FLAT_NEAR 1.0F
#define FLAT_FAR 10000.0F
#define FLAT_FOV (PI / 10.0F)

static float zoom_for(float height, float fov) {
    return height / 2.0F / (float)exact_tan(fov / 2.0F);
}

Projection projection_of_field(Vec3 eye, Vec3 target, Vec3 up, float fov) {
    Vec3 forward = vec3_normalize(vec3_sub(target, eye));
    Vec3 right = vec3_normalize(vec3_cross(up, forward));
    return (Projection){
        .eye = eye,
        .right = right,
        .up = vec3_cross(forward, right),
        .forward = forward,
        .center = {FIELD_LEFT + FIELD_WIDTH / 2.0F, FIELD_TOP + FIELD_HEIGHT / 2.0F},
        .zoom = zoom_for(FIELD_HEIGHT, fov),
        .near = FIELD_NEAR,
        .far = FIELD_FAR,
    };
}

Projection projection_flat(Vec2 corner, Vec2 size) {
    Vec2 half = vec2_scale(size, 0.5F);
    float zoom = zoom_for(size.y, FLAT_FOV);
    return (Projection){
        .eye = vec2_with_z(half, zoom),
        .right = {1.0F, 0.0F, 0.0F},
        .up = {0.0F, -1.0F, 0.0F},
        .forward = {0.0F, 0.0F, -1.0F},
        .center = vec2_add(corner, half),
        .zoom = zoom,
        .near = FLAT_NEAR,
        .far = FLAT_FAR,
    };
}

Projection projection_flat_field(void) {
    return projection_flat((Vec2){FIELD_LEFT, FIELD_TOP}, (Vec2){FIELD_WIDTH, FIELD_HEIGHT});
}

ClipPoint projection_clip(const Projection *projection, Vec3 point) {
    Vec3 seen = vec3_sub(point, projection->eye);
    float w = vec3_dot(seen, projection->forward);
    return (ClipPoint){
        .x = projection->center.x * w + projection->zoom * vec3_dot(seen, projection->right),
        .y = projection->center.y * w - projection->zoom * vec3_dot(seen, projection->up),
        .z = (w - projection->near) * (projection->far / (projection->far - projection->near)),
        .w = w,
    };
}

Vec3 projection_apply(const Projection *projection, Vec3 point) {
    ClipPoint clip = projection_clip(projection, point);
    return (Vec3){clip.x / clip.w, clip.y / clip.w, clip.z / clip.w};
}
