// Where a score's counts came from, so that a merge adds each of them once. The ledger lies inside
// score.dat, as chunks that the original skips, so no crash can part it from the counts that it
// explains. What it does not explain was played here. docs/internals/stored-formats.md has the
// layout.
#pragma once

#include "saves/counts.h"
#include "saves/fingerprints.h"

typedef enum PartKind {
    PART_PLAYED = 1, // all that was played under one id: on another device, or before a restore
    PART_COPY,       // a file without a ledger, as it was when it was merged
    PART_ANCHOR,     // what such a file had from us before it left, which is counted elsewhere
} PartKind;

typedef struct Part {
    PartKind kind;
    uint64_t id; // of a copy or an anchor: a hash of the rest
    Fingerprints prints;
    Counts counts;
} Part;

// A file holds half as many, so two can be joined.
enum { LEDGER_CAPACITY = 100 };

typedef struct Ledger {
    uint64_t own_id;
    uint64_t place; // of the Storage in which `own_id` may be played on
    int count;
    Part *parts[LEDGER_CAPACITY];
} Ledger;

// False, and empty, when the score has none.
bool ledger_read(Ledger *ledger, const Score *score);
// Replaces the score's. Past the size that the original can load, the smallest parts are left out,
// and so count as played here.
void ledger_write(const Ledger *ledger, Score *score);
void ledger_free(Ledger *ledger);
bool ledger_owns_tag(const char tag[4]);

// Adds a copy of the part, or raises the counts of the one with its id.
void ledger_add(Ledger *ledger, const Part *part);
// Takes one of its parts out, for the caller to free.
Part *ledger_take(Ledger *ledger, const Part *part);
bool part_is_empty(const Part *part);
// Gives a copy or an anchor its id.
void part_identify(Part *part);
