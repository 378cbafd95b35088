// Walks the scenery that the camera sees, in drawing order, and places each piece. The view draws
// the pieces; the simulation needs them too, because sparkles appear where billboards were drawn.
#pragma once

#include "formats/std.h"
#include "sim/stage/stage.h"

// A quad's script tells the stage how to treat it through the VM's tag.
enum {
    SCENERY_TAG_SHADED = 1, // the whole tag, on an object's last quad
    SCENERY_TAG_KIND_MASK = 0x0F,
    SCENERY_TAG_BILLBOARD = 0x02,
    SCENERY_TAG_EXTRA_MASK = 0xF0,
    SCENERY_TAG_SPARKLING = 0x10,
};

typedef enum SceneryKind { SCENERY_SURFACE, SCENERY_BILLBOARD, SCENERY_RIBBON } SceneryKind;

typedef struct SceneryPiece {
    SceneryKind kind;
    int instance, quad;
    Vec3 pos; // a surface's in the stage, a billboard's on screen
    Vec2 scale;
    bool sparkling;
    Color colors[2]; // fogged: a billboard's, or one for each end of a ribbon
    Vec3 corners[4]; // a ribbon's, on screen
} SceneryPiece;

typedef struct SceneryWalk {
    const Stage *stage;
    const StdFile *file;
    const AnmLibrary *library;
    Projection projection; // the stage's
    bool flat;             // see scenery_camera
    float cull_distance;
    int layer, instance, quad, end_quad;
    Vec3 stray;
    Color ribbon_colors[2];
    // Quirk: a billboard with no width of its own is scaled from the scale that it was last drawn
    // with, so these change as the walk goes on.
    float billboard_scales[STAGE_QUAD_CAPACITY];
} SceneryWalk;

void scenery_walk_begin(SceneryWalk *walk, const Stage *stage, StageId id, const StdFile *file,
                        const AnmLibrary *library);
// False when there is nothing more.
bool scenery_walk_next(SceneryWalk *walk, SceneryPiece *piece);

// What the last piece, and whatever follows the walk, is seen through. Quirk: a surface without
// `stage_camera` leaves the flat camera in place, until one with it or the next layer.
Projection scenery_camera(const SceneryWalk *walk);

static inline int scenery_quad_count(const StdFile *file) {
    return int_min(file->quad_count, STAGE_QUAD_CAPACITY);
}

static inline bool scenery_is_billboard(const StdQuad *quad, const AnmVm *vm) {
    return quad->type == STD_QUAD_SPRITE &&
           (vm->tag & SCENERY_TAG_KIND_MASK) == SCENERY_TAG_BILLBOARD;
}

static inline bool scenery_is_sparkling(const AnmVm *vm) {
    return (vm->tag & SCENERY_TAG_EXTRA_MASK) == SCENERY_TAG_SPARKLING;
}
