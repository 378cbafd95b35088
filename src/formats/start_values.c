#include "formats/start_values.h"

const StartValueKind START_VALUE_KINDS[START_VALUE_COUNT] = {
#define START_VALUE(name, ...) {__VA_ARGS__},
#include "formats/start_values.def"
};

void start_values_set(StartValues *values, StartValue which, int64_t number) {
    const StartValueKind *kind = &START_VALUE_KINDS[which];
    values->given[which] = true;
    values->numbers[which] = number < kind->lowest    ? kind->lowest
                             : number > kind->highest ? kind->highest
                                                      : (int32_t)number;
}

bool start_values_any(const StartValues *values) {
    for (StartValue which = 0; which < START_VALUE_COUNT; which++)
        if (values->given[which])
            return true;
    return false;
}
