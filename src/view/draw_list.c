#include "view/draw_list.h"

#include "base/hash.h"
#include "formats/bitmap.h"

void draw_list_begin(DrawList *list, const AnmLibrary *library, const AnmShared *shared) {
    list->library = library;
    list->shared = shared;
    list->texts = shared ? shared->texts : NULL;
    list->picture = (Picture){0};
    list->letters.count %= LETTER_CAPACITY;
    list->fog = (Fog){0};
    list->count = 0;
    list->dropped = 0;
}

bool picture_from_bytes(Bytes bytes, Picture *picture, Error *error) {
    *picture = (Picture){0};
    int width = 0;
    int height = 0;
    if (!bitmap_measure(bytes, &width, &height))
        return error_set(error, "it is not a JPEG or PNG picture of at most %d by %d pixels",
                         BITMAP_SIDE_LIMIT, BITMAP_SIDE_LIMIT);
    *picture = (Picture){bytes, hash_bytes(bytes), width, height};
    return true;
}

void draw_list_clear_first(DrawList *list, DrawRect area) {
    if (!draw_list_add(list))
        return;
    memmove(list->quads + 1, list->quads, (size_t)(list->count - 1) * sizeof *list->quads);
    list->quads[0] = (DrawQuad){
        .state = {.viewport = area, .slot = DRAW_SLOT_NONE, .flags = DRAW_CLEAR_COLOR},
        .corners[0].color.argb = 0xFF000000,
    };
}
