#include "formats/run_notes.h"

#include <math.h>
#include <stdio.h>

#include "formats/json.h"

enum { VERSION = 1 };

typedef struct Reading {
    RunNotes notes;
    double version;
} Reading;

bool run_notes_suit_original(const RunNotes *notes) {
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        if (notes->continues[stage])
            return false;
    return !notes->training && !notes->slow_mode && !notes->lead_in && !notes->last_frame &&
           !start_values_any(&notes->values);
}

bool run_notes_any(const RunNotes *notes) {
    return notes->resumes || !run_notes_suit_original(notes);
}

static void take_listed_number(RunNotes *notes, const char *path, int32_t number) {
    char wanted[JSON_PATH_SIZE];
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        (void)snprintf(wanted, sizeof wanted, "|continues|%d", stage);
        if (strcmp(path, wanted) == 0)
            notes->continues[stage] = (uint32_t)int_max(number, 0);
    }
    for (StartValue which = 0; which < START_VALUE_COUNT; which++) {
        (void)snprintf(wanted, sizeof wanted, "|values|%s", START_VALUE_KINDS[which].key);
        if (strcmp(path, wanted) == 0)
            start_values_set(&notes->values, which, number);
    }
}

static void take_number(void *user, const char *path, double value) {
    Reading *reading = user;
    RunNotes *notes = &reading->notes;
    int32_t number = (int32_t)fmax(INT32_MIN, fmin(value, INT32_MAX));
    uint32_t count = (uint32_t)int_max(number, 0);
    if (strcmp(path, "|version") == 0)
        reading->version = value;
    else if (strcmp(path, "|training") == 0)
        notes->training = count;
    else if (strcmp(path, "|stage_practice") == 0)
        notes->stage_practice = count;
    else if (strcmp(path, "|slow_mode") == 0)
        notes->slow_mode = count;
    else if (strcmp(path, "|scripts_overrule_power") == 0)
        notes->values.scripts_overrule_power = count;
    else if (strcmp(path, "|resumes") == 0)
        notes->resumes = count;
    else if (strcmp(path, "|lead_in") == 0)
        notes->lead_in = count;
    else if (strcmp(path, "|last_frame") == 0)
        notes->last_frame = count;
    else
        take_listed_number(notes, path, number);
}

RunNotes run_notes_read(Bytes json) {
    Reading reading = {0};
    Error unheeded;
    if (!json_visit_numbers(json, take_number, &reading, &unheeded) || reading.version != VERSION)
        return (RunNotes){.unreadable = true};
    return reading.notes;
}

void run_notes_write(const RunNotes *notes, Buffer *json) {
    buffer_printf(json,
                  "{\"version\":%d,\"training\":%d,\"stage_practice\":%d,\"slow_mode\":%d,"
                  "\"scripts_overrule_power\":%d,\"resumes\":%u,\"lead_in\":%u,\"last_frame\":%u,",
                  VERSION, notes->training, notes->stage_practice, notes->slow_mode,
                  notes->values.scripts_overrule_power, notes->resumes, notes->lead_in,
                  notes->last_frame);
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        buffer_printf(json, stage ? ",%u" : "\"continues\":[%u", notes->continues[stage]);
    buffer_printf(json, "],\"values\":{");
    const char *comma = "";
    for (StartValue which = 0; which < START_VALUE_COUNT; which++) {
        if (!notes->values.given[which])
            continue;
        buffer_printf(json, "%s\"%s\":%d", comma, START_VALUE_KINDS[which].key,
                      notes->values.numbers[which]);
        comma = ",";
    }
    buffer_printf(json, "}}");
}
