// Saves in the page's IndexedDB. The launcher has chosen the profile.
#pragma once

#include "platform/web/exports.h"
#include "platform/web/page.h"

// `data` is the file, the reason for a failure, or a name and a stamp for each file in a folder,
// all ending in NUL.
WEB_EXPORT void web_finish_storage(StorageReply *reply, ReadResult result, uint8_t *data,
                                   size_t size);

// For any thread but the page's. Each call waits for its transaction, so a write that returns true
// is on disk.
const Storage *web_storage(void);
// The files that the launcher offers to a merge.
const FileSource *web_source(void);
