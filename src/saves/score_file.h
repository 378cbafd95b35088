// score.dat and its backups. Each start merges every backup in, so none is needed by hand.
#pragma once

#include "formats/score.h"
#include "saves/names.h"

// Written with every save, so that losing score.dat loses not even the last game.
#define LATEST_BACKUP "score_latest.dat"

typedef enum ScoreState {
    SCORE_WHOLE, // or a new player's
    SCORE_MISSING,
    SCORE_DAMAGED, // or unreadable
    SCORE_BEHIND,  // the backups held records that it lacked
} ScoreState;

typedef struct ScoreReport {
    ScoreState state;
    bool restored;      // from the backups
    SaveName set_aside; // where a damaged file is now
} ScoreReport;

// A file that can be neither read nor set aside must not be written over.
typedef struct ScoreFile {
    bool is_protected, latest_is_protected;
} ScoreFile;

// By its name. One that was set aside as unreadable may have become readable.
bool backup_holds_records(const char *name);

// With a `date`, "yymmdd", it also backs a good file up, as the original does at each start.
ScoreReport score_file_load(ScoreFile *file, Score *score, const Storage *storage,
                            const char *date);
// Undoes a merge: `file` becomes score.dat. The present one goes to the bin, and so does each
// backup that would bring the merged records back.
bool score_file_go_back(const Storage *storage, Bytes file, Error *error);
// Leaves the compressing and the writing to the storage's queue, if it has one.
bool score_file_save(const ScoreFile *file, const Score *score, const Storage *storage,
                     Error *error);
