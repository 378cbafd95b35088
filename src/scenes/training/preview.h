// Finds the sections of the stage that the menus show, a little in each step, and plays one of them
// as a moving picture.
#pragma once

#include "scenes/shell.h"
#include "training/section_finder.h"

// Starts as {0}.
typedef struct Preview {
    DrillStart start;
    SectionFinder *finder; // NULL until the choice has rested, and when it has failed
    int rested_steps;
    bool failed;
    Error failure;
    uint32_t frame; // that the finder's game stands at; 0 for no picture
} Preview;

// Call it in every step, with the start that is to be shown.
void preview_step(Preview *preview, Shell *shell, const DrillStart *start);
// The finder, once it has all the sections of that start's stage; else NULL.
const SectionFinder *preview_sections(const Preview *preview, const DrillStart *start);
// NULL while it is not known.
const Section *preview_section(const Preview *preview, const DrillStart *start);
void preview_free(Preview *preview);
