// Maths that gives the original's bits on every target. The original's x87 rounded each operation
// to 24 bits, which is plain `float` arithmetic, but its sine, cosine and arctangent stayed wide
// until they were next used. So these return `double`, and the caller rounds where the original
// did. The C libraries' own functions differ between targets and must not be used in simulation.
#pragma once

#include <stdint.h>
#include <string.h>

#define PI 3.14159274F
#define TWO_PI 6.28318548F
#define HALF_PI 1.57079637F

typedef struct SinCos {
    double sin;
    double cos;
} SinCos;

SinCos exact_sincos(double angle);
double exact_sin(double angle);
double exact_cos(double angle);
double exact_tan(double angle);
double exact_acos(double cosine);
double exact_atan2(double y, double x);

// The processor's approximate 1 / sqrt(value), with AMD's bits. For positive normal values.
float exact_rsqrt_estimate(float value);

// Truncates. The original converted to 64 bits and kept the low half, and gave 0 beyond that.
static inline int32_t float_to_int(float value) {
    if (value > -2147483648.0F && value < 2147483648.0F)
        return (int32_t)value;
    return value > -0x1p63F && value < 0x1p63F ? (int32_t)(uint32_t)(int64_t)value : 0;
}

static inline uint32_t float_bits(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline float float_from_bits(uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

// The sum, brought into [-pi, pi]. Quirk: the original gives up after 18 turns.
static inline float angle_add(float angle, float delta) {
    enum { MOST_TURNS = 18 };
    float sum = angle + delta;
    for (int turn = 0; sum > PI && turn < MOST_TURNS; turn++)
        sum -= TWO_PI;
    for (int turn = 0; sum < -PI && turn < MOST_TURNS; turn++)
        sum += TWO_PI;
    return sum;
}

static inline float angle_wrap(float angle) {
    return angle_add(angle, 0.0F);
}
