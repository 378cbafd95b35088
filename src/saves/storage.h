// Where one profile's saves are kept. Paths are the original's, such as "score.dat" and
// "replay/th8_01.rpy".
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum {
    SAVE_SIZE_LIMIT = 32 << 20, // far above any real save, replay or snapshot
    SAVE_PATH_SIZE = 800,       // a folder and the longest name that Windows allows, in UTF-8
};

typedef char SavePath[SAVE_PATH_SIZE];

// A file that cannot be read is not a missing one: nothing may be written over it.
typedef enum ReadResult { READ_FAILED, READ_MISSING, READ_DONE } ReadResult;

// `stamp` changes whenever the file does, so that it need not be read again. 0 says nothing.
typedef void VisitFile(void *user, const char *name, uint64_t stamp);

// Files that are only read.
typedef struct FileSource {
    void *context;
    // Appends the file to `out`. One past SAVE_SIZE_LIMIT fails.
    ReadResult (*read)(void *context, const char *path, Buffer *out, Error *error);
    // Visits what lies directly inside `folder`, such as "replay" or "". A missing one is empty.
    bool (*list)(void *context, const char *folder, VisitFile *visit, void *user, Error *error);
} FileSource;

typedef struct Storage Storage;

// A piece of saving that need not be waited for.
typedef struct SaveJob {
    bool (*carry_out)(const Storage *storage, const char *path, Bytes contents, Error *error);
    const char *path;
    Bytes contents;
    bool holds_the_file; // its contents are the file's as they stand
    bool supersedes;     // it makes a waiting job of the same kind and path needless
} SaveJob;

struct Storage {
    FileSource files; // lists no folders. Its context serves the calls below too
    // Atomic, as `move` is: after a crash the file is the old or the new one, whole.
    bool (*write)(void *context, const char *path, Bytes contents, Error *error);
    // `to` must be free. It needs no room, and no right to read the file.
    bool (*move)(void *context, const char *from, const char *to, Error *error);
    bool (*remove)(void *context, const char *path, Error *error);
    // Copies the job and returns at once. Without this call, jobs are carried out on the spot.
    void (*defer)(void *context, const SaveJob *job);
    // Differs for a copy of these files that was made by hand.
    uint64_t place;
};

// Replaces what `out` holds.
ReadResult source_read(const FileSource *source, const char *path, Buffer *out, Error *error);
bool source_holds(const FileSource *source, const char *path, Bytes contents);

bool storage_write(const Storage *storage, const char *path, Bytes contents, Error *error);
bool storage_move(const Storage *storage, const char *from, const char *to, Error *error);
bool storage_remove(const Storage *storage, const char *path, Error *error);
// A job that is deferred does not fail here: the queue reports it.
bool storage_submit(const Storage *storage, SaveJob job, Error *error);
