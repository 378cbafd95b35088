#include "platform/web/web_language.h"

#include <stdlib.h>

// The page's thread writes it, and the game's reads it.
static _Atomic(Language) chosen;

void web_set_language(char *tag) {
    Language language = LANGUAGE_ENGLISH;
    language_find(tag, &language);
    chosen = language;
    free(tag);
}

Language web_language(void) {
    return chosen;
}

ErrorWords web_words(const Error *error) {
    return error_words(error, chosen);
}
