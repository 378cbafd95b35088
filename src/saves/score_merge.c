#include "saves/score_merge.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#include "base/hash.h"
#include "base/memory.h"
#include "formats/score_container.h"
#include "saves/lineage.h"

bool score_has_ledger(const Score *score) {
    Ledger ledger;
    bool found = ledger_read(&ledger, score);
    ledger_free(&ledger);
    return found;
}

bool score_is_at_home(const Score *score, uint64_t place) {
    Ledger ledger;
    bool found = ledger_read(&ledger, score);
    ledger_free(&ledger);
    return found && ledger.place == place;
}

static uint64_t new_id(uint64_t place) {
    static _Atomic uint64_t made;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t seed[] = {place, (uint64_t)now.tv_sec, (uint64_t)now.tv_nsec, made++};
    return hash_bytes((Bytes){(const uint8_t *)seed, sizeof seed});
}

// What was played under the score's own id. Release it with free().
static Part *own_part(const Score *score, const Ledger *ledger) {
    Part *own = memory_allocate(1, sizeof *own);
    Counts *explained = memory_allocate(1, sizeof *explained);
    own->kind = PART_PLAYED;
    own->id = ledger->own_id;
    counts_read(&own->counts, score);
    lineage_count(ledger, explained);
    counts_subtract(&own->counts, explained);
    free(explained);
    return own;
}

void score_move_in(Score *score, const Score *explained, uint64_t place) {
    Ledger ledger = {0};
    if (explained) {
        Counts *counts = memory_allocate(1, sizeof *counts);
        counts_read(counts, explained);
        counts_write(counts, score);
        free(counts);
        ledger_read(&ledger, explained);
    }
    ledger.own_id = new_id(place);
    ledger.place = place;
    ledger_write(&ledger, score);
    ledger_free(&ledger);
}

static void join_part(Ledger *ledger, Part *own, const Part *part) {
    if (part->id == own->id)
        counts_raise_to(&own->counts, &part->counts);
    else if (!part_is_empty(part))
        ledger_add(ledger, part);
}

static void merge_counts(Score *ours, const Score *theirs) {
    Ledger ledger;
    Ledger other;
    ledger_read(&ledger, ours);
    Part *own = own_part(ours, &ledger);
    int parts_before = ledger.count;
    if (ledger_read(&other, theirs)) {
        Part *their_own = own_part(theirs, &other);
        join_part(&ledger, own, their_own);
        free(their_own);
        for (int i = 0; i < other.count; i++)
            join_part(&ledger, own, other.parts[i]);
    } else {
        lineage_add(&ledger, ours, theirs);
    }
    if (ledger.count > parts_before)
        lineage_prune(&ledger);
    lineage_count(&ledger, &own->counts);
    counts_write(&own->counts, ours);
    ledger_write(&ledger, ours);
    free(own);
    ledger_free(&other);
    ledger_free(&ledger);
}

// On a tie ours come first.
static void merge_rankings(Score *ours, const Score *theirs) {
    Fingerprints held;
    fingerprints_read(&held, ours);
    for (int i = 0; i < RANKING_COUNT; i++) {
        Ranking *ranking = &ours->rankings[i / SHOT_TYPE_COUNT][i % SHOT_TYPE_COUNT];
        const Ranking *other = &theirs->rankings[i / SHOT_TYPE_COUNT][i % SHOT_TYPE_COUNT];
        for (const HighScore *entry = other->entries; entry < other->entries + other->count;
             entry++)
            if (!entry->is_placeholder && !fingerprints_hold(&held, i, fingerprint_of(entry)))
                ranking_insert_after_ties(ranking, entry);
    }
}

static void keep_best(uint32_t *ours, const uint32_t *theirs, int count) {
    for (int i = 0; i < count; i++)
        if (theirs[i] > ours[i])
            ours[i] = theirs[i];
}

static void fill_if_empty(char *ours, const char *theirs, size_t size) {
    if (!ours[0] && theirs[0])
        memcpy(ours, theirs, size);
}

static void merge_card(CardRecord *ours, const CardRecord *theirs) {
    CardRecord before = *ours;
    if (!ours->name[0] && theirs->name[0])
        ours->difficulty = theirs->difficulty;
    fill_if_empty(ours->name, theirs->name, sizeof ours->name);
    fill_if_empty(ours->owner, theirs->owner, sizeof ours->owner);
    if (!ours->comments[0][0] && theirs->comments[0][0])
        memcpy(ours->comments, theirs->comments, sizeof ours->comments);
    keep_best(ours->story.best_bonus, theirs->story.best_bonus, SHOT_ROW_COUNT);
    keep_best(ours->practice.best_bonus, theirs->practice.best_bonus, SHOT_ROW_COUNT);
    if (memcmp(&before, ours, sizeof before) != 0)
        ours->checksum = card_checksum(ours);
}

static void merge_unlocks(Score *ours, const Score *theirs) {
    for (int shot = 0; shot < SHOT_ROW_COUNT; shot++) {
        ClearRecord *clears = &ours->clears[shot];
        for (int i = 0; i < DIFFICULTY_COUNT; i++) {
            clears->with_continues[i] |= theirs->clears[shot].with_continues[i];
            clears->without_continues[i] |= theirs->clears[shot].without_continues[i];
        }
        clears->bad_ending_seen |= theirs->clears[shot].bad_ending_seen;
    }
    for (int i = 0; i < LAST_WORD_COUNT; i++)
        if (theirs->last_words.unlocked[i] == FIRST_LAST_WORD + i)
            ours->last_words.unlocked[i] = theirs->last_words.unlocked[i];
    for (int i = 0; i < MUSIC_HEARD_COUNT; i++)
        ours->statistics.music_heard[i] |= theirs->statistics.music_heard[i];
}

static bool holds_tag(Bytes chunks, const char tag[4]) {
    Reader reader = reader_at(chunks, 0);
    for (Chunk chunk; chunk_next(&reader, &chunk);)
        if (!memcmp(chunk.header.tag, tag, sizeof chunk.header.tag))
            return true;
    return false;
}

// Another program's chunks cannot be merged, so the first file to bring a kind supplies it.
static void adopt_foreign_chunks(Score *ours, const Score *theirs) {
    size_t size = ours->foreign_chunks.size;
    Reader reader = reader_at(buffer_bytes(&theirs->foreign_chunks), 0);
    for (Chunk chunk; chunk_next(&reader, &chunk);)
        if (ours->foreign_chunks.size < SCORE_SIZE_LIMIT / 2 &&
            !holds_tag((Bytes){ours->foreign_chunks.data, size}, chunk.header.tag))
            buffer_append(&ours->foreign_chunks, chunk.whole.data, chunk.whole.size);
}

bool score_merge(Score *ours, const Score *theirs) {
    const size_t size = offsetof(Score, foreign_chunks);
    uint8_t *before = memcpy(memory_allocate(1, size), ours, size);
    merge_counts(ours, theirs);
    merge_rankings(ours, theirs);
    merge_unlocks(ours, theirs);
    for (int id = 0; id < SPELL_CARD_COUNT; id++)
        merge_card(&ours->cards[id], &theirs->cards[id]);
    for (int shot = 0; shot < SHOT_TYPE_COUNT; shot++) {
        PracticeRecord *practice = &ours->practice[shot];
        practice->used |= theirs->practice[shot].used;
        for (int stage = 0; stage < STAGE_COUNT; stage++)
            keep_best(practice->best_scores[stage], theirs->practice[shot].best_scores[stage],
                      DIFFICULTY_COUNT);
    }
    if (!ours->last_name[strspn(ours->last_name, " ")])
        memcpy(ours->last_name, theirs->last_name, sizeof ours->last_name);
    adopt_foreign_chunks(ours, theirs);
    bool changed = memcmp(before, (const uint8_t *)ours, size) != 0;
    free(before);
    return changed;
}

bool score_lists_high_scores_of(const Score *score, const Score *other) {
    Fingerprints listed;
    Fingerprints missing;
    fingerprints_read(&listed, score);
    fingerprints_read(&missing, other);
    fingerprints_drop_shared(&missing, &listed);
    return fingerprints_are_empty(&missing);
}
