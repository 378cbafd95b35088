// An Error in the player's language. The tool and bug reports use its English message instead.
#pragma once

#include "base/error.h"
#include "scenes/strings.h"

typedef struct ErrorWords {
    char text[1024];
} ErrorWords;

// Whatever the string table lacks stays in English.
ErrorWords error_words(const Error *error, Language language);
