// One drill as it is stored: its start, its name and every attempt. Each attempt has an id, so two
// copies can be joined without losing or doubling one. docs/internals/stored-formats.md has the
// layout.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { DRILL_NAME_SIZE = 160, DRILL_START_SIZE = 1024, DRILL_HIT_PLACES = 8 };

typedef struct DrillAttempt {
    uint64_t id; // a stamp
    uint32_t frames, score;
    bool finished, captured;
    uint8_t hits, bombs, place_count;
    int16_t places[DRILL_HIT_PLACES][2]; // of the first hits, on the field
} DrillAttempt;

// Starts as {0}.
typedef struct DrillFile {
    uint64_t id;
    uint64_t named_at, started_at; // stamps; 0 for never
    bool in_playlist;
    char name[DRILL_NAME_SIZE];   // UTF-8; empty unless the player keeps it
    char start[DRILL_START_SIZE]; // lines of `key = value`
    int attempt_count;
    DrillAttempt *attempts; // in order of their ids
} DrillFile;

// A stamp is the milliseconds since 1970, above 16 bits that tell devices apart.
enum { DRILL_STAMP_SHIFT = 16 };

bool drill_file_read(DrillFile *drill, Bytes file, Error *error);
void drill_file_write(const DrillFile *drill, Buffer *out);
void drill_file_free(DrillFile *drill);

// Its id is above all the others'.
void drill_file_add_attempt(DrillFile *drill, const DrillAttempt *attempt);
// Adds the attempts that are missing, and takes the later name and start. True if it changed.
bool drill_file_join(DrillFile *drill, const DrillFile *other);
