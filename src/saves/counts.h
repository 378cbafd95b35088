// Everything in a player's records that counts up, as one row of numbers: card attempts and
// captures, plays, and time. The order is stored in the ledger, so it never changes.
#pragma once

#include "formats/score.h"

enum {
    COUNTER_COUNT = 2 + (DIFFICULTY_COUNT + 2) * (int)(sizeof(PlayCounts) / sizeof(uint32_t)) +
                    SHOT_TYPE_COUNT * STAGE_COUNT * DIFFICULTY_COUNT +
                    SPELL_CARD_COUNT * SHOT_ROW_COUNT * 4,
};

// About 100 KB: keep it off the stack.
typedef struct Counts {
    uint64_t of[COUNTER_COUNT];
} Counts;

void counts_read(Counts *counts, const Score *score);
// Raises each of the score's counters that is lower, as far as the original lets it go.
void counts_write(const Counts *counts, Score *score);

void counts_add(Counts *counts, const Counts *more);
// Stops at 0.
void counts_subtract(Counts *counts, const Counts *less);
void counts_raise_to(Counts *counts, const Counts *floor);
void counts_lower_to(Counts *counts, const Counts *ceiling);
bool counts_are_within(const Counts *counts, const Counts *ceiling);
uint64_t counts_sum(const Counts *counts);

// For each counter above 0: how many were skipped, and its value, both in LEB128.
void counts_pack(const Counts *counts, Buffer *out);
// Reads to the reader's end. Nonsense fails the reader.
void counts_unpack(Counts *counts, Reader *reader);
