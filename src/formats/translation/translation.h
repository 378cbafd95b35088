// A thcrap language patch, in memory. It changes only what is displayed: nothing in the simulation
// or in a save may depend on it. Wherever one is asked for, NULL stands for no patch.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct Translation Translation;

// Of one file, and of the patch. pwa/launcher/translation/patches.js has the same.
enum {
    TRANSLATION_FILE_LIMIT = 16 << 20,
    TRANSLATION_SIZE_LIMIT = 128 << 20,
    TRANSLATION_ENTRY_LIMIT = 5000, // files and folders looked at
    TRANSLATION_DEPTH_LIMIT = 6,
};

Translation *translation_create(void);
void translation_destroy(Translation *translation);

// Paths start in the patch's folder, as in "th08/spells.js", and have any letter case.
bool translation_uses_file(const char *path);
// Takes a copy. A file that is refused changes nothing, and the error names it.
bool translation_add_file(Translation *translation, const char *path, Bytes file, Error *error);

// These take a file's path and then keys, as in "th08/spells.js|12". NULL or empty for none.
__attribute__((format(printf, 2, 3))) const char *translation_string(const Translation *translation,
                                                                     const char *format, ...);
__attribute__((format(printf, 2, 3))) bool translation_has_list(const Translation *translation,
                                                                const char *format, ...);
// An encoded PNG or JPEG.
__attribute__((format(printf, 2, 3))) Bytes translation_image(const Translation *translation,
                                                              const char *format, ...);
