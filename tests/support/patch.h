// A language patch for the free game, from tests/data/patched-game.
#pragma once

#include "formats/translation/translation.h"
#include "support/test.h"

// Fails the test if any of its files is refused.
Translation *test_patch_read(void);
void test_patch_add_text(Translation *translation, const char *path, const char *text);
// Each pixel is 0xAABBGGRR.
void test_patch_add_image(Translation *translation, const char *path, int width, int height,
                          const uint32_t *pixels);
