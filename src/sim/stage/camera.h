// The stage's 3D camera and fog. Particles live or die by what the camera sees, and they draw
// random numbers, so its arithmetic has to be the original's.
#pragma once

#include "base/color.h"
#include "base/timer.h"
#include "sim/stage/projection.h"

typedef enum CameraEasing {
    CAMERA_EASE_LINEAR,
    CAMERA_EASE_OUT_SQUARE,
    CAMERA_EASE_OUT_CUBE,
    CAMERA_EASE_OUT_FOURTH,
    CAMERA_EASE_IN_SQUARE,
    CAMERA_EASE_IN_CUBE,
    CAMERA_EASE_IN_FOURTH,
    CAMERA_EASE_HERMITE,
} CameraEasing;

typedef enum CameraSway { SWAY_NONE, SWAY_SIDEWAYS, SWAY_ROLLING, SWAY_FULL_TURN } CameraSway;

// One value of the camera, which the script may set at once or move gradually.
typedef struct CameraTrack {
    Vec3 now;
    Vec3 from, to;
    Vec3 from_tangent, to_tangent;
    int32_t duration; // 0 while it stands still
    int32_t easing;
    Timer elapsed;
} CameraTrack;

typedef struct Camera {
    CameraTrack pos;
    CameraTrack facing; // from the position to what it looks at; of any length
    CameraTrack up;
    CameraTrack fov; // in x
    Vec3 direction;  // the facing, normalised
    Vec3 eye_offset;
    uint8_t sway; // a CameraSway
    Timer sway_clock;
} Camera;

void camera_reset(Camera *camera);
void camera_update(Camera *camera, const Tempo *tempo);
Projection camera_projection(const Camera *camera);

// Takes effect at once unless a move has been started.
void camera_track_aim(CameraTrack *track, Vec3 to);
void camera_track_start(CameraTrack *track, int32_t frames, int32_t easing);

typedef struct Fog {
    Color color;
    float near, far;
} Fog;

typedef struct FogTrack {
    Fog now, from, to;
    int32_t duration; // 0 while it stands still
    Timer elapsed;
} FogTrack;

void fog_reset(FogTrack *fog);
void fog_update(FogTrack *fog, const Tempo *tempo);
