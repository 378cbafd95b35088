#include "disk/files.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

enum { READ_STEP = 1 << 16 };

static bool system_error(Error *error, const char *path) {
    return error_set(error, "%s: %s.", path, strerror(errno));
}

bool file_read_start(const char *path, size_t most, Buffer *out, uint64_t *size, Error *error) {
    out->size = 0;
    FILE *file = fopen(path, "rb");
    if (!file)
        return system_error(error, path);
    struct stat status;
    bool sized = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode);
    uint64_t step = sized ? (uint64_t)status.st_size + 1 : READ_STEP;
    while (out->size < most && !feof(file) && !ferror(file)) {
        size_t wanted = step < most - out->size ? (size_t)step : most - out->size;
        size_t got = fread(buffer_extend(out, wanted), 1, wanted, file);
        out->size -= wanted - got;
        step = READ_STEP;
    }
    *size = sized ? (uint64_t)status.st_size : out->size;
    bool read = !ferror(file) || system_error(error, path);
    (void)fclose(file);
    return read;
}

static bool is_larger(const char *path, size_t limit) {
    struct stat status;
    return stat(path, &status) == 0 && (uint64_t)status.st_size > limit;
}

bool file_read(const char *path, size_t limit, Buffer *out, Error *error) {
    uint64_t size = UINT64_MAX;
    if (!is_larger(path, limit) && !file_read_start(path, limit + 1, out, &size, error))
        return false;
    size_t mebibytes = limit >> 20;
    return size <= limit ||
           error_set(error, "%s: This file is past the limit of %zu %s.", path,
                     mebibytes ? mebibytes : limit >> 10, mebibytes ? "MiB" : "KiB");
}

static bool write_stream(const char *path, Bytes contents) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written = !contents.size || fwrite(contents.data, contents.size, 1, file) == 1;
    return fclose(file) == 0 && written;
}

bool file_write(const char *path, Bytes contents, Error *error) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) // such as a pipe
        return write_stream(path, contents) || system_error(error, path);
    const char *slash = strrchr(path, '/');
    Buffer name = {0};
    buffer_printf(&name, "%.*s.th08-tool-%d", slash ? (int)(slash + 1 - path) : 0, path, getpid());
    const char *temporary = (const char *)name.data;
    bool written = write_stream(temporary, contents) && rename(temporary, path) == 0;
    if (!written) {
        system_error(error, path);
        (void)remove(temporary);
    }
    buffer_free(&name);
    return written;
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool paths_are_one_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

char *path_join(const char *folder, const char *name) {
    Buffer path = {0};
    bool parted = !folder[0] || folder[strlen(folder) - 1] == '/';
    buffer_printf(&path, "%s%s%s", folder, parted ? "" : "/", name);
    return (char *)path.data;
}

char *path_parent(const char *path) {
    char *scratch = path_join("", path);
    char *parent = path_join("", dirname(scratch));
    free(scratch);
    return parent;
}

bool folder_create(const char *path, Error *error) {
    char *walk = path_join(path, "");
    bool created = true;
    for (char *slash = walk; created && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        created = path_is_folder(walk) || mkdir(walk, 0777) == 0 || system_error(error, walk);
        *slash = '/';
    }
    free(walk);
    return created;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool folder_list(const char *folder, Listing *listing, Error *error) {
    *listing = (Listing){0};
    DIR *stream = opendir(folder);
    if (!stream)
        return system_error(error, folder);
    for (const struct dirent *entry; (entry = readdir(stream));) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        listing->names = memory_resize(listing->names, (size_t)listing->count + 1, sizeof(char *));
        listing->names[listing->count++] = path_join("", entry->d_name);
    }
    closedir(stream);
    if (listing->count)
        qsort(listing->names, (size_t)listing->count, sizeof(char *), compare_names);
    return true;
}

void listing_free(Listing *listing) {
    for (int i = 0; i < listing->count; i++)
        free(listing->names[i]);
    free(listing->names);
    *listing = (Listing){0};
}
