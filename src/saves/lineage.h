// Files without a ledger, such as the original's, do not say where they come from. Their contents
// do: a file descends from another if no count is lower and no high score has vanished.
#pragma once

#include "saves/ledger.h"

// Notes a file without a ledger, unless it is an earlier version of one that is noted. `ours` is
// the score that the ledger belongs to.
void lineage_add(Ledger *ledger, const Score *ours, const Score *file);
// Adds all that the ledger explains to `total`. What copies have in common is counted once.
void lineage_count(const Ledger *ledger, Counts *total);
// Forgets the oldest of many versions of a file, where that changes no count.
void lineage_prune(Ledger *ledger);
