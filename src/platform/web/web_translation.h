// The language patch that the launcher has handed over for the next game.
#pragma once

#include "formats/translation/translation.h"

// Starts as {0}, for none.
typedef struct WebTranslation {
    Translation *translation;
    uint8_t *font;
    size_t font_size;
} WebTranslation;

// The caller then owns it.
WebTranslation web_translation_take(void);
void web_translation_free(WebTranslation *taken);
