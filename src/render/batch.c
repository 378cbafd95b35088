#include "render/batch.h"

#define NO_FENCE 1e6F

enum {
    DEPTH_FLAGS = DRAW_DEPTH_TEST | DRAW_DEPTH_WRITE,
    CLEAR_FLAGS = DRAW_CLEAR_COLOR | DRAW_CLEAR_DEPTH,
};

static uint8_t switch_byte(bool on) {
    return on ? UINT8_MAX : 0;
}

// Halves round to even, as on the original's x87.
static float snap(float coordinate, float scale) {
    return (scale == 1.0F ? rintf(coordinate) : rintf(coordinate * scale) / scale) - 0.5F;
}

static void write_vertices(const DrawQuad *quad, Vec2 scale, GpuVertex *out) {
    DrawState state = quad->state;
    uint32_t ignored = (state.color_operation == DRAW_TEXTURE_ONLY ? 0x00FFFFFF : 0) |
                       (state.alpha_operation == DRAW_TEXTURE_ONLY ? 0xFF000000 : 0);
    for (int i = 0; i < 4; i++) {
        DrawVertex corner = quad->corners[i];
        if (state.flags & DRAW_SNAP) {
            corner.x = snap(corner.x, scale.x);
            corner.y = snap(corner.y, scale.y);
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

// A snapped quad meets its texels one to one at the original's size, so it never shows their
// neighbours there. At any other size it has to be kept from them.
static void write_fences(const DrawQuad *quad, GpuFence *out) {
    const DrawVertex *first = &quad->corners[0];
    const DrawVertex *last = &quad->corners[3];
    GpuFence fence = {{-NO_FENCE, -NO_FENCE, NO_FENCE, NO_FENCE}};
    if (quad->state.flags & DRAW_SNAP)
        fence = (GpuFence){{fminf(first->u, last->u), fminf(first->v, last->v),
                            fmaxf(first->u, last->u), fmaxf(first->v, last->v)}};
    for (int i = 0; i < 4; i++)
        out[i] = fence;
}

void batches_build(Batches *batches, const DrawList *list) {
    batches_build_scaled(batches, list, (Vec2){1.0F, 1.0F});
}

void batches_build_scaled(Batches *batches, const DrawList *list, Vec2 scale) {
    for (int i = 0; scale.x != 1.0F && i < list->count; i++)
        write_fences(&list->quads[i], &batches->fences[i * 4]);
    int depth_count = count_until_last_depth_test(list);
    Batch *run = NULL;
    batches->count = 0;
    for (int i = 0; i < list->count; i++) {
        write_vertices(&list->quads[i], scale, &batches->vertices[i * 4]);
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
