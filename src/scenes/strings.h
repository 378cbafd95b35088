// The engine's own words, in English and Japanese, as UTF-8. The table is strings/*.def.
#pragma once

#include <stdbool.h>

typedef enum StringId {
#define STRING(name, english, japanese) STRING_##name,
#include "scenes/strings/all.def"
#undef STRING
    STRING_COUNT,
} StringId;

const char *string_in(StringId id, bool japanese);
