// Numbered games and replays, by which a test can tell what a merge has kept, lost or doubled.
#pragma once

#include "saves/bin.h"
#include "saves/merge.h"
#include "saves/profile.h"
#include "support/memory_storage.h"
#include "support/test.h"

enum { RIG_GAMES = 200 }; // numbered from 1

// Every game counts once on card 0 and in the statistics, and leaves a capture of the card with its
// number. One whose number is no multiple of 4 also leaves a high score.
void rig_play_games(Score *score, int game);
bool rig_holds(const Score *score, int game);
// Fails the test unless each game that the score holds is counted once, everywhere.
int rig_count_games(const Score *score);

// As the original writes it: without a ledger.
void rig_put_original(MemoryStorage *folder, const char *path, const Score *score);
// A file of the original's with the games from `first` to `last`.
void rig_put_games(MemoryStorage *folder, const char *path, int first, int last);
// Not to be freed.
Buffer rig_replay(int number);
void rig_put_replay(MemoryStorage *folder, const char *path, int number);
// How many copies of that replay lie in the folder.
int rig_copies(const Storage *storage, const char *folder, int number);

// Starts the game and leaves it, without saving.
ScoreReport rig_launch(const Storage *storage);
// Starts, plays and saves. False if the save failed.
bool rig_play_session(const Storage *storage, int game);
// The records as a start would find them. They hold until the next call.
const Score *rig_stored(const Storage *storage);
int rig_stored_games(const Storage *storage);

MergeReport rig_merge(const Storage *storage, MemoryStorage *source, MergeKind kind);
// Replaces what `copy` holds.
void rig_export(const Storage *storage, MemoryStorage *copy);

// Passes calls on, or makes them fail. Starts as {0}.
typedef struct FaultyStorage {
    Storage storage;
    const Storage *inner;
    int calls_to_live;       // then it is dead, as after a kill; below 0 it never dies
    uint32_t failing_writes; // a bit for each of the next writes, round and round
    const char *stuck;       // a file that can be neither read nor moved
} FaultyStorage;

const Storage *faulty_storage_open(FaultyStorage *faulty, const Storage *inner);
