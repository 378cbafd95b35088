#include "platform/native/save_folder.h"

#include "base/hash.h"
#include "base/memory.h"
#include "disk/files.h"
#include "platform/native/save_source.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LAYOUT_VERSION = 1 };

// Only the lock's holder writes, so one name serves every write, and a crash leaves one stray.
static const char UNFINISHED_FILE[] = ".unfinished";

struct SaveFolder {
    Storage storage;
    char *path;
    int lock;
};

// Whatever else has a save's name, such as a folder or a broken link, is in its way.
static ReadResult read_save(void *context, const char *name, Buffer *out, Error *error) {
    FileSource folder = source_of_folder(((SaveFolder *)context)->path);
    ReadResult result = folder.read(folder.context, name, out, error);
    char *path = path_join(folder.context, name);
    struct stat status;
    if (result == READ_MISSING && lstat(path, &status) == 0) {
        result = READ_FAILED;
        error_set(error, "%s: This is not a file.", path);
    }
    free(path);
    return result;
}

static bool write_through_to_disk(const char *path, Bytes contents) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written = (!contents.size || fwrite(contents.data, contents.size, 1, file) == 1) &&
                   fflush(file) == 0 && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && written;
}

// A rename lasts through a power cut only once its folder has been written too.
static void sync_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static bool write_save(void *context, const char *name, Bytes contents, Error *error) {
    char *path = path_join(((SaveFolder *)context)->path, name);
    char *folder = path_parent(path);
    char *unfinished = path_join(folder, UNFINISHED_FILE);
    bool written = folder_create(folder, error);
    if (written &&
        !(write_through_to_disk(unfinished, contents) && rename(unfinished, path) == 0)) {
        written = error_set(error, "%s: %s.", path, strerror(errno));
        unlink(unfinished);
    }
    sync_folder(folder);
    free(unfinished);
    free(folder);
    free(path);
    return written;
}

static bool move_save(void *context, const char *from_name, const char *to_name, Error *error) {
    char *from = path_join(((SaveFolder *)context)->path, from_name);
    char *to = path_join(((SaveFolder *)context)->path, to_name);
    char *folder = path_parent(to);
    struct stat status;
    bool moved = folder_create(folder, error) &&
                 (lstat(to, &status) != 0 || error_set(error, "%s: %s.", to, strerror(EEXIST))) &&
                 (rename(from, to) == 0 || error_set(error, "%s: %s.", from, strerror(errno)));
    sync_folder(folder);
    free(folder);
    free(to);
    free(from);
    return moved;
}

static bool remove_save(void *context, const char *name, Error *error) {
    char *path = path_join(((SaveFolder *)context)->path, name);
    bool removed = remove(path) == 0 || error_set(error, "%s: %s.", path, strerror(errno));
    free(path);
    return removed;
}

static bool list_saves(void *context, const char *name, VisitFile *visit, void *user,
                       Error *error) {
    char *folder = path_join(((SaveFolder *)context)->path, name);
    Listing listing = {0};
    bool listed = !path_is_folder(folder) || folder_list(folder, &listing, error);
    for (int i = 0; i < listing.count; i++) {
        char *path = path_join(folder, listing.names[i]);
        if (listing.names[i][0] != '.' && !path_is_folder(path))
            visit(user, listing.names[i], 0);
        free(path);
    }
    listing_free(&listing);
    free(folder);
    return listed;
}

static uint64_t place_of(const char *path) {
    char host[256] = {0};
    gethostname(host, sizeof host - 1);
    char *real = realpath(path, NULL);
    Buffer text = {0};
    buffer_printf(&text, "%s:%s", host, real ? real : path);
    uint64_t place = hash_bytes(buffer_bytes(&text));
    buffer_free(&text);
    free(real);
    return place;
}

static bool claim_folder(SaveFolder *saves, Error *error) {
    char *path = path_join(saves->path, SAVE_FOLDER_VERSION_FILE);
    saves->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    free(path);
    if (saves->lock < 0)
        return error_set(error, "%s: %s.", saves->path, strerror(errno));
    // Any other failure is a file system without locks, where the game should still run.
    if (lockf(saves->lock, F_TLOCK, 0) != 0 && (errno == EACCES || errno == EAGAIN)) {
        return error_set(error,
                         "The game is already running with the saves in %s. Close it, or "
                         "give this one another --save-dir.",
                         saves->path);
    }
    char version[16] = {0};
    if (read(saves->lock, version, sizeof version - 1) <= 0)
        dprintf(saves->lock, "%d\n", LAYOUT_VERSION);
    return strtol(version, NULL, 10) <= LAYOUT_VERSION ||
           error_set(error, "The saves in %s are from a newer release; use that.", saves->path);
}

SaveFolder *save_folder_open(const char *root, const char *profile, Error *error) {
    SaveFolder *saves = memory_allocate(1, sizeof *saves);
    *saves = (SaveFolder){
        .storage = {.files = {saves, read_save, list_saves},
                    .write = write_save,
                    .move = move_save,
                    .remove = remove_save},
        .path = path_join(root, profile),
        .lock = -1,
    };
    if (folder_create(saves->path, error) && claim_folder(saves, error)) {
        saves->storage.place = place_of(saves->path);
        return saves;
    }
    save_folder_close(saves);
    return NULL;
}

void save_folder_close(SaveFolder *saves) {
    if (!saves)
        return;
    if (saves->lock >= 0)
        close(saves->lock);
    free(saves->path);
    free(saves);
}

const Storage *save_folder_storage(const SaveFolder *saves) {
    return &saves->storage;
}
