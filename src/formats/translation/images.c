#include "formats/translation/images.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/exact_math.h"
#include "base/memory.h"
#include "base/util.h"
#include "formats/bitmap.h"

enum { ALPHA = 3, PIXEL_SIZE = 4, OWN_NAME_SIZE = 256 };

typedef struct Image {
    int width, height;
    uint8_t *rgba;
} Image;

typedef struct Area {
    int left, top, right, bottom;
} Area;

static uint8_t *pixel_at(Image image, int x, int y) {
    return &image.rgba[((size_t)y * (size_t)image.width + (size_t)x) * PIXEL_SIZE];
}

static bool alpha_is_all(Image image, Area area, uint8_t alpha) {
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++)
            if (pixel_at(image, x, y)[ALPHA] != alpha)
                return false;
    return true;
}

static void blend(uint8_t *under, const uint8_t *over) {
    for (int i = 0; i < ALPHA; i++)
        under[i] = (uint8_t)(under[i] + (over[i] - under[i]) * over[ALPHA] / UINT8_MAX);
}

// A sprite that the patch leaves clear stays, an opaque one is painted on, and any other replaced.
static void patch_area(Image texture, Image patch, Area area) {
    area.left = int_max(area.left, 0);
    area.top = int_max(area.top, 0);
    area.right = int_min(area.right, int_min(texture.width, patch.width));
    area.bottom = int_min(area.bottom, int_min(texture.height, patch.height));
    if (alpha_is_all(patch, area, 0))
        return;
    bool opaque = alpha_is_all(texture, area, UINT8_MAX);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++)
            if (opaque)
                blend(pixel_at(texture, x, y), pixel_at(patch, x, y));
            else
                memcpy(pixel_at(texture, x, y), pixel_at(patch, x, y), PIXEL_SIZE);
    }
}

static int whole_within(float value, int most) {
    return int_clamp(float_to_int(value), 0, most);
}

// A sprite that runs past an edge of the texture goes on from the opposite one.
static void patch_sprite(Image texture, Image patch, const AnmSprite *sprite) {
    int x = whole_within(sprite->x, INT16_MAX) % texture.width;
    int y = whole_within(sprite->y, INT16_MAX) % texture.height;
    for (int part = 0; part < 4; part++) {
        Area area = {x - (part & 1 ? texture.width : 0), y - (part & 2 ? texture.height : 0), 0, 0};
        area.right = area.left + whole_within(sprite->width, texture.width);
        area.bottom = area.top + whole_within(sprite->height, texture.height);
        patch_area(texture, patch, area);
    }
}

static int stem_length(const char *name) {
    const char *dot = strrchr(name, '.');
    return (int)(dot ? (size_t)(dot - name) : strlen(name));
}

// "face@stg1@2.png" is for entry 2 of stg1.anm alone, and "face.png" for any entry of that name.
static Bytes find_image(const Translation *translation, const AnmFile *file, int entry, int depth) {
    const char *name = file->entries[entry].name;
    int stem = stem_length(name);
    char own[OWN_NAME_SIZE];
    (void)snprintf(own, sizeof own, "%.*s@%.*s@%d%s", stem, name, stem_length(file->name),
                   file->name, entry, name + stem);
    bool has_own = translation_image(translation, 0, "th08/%s", own).size;
    return translation_image(translation, depth, "th08/%s", has_own ? own : name);
}

static void patch_texture(Image texture, Bytes encoded, const AnmFile *file,
                          const AnmEntry *entry) {
    Image patch = {0};
    patch.rgba = bitmap_decode(encoded, PIXEL_SIZE, &patch.width, &patch.height, &(Error){0});
    if (!patch.rgba)
        return;
    if (entry->sprite_count <= 1)
        patch_area(texture, patch, (Area){0, 0, texture.width, texture.height});
    for (int i = 0; entry->sprite_count > 1 && i < entry->sprite_count; i++)
        patch_sprite(texture, patch, &file->sprites[entry->first_sprite + i]);
    free(patch.rgba);
}

uint8_t *translation_texture(const Translation *translation, const AnmFile *file, int entry) {
    const AnmEntry *original = &file->entries[entry];
    int depth = 0;
    while (translation && original->pixels.size && find_image(translation, file, entry, depth).size)
        depth++;
    if (!depth)
        return NULL;
    Image texture = {original->texture_width, original->texture_height, NULL};
    texture.rgba = memory_allocate((size_t)texture.width * (size_t)texture.height, PIXEL_SIZE);
    anm_decode_pixels(original, 0, 0, texture.width * texture.height, texture.rgba);
    while (depth--)
        patch_texture(texture, find_image(translation, file, entry, depth), file, original);
    return texture.rgba;
}

Bytes translation_picture(const Translation *translation, const char *name) {
    const char *slash = strrchr(name, '/');
    return translation_image(translation, 0, "th08/%s", slash ? slash + 1 : name);
}
