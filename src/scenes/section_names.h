// What the player is told that a section is called.
#pragma once

#include "scenes/shell.h"
#include "training/section.h"

typedef struct SectionName {
    char text[192]; // UTF-8
} SectionName;

// A card's own name, translated if a patch has it, or else such as "Midboss, nonspell 2".
SectionName section_name(const Shell *shell, const Section *section);
