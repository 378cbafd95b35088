#include "scenes/menu_art.h"

#include "formats/translation/images.h"

static const char *const RESIDENT_FILES[ANM_SLOT_COUNT] = {
    [ANM_TEXT] = "text.anm", [ANM_ASCII] = "ascii.anm", [ANM_NOW_LOADING] = "nowloading.anm"};

bool menu_art_load(MenuArt *art, AnmSlot slot, const char *name, Error *error) {
    return sprite_files_load(&art->files, &art->library, art->archive, slot, name, error);
}

bool menu_art_open(MenuArt *art, const Archive *archive, uint16_t seed, FaultLog *faults,
                   Error *error) {
    art->archive = archive;
    art->rng.state = seed;
    art->tempo.speed = 1.0F;
    art->anm = (AnmContext){&art->library, &art->shared, &art->rng, &art->tempo, faults};
    for (AnmSlot slot = 0; slot < ANM_SLOT_COUNT; slot++)
        if (RESIDENT_FILES[slot] && !menu_art_load(art, slot, RESIDENT_FILES[slot], error))
            return false;
    return true;
}

void menu_art_reset(MenuArt *art) {
    Error error;
    for (AnmSlot slot = 0; slot < ANM_SLOT_COUNT; slot++) {
        if (!RESIDENT_FILES[slot])
            menu_art_load(art, slot, "", &error);
        anm_forget_slot(&art->shared, slot);
    }
    buffer_free(&art->picture_bytes);
    art->picture = (Picture){0};
}

void menu_art_close(MenuArt *art) {
    sprite_files_free(&art->files, &art->library);
    buffer_free(&art->picture_bytes);
}

bool menu_art_load_picture(MenuArt *art, const char *name, Error *error) {
    Buffer bytes = {0};
    Picture picture;
    Bytes translated = translation_picture(art->translation, name);
    if (!archive_load(art->archive, name, &bytes, error) ||
        !(picture_from_bytes(translated.size ? translated : buffer_bytes(&bytes), &picture,
                             error) ||
          error_prefix(error, "%s", name))) {
        buffer_free(&bytes);
        return false;
    }
    buffer_free(&art->picture_bytes);
    art->picture_bytes = bytes;
    art->picture = picture;
    return true;
}

View menu_art_view(const MenuArt *art, DrawList *list, int scroll) {
    View view = view_begin(list, &art->library, &art->shared);
    if (art->picture.width < SCREEN_WIDTH || art->picture.height - scroll < SCREEN_HEIGHT)
        view_clear(&view, 0xFF000000);
    if (art->picture.identity)
        view_picture(&view, &art->picture, 0, scroll);
    return view;
}
