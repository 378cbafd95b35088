// The launcher's language, which the engine's words follow.
#pragma once

#include "platform/web/exports.h"
#include "scenes/error_words.h"

// Frees the tag. A game keeps the language that it started in.
WEB_EXPORT void web_set_language(char *tag);
Language web_language(void);
ErrorWords web_words(const Error *error);
