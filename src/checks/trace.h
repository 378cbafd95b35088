// The state of a World as rows of numbers, by which it is compared with the original.
#pragma once

#include "sim/world.h"

// The first columns are those of the schema that the original's own traces are published in.
enum { TRACE_COLUMN_COUNT = 37, TRACE_PUBLISHED_COLUMNS = 25 };

typedef struct TraceRow {
    uint32_t values[TRACE_COLUMN_COUNT];
} TraceRow;

// `calc` numbers the rows from 1.
TraceRow trace_row(const World *world, uint32_t calc);

// Each appends tab-separated lines.
void trace_print_header(Buffer *out);
void trace_print_row(Buffer *out, const TraceRow *row);
void trace_print_objects_header(Buffer *out);
void trace_print_objects(Buffer *out, const World *world, uint32_t calc);

// What a published fingerprint hashes before the rows.
void trace_print_schema(Buffer *out);
