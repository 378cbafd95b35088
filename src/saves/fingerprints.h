// Fingerprints of high scores. No two games end alike, so two files that share one were once the
// same file.
#pragma once

#include "formats/score.h"

enum { RANKING_COUNT = DIFFICULTY_COUNT * SHOT_TYPE_COUNT };

typedef struct Fingerprint {
    uint32_t score, hash;
} Fingerprint;

typedef struct Fingerprints {
    uint8_t counts[RANKING_COUNT];
    Fingerprint of[RANKING_COUNT][RANKING_LENGTH];
} Fingerprints;

// It leaves out the name, as an entry is saved before it is named.
Fingerprint fingerprint_of(const HighScore *entry);
void fingerprints_read(Fingerprints *prints, const Score *score);
bool fingerprints_hold(const Fingerprints *prints, int ranking, Fingerprint print);
bool fingerprints_are_empty(const Fingerprints *prints);
void fingerprints_keep_shared(Fingerprints *prints, const Fingerprints *other);
void fingerprints_drop_shared(Fingerprints *prints, const Fingerprints *other);
// Whether each is still in `later`, or has been pushed out of its ranking there.
bool fingerprints_lead_to(const Fingerprints *prints, const Fingerprints *later);

// For each ranking: a byte that counts its prints, and then they.
void fingerprints_pack(const Fingerprints *prints, Buffer *out);
void fingerprints_unpack(Fingerprints *prints, Reader *reader);
