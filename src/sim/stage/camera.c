#include "sim/stage/camera.h"

#define DEFAULT_FOV (PI / 6.0F)

enum { SWAY_PERIOD = 480, FULL_TURN_PERIOD = 4800 };

static CameraTrack resting_at(Vec3 value) {
    return (CameraTrack){.now = value, .from = value, .to = value};
}

void camera_reset(Camera *camera) {
    *camera = (Camera){
        .pos = resting_at((Vec3){0.0F, 0.0F, 1000.0F}),
        .up = resting_at((Vec3){0.0F, 1.0F, 0.0F}),
        .fov = resting_at((Vec3){.x = DEFAULT_FOV}),
    };
}

void camera_track_aim(CameraTrack *track, Vec3 to) {
    track->from = track->to;
    track->to = to;
    if (track->duration == 0)
        track->now = to;
}

void camera_track_start(CameraTrack *track, int32_t frames, int32_t easing) {
    track->duration = frames;
    track->easing = easing;
    timer_set(&track->elapsed, 0);
}

// Numbered and rounded differently from the sprite VM's.
static float ease(int32_t easing, float t) {
    float rest = 1.0F - t;
    switch (easing) {
    case CAMERA_EASE_OUT_SQUARE:
        return 1.0F - rest * rest;
    case CAMERA_EASE_OUT_CUBE:
        return 1.0F - rest * rest * rest;
    case CAMERA_EASE_OUT_FOURTH:
        return 1.0F - rest * rest * rest * rest;
    case CAMERA_EASE_IN_SQUARE:
        return t * t;
    case CAMERA_EASE_IN_CUBE:
        return t * t * t;
    case CAMERA_EASE_IN_FOURTH:
        return t * t * t * t;
    default:
        return t;
    }
}

static Vec3 hermite(const CameraTrack *track, float t) {
    float rest = 1.0F - t;
    Vec3 sum = vec3_scale(track->from, rest * rest * (2.0F * t + 1.0F));
    sum = vec3_add(sum, vec3_scale(track->to, t * t * (3.0F - 2.0F * t)));
    sum = vec3_add(sum, vec3_scale(track->from_tangent, rest * rest * t));
    return vec3_add(sum, vec3_scale(track->to_tangent, (t - 1.0F) * t * t));
}

// Quirk: a move ends a frame after it arrives, so a target set in that frame is reached at once.
static void move(CameraTrack *track, const Tempo *tempo, bool can_curve) {
    if (track->duration == 0)
        return;
    float t = 1.0F;
    if (track->elapsed.current < track->duration) {
        timer_tick(&track->elapsed, tempo);
        t = timer_value(&track->elapsed) / (float)track->duration;
    } else {
        track->duration = 0;
    }
    if (can_curve && track->easing == CAMERA_EASE_HERMITE) {
        track->now = hermite(track, t);
        return;
    }
    Vec3 span = vec3_sub(track->to, track->from);
    track->now = vec3_add(vec3_scale(span, ease(track->easing, t)), track->from);
}

static void sway(Camera *camera, const Tempo *tempo) {
    if (camera->sway == SWAY_NONE || camera->sway > SWAY_FULL_TURN)
        return;
    int period = camera->sway == SWAY_FULL_TURN ? FULL_TURN_PERIOD : SWAY_PERIOD;
    float phase = timer_value(&camera->sway_clock) * PI * 2.0F / (float)period - PI;
    SinCos wave = exact_sincos(phase);
    if (camera->sway == SWAY_SIDEWAYS) {
        camera->eye_offset.x = (float)(wave.sin * 40.0F);
    } else if (camera->sway == SWAY_ROLLING) {
        camera->eye_offset.x = (float)(wave.sin * 70.0F);
        camera->up.now.x = (float)(-wave.sin * 0.1F);
    } else {
        camera->up.now.x = (float)wave.sin;
        camera->up.now.z = (float)wave.cos;
    }
    timer_tick(&camera->sway_clock, tempo);
    if (camera->sway_clock.current >= period)
        timer_set(&camera->sway_clock, 0);
}

void camera_update(Camera *camera, const Tempo *tempo) {
    move(&camera->pos, tempo, true);
    move(&camera->facing, tempo, true);
    move(&camera->up, tempo, true);
    move(&camera->fov, tempo, false);
    camera->direction = vec3_normalize(camera->facing.now);
    sway(camera, tempo);
}

Projection camera_projection(const Camera *camera) {
    Vec3 pos = camera->pos.now;
    return projection_of_field(vec3_add(pos, camera->eye_offset), vec3_add(pos, camera->facing.now),
                               camera->up.now, camera->fov.now.x);
}

void fog_reset(FogTrack *fog) {
    *fog = (FogTrack){.now = {.color = {0xFF000000}, .near = 200.0F, .far = 500.0F}};
}

void fog_update(FogTrack *fog, const Tempo *tempo) {
    if (fog->duration == 0)
        return;
    timer_tick(&fog->elapsed, tempo);
    float t = fminf(timer_value(&fog->elapsed) / (float)fog->duration, 1.0F);
    for (int i = 0; i < 4; i++) {
        float from = fog->from.color.channels[i];
        float to = fog->to.color.channels[i];
        fog->now.color.channels[i] = (uint8_t)float_to_int((to - from) * t + from);
    }
    fog->now.near = (fog->to.near - fog->from.near) * t + fog->from.near;
    fog->now.far = (fog->to.far - fog->from.far) * t + fog->from.far;
    if (fog->elapsed.current >= fog->duration)
        fog->duration = 0;
}
