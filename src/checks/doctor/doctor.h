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

// A file that lies beside the archive.
typedef struct LooseFile {
    bool present;
    uint64_t size;
    Bytes start; // as much of it as LOOSE_FILES asks for
} LooseFile;

typedef enum LooseKind { LOOSE_MUSIC, LOOSE_SCORE, LOOSE_CONFIG, LOOSE_COUNT } LooseKind;

typedef struct LooseRule {
    const char *name;
    size_t wanted; // bytes from its start
} LooseRule;

extern const LooseRule LOOSE_FILES[LOOSE_COUNT];

typedef struct Examination {
    const Archive *archive;
    size_t archive_size;
    // Its hash is the retail one. Whatever its scripts get wrong, the original lives with, so those
    // findings are only notes.
    bool is_retail;
    LooseFile loose[LOOSE_COUNT];
    void *context;
    void (*report)(void *context, const Finding *finding);
    // False ends the examination early. May be NULL.
    bool (*progress)(void *context, int done, int total);
} Examination;

typedef struct Diagnosis {
    int faults, notes;
    int loose_faults; // those among the faults that are not the archive's
} Diagnosis;

Diagnosis doctor_examine(const Examination *examination);
