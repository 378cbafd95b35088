// Checks a game's files far more strictly than the engine, which plays whatever it safely can.
// Findings hold only member names and numbers, so a report gives none of the game's data away.
#pragma once

#include "formats/archive.h"

// Of the retail th08.dat, version 1.00d.
#define RETAIL_ARCHIVE_SHA256 "9d7edf43b8ddd347cbb641836f6b5050745dd936f688daebbf9382ca557043bb"
enum { RETAIL_ARCHIVE_SIZE = 46838025 };

typedef enum Severity {
    SEVERITY_NOTE,  // worth knowing, but the game plays
    SEVERITY_FAULT, // part of the game will not load, or will go wrong
} Severity;

typedef struct Finding {
    Severity severity;
    const char *member;
    const char *message;
} Finding;

typedef struct Examination {
    const Archive *archive;
    // Its hash is the retail one. Whatever its scripts get wrong, the original lives with, so those
    // findings are only notes.
    bool is_retail;
    Bytes music_start;   // the first MUSIC_FILE_HEADER_SIZE bytes of thbgm.dat
    uint64_t music_size; // 0 when there is no such file
    void *context;
    void (*report)(void *context, const Finding *finding);
    void (*progress)(void *context, int done, int total); // may be NULL
} Examination;

typedef struct Diagnosis {
    int faults, notes;
} Diagnosis;

Diagnosis doctor_examine(const Examination *examination);
