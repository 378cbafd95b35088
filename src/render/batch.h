// Turns a draw list into one array of vertices and the fewest runs of quads that share GL state.
// The blend, fog and texture operations travel in the vertices, so they never end a run.
#pragma once

#include "view/draw_list.h"

typedef struct GpuVertex {
    float pos[4];
    float uv[2];
    Color color;
    uint8_t mode[4]; // by GpuMode; each 0 or 255
} GpuVertex;

typedef enum GpuMode {
    MODE_IGNORES_TEXTURE_COLOR,
    MODE_IGNORES_TEXTURE_ALPHA,
    MODE_COVERS, // darkens what lies behind it; additive quads do not
    MODE_FOGGED,
} GpuMode;

typedef struct FencedVertex {
    GpuVertex vertex;
    float fence[4]; // the part of the texture that its quad may show: least u and v, then greatest
} FencedVertex;

typedef struct Batch {
    DrawState state; // only the flags for depth and clearing are kept
    int first_quad, quad_count;
} Batch;

typedef struct Batches {
    int count;
    Batch runs[DRAW_LIST_CAPACITY];
    size_t vertex_bytes;
    union { // four for each entry of the list
        GpuVertex plain[DRAW_LIST_CAPACITY * 4];
        FencedVertex fenced[DRAW_LIST_CAPACITY * 4];
    } vertices;
} Batches;

void batches_build(Batches *batches, const DrawList *list);
// For a frame that is `scale` times the original's size. Any scale but 1 gives fenced vertices.
void batches_build_scaled(Batches *batches, const DrawList *list, Vec2 scale);
