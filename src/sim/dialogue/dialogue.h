// The interpreter of a stage's dialogue scripts.
#pragma once

#include "sim/anm/anm_vm.h"
#include "sim/sim.h"

enum { SPEAKER_COUNT = 4, NO_SPEAKER = -1 };
enum { TEXT_BOX_OPENING = 60 }; // frames
// Quirk: a box's third line lands on the boss's name card, which one retail script relies on.
enum { LINE_UPPER, LINE_LOWER, LINE_NAME_CARD, LINE_VM_COUNT };

typedef struct Dialogue {
    bool active;
    int entry;
    uint32_t offset; // of the next instruction, in the file
    Timer clock;
    int32_t waited;     // frames since the last text
    int32_t least_wait; // before the shot button turns the page
    int32_t releases;   // frames for which a waiting timeline may go on

    bool skippable, has_text_box, new_box;
    int speaker, next_line, choice;
    int highlighted; // a speaker, or NO_SPEAKER
    AnmVm portraits[SPEAKER_COUNT];
    AnmVm lines[LINE_VM_COUNT];
} Dialogue;

void dialogue_begin_stage(Sim *sim);
void dialogue_update(Sim *sim);
// Also cancels bullets, kills enemies and attracts items.
void dialogue_start(Sim *sim, int entry);

static inline bool dialogue_blocks_timeline(const Dialogue *dialogue) {
    return dialogue->active && dialogue->releases == 0;
}
