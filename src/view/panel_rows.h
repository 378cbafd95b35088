// The heights on the screen of the counters beside the field.
#pragma once

#include <stdbool.h>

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

enum { UPRIGHT_BLOCK_COUNT = 4 };

// What stays in view on an upright screen, which has room for the field and little else.
typedef struct UprightLayout {
    bool has_field; // otherwise the whole picture is shown
    // Each block is two rows of the side panel, from this height down.
    int block_tops[UPRIGHT_BLOCK_COUNT];
} UprightLayout;

// A scene may put rows of its own in place of the scores, and of the point items and the time.
static inline UprightLayout upright_layout(int first_block, int last_block) {
    return (UprightLayout){true, {first_block, LIVES_ROW, POWER_ROW, last_block}};
}
