// Saves in the page's IndexedDB. The launcher has chosen the profile.
#pragma once

#include "saves/storage.h"

// For the game's thread only. Each call waits for its transaction, so a write that returns true is
// on disk.
const Storage *web_storage(void);
