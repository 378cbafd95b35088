// The heights on the screen of the counters beside the field.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    HIGH_SCORE_ROW = 40,
    SCORE_ROW = 56,
    LIVES_ROW = 88,
    BOMBS_ROW = 104,
    POWER_ROW = 136,
    GRAZE_ROW = 152,
    POINT_ROW = 168,
    TIME_ROW = 184
};

enum { UPRIGHT_BLOCK_COUNT = 4, UPRIGHT_PIECE_CAPACITY = 6 };

typedef struct UprightBox {
    int x, y, width, height;
} UprightBox;

// Pieces of the 640 by 480 picture, put together into a tall one of this size.
typedef struct UprightCut {
    int width, height;
    int count;
    struct {
        UprightBox from, to;
    } pieces[UPRIGHT_PIECE_CAPACITY];
} UprightCut;

// What stays in view on an upright screen, which has room for the field and little else.
typedef struct UprightLayout {
    const UprightCut *menu; // a menu's own cut, so that its rows suit a finger
    bool has_field;         // with neither, the whole picture is shown
    // Each block is two rows of the side panel, from this height down.
    int block_tops[UPRIGHT_BLOCK_COUNT];
} UprightLayout;

// A scene may put rows of its own in place of the scores, and of the point items and the time.
static inline UprightLayout upright_layout(int first_block, int last_block) {
    return (UprightLayout){NULL, true, {first_block, LIVES_ROW, POWER_ROW, last_block}};
}
