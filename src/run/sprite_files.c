#include "run/sprite_files.h"

static void empty_slot(SpriteFiles *files, AnmLibrary *library, AnmSlot slot) {
    anm_free(&library->files[slot]);
    library->files[slot] = (AnmFile){0};
    buffer_free(&files->bytes[slot]);
}

bool sprite_files_load(SpriteFiles *files, AnmLibrary *library, const Archive *archive,
                       AnmSlot slot, const char *name, Error *error) {
    if (!strcmp(library->files[slot].name, name))
        return true;
    empty_slot(files, library, slot);
    if (!name[0])
        return true;
    if (!archive_load(archive, name, &files->bytes[slot], error))
        return false;
    if (anm_read(buffer_bytes(&files->bytes[slot]), name, &library->files[slot], error))
        return true;
    empty_slot(files, library, slot);
    return error_prefix(error, "%s", name);
}

void sprite_files_free(SpriteFiles *files, AnmLibrary *library) {
    for (AnmSlot slot = 0; slot < ANM_SLOT_COUNT; slot++)
        empty_slot(files, library, slot);
}
