#include "render/batch.h"

#include "base/lanes.h"

#define NO_FENCE 1e6F

enum {
    DEPTH_FLAGS = DRAW_DEPTH_TEST | DRAW_DEPTH_WRITE,
    CLEAR_FLAGS = DRAW_CLEAR_COLOR | DRAW_CLEAR_DEPTH,
};

static uint8_t switch_byte(bool on) {
    return on ? UINT8_MAX : 0;
}

// Moves x and y onto pixel edges. Adding a number too large to have a fraction rounds halves to
// even, as the original's x87 does.
static Lanes snap(Lanes point, Lanes scale) {
    const Lanes rounder = {0x1.8p23F, 0x1.8p23F};
    return (point * scale + rounder - rounder) / scale - (Lanes){0.5F, 0.5F};
}

static inline void write_vertices(const DrawQuad *quad, Lanes scale, GpuVertex *const out[4]) {
    DrawState state = quad->state;
    uint32_t ignored = (state.color_operation == DRAW_TEXTURE_ONLY ? 0x00FFFFFF : 0) |
                       (state.alpha_operation == DRAW_TEXTURE_ONLY ? 0xFF000000 : 0);
    const uint8_t mode[4] = {
        [MODE_IGNORES_TEXTURE_COLOR] = switch_byte(state.color_operation == DRAW_VERTEX_ONLY),
        [MODE_IGNORES_TEXTURE_ALPHA] = switch_byte(state.alpha_operation == DRAW_VERTEX_ONLY),
        [MODE_COVERS] = switch_byte(!(state.flags & DRAW_ADDITIVE)),
        [MODE_FOGGED] = switch_byte(state.flags & DRAW_FOG),
    };
    for (int i = 0; i < 4; i++) {
        const DrawVertex *corner = &quad->corners[i];
        Lanes point = lanes_load(corner);
        lanes_store(out[i]->pos, state.flags & DRAW_SNAP ? snap(point, scale) : point);
        memcpy(out[i]->uv, (const uint8_t *)corner + offsetof(DrawVertex, u), sizeof out[i]->uv);
        out[i]->color.argb = corner->color.argb | ignored;
        memcpy(out[i]->mode, mode, sizeof mode);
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
static Lanes fence_of(const DrawQuad *quad) {
    if (!(quad->state.flags & DRAW_SNAP))
        return (Lanes){-NO_FENCE, -NO_FENCE, NO_FENCE, NO_FENCE};
    const DrawVertex *first = &quad->corners[0];
    const DrawVertex *last = &quad->corners[3];
    bool rightwards = first->u < last->u;
    bool downwards = first->v < last->v;
    return (Lanes){(rightwards ? first : last)->u, (downwards ? first : last)->v,
                   (rightwards ? last : first)->u, (downwards ? last : first)->v};
}

static void write_plain(Batches *batches, const DrawList *list) {
    GpuVertex *out = batches->vertices.plain;
    for (int i = 0; i < list->count; i++, out += 4)
        write_vertices(&list->quads[i], (Lanes){1, 1, 1, 1},
                       (GpuVertex *[]){out, out + 1, out + 2, out + 3});
    batches->vertex_bytes = (size_t)list->count * 4 * sizeof *out;
}

static void write_fenced(Batches *batches, const DrawList *list, Vec2 scale) {
    FencedVertex *out = batches->vertices.fenced;
    for (int i = 0; i < list->count; i++, out += 4) {
        write_vertices(
            &list->quads[i], (Lanes){scale.x, scale.y, 1, 1},
            (GpuVertex *[]){&out[0].vertex, &out[1].vertex, &out[2].vertex, &out[3].vertex});
        Lanes fence = fence_of(&list->quads[i]);
        for (int corner = 0; corner < 4; corner++)
            lanes_store(out[corner].fence, fence);
    }
    batches->vertex_bytes = (size_t)list->count * 4 * sizeof *out;
}

static void find_runs(Batches *batches, const DrawList *list) {
    int depth_count = count_until_last_depth_test(list);
    Batch *run = NULL;
    batches->count = 0;
    for (int i = 0; i < list->count; i++) {
        DrawState state = list->quads[i].state;
        bool like_the_last =
            run && i != depth_count && !(state.flags & CLEAR_FLAGS) &&
            memcmp(&list->quads[i].state, &list->quads[i - 1].state, sizeof state) == 0;
        if (like_the_last) {
            run->quad_count++;
            continue;
        }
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

void batches_build(Batches *batches, const DrawList *list) {
    batches_build_scaled(batches, list, (Vec2){1.0F, 1.0F});
}

void batches_build_scaled(Batches *batches, const DrawList *list, Vec2 scale) {
    if (scale.x == 1.0F && scale.y == 1.0F)
        write_plain(batches, list);
    else
        write_fenced(batches, list, scale);
    find_runs(batches, list);
}
