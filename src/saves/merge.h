// Brings saves into a Storage while no game runs on it. Nothing there is lost, one file's failure
// stops no other, and a merge that is repeated, as after a crash, adds only what is still missing.
#pragma once

#include "saves/score_file.h"

typedef enum SaveKind {
    NOT_A_SAVE,
    OTHER_TOUHOU_SAVE, // its score.dat or replay, which an import refuses by that game's name
    SCORE_SAVE,
    CONFIG_SAVE,
    REPLAY_SAVE,
    SETTINGS_SAVE,
    DRILL_SAVE
} SaveKind;

// By content. Settings are the platform's to recognise.
SaveKind save_kind_of(Bytes file);

typedef enum MergeKind {
    // Laid out like the original. Its options are taken only by a player who has none, and each of
    // its replays only once.
    MERGE_GAME_FOLDER,
    // Files that the player chose, under any names. A replay comes even if it was deleted.
    MERGE_IMPORT,
    // Laid out like a Storage. What is in the bin here stays there.
    MERGE_RESTORE,
    // As an import, but of replays alone, so a game may run meanwhile.
    MERGE_REPLAYS,
} MergeKind;

// How many folders deep replays are looked for in a dropped one.
enum { REPLAY_DROP_DEPTH = 3 };

typedef struct MergeCounts {
    int added;       // replays, snapshots and other files that were new
    int left_in_bin; // of a restore
    int failed;
    bool records, options; // whether they changed
} MergeCounts;

typedef struct MergeReport {
    MergeCounts counts;
    Error failure;     // the first
    ScoreReport score; // what was found when our own score.dat was loaded
} MergeReport;

MergeReport saves_merge(const Storage *storage, const FileSource *source, MergeKind kind);
// Takes a file out of the bin. score.dat and th08.cfg swap places with the present ones.
MergeReport saves_bring_back(const Storage *storage, const char *entry);
// For good.
bool saves_empty_bin(const Storage *storage, Error *error);
