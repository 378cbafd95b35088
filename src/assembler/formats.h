// What each kind of file adds to the common language.
#pragma once

#include "assembler/text.h"
#include "formats/instruction_set.h"

typedef struct Assembler Assembler;
typedef struct Printer Printer;

struct TextFormat {
    const char *kind;
    const char *statements; // for the error at an unknown one
    Machine machine;        // whose variables can be named outside code; MACHINE_COUNT for none
    // Gives the state for one pass, which the next two find in `as->state`.
    void *(*begin)(Assembler *as);
    // Takes a statement outside code. False when the keyword is not one of its own.
    bool (*statement)(Assembler *as, const char *keyword);
    void (*finish)(Assembler *as, Buffer *out);
    bool (*print)(Printer *printer);
};

extern const TextFormat ECL_TEXT, ANM_TEXT, STD_TEXT, MSG_TEXT, SHT_TEXT;

extern const char SHT_PLAYER_SIGNATURE[];
extern const char SHT_SHOT_SIGNATURE[];
