// Plays an ending's script: pages of text over pictures, fades, and the staff roll's sprites.
#pragma once

#include "scenes/shell.h"

enum { ENDING_VM_COUNT = 15 };

typedef struct EndingWait {
    int frames;
    int firm_frames; // before a key may cut it short
} EndingWait;

typedef struct EndingFade {
    uint32_t rgb;
    bool covers; // else it clears
    int frame, length;
    uint32_t argb; // as it is now
} EndingFade;

// Starts as {0}, but for the two kinds of skipping.
typedef struct EndingPlayer {
    bool skippable;
    bool next_script_skippable;
    Buffer script;
    size_t offset;
    AnmVm vms[ENDING_VM_COUNT]; // lines of text, or the staff roll's sprites
    int line;
    int line_frames, hurried_line_frames;
    uint32_t text_rgb;
    EndingWait line_wait, page_wait;
    float picture_top, scroll_speed;
    EndingFade fade;
} EndingPlayer;

// On failure there is nothing to free.
bool ending_player_open(EndingPlayer *player, Shell *shell, const char *script, Error *error);
void ending_player_free(EndingPlayer *player);
// False when the script has ended, or a file that it names is missing.
bool ending_player_step(EndingPlayer *player, Shell *shell);
View ending_player_view(const EndingPlayer *player, const Shell *shell, DrawList *list);
