#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static void *checked(void *block) {
    if (!block) {
        (void)fputs("out of memory\n", stderr);
        abort();
    }
    return block;
}

void *memory_allocate(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size));
}

void *memory_resize(void *block, size_t count, size_t size) {
    return checked(count > SIZE_MAX / size ? NULL : realloc(block, (count ? count : 1) * size));
}
