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

static inline uint32_t widened(uint32_t pixel, Channel channel) {
    uint32_t most = (1U << channel.bits) - 1;
    uint32_t widen = most ? (255U << 16) / most : 0; // 16.16 fixed point
    uint32_t rounding = most ? 1U << 15 : 255U << 16;
    return ((pixel >> channel.shift & most) * widen + rounding) >> 16;
}

// Inlined, so that a constant layout becomes a few shifts of several pixels at once.
__attribute__((always_inline)) static inline void decode(const Channel layout[4], size_t pixel_size,
                                                         const uint8_t *pixels, size_t count,
                                                         uint8_t *restrict rgba) {
    for (size_t i = 0; i < count; i++) {
        const uint8_t *at = pixels + i * pixel_size;
        uint32_t pixel = pixel_size == 4   ? load_u32(at)
                         : pixel_size == 3 ? load_u16(at) | (uint32_t)at[2] << 16
                         : pixel_size == 2 ? load_u16(at)
                                           : at[0];
        store_u32(rgba + i * 4, widened(pixel, layout[0]) | widened(pixel, layout[1]) << 8 |
                                    widened(pixel, layout[2]) << 16 |
                                    widened(pixel, layout[3]) << 24);
    }
}

void anm_decode_pixels(const AnmEntry *entry, int x, int y, int count, uint8_t *rgba) {
    if (!entry->pixels.size) {
        memset(rgba, 0, (size_t)count * 4);
        return;
    }
    size_t pixel_size = (size_t)anm_format_pixel_size(entry->format);
    size_t first = (size_t)y * (size_t)entry->texture_width + (size_t)x;
    const uint8_t *pixels = entry->pixels.data + first * pixel_size;
    if (entry->format == ANM_FORMAT_ARGB8888)
        decode(RGBA_LAYOUTS[ANM_FORMAT_ARGB8888], 4, pixels, (size_t)count, rgba);
    else if (entry->format == ANM_FORMAT_ARGB4444)
        decode(RGBA_LAYOUTS[ANM_FORMAT_ARGB4444], 2, pixels, (size_t)count, rgba);
    else if (entry->format == ANM_FORMAT_RGB565)
        decode(RGBA_LAYOUTS[ANM_FORMAT_RGB565], 2, pixels, (size_t)count, rgba);
    else
        decode(RGBA_LAYOUTS[entry->format], pixel_size, pixels, (size_t)count, rgba);
}
