#include "view/draw_list.h"

#include <limits.h>
#include <stb/stb_image.h>

#include "base/hash.h"

void draw_list_begin(DrawList *list, const AnmLibrary *library, const AnmShared *shared) {
    list->library = library;
    list->shared = shared;
    list->texts = shared ? shared->texts : NULL;
    list->picture = (Picture){0};
    list->fog = (Fog){0};
    list->count = 0;
    list->dropped = 0;
}

bool picture_from_bytes(Bytes bytes, Picture *picture, Error *error) {
    *picture = (Picture){0};
    int width = 0;
    int height = 0;
    if (!bytes.size || bytes.size > INT_MAX ||
        !stbi_info_from_memory(bytes.data, (int)bytes.size, &width, &height, NULL))
        return error_set(error, "it is not a JPEG or PNG picture of at most %d by %d pixels",
                         STBI_MAX_DIMENSIONS, STBI_MAX_DIMENSIONS);
    *picture = (Picture){bytes, hash_bytes(bytes), width, height};
    return true;
}
