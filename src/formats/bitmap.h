// PNG and JPEG files. Every picture goes through here, since stb_image trusts some of what it
// reads.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { BITMAP_SIDE_LIMIT = 4096 };

// Reads the header alone.
bool bitmap_measure(Bytes file, int *width, int *height);

// Free the pixels. With NULL, `error` has a few words on why. No channels means the file's own.
uint8_t *bitmap_decode(Bytes file, int channels, int *width, int *height, Error *error);
