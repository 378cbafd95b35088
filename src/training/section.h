// A part of a stage that can be trained by itself.
#pragma once

#include "run/history/boss_phase.h"

typedef enum SectionKind { SECTION_STAGE, SECTION_NONSPELL, SECTION_CARD } SectionKind;

enum { SECTION_NAME_SIZE = 3 * ECL_CARD_NAME_SIZE + 1 };

// Frames count in the game that the SectionFinder plays.
typedef struct Section {
    SectionKind kind;
    bool of_midboss;
    int number;      // from 1: among the stage's own sections, or this boss's nonspells or cards
    BossPhase phase; // a card's is its id; NO_BOSS_PHASE for a stage section
    uint32_t frame, end_frame;
    uint32_t dialogue_frame; // where the dialogue that leads into it starts, or else `frame`
    char card_name[SECTION_NAME_SIZE]; // UTF-8
} Section;

typedef enum SectionProgress { SECTION_AHEAD, SECTION_UNDER_WAY, SECTION_OVER } SectionProgress;

// After each frame of a game that was started in the section, or in its dialogue. The progress
// begins as SECTION_AHEAD.
SectionProgress section_progress(const Section *section, const World *world,
                                 SectionProgress before);
