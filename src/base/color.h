// A colour as the original stores it: 0xAARRGGBB, or four bytes.
#pragma once

#include <stdint.h>

typedef union Color {
    uint32_t argb;
    struct {
        uint8_t b, g, r, a;
    };
    uint8_t channels[4];
} Color;

// Replaces red, green and blue, and keeps the alpha.
static inline void color_set_rgb(Color *color, uint32_t rgb) {
    color->argb = (color->argb & 0xFF000000) | (rgb & 0x00FFFFFF);
}

// Each channel times the other's, over 256.
static inline Color color_multiply(Color color, Color other) {
    for (int i = 0; i < 4; i++)
        color.channels[i] = (uint8_t)(color.channels[i] * other.channels[i] >> 8);
    return color;
}

// Each channel times the tint's, over 128: a tint of 0x80 changes nothing.
static inline Color color_tint(Color color, Color tint) {
    for (int i = 0; i < 4; i++) {
        int value = color.channels[i] * tint.channels[i] >> 7;
        color.channels[i] = (uint8_t)(value > 255 ? 255 : value);
    }
    return color;
}
