#include "render/textures.h"

#include <stb/stb_image.h>
#include <stdlib.h>

#include "base/memory.h"

enum { BAND_HEIGHT = 64 }; // rows decoded at a time, so that large textures need little memory

GLuint texture_create(int width, int height, const uint8_t *rgba) {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    return name;
}

static uint8_t *allocate_pixels(int width, int height) {
    return memory_allocate((size_t)width * (size_t)height, 4);
}

static void upload(AnmRect rect, const uint8_t *rgba) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, rect.x, rect.y, rect.width, rect.height, GL_RGBA,
                    GL_UNSIGNED_BYTE, rgba);
}

// Puts the file's own pixels into some rows of the bound texture.
static void upload_rows(const AnmEntry *entry, int top, int height) {
    int width = entry->texture_width;
    uint8_t *band = allocate_pixels(width, BAND_HEIGHT);
    for (int y = top; y < top + height; y += BAND_HEIGHT) {
        int rows = int_min(BAND_HEIGHT, top + height - y);
        anm_decode_pixels(entry, 0, y, width * rows, band);
        upload((AnmRect){0, y, width, rows}, band);
    }
    free(band);
}

static void release_slot(Textures *textures, int slot) {
    SlotTextures *loaded = &textures->slots[slot];
    if (loaded->count)
        glDeleteTextures(loaded->count, loaded->names);
    loaded->identity = 0;
    loaded->count = 0;
    for (int i = 0; i < ANM_TEXT_CAPACITY; i++)
        textures->texts[i].used &= textures->texts[i].slot != slot;
    for (int i = 0; i < ANM_COPY_CAPACITY; i++)
        textures->copies[i].used &= textures->copies[i].slot != slot;
}

static void match_slot(Textures *textures, int slot, const AnmFile *file) {
    SlotTextures *loaded = &textures->slots[slot];
    // A stage's last picture has to outlast any screen that comes before the next stage.
    if (loaded->identity == file->identity || (slot == ANM_CAPTURE && !file->identity))
        return;
    release_slot(textures, slot);
    loaded->identity = file->identity;
    loaded->count = file->entry_count;
    for (int i = 0; i < file->entry_count; i++) {
        const AnmEntry *entry = &file->entries[i];
        loaded->names[i] = texture_create(entry->texture_width, entry->texture_height, NULL);
        upload_rows(entry, 0, entry->texture_height);
    }
}

static void match_picture(Textures *textures, const Picture *picture) {
    if (!picture->identity || picture->identity == textures->picture_identity)
        return;
    glDeleteTextures(1, &textures->picture);
    int width = 0;
    int height = 0;
    uint8_t *rgba = stbi_load_from_memory(picture->bytes.data, (int)picture->bytes.size, &width,
                                          &height, NULL, 4);
    textures->picture = rgba ? texture_create(width, height, rgba) : 0;
    textures->picture_identity = picture->identity;
    stbi_image_free(rgba);
}

// A sprite's place in its texture.
typedef struct Place {
    const AnmSprite *sprite;
    const AnmEntry *entry; // NULL when there is nothing to draw in
    GLuint texture;
    AnmRect rect; // in texels, inside the texture
} Place;

static int texel(float coordinate, int side) {
    return int_clamp(float_to_int(coordinate * (float)side + 0.5F), 0, side);
}

static Place find_place(const Textures *textures, const AnmLibrary *library, int slot, int number) {
    const AnmSprite *sprite = anm_library_sprite(library, (AnmSlot)slot, number);
    if (!sprite)
        return (Place){0};
    const AnmEntry *entry = &library->files[slot].entries[sprite->entry];
    AnmRect rect = {.x = texel(sprite->u0, entry->texture_width),
                    .y = texel(sprite->v0, entry->texture_height)};
    rect.width = texel(sprite->u1, entry->texture_width) - rect.x;
    rect.height = texel(sprite->v1, entry->texture_height) - rect.y;
    if (rect.width <= 0 || rect.height <= 0)
        return (Place){0};
    return (Place){sprite, entry, textures_find(textures, slot, sprite->entry), rect};
}

static Place find_strip(const Textures *textures, const AnmLibrary *library, const AnmText *text) {
    Place place = text->used ? find_place(textures, library, text->slot, text->sprite) : (Place){0};
    if (place.entry)
        place.rect =
            (AnmRect){0, place.rect.y, place.entry->texture_width,
                      int_min(ANM_TEXT_HEIGHT, place.entry->texture_height - place.rect.y)};
    return place;
}

static void restore_rows(Place place) {
    if (!place.entry)
        return;
    glBindTexture(GL_TEXTURE_2D, place.texture);
    upload_rows(place.entry, place.rect.y, place.rect.height);
}

static bool is_same_text(const AnmText *a, const AnmText *b) {
    if (!a->used || !b->used)
        return a->used == b->used;
    return a->slot == b->slot && a->sprite == b->sprite && a->style.rgb == b->style.rgb &&
           a->style.align == b->style.align && a->style.thin_outline == b->style.thin_outline &&
           a->style.utf8 == b->style.utf8 && strncmp(a->text, b->text, sizeof a->text) == 0;
}

static void match_texts(Textures *textures, const DrawList *list, const Font *font) {
    const AnmText *wanted = list->shared->texts;
    for (int i = 0; i < ANM_TEXT_CAPACITY; i++) {
        if (is_same_text(&textures->texts[i], &wanted[i]))
            continue;
        restore_rows(find_strip(textures, list->library, &textures->texts[i]));
        textures->texts[i].used = false;
    }
    for (int i = 0; i < ANM_TEXT_CAPACITY; i++) {
        Place strip = find_strip(textures, list->library, &wanted[i]);
        if (textures->texts[i].used || !strip.entry)
            continue;
        uint8_t *rgba = allocate_pixels(strip.rect.width, ANM_TEXT_HEIGHT);
        text_draw_strip(font, &wanted[i], strip.sprite, strip.rect.width, rgba);
        glBindTexture(GL_TEXTURE_2D, strip.texture);
        upload(strip.rect, rgba);
        free(rgba);
        textures->texts[i] = wanted[i];
    }
}

static void copy_pixels(Place from, Place to) {
    AnmRect rect = to.rect;
    uint8_t *rgba = allocate_pixels(rect.width, rect.height);
    for (int y = 0; y < rect.height; y++)
        for (int x = 0; x < rect.width; x++)
            anm_decode_pixels(from.entry, from.rect.x + x * from.rect.width / rect.width,
                              from.rect.y + y * from.rect.height / rect.height, 1,
                              &rgba[(y * rect.width + x) * 4]);
    glBindTexture(GL_TEXTURE_2D, to.texture);
    upload(rect, rgba);
    free(rgba);
}

// Copies may share rows, so a change to one redoes them all.
static void match_copies(Textures *textures, const DrawList *list) {
    AnmCopy *done = textures->copies;
    const AnmCopy *wanted = list->shared->copies;
    if (memcmp(done, wanted, sizeof textures->copies) == 0)
        return;
    for (int i = 0; i < ANM_COPY_CAPACITY; i++)
        if (done[i].used)
            restore_rows(find_place(textures, list->library, done[i].slot, done[i].to_sprite));
    for (int i = 0; i < ANM_COPY_CAPACITY; i++) {
        Place from = find_place(textures, list->library, wanted[i].slot, wanted[i].from_sprite);
        Place to = find_place(textures, list->library, wanted[i].slot, wanted[i].to_sprite);
        if (wanted[i].used && from.entry && to.entry)
            copy_pixels(from, to);
        done[i] = wanted[i];
    }
}

void textures_match(Textures *textures, const DrawList *list, const Font *font) {
    match_picture(textures, &list->picture);
    if (!list->library)
        return;
    for (int slot = 0; slot < ANM_SLOT_COUNT; slot++)
        match_slot(textures, slot, &list->library->files[slot]);
    if (!list->shared)
        return;
    match_copies(textures, list);
    match_texts(textures, list, font);
}

void textures_release(Textures *textures) {
    for (int slot = 0; slot < ANM_SLOT_COUNT; slot++)
        release_slot(textures, slot);
    glDeleteTextures(1, &textures->picture);
    memset(textures, 0, sizeof *textures);
}

GLuint textures_find(const Textures *textures, int slot, int entry) {
    if (slot == DRAW_SLOT_PICTURE)
        return textures->picture;
    bool exists = slot < ANM_SLOT_COUNT && entry < textures->slots[slot].count;
    return exists ? textures->slots[slot].names[entry] : 0;
}
