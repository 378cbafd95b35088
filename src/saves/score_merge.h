// The union of two players' records: the best scores, every unlock, and each count once.
#pragma once

#include "formats/score.h"

// Whether it has a ledger, as our files do and the original's do not.
bool score_has_ledger(const Score *score);
// Whether it was last played on in this place, so that play may go on under its id.
bool score_is_at_home(const Score *score, uint64_t place);
// Gives it the ledger of `explained`, whose counts must cover its own, and a new id to play under.
// With NULL the ledger is empty, as a new player's is.
void score_move_in(Score *score, const Score *explained, uint64_t place);

// `ours` has moved in. True if any of its records changed.
bool score_merge(Score *ours, const Score *theirs);
// Ten better ones push a high score out of a merge.
bool score_lists_high_scores_of(const Score *score, const Score *other);
