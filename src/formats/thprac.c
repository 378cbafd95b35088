#include "formats/thprac.h"

#include <math.h>

#include "formats/json.h"

static const char *const PATHS[START_VALUE_COUNT] = {
    [START_LIVES] = "|life",
    [START_BOMBS] = "|bomb",
    [START_POWER] = "|power",
    [START_GAUGE] = "|gauge",
    [START_SCORE] = "|score",
    [START_GRAZE] = "|graze",
    [START_POINT_ITEMS] = "|point_total",
    [START_STAGE_POINT_ITEMS] = "|point_stage",
    [START_POINT_VALUE] = "|value",
    [START_TIME] = "|time",
    [START_CLOCK] = "|night",
    [START_RANK] = "|rank",
    [START_RANK_LOCK] = "|rankLock",
    [START_FAMILIARS] = "|familiar",
    [START_TIMELINE_FRAME] = "|frame",
};

// As in thprac, whatever is left out is 0.
typedef struct Settings {
    int64_t numbers[START_VALUE_COUNT];
    int64_t mode, section;
    int64_t point; // early versions have this one count of point items for both
} Settings;

static void take_number(void *user, const char *path, double value) {
    const double largest = 1e12;
    Settings *settings = user;
    int64_t number = (int64_t)fmax(-largest, fmin(value, largest));
    for (StartValue which = 0; which < START_VALUE_COUNT; which++)
        if (PATHS[which] && strcmp(path, PATHS[which]) == 0)
            settings->numbers[which] = number;
    if (strcmp(path, "|mode") == 0)
        settings->mode = number;
    else if (strcmp(path, "|section") == 0)
        settings->section = number;
    else if (strcmp(path, "|point") == 0)
        settings->point = number;
}

ThpracStart thprac_read(Bytes json) {
    enum { CUSTOM_MODE = 1 };
    Settings settings = {0};
    Error unheeded;
    if (!json_visit_numbers(json, take_number, &settings, &unheeded))
        return (ThpracStart){.kind = THPRAC_UNREADABLE};
    if (settings.mode != CUSTOM_MODE)
        return (ThpracStart){.kind = THPRAC_NONE};

    int64_t *numbers = settings.numbers;
    numbers[START_SCORE] /= 10;
    if (settings.point)
        numbers[START_POINT_ITEMS] = numbers[START_STAGE_POINT_ITEMS] = settings.point;
    ThpracStart start = {.kind = settings.section ? THPRAC_WARP : THPRAC_VALUES,
                         .values.scripts_overrule_power = true};
    for (StartValue which = 0; which < START_VALUE_COUNT; which++) {
        bool keeps_rank = !numbers[START_RANK] && (which == START_RANK || which == START_RANK_LOCK);
        if (PATHS[which] && !keeps_rank)
            start_values_set(&start.values, which, numbers[which]);
    }
    return start;
}
