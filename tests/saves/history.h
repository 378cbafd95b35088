// A seeded history of two devices and two game folders: play, a folder, an import, a restore, a
// deletion and a lost score.dat in any order, each with failing writes or a kill at any call.
#pragma once

#include "saves/storage.h"

// The storages start empty. Fails the test as soon as anything is lost, doubled or undeleted.
void history_run(uint64_t seed, const Storage *one, const Storage *other);
