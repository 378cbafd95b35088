// What the Saves tab is to the browser: the options that work on the saves without a window.
#pragma once

#include "platform/native/options.h"
#include "saves/merge.h"

// Prints what it did. `profile` names the game's folder in an unpacked export.
bool save_command_run(const Storage *storage, const char *profile, const Options *options,
                      Error *error);

// False when the merge changed nothing.
bool merge_describe(const MergeCounts *counts, Error *words);
// False when nothing failed.
bool merge_describe_failure(const MergeReport *report, Error *words);
