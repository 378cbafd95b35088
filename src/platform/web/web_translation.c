#include "platform/web/web_translation.h"

#include "platform/web/exports.h"

#include <stdlib.h>

// The page fills it while no game runs, and the command to start hands it to the game's thread.
static WebTranslation waiting;

void web_begin_translation(uint8_t *font, size_t font_size) {
    web_translation_free(&waiting);
    if (font) {
        waiting = (WebTranslation){translation_create(), font, font_size};
    }
}

void web_begin_patch(void) {
    translation_begin_patch(waiting.translation);
}

const char *web_patch_dependency(char *path, int index) {
    const char *name = translation_dependency(waiting.translation, path, index);
    free(path);
    return name;
}

bool web_translation_uses_file(char *path) {
    bool used = translation_uses_file(path);
    free(path);
    return used;
}

const char *web_add_translation_file(char *path, uint8_t *file, size_t size) {
    static Error error;
    bool added = translation_add_file(waiting.translation, path, (Bytes){file, size}, &error);
    free(path);
    free(file);
    return added ? NULL : error.message;
}

WebTranslation web_translation_take(void) {
    WebTranslation taken = waiting;
    waiting = (WebTranslation){0};
    return taken;
}

void web_translation_free(WebTranslation *taken) {
    translation_destroy(taken->translation);
    free(taken->font);
    *taken = (WebTranslation){0};
}
