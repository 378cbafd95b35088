#include "base/fault.h"

#include <stdio.h>
#include <string.h>

void fault_report(FaultLog *log, const char *file, int script, uint32_t offset, const char *what) {
    if (!log || log->count == FAULT_LOG_CAPACITY)
        return;
    Fault fault = {.script = script, .offset = offset, .what = what};
    (void)snprintf(fault.file, sizeof fault.file, "%s", file);
    for (int i = 0; i < log->count; i++) {
        const Fault *known = &log->faults[i];
        if (known->script == script && known->offset == offset && !strcmp(known->what, what) &&
            !strcmp(known->file, fault.file))
            return;
    }
    log->faults[log->count++] = fault;
}
