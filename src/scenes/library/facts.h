// What the library knows of one replay.
#pragma once

#include "formats/replay.h"

typedef enum Soundness {
    FACTS_UNREAD,
    FACTS_UNCHECKED, // it has been read, but not played through
    FACTS_IN_SYNC,
    FACTS_OUT_OF_SYNC,
    FACTS_UNPLAYABLE, // such as one of another game
    FACTS_DAMAGED,
} Soundness;

enum {
    FACT_CLEARED = 1 << 0,
    FACT_BEST = 1 << 1,
    FACT_RESUMED = 1 << 2,
    FACT_CONTINUED = 1 << 3,
    FACT_PRACTICE = 1 << 4,
    FACT_TRAINING = 1 << 5,
    FACT_UNFINISHED = 1 << 6,
};

enum { NOT_KNOWN = -1 };

// The cache holds these bytes, so a change here needs a new version of it.
typedef struct Facts {
    uint64_t hash;                   // of the file
    uint32_t score;                  // a tenth of what is shown
    int16_t deaths, bombs, captures; // or NOT_KNOWN
    int16_t card;                    // in spell practice, else negative
    uint8_t soundness, shot, difficulty, stage;
    uint8_t marks;   // the FACT_ bits
    char time[20];   // "2004/08/15 23:00:00", or "0000/08/15" when only the day is known
    char player[27]; // UTF-8
} Facts;

Facts facts_of_file(Bytes file);
// Whether those from the cache can be used as they are.
bool facts_are_valid(const Facts *facts);

static inline bool facts_describe_a_run(const Facts *facts) {
    return facts->soundness != FACTS_UNREAD && facts->soundness != FACTS_DAMAGED;
}
