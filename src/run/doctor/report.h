// The text of a report that a player can share. It holds names and numbers, and no game data.
#pragma once

#include "base/fault.h"
#include "run/doctor/doctor.h"

typedef struct Report {
    Buffer text;  // lines; the caller frees it
    int problems; // faults in the archive, and replays that do not play to their scores
    // How far the check of the archive, or of one replay, has come. May be NULL.
    void (*progress)(float fraction);
} Report;

// Adds the doctor's findings. The examination's callbacks are not used.
void report_members(Report *report, Examination examination);
// Plays the replay, and adds how it went.
void report_replay(Report *report, const Archive *archive, const char *name, Bytes file);
// Likewise for each replay in the archive.
void report_demos(Report *report, const Archive *archive);

// One line, with no line end.
Error report_fault_line(const Fault *fault);
