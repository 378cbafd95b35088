// How `verify` prints what it found.
#pragma once

#include "checks/verify.h"

// `verdict` is NULL when the replay could not be played, and `error` then says why.
typedef struct VerifyReport {
    const char *name;
    const Replay *replay;
    const Verdict *verdict;
    const char *fingerprint; // or NULL
    const Error *error;
    const GameInfo *game;
} VerifyReport;

void verify_report_text(const VerifyReport *report);
// One JSON object.
void verify_report_json(const VerifyReport *report);
