// What a practice start sets in place of a stage's usual values. All zeros sets nothing.
#pragma once

#include "base/util.h"

typedef enum StartValue {
#define START_VALUE(name, ...) START_##name,
#include "formats/start_values.def"
    START_VALUE_COUNT,
} StartValue;

typedef struct StartValues {
    bool given[START_VALUE_COUNT];
    int32_t numbers[START_VALUE_COUNT];
    bool scripts_overrule_power; // as under thprac, where Extra's script sets it all the same
} StartValues;

typedef struct StartValueKind {
    const char *key; // its name in files and in the tool's output
    int32_t lowest, highest;
} StartValueKind;

extern const StartValueKind START_VALUE_KINDS[START_VALUE_COUNT];

// A number outside the value's range becomes the nearest inside.
void start_values_set(StartValues *values, StartValue which, int64_t number);
bool start_values_any(const StartValues *values);

static inline int32_t start_value_or(const StartValues *values, StartValue which, int32_t usual) {
    return values->given[which] ? values->numbers[which] : usual;
}
