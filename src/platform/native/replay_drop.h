// A folder of replays that is dropped on the window.
#pragma once

#include "platform/native/session.h"

// Adds those in it and in its folders to the saves, and says what came of that.
void add_dropped_replays(Session *session, const char *folder);
