// One frame as the renderer is given it: quads in drawing order, on the original's 640 by 480
// screen. As there, pixel centres lie on whole coordinates, and what no quad covers keeps the last
// frame's picture.
#pragma once

#include "formats/translation/translation.h"
#include "sim/anm/anm_shared.h"
#include "sim/stage/camera.h"

enum { DRAW_LIST_CAPACITY = 16000 }; // its corners can be numbered in 16 bits

// An encoded JPEG or PNG. Make it with picture_from_bytes.
typedef struct Picture {
    Bytes bytes;       // borrowed
    uint64_t identity; // by which the renderer knows its texture
    int width, height;
} Picture;

bool picture_from_bytes(Bytes bytes, Picture *picture, Error *error);

typedef struct DrawRect {
    int16_t x, y, width, height;
} DrawRect;

typedef struct DrawVertex {
    float x, y, z, w; // screen pixels and a depth of 0 to 1, each times w; w is 1 except in 3D
    float u, v;
    Color color;
} DrawVertex;

// The original's texture operations. Colour and alpha each have their own.
typedef enum DrawOperation {
    DRAW_MODULATE,     // texture times vertex
    DRAW_VERTEX_ONLY,  // the texture is ignored
    DRAW_TEXTURE_ONLY, // the vertex is ignored
} DrawOperation;

// Values of DrawState.slot after the ANM slots.
enum { DRAW_SLOT_PICTURE = ANM_SLOT_COUNT, DRAW_SLOT_LETTERS, DRAW_SLOT_NONE };

enum {
    DRAW_ADDITIVE = 1 << 0,
    DRAW_DEPTH_TEST = 1 << 1,
    DRAW_DEPTH_WRITE = 1 << 2,
    DRAW_FOG = 1 << 3,
    DRAW_SNAP = 1 << 4, // the renderer moves the corners onto pixel edges
    // Either makes the entry a clearing of its viewport, to the first corner's colour.
    DRAW_CLEAR_COLOR = 1 << 5,
    DRAW_CLEAR_DEPTH = 1 << 6,
};

typedef struct DrawState {
    DrawRect viewport; // nothing is drawn outside it
    uint8_t slot, entry;
    uint8_t flags;
    uint8_t color_operation : 4; // a DrawOperation
    uint8_t alpha_operation : 4;
} DrawState;

typedef struct DrawQuad {
    uint32_t id; // the same for the same thing from frame to frame; 0 when it has none
    DrawState state;
    DrawVertex corners[4]; // top left, top right, bottom left, bottom right
} DrawQuad;

enum {
    LETTER_COLUMNS = 32,
    LETTER_ROWS = 16,
    LETTER_CAPACITY = LETTER_COLUMNS * LETTER_ROWS,
    LETTER_EM_SIZE = 28, // in texels, like the next two
    LETTER_MARGIN = 2,
    LETTER_CELL_SIZE = LETTER_EM_SIZE + 2 * LETTER_MARGIN,
};

// The characters that labels have used, by their cells in a texture that the renderer fills.
typedef struct LetterSheet {
    int count;
    int codes[LETTER_CAPACITY];
} LetterSheet;

// How the player wants the game shown. All zeros is the original's way.
typedef struct DrawWishes {
    bool calm; // softer flashes, and no shake
    const Translation *translation;
} DrawWishes;

// About 2 MB: allocate it, as zeros. The pointers hold until the game next steps.
typedef struct DrawList {
    DrawWishes wishes; // set by the list's owner, and kept from frame to frame
    const AnmLibrary *library;
    const AnmShared *shared;
    const AnmText *texts; // those of `shared`, or of `translated`
    AnmShared translated;
    Picture picture;
    LetterSheet letters; // kept from frame to frame, until it is full
    Fog fog;
    int count;
    int dropped; // quads that did not fit
    DrawQuad quads[DRAW_LIST_CAPACITY];
} DrawList;

void draw_list_begin(DrawList *list, const AnmLibrary *library, const AnmShared *shared);

// Has the area start from black, under all that the list holds.
void draw_list_clear_first(DrawList *list, DrawRect area);

// The caller fills the entry. NULL when the list is full.
static inline DrawQuad *draw_list_add(DrawList *list) {
    if (list->count < DRAW_LIST_CAPACITY)
        return &list->quads[list->count++];
    list->dropped++;
    return NULL;
}
