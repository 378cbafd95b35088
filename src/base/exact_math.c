#include "base/exact_math.h"

#include <math.h>

#include "base/bytes.h"
#include "base/util.h"

#define WIDE_PI 0x1.921fb54442d18p+1

// The x87's 66-bit pi / 2 in three parts of 22 bits, so that their multiples are exact.
#define QUARTER_TURN_HIGH 0x1.921fbp+0
#define QUARTER_TURN_MIDDLE 0x1.5110bp-22
#define QUARTER_TURN_LOW 0x1.184698p-44
#define LARGEST_EXACT_ANGLE 0x1p31

// Taylor coefficients in x squared, highest first, without the leading term.
// Sine's and cosine's stand side by side, so that both series are summed at once.
typedef double DoublePair __attribute__((vector_size(2 * sizeof(double))));
static const DoublePair SINE_AND_COSINE_TERMS[] = {
    {1.0 / 355687428096000, 1.0 / 20922789888000},
    {-1.0 / 1307674368000, -1.0 / 87178291200},
    {1.0 / 6227020800, 1.0 / 479001600},
    {-1.0 / 39916800, -1.0 / 3628800},
    {1.0 / 362880, 1.0 / 40320},
    {-1.0 / 5040, -1.0 / 720},
    {1.0 / 120, 1.0 / 24},
    {-1.0 / 6, -1.0 / 2},
};
static const double ARCTANGENT_TERMS[] = {1.0 / 17, -1.0 / 15, 1.0 / 13, -1.0 / 11,
                                          1.0 / 9,  -1.0 / 7,  1.0 / 5,  -1.0 / 3};

static const double ARCTANGENT_OF_EIGHTHS[] = {
    0.0,
    0x1.fd5ba9aac2f6ep-4,
    0x1.f5b75f92c80ddp-3,
    0x1.6f61941e4def1p-2,
    0x1.dac670561bb4fp-2,
    0x1.1e00babdefeb4p-1,
    0x1.4978fa3269ee1p-1,
    0x1.700a7c5784634p-1,
    0x1.921fb54442d18p-1,
};

static const uint8_t RSQRT_TABLE[] = {
#include "rsqrt_table.inc"
};

static DoublePair sine_and_cosine_tails(double square) {
    DoublePair sum = SINE_AND_COSINE_TERMS[0] * square;
    for (int i = 1; i < COUNT_OF(SINE_AND_COSINE_TERMS); i++)
        sum = (sum + SINE_AND_COSINE_TERMS[i]) * square;
    return sum;
}

static double arctangent_tail(double square) {
    double sum = ARCTANGENT_TERMS[0] * square;
    for (int i = 1; i < COUNT_OF(ARCTANGENT_TERMS); i++)
        sum = (sum + ARCTANGENT_TERMS[i]) * square;
    return sum;
}

SinCos exact_sincos(double angle) {
    if (!(fabs(angle) < LARGEST_EXACT_ANGLE)) {
        angle = fmod(angle, 2 * WIDE_PI);
        if (isnan(angle))
            return (SinCos){angle, angle};
    }
    int32_t quarters = (int32_t)(angle * (2 / WIDE_PI) + copysign(0.5, angle));
    double rest = angle - quarters * QUARTER_TURN_HIGH - quarters * QUARTER_TURN_MIDDLE -
                  quarters * QUARTER_TURN_LOW;
    DoublePair tails = sine_and_cosine_tails(rest * rest);
    double sine = copysign(rest + rest * tails[0], rest);
    double cosine = 1.0 + tails[1];
    switch (quarters & 3) {
    case 0:
        return (SinCos){sine, cosine};
    case 1:
        return (SinCos){cosine, -sine};
    case 2:
        return (SinCos){-sine, -cosine};
    default:
        return (SinCos){-cosine, sine};
    }
}

double exact_sin(double angle) {
    return exact_sincos(angle).sin;
}

double exact_cos(double angle) {
    return exact_sincos(angle).cos;
}

double exact_tan(double angle) {
    SinCos both = exact_sincos(angle);
    return both.sin / both.cos;
}

double exact_acos(double cosine) {
    return exact_atan2(sqrt((1.0 - cosine) * (1.0 + cosine)), cosine);
}

// The angle of a slope of at most 1, measured from the nearest eighth.
static double shallow_angle(double rise, double run) {
    double slope = rise == 0.0 ? 0.0 : rise == run ? 1.0 : rise / run;
    int eighths = (int)(slope * 8 + 0.5);
    double nearest = eighths / 8.0;
    double rest = (slope - nearest) / (1.0 + slope * nearest);
    return ARCTANGENT_OF_EIGHTHS[eighths] + (rest + rest * arctangent_tail(rest * rest));
}

double exact_atan2(double y, double x) {
    if (isnan(x) || isnan(y))
        return x + y;
    double rise = fabs(y);
    double run = fabs(x);
    double angle = rise <= run ? shallow_angle(rise, run) : WIDE_PI / 2 - shallow_angle(run, rise);
    return copysign(signbit(x) ? WIDE_PI - angle : angle, y);
}

float exact_rsqrt_estimate(float value) {
    uint32_t bits = float_bits(value);
    int exponent = (int)(bits >> 23 & 0xFF) - 127;
    size_t index = (size_t)(exponent & 1) << 12 | (bits >> 11 & 0xFFF);
    uint32_t mantissa = load_u16(RSQRT_TABLE + 2 * index);
    return float_from_bits((uint32_t)(126 - (exponent >> 1)) << 23 | mantissa << 11);
}
