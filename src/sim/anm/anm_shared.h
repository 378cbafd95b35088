// Everything that the original changes in its loaded ANM files: text drawn into textures, copied
// rectangles, screen captures, and script operands that were written to. Files stay immutable here.
// This pointer-free record stands in for the changes, and the renderer makes its textures match it.
#pragma once

#include "sim/anm/anm_vm.h"

enum {
    ANM_TEXT_CAPACITY = 64,
    ANM_TEXT_SIZE = 192,
    ANM_TEXT_HEIGHT = 15, // the font size of every caller in the original
    ANM_COPY_CAPACITY = 4,
    ANM_PATCH_CAPACITY = 64,
};

typedef enum AnmTextAlign { ANM_ALIGN_LEFT, ANM_ALIGN_RIGHT, ANM_ALIGN_CENTER } AnmTextAlign;

// Where a text came from, by which a translation finds it.
typedef enum AnmTextSource {
    ANM_SOURCE_OTHER,
    ANM_SOURCE_DIALOGUE,   // `source_id` is the instruction's offset in the stage's MSG file
    ANM_SOURCE_SPELL_CARD, // `source_id` is the card
    ANM_SOURCE_BOMB,
} AnmTextSource;

typedef struct AnmTextStyle {
    uint32_t rgb; // 0xRRGGBB: the reverse of a Windows COLORREF
    int32_t source_id;
    uint8_t source;    // an AnmTextSource
    uint8_t align;     // an AnmTextAlign
    bool thin_outline; // also fades less towards the bottom; the endings use it
    bool utf8;         // otherwise the text is CP932, as in the game's files
} AnmTextStyle;

// A line of text. It takes a whole strip of its sprite's texture, from edge to edge.
typedef struct AnmText {
    bool used;
    uint8_t slot;
    int16_t sprite;
    AnmTextStyle style;
    char text[ANM_TEXT_SIZE];
} AnmText;

// One sprite's pixels, as the file has them, stretched over another sprite.
typedef struct AnmCopy {
    bool used;
    uint8_t slot;
    int16_t from_sprite, to_sprite;
} AnmCopy;

typedef struct AnmRect {
    int32_t x, y, width, height;
} AnmRect;

// A part of the screen, stretched into the first texture of ANM_CAPTURE.
typedef struct AnmCapture {
    uint32_t serial; // counts requests; 0 before the first
    AnmRect screen, texture;
} AnmCapture;

// An instruction whose destination is no variable writes into its own operand.
typedef struct AnmPatch {
    uint32_t offset; // of the instruction; 0 when unused
    uint32_t value;
    uint32_t slot;
} AnmPatch;

struct AnmShared {
    AnmText texts[ANM_TEXT_CAPACITY];
    AnmCopy copies[ANM_COPY_CAPACITY];
    AnmCapture capture;
    AnmPatch patches[ANM_PATCH_CAPACITY];
};

// Replaces the text in the strip of the VM's sprite, and makes the VM visible.
void anm_write_text(const AnmContext *context, AnmVm *vm, AnmTextStyle style, const char *text);
void anm_copy_sprite(const AnmContext *context, AnmSlot slot, int from_sprite, int to_sprite);
// The picture is of the last frame that was drawn before the request.
void anm_capture_screen(const AnmContext *context, AnmRect screen, AnmRect texture);
// Call it whenever the original would load the slot's file afresh.
void anm_forget_slot(AnmShared *shared, AnmSlot slot);
