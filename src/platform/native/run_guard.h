// Asks before something from outside the picture ends a live run.
#pragma once

#include "platform/native/session.h"

// The game is paused while the player decides. False only when the file cannot be played.
bool play_dropped_replay(Session *session, const char *path, Error *error);
