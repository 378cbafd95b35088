// Turns a draw list into one array of vertices and the fewest runs of quads that share GL state.
// The blend, fog and texture operations travel in the vertices, so they never end a run.
#pragma once

#include "view/draw_list.h"

typedef struct GpuVertex {
    float pos[4];
    float uv[2];
    uint8_t color[4]; // red, green, blue, alpha
    uint8_t mode[4];  // by GpuMode; each 0 or 255
} GpuVertex;

typedef enum GpuMode {
    MODE_IGNORES_TEXTURE_COLOR,
    MODE_IGNORES_TEXTURE_ALPHA,
    MODE_COVERS, // darkens what lies behind it; additive quads do not
    MODE_FOGGED,
} GpuMode;

// The part of the texture that a quad may show: least u and v, then greatest.
typedef struct GpuFence {
    float uv[4];
} GpuFence;

typedef struct Batch {
    DrawState state; // only the flags for depth and clearing are kept
    int first_quad, quad_count;
} Batch;

typedef struct Batches {
    int count;
    Batch runs[DRAW_LIST_CAPACITY];
    GpuVertex vertices[DRAW_LIST_CAPACITY * 4]; // four for each entry of the list
    GpuFence fences[DRAW_LIST_CAPACITY * 4];    // likewise, but only in a scaled build
} Batches;

void batches_build(Batches *batches, const DrawList *list);
// For a frame that is `scale` times the original's size.
void batches_build_scaled(Batches *batches, const DrawList *list, Vec2 scale);
