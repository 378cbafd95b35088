// The names of keys in settings.txt: a browser's `KeyboardEvent.code`, without "Key" or "Digit".
// They name a place on the keyboard, whatever is printed on it.
#pragma once

#include "base/bytes.h"

enum { NO_KEY = -1, KEY_COUNT = 256, PAD_BUTTON_LIMIT = 32 };

// The SDL_Scancode, below KEY_COUNT, of a name in any letter case. Else NO_KEY.
int key_named(Bytes name);
// Empty for a key that cannot be bound.
Bytes key_name(int key);
// A number below PAD_BUTTON_LIMIT. Else NO_KEY.
int pad_button_named(Bytes name);
