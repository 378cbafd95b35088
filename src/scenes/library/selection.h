// Which of the catalogue's replays are listed, and in what order.
#pragma once

#include "scenes/library/catalogue.h"

// The strings of these four follow their order.
typedef enum Source { SOURCE_ALL, SOURCE_RUNS, SOURCE_SAVED, SOURCE_STARRED, SOURCE_COUNT } Source;

typedef enum SortKey {
    SORT_DATE,
    SORT_SCORE,
    SORT_STAGE,
    SORT_DEATHS,
    SORT_BOMBS,
    SORT_CAPTURES,
    SORT_SHOT,
    SORT_DIFFICULTY,
    SORT_KEY_COUNT,
} SortKey;

typedef enum KindFilter {
    KIND_ANY,
    KIND_GAMES,
    KIND_CLEARS,
    KIND_BESTS,
    KIND_RESUMED,
    KIND_PRACTICE,
    KIND_TRAINING,
    KIND_COUNT,
} KindFilter;

typedef enum SyncFilter { SYNCED_ANY, SYNCED_YES, SYNCED_NO, SYNCED_COUNT } SyncFilter;

// All zeros lists everything, the newest first. These are ints for the menu's rows.
typedef struct Criteria {
    int source, sort, kind, sync;
    int shot, difficulty; // one more than it, or 0 for any
    bool reversed;
} Criteria;

// Fills `listed`, which has room for the whole catalogue, and returns the count.
int selection_make(const Catalogue *catalogue, const Criteria *criteria, CatalogueEntry **listed);
