// Vectors, with each operation rounded in the original's order.
#pragma once

#include <math.h>

#include "base/exact_math.h"

typedef struct Vec2 {
    float x, y;
} Vec2;

typedef struct Vec3 {
    float x, y, z;
} Vec3;

static inline Vec2 vec3_xy(Vec3 v) {
    return (Vec2){v.x, v.y};
}

static inline Vec3 vec2_with_z(Vec2 v, float z) {
    return (Vec3){v.x, v.y, z};
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 v, float factor) {
    return (Vec2){v.x * factor, v.y * factor};
}

// The wide sine and cosine are multiplied first and rounded once.
static inline Vec2 vec2_from_polar(float angle, float length) {
    SinCos turn = exact_sincos(angle);
    return (Vec2){(float)(turn.cos * length), (float)(turn.sin * length)};
}

// Cosine and sine, each rounded by itself.
static inline Vec2 vec2_direction(float angle) {
    SinCos turn = exact_sincos(angle);
    return (Vec2){(float)turn.cos, (float)turn.sin};
}

// Turns by the angle whose vec2_direction is given.
static inline Vec2 vec2_turn(Vec2 v, Vec2 direction) {
    return (Vec2){direction.x * v.x - direction.y * v.y, direction.x * v.y + direction.y * v.x};
}

static inline Vec2 vec2_rotate(Vec2 v, float angle) {
    return vec2_turn(v, vec2_direction(angle));
}

static inline float vec2_angle(Vec2 v) {
    return (float)exact_atan2(v.y, v.x);
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 v, float factor) {
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

// The original multiplies by the rounded reciprocal.
static inline Vec3 vec3_divide(Vec3 v, float divisor) {
    return vec3_scale(v, 1.0F / divisor);
}

static inline float vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float vec3_length(Vec3 v) {
    return sqrtf(vec3_dot(v, v));
}

// As Direct3D's SSE routine does it: an estimate and one Newton step. That is often one bit off the
// true quotient, which decides whether particles are culled and so what the RNG draws next.
static inline Vec3 vec3_normalize(Vec3 v) {
    float square = vec3_dot(v, v);
    if (square < 0x1p-46F)
        return (Vec3){0};
    float estimate = exact_rsqrt_estimate(square);
    return vec3_scale(v, (0.5F * estimate) * (3.0F - (square * estimate) * estimate));
}
