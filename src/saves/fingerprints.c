#include "saves/fingerprints.h"

#include "base/hash.h"

Fingerprint fingerprint_of(const HighScore *entry) {
    uint32_t traits[] = {entry->stage,
                         entry->continues,
                         entry->play_frames,
                         entry->point_items,
                         entry->time_orbs,
                         0,
                         0};
    memcpy(&traits[5], entry->date, strnlen(entry->date, sizeof entry->date));
    return (Fingerprint){entry->score,
                         (uint32_t)hash_bytes((Bytes){(const uint8_t *)traits, sizeof traits})};
}

void fingerprints_read(Fingerprints *prints, const Score *score) {
    for (int i = 0; i < RANKING_COUNT; i++) {
        const Ranking *ranking = &score->rankings[i / SHOT_TYPE_COUNT][i % SHOT_TYPE_COUNT];
        prints->counts[i] = 0;
        for (int place = 0; place < ranking->count; place++)
            if (!ranking->entries[place].is_placeholder)
                prints->of[i][prints->counts[i]++] = fingerprint_of(&ranking->entries[place]);
    }
}

bool fingerprints_hold(const Fingerprints *prints, int ranking, Fingerprint print) {
    for (int place = 0; place < prints->counts[ranking]; place++)
        if (!memcmp(&prints->of[ranking][place], &print, sizeof print))
            return true;
    return false;
}

bool fingerprints_are_empty(const Fingerprints *prints) {
    static const Fingerprints NONE;
    return !memcmp(prints->counts, NONE.counts, sizeof NONE.counts);
}

static void filter(Fingerprints *prints, const Fingerprints *other, bool keep_shared) {
    for (int i = 0; i < RANKING_COUNT; i++) {
        uint8_t kept = 0;
        for (int place = 0; place < prints->counts[i]; place++)
            if (fingerprints_hold(other, i, prints->of[i][place]) == keep_shared)
                prints->of[i][kept++] = prints->of[i][place];
        prints->counts[i] = kept;
    }
}

void fingerprints_keep_shared(Fingerprints *prints, const Fingerprints *other) {
    filter(prints, other, true);
}

void fingerprints_drop_shared(Fingerprints *prints, const Fingerprints *other) {
    filter(prints, other, false);
}

// In the original the placeholders take part in the pushing.
static bool is_beaten(const Fingerprints *prints, int ranking, uint32_t score) {
    int better = ranking_placeholders_from(score);
    for (int place = 0; place < prints->counts[ranking]; place++)
        better += prints->of[ranking][place].score >= score;
    return better >= RANKING_LENGTH;
}

bool fingerprints_lead_to(const Fingerprints *prints, const Fingerprints *later) {
    for (int i = 0; i < RANKING_COUNT; i++)
        for (const Fingerprint *print = prints->of[i]; print < prints->of[i] + prints->counts[i];
             print++)
            if (!fingerprints_hold(later, i, *print) && !is_beaten(later, i, print->score))
                return false;
    return true;
}

void fingerprints_pack(const Fingerprints *prints, Buffer *out) {
    for (int i = 0; i < RANKING_COUNT; i++) {
        buffer_u8(out, prints->counts[i]);
        buffer_append(out, prints->of[i], prints->counts[i] * sizeof(Fingerprint));
    }
}

void fingerprints_unpack(Fingerprints *prints, Reader *reader) {
    for (int i = 0; i < RANKING_COUNT; i++) {
        uint8_t count = reader_u8(reader);
        reader->failed |= count > RANKING_LENGTH;
        prints->counts[i] = reader->failed ? 0 : count;
        reader_copy(reader, prints->of[i], prints->counts[i] * sizeof(Fingerprint));
    }
}
