#include "formats/anm.h"

// Where a channel lies in a little-endian pixel. One of no bits is full.
typedef struct Channel {
    uint8_t shift, bits;
} Channel;

static const Channel RGBA_LAYOUTS[][4] = {
    [ANM_FORMAT_DEFAULT] = {{16, 8}, {8, 8}, {0, 8}, {24, 8}},
    [ANM_FORMAT_ARGB8888] = {{16, 8}, {8, 8}, {0, 8}, {24, 8}},
    [ANM_FORMAT_ARGB1555] = {{10, 5}, {5, 5}, {0, 5}, {15, 1}},
    [ANM_FORMAT_RGB565] = {{11, 5}, {5, 6}, {0, 5}, {0, 0}},
    [ANM_FORMAT_RGB888] = {{16, 8}, {8, 8}, {0, 8}, {0, 0}},
    [ANM_FORMAT_ARGB4444] = {{8, 4}, {4, 4}, {0, 4}, {12, 4}},
    [ANM_FORMAT_GRAY8] = {{0, 8}, {0, 8}, {0, 8}, {0, 0}},
};

static void decode_channel(Channel channel, const uint8_t *pixels, size_t pixel_size, size_t count,
                           uint8_t *out) {
    uint32_t most = (1U << channel.bits) - 1;
    uint32_t widen = most ? (255U << 16) / most : 0; // 16.16 fixed point
    uint32_t rounding = most ? 1U << 15 : 255U << 16;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *pixel = pixels + i * pixel_size;
        uint32_t value =
            pixel_size == 2 ? load_u16(pixel) >> channel.shift & most : pixel[channel.shift / 8];
        out[i * 4] = (uint8_t)((value * widen + rounding) >> 16);
    }
}

void anm_decode_pixels(const AnmEntry *entry, int x, int y, int count, uint8_t *rgba) {
    if (!entry->pixels.size) {
        memset(rgba, 0, (size_t)count * 4);
        return;
    }
    size_t pixel_size = (size_t)anm_format_pixel_size(entry->format);
    size_t first = (size_t)y * (size_t)entry->texture_width + (size_t)x;
    for (int i = 0; i < 4; i++)
        decode_channel(RGBA_LAYOUTS[entry->format][i], entry->pixels.data + first * pixel_size,
                       pixel_size, (size_t)count, rgba + i);
}
