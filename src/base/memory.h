// Allocation that cannot fail. Sizes from files are checked against their limits first, so running
// out of memory is not something that the program can recover from.
#pragma once

#include <stddef.h>

// Zero-filled. Release with free().
__attribute__((returns_nonnull)) void *memory_allocate(size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_resize(void *block, size_t count, size_t size);
