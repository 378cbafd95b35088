#include "platform/native/save_folder.h"

#include "base/memory.h"
#include "disk/files.h"
#include "platform/native/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { LAYOUT_VERSION = 1, SAVE_SIZE_LIMIT = 64 << 20 };

// Holds the layout's version, and is what a running game locks.
static const char VERSION_FILE[] = ".version";
// Only the lock's holder writes, so one name serves every write, and a crash leaves one stray.
static const char UNFINISHED_FILE[] = ".unfinished";

struct SaveFolder {
    Storage storage;
    char *path;
    int lock;
};

// The game writes a fresh file where it finds none, which must not replace one that is only
// unreadable.
static void set_aside(const char *path) {
    Buffer aside = {0};
    for (int copy = 1; !aside.size || access((const char *)aside.data, F_OK) == 0; copy++) {
        aside.size = 0;
        buffer_printf(&aside, "%s.unreadable-%d", path, copy);
    }
    if (rename(path, (const char *)aside.data) == 0) {
        (void)fprintf(stderr, "th08: Moved an unreadable save to %s\n", (const char *)aside.data);
    }
    buffer_free(&aside);
}

static bool read_save(void *context, const char *name, Buffer *out) {
    char *path = path_join(((SaveFolder *)context)->path, name);
    Buffer contents = {0};
    Error error;
    bool found = file_read(path, SAVE_SIZE_LIMIT, &contents, &error);
    if (found) {
        buffer_append(out, contents.data, contents.size);
    } else if (access(path, F_OK) == 0) {
        set_aside(path);
    }
    buffer_free(&contents);
    free(path);
    return found;
}

static bool write_through_to_disk(const char *path, Bytes contents) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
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

static void remove_save(void *context, const char *name) {
    char *path = path_join(((SaveFolder *)context)->path, name);
    unlink(path);
    free(path);
}

static void list_saves(void *context, const char *name, void (*visit)(void *, const char *),
                       void *user) {
    char *folder = path_join(((SaveFolder *)context)->path, name);
    Listing listing;
    Error ignored;
    folder_list(folder, &listing, &ignored);
    for (int i = 0; i < listing.count; i++) {
        char *path = path_join(folder, listing.names[i]);
        if (listing.names[i][0] != '.' && !path_is_folder(path)) {
            visit(user, listing.names[i]);
        }
        free(path);
    }
    listing_free(&listing);
    free(folder);
}

static bool claim_folder(SaveFolder *saves, Error *error) {
    char *path = path_join(saves->path, VERSION_FILE);
    saves->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    free(path);
    if (saves->lock < 0) {
        return error_set(error, "%s: %s.", saves->path, strerror(errno));
    }
    // Any other failure is a file system without locks, where the game should still run.
    if (lockf(saves->lock, F_TLOCK, 0) != 0 && (errno == EACCES || errno == EAGAIN)) {
        return error_set(error,
                         "The game is already running with the saves in %s. Close it, or "
                         "give this one another --save-dir.",
                         saves->path);
    }
    char version[16] = {0};
    if (read(saves->lock, version, sizeof version - 1) <= 0) {
        dprintf(saves->lock, "%d\n", LAYOUT_VERSION);
    }
    return strtol(version, NULL, 10) <= LAYOUT_VERSION ||
           error_set(error, "The saves in %s are from a newer release; use that.", saves->path);
}

SaveFolder *save_folder_open(const char *root, const char *profile, Error *error) {
    SaveFolder *saves = memory_allocate(1, sizeof *saves);
    *saves = (SaveFolder){
        .storage = {saves, read_save, write_save, remove_save, list_saves},
        .path = path_join(root, profile),
        .lock = -1,
    };
    if (folder_create(saves->path, error) && claim_folder(saves, error)) {
        return saves;
    }
    save_folder_close(saves);
    return NULL;
}

void save_folder_close(SaveFolder *saves) {
    if (!saves) {
        return;
    }
    if (saves->lock >= 0) {
        close(saves->lock);
    }
    free(saves->path);
    free(saves);
}

const Storage *save_folder_storage(const SaveFolder *saves) {
    return &saves->storage;
}
