#include "platform/native/save_source.h"

#include "base/hash.h"
#include "disk/files.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

static bool is_missing(const char *path, struct stat *status) {
    return stat(path, status) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

static ReadResult read_whole(const char *path, Buffer *out, Error *error) {
    Buffer contents = {0};
    bool read = file_read(path, SAVE_SIZE_LIMIT, &contents, error);
    if (read)
        buffer_append(out, contents.data, contents.size);
    buffer_free(&contents);
    return read ? READ_DONE : READ_FAILED;
}

// A folder or a pipe is no save.
static ReadResult read_in_folder(void *folder, const char *name, Buffer *out, Error *error) {
    char *path = path_join(folder, name);
    struct stat status = {.st_mode = S_IFREG};
    ReadResult result = is_missing(path, &status) || !S_ISREG(status.st_mode)
                            ? READ_MISSING
                            : read_whole(path, out, error);
    free(path);
    return result;
}

static uint64_t stamp_of(const char *folder, const char *name) {
    char *path = path_join(folder, name);
    struct stat status;
    bool known = stat(path, &status) == 0;
    free(path);
    if (!known)
        return 0;
    const int64_t traits[] = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                              status.st_ctim.tv_nsec};
    return hash_bytes((Bytes){(const uint8_t *)traits, sizeof traits});
}

static bool list_in_folder(void *root, const char *name, VisitFile *visit, void *user,
                           Error *error) {
    char *folder = path_join(root, name);
    Listing listing = {0};
    struct stat status = {.st_mode = S_IFDIR};
    bool listed = is_missing(folder, &status) || !S_ISDIR(status.st_mode) ||
                  folder_list(folder, &listing, error);
    for (int i = 0; i < listing.count; i++)
        visit(user, listing.names[i], stamp_of(folder, listing.names[i]));
    listing_free(&listing);
    free(folder);
    return listed;
}

FileSource source_of_folder(const char *folder) {
    return (FileSource){(void *)folder, read_in_folder, list_in_folder};
}

static ReadResult read_listed(void *paths, const char *path, Buffer *out, Error *error) {
    (void)paths;
    return read_whole(path, out, error);
}

static bool list_paths(void *paths, const char *folder, VisitFile *visit, void *user,
                       Error *error) {
    (void)folder, (void)error;
    for (const char *const *path = paths; *path; path++)
        visit(user, *path, 0);
    return true;
}

FileSource source_of_files(const char *const *paths) {
    return (FileSource){(void *)paths, read_listed, list_paths};
}
