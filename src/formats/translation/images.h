// A patch's replacement images.
#pragma once

#include "formats/anm.h"
#include "formats/translation/translation.h"

// The whole texture with each patch's image laid over its sprites, as red, green, blue and alpha
// bytes, or NULL when no patch has one for it. Release with free().
uint8_t *translation_texture(const Translation *translation, const AnmFile *file, int entry);

// What replaces a picture that the archive holds as a JPEG or PNG. Empty for none.
Bytes translation_picture(const Translation *translation, const char *name);
