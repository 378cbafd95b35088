#include "disk/resources.h"

#include <stdlib.h>

#include "disk/files.h"

enum { RESOURCE_SIZE_LIMIT = 64 << 20 };

char *path_of_resource(const char *name) {
    char *program = realpath("/proc/self/exe", NULL);
    char *program_folder = path_parent(program ? program : "");
    char *resources = path_join(program_folder, "th08-data");
    char *path = path_join(resources, name);
    free(resources);
    free(program_folder);
    free(program);
    return path;
}

bool resource_read(const char *name, Buffer *out, Error *error) {
    char *path = path_of_resource(name);
    bool read = file_read(path, RESOURCE_SIZE_LIMIT, out, error);
    free(path);
    return read;
}
