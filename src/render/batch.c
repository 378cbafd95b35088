#include "render/batch.h"

enum {
    DEPTH_FLAGS = DRAW_DEPTH_TEST | DRAW_DEPTH_WRITE,
    CLEAR_FLAGS = DRAW_CLEAR_COLOR | DRAW_CLEAR_DEPTH,
};

static uint8_t switch_byte(bool on) {
    return on ? UINT8_MAX : 0;
}

// Halves round to even, as on the original's x87.
static float snap(float coordinate) {
    return rintf(coordinate) - 0.5F;
}

static void write_vertices(const DrawQuad *quad, GpuVertex *out) {
    DrawState state = quad->state;
    uint32_t ignored = (state.color_operation == DRAW_TEXTURE_ONLY ? 0x00FFFFFF : 0) |
                       (state.alpha_operation == DRAW_TEXTURE_ONLY ? 0xFF000000 : 0);
    for (int i = 0; i < 4; i++) {
        DrawVertex corner = quad->corners[i];
        if (state.flags & DRAW_SNAP) {
            corner.x = snap(corner.x);
            corner.y = snap(corner.y);
        }
        // Direct3D does not clip quads that are given in screen space by their depth.
        if (corner.w == 1.0F && !(corner.z >= 0.0F && corner.z <= 1.0F))
            corner.z = corner.z > 1.0F ? 1.0F : 0.0F;
        Color color = {corner.color.argb | ignored};
        out[i] = (GpuVertex){
            .pos = {corner.x, corner.y, corner.z, corner.w},
            .uv = {corner.u, corner.v},
            .color = {color.r, color.g, color.b, color.a},
            .mode = {[MODE_IGNORES_TEXTURE_COLOR] =
                         switch_byte(state.color_operation == DRAW_VERTEX_ONLY),
                     [MODE_IGNORES_TEXTURE_ALPHA] =
                         switch_byte(state.alpha_operation == DRAW_VERTEX_ONLY),
                     [MODE_COVERS] = switch_byte(!(state.flags & DRAW_ADDITIVE)),
                     [MODE_FOGGED] = switch_byte(state.flags & DRAW_FOG)},
        };
    }
}

// A quad with no texture can be drawn with any, but the capture has to begin a run.
static bool joins(const Batch *run, DrawState state) {
    bool same_texture = run->state.slot == state.slot && run->state.entry == state.entry;
    bool any_texture = state.slot == DRAW_SLOT_NONE ||
                       (run->state.slot == DRAW_SLOT_NONE && state.slot != ANM_CAPTURE);
    return (same_texture || any_texture) && run->state.flags == state.flags &&
           !(state.flags & CLEAR_FLAGS) &&
           memcmp(&run->state.viewport, &state.viewport, sizeof state.viewport) == 0;
}

// Depth that is written after the frame's last test is never read.
static int count_until_last_depth_test(const DrawList *list) {
    int count = list->count;
    while (count > 0 && !(list->quads[count - 1].state.flags & DRAW_DEPTH_TEST))
        count--;
    return count;
}

void batches_build(Batches *batches, const DrawList *list) {
    int depth_count = count_until_last_depth_test(list);
    Batch *run = NULL;
    batches->count = 0;
    for (int i = 0; i < list->count; i++) {
        write_vertices(&list->quads[i], &batches->vertices[i * 4]);
        DrawState state = list->quads[i].state;
        state.flags &= i < depth_count ? CLEAR_FLAGS | DEPTH_FLAGS : CLEAR_FLAGS;
        if (!run || !joins(run, state)) {
            run = &batches->runs[batches->count++];
            *run = (Batch){.state = state, .first_quad = i};
        } else if (state.slot != DRAW_SLOT_NONE) {
            run->state = state;
        }
        run->quad_count++;
    }
}
