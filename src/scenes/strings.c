#include "scenes/strings.h"

static const char *const STRINGS[STRING_COUNT][2] = {
#define STRING(name, english, japanese) {english, japanese},
#include "scenes/strings/all.def"
#undef STRING
};

const char *string_in(StringId id, bool japanese) {
    return STRINGS[id][japanese];
}
