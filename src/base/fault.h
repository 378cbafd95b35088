// Script faults that were contained at run time. Each place is listed once.
#pragma once

#include <stdint.h>

typedef struct Fault {
    char file[32];
    int script;
    uint32_t offset;
    const char *what; // a string literal
} Fault;

enum { FAULT_LOG_CAPACITY = 64 };

typedef struct FaultLog {
    int count;
    Fault faults[FAULT_LOG_CAPACITY];
} FaultLog;

// `file` is the archive member, or the subsystem where no file is to blame. `log` may be NULL.
void fault_report(FaultLog *log, const char *file, int script, uint32_t offset, const char *what);
