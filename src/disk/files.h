// Files and folders on disk. Every error names the path.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

// Replaces what `out` holds. A file above `limit` is refused unread.
bool file_read(const char *path, size_t limit, Buffer *out, Error *error);
// The first bytes of a file of any size, and that size.
bool file_read_start(const char *path, size_t most, Buffer *out, uint64_t *size, Error *error);
// A failure leaves any old file whole.
bool file_write(const char *path, Bytes contents, Error *error);

bool path_is_folder(const char *path);
bool paths_are_one_file(const char *a, const char *b);
// Release both with free().
char *path_join(const char *folder, const char *name);
char *path_parent(const char *path);
// Creates missing parents too.
bool folder_create(const char *path, Error *error);

typedef struct Listing {
    char **names; // sorted, without "." and ".."
    int count;
} Listing;

bool folder_list(const char *folder, Listing *listing, Error *error);
void listing_free(Listing *listing);
