#include "view/interpolation.h"

// In pixels, or the stage's units. Whatever goes further in a step has jumped, or is a new thing in
// an old slot.
#define LONGEST_MOVE 40.0F
// Corners near the eye or behind it move wildly on the screen, so they are judged as if this far.
#define NEAREST_DEPTH 200.0F

// The id's place in the table, or the free one where it would go.
static uint16_t *place_of(Interpolation *interpolation, const DrawQuad *older, uint32_t id) {
    uint32_t at = id * 0x9E3779B1U >> 16;
    for (;; at++) {
        uint16_t *place = &interpolation->table[at % INTERPOLATION_TABLE_SIZE];
        if (!*place || older[*place - 1].id == id)
            return place;
    }
}

static bool is_flat(const DrawQuad *quad) {
    return quad->corners[0].w == 1.0F;
}

static bool is_mirrored(const DrawQuad *quad) {
    const DrawVertex *at = quad->corners;
    return (at[1].x - at[0].x) * (at[2].y - at[0].y) < (at[1].y - at[0].y) * (at[2].x - at[0].x);
}

static bool has_jumped(const DrawQuad *from, const DrawQuad *to) {
    for (int i = 0; i < 4; i++) {
        const DrawVertex *a = &from->corners[i];
        const DrawVertex *b = &to->corners[i];
        float most = LONGEST_MOVE * (is_flat(to) ? 1.0F : fmaxf(fabsf(b->w), NEAREST_DEPTH));
        if (fabsf(a->x - b->x) > most || fabsf(a->y - b->y) > most ||
            fabsf(a->w - b->w) > LONGEST_MOVE)
            return true;
    }
    return is_flat(to) && is_mirrored(from) != is_mirrored(to);
}

void interpolation_take_step(Interpolation *interpolation, const DrawList *list) {
    const DrawQuad *older = interpolation->steps[interpolation->newer];
    memset(interpolation->table, 0, sizeof interpolation->table);
    for (int i = 0; i < interpolation->counts[interpolation->newer]; i++)
        if (older[i].id)
            *place_of(interpolation, older, older[i].id) = (uint16_t)(i + 1);

    interpolation->newer ^= 1;
    interpolation->counts[interpolation->newer] = list->count;
    memcpy(interpolation->steps[interpolation->newer], list->quads,
           (size_t)list->count * sizeof(DrawQuad));

    bool camera_jumped = false;
    for (int i = 0; i < list->count; i++) {
        const DrawQuad *quad = &list->quads[i];
        uint16_t source = quad->id ? *place_of(interpolation, older, quad->id) : 0;
        bool jumped = source && has_jumped(&older[source - 1], quad);
        camera_jumped |= jumped && !is_flat(quad);
        interpolation->sources[i] = jumped ? 0 : source;
    }
    // Scenery would crack if only some of it moved.
    for (int i = 0; camera_jumped && i < list->count; i++)
        if (!is_flat(&list->quads[i]) || list->quads[i].state.flags & DRAW_DEPTH_TEST)
            interpolation->sources[i] = 0;
}

void interpolation_place(const Interpolation *interpolation, float share, DrawList *list) {
    float back = 1.0F - share;
    const DrawQuad *older = interpolation->steps[!interpolation->newer];
    for (int i = 0; i < int_min(list->count, interpolation->counts[interpolation->newer]); i++) {
        int source = interpolation->sources[i];
        if (!source || older[source - 1].id != list->quads[i].id)
            continue;
        for (int corner = 0; corner < 4; corner++) {
            const DrawVertex *from = &older[source - 1].corners[corner];
            DrawVertex *at = &list->quads[i].corners[corner];
            at->x += (from->x - at->x) * back;
            at->y += (from->y - at->y) * back;
            at->z += (from->z - at->z) * back;
            at->w += (from->w - at->w) * back;
        }
    }
}
