// Hashes of the files that game folders have offered, and of the replays emptied out of the bin.
// A folder's replay is taken only once, so one that the player deletes stays deleted.
#pragma once

#include "saves/storage.h"

typedef struct Seen {
    Buffer file; // "SEEN", the version in 32 bits, and 64-bit hashes
    size_t saved_size;
    bool is_writable;
} Seen;

void seen_load(Seen *seen, const Storage *storage);
bool seen_holds(const Seen *seen, uint64_t hash);
void seen_add(Seen *seen, uint64_t hash);
// And frees it. A failure loses nothing: the files are looked at again.
void seen_save(Seen *seen, const Storage *storage);
