// The launcher's work on the saves. Each call is a command, as in exports.h, for when no game runs.
#pragma once

#include "platform/web/exports.h"
#include "saves/merge.h"

// Answers with the first failure.
WEB_EXPORT void web_merge_saves(MergeKind kind);
WEB_EXPORT void web_bring_back_save(char *entry);
WEB_EXPORT void web_delete_save(char *path);
WEB_EXPORT void web_add_to_bin(char *name, uint8_t *file, size_t size);
WEB_EXPORT void web_empty_bin(void);

// Of the last job that was answered: what it merged, and a notice about score.dat or the deleted
// file's name in the bin.
WEB_EXPORT const MergeCounts *web_save_job_counts(void);
WEB_EXPORT const char *web_save_job_text(void);
