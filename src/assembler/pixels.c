// From a picture's pixels to a texture's.
#include "assembler/anm_layout.h"

// Bits of blue, green, red and alpha, from the lowest up.
static const uint8_t CHANNEL_BITS[][RGBA_SIZE] = {
    [ANM_FORMAT_DEFAULT] = {8, 8, 8, 8},  [ANM_FORMAT_ARGB8888] = {8, 8, 8, 8},
    [ANM_FORMAT_ARGB1555] = {5, 5, 5, 1}, [ANM_FORMAT_RGB565] = {5, 6, 5, 0},
    [ANM_FORMAT_RGB888] = {8, 8, 8, 0},   [ANM_FORMAT_ARGB4444] = {4, 4, 4, 4},
    [ANM_FORMAT_GRAY8] = {0, 8, 0, 0},
};

void pixels_encode(AnmFormat format, const uint8_t *rgba, size_t count, Buffer *out) {
    static const int PLACE_IN_RGBA[RGBA_SIZE] = {2, 1, 0, 3};
    size_t pixel_size = (size_t)anm_format_pixel_size(format);
    uint8_t *stored = buffer_extend(out, count * pixel_size);
    for (size_t i = 0; i < count; i++) {
        uint32_t pixel = 0;
        for (int channel = RGBA_SIZE - 1; channel >= 0; channel--) {
            int bits = CHANNEL_BITS[format][channel];
            uint32_t level = rgba[i * RGBA_SIZE + (size_t)PLACE_IN_RGBA[channel]];
            pixel = pixel << bits | (level * ((1U << bits) - 1) + UINT8_MAX / 2) / UINT8_MAX;
        }
        memcpy(stored + i * pixel_size, &pixel, pixel_size);
    }
}
