// The names of keys in settings.txt: a browser's `KeyboardEvent.code`, without "Key" or "Digit".
// They name a place on the keyboard, whatever is printed on it.
#pragma once

#include "base/bytes.h"

enum { NO_KEY = -1, KEY_COUNT = 256 };

// The SDL_Scancode, below KEY_COUNT, of a name in any letter case. Else NO_KEY.
int key_named(Bytes name);

// Takes the first word off a list that has spaces or commas between them. Empty at the end.
Bytes take_name(const char **list);
