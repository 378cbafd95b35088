#include "scenes/library/selection.h"

#include <stdlib.h>

#include "base/memory.h"

static bool is_of_source(const CatalogueEntry *entry, Source source) {
    return source == SOURCE_ALL ||
           (source == SOURCE_STARRED ? entry->is_starred
                                     : entry->is_kept_run == (source == SOURCE_RUNS));
}

static bool is_of_kind(const Facts *facts, KindFilter kind) {
    static const uint8_t MARKS[KIND_COUNT] = {[KIND_CLEARS] = FACT_CLEARED,
                                              [KIND_BESTS] = FACT_BEST,
                                              [KIND_RESUMED] = FACT_RESUMED,
                                              [KIND_PRACTICE] = FACT_PRACTICE,
                                              [KIND_TRAINING] = FACT_TRAINING};
    if (kind == KIND_GAMES)
        return !(facts->marks & (FACT_PRACTICE | FACT_TRAINING));
    return kind == KIND_ANY || facts->marks & MARKS[kind];
}

static bool is_synced_so(const Facts *facts, SyncFilter sync) {
    return sync == SYNCED_ANY || (sync == SYNCED_YES ? facts->soundness == FACTS_IN_SYNC
                                                     : facts->soundness >= FACTS_OUT_OF_SYNC);
}

static bool is_wanted(const CatalogueEntry *entry, const Criteria *criteria) {
    const Facts *facts = &entry->facts;
    if (!is_of_source(entry, (Source)criteria->source) ||
        !is_synced_so(facts, (SyncFilter)criteria->sync))
        return false;
    if (!facts_describe_a_run(facts))
        return !criteria->kind && !criteria->shot && !criteria->difficulty;
    return is_of_kind(facts, (KindFilter)criteria->kind) &&
           (!criteria->shot || criteria->shot == facts->shot + 1) &&
           (!criteria->difficulty || criteria->difficulty == facts->difficulty + 1);
}

static int64_t digits_of(const Facts *facts) {
    int64_t number = 0;
    for (size_t i = 0; i < sizeof facts->time - 1; i++)
        if (facts->time[i] != '/' && facts->time[i] != ':' && facts->time[i] != ' ')
            number = number * 10 + (facts->time[i] ? facts->time[i] - '0' : 0);
    return number;
}

static int64_t value_of(const Facts *facts, SortKey key) {
    switch (key) {
    case SORT_SCORE:
        return facts->score;
    case SORT_STAGE:
        return facts->stage + (facts->marks & FACT_CLEARED ? STAGE_COUNT : 0);
    case SORT_DEATHS:
        return facts->deaths;
    case SORT_BOMBS:
        return facts->bombs;
    case SORT_CAPTURES:
        return facts->captures;
    case SORT_SHOT:
        return facts->shot;
    case SORT_DIFFICULTY:
        return facts->difficulty;
    default:
        return digits_of(facts);
    }
}

typedef struct Ranked {
    int64_t place; // the lowest first
    int64_t date;
    CatalogueEntry *entry;
} Ranked;

// The best come first. What is not known comes last in either order.
static Ranked rank(CatalogueEntry *entry, const Criteria *criteria) {
    SortKey key = (SortKey)criteria->sort;
    int64_t value = facts_describe_a_run(&entry->facts) ? value_of(&entry->facts, key) : NOT_KNOWN;
    bool rises =
        (key == SORT_DEATHS || key == SORT_BOMBS || key == SORT_SHOT) != criteria->reversed;
    return (Ranked){value < 0 ? INT64_MAX
                    : rises   ? value
                              : -value,
                    digits_of(&entry->facts), entry};
}

static int compare(const void *first, const void *second) {
    const Ranked *a = first;
    const Ranked *b = second;
    if (a->place != b->place)
        return a->place < b->place ? -1 : 1;
    if (a->date != b->date)
        return a->date > b->date ? -1 : 1;
    return (a->entry < b->entry) - (a->entry > b->entry);
}

int selection_make(const Catalogue *catalogue, const Criteria *criteria, CatalogueEntry **listed) {
    Ranked *ranked = memory_allocate((size_t)catalogue->count + 1, sizeof *ranked);
    int count = 0;
    for (int i = 0; i < catalogue->count; i++)
        if (is_wanted(&catalogue->entries[i], criteria))
            ranked[count++] = rank(&catalogue->entries[i], criteria);
    qsort(ranked, (size_t)count, sizeof *ranked, compare);
    for (int i = 0; i < count; i++)
        listed[i] = ranked[i].entry;
    free(ranked);
    return count;
}
