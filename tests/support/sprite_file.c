#include "support/sprite_file.h"

#include <stdlib.h>

enum { NAME_OFFSET_AT = 28, VERSION_AT = 40, TEXTURE_OFFSET_AT = 48, HAS_TEXTURE_AT = 52 };

static void point_here(Buffer *out, size_t field) {
    store_u32(out->data + field, (uint32_t)out->size);
}

static void write_script(Buffer *out, const ScriptStep *step) {
    for (;; step++) {
        buffer_u16(out, (uint16_t)step->opcode);
        buffer_u16(out, sizeof *step);
        buffer_u16(out, (uint16_t)step->time);
        buffer_u16(out, step->mask);
        buffer_append(out, step->operands, sizeof step->operands);
        if (step->opcode == ANM_OP_END)
            return;
    }
}

static void write_texture(Buffer *out, const SpriteFile *file) {
    int size = file->width * file->height * anm_format_pixel_size(file->format);
    out->data[HAS_TEXTURE_AT] = 1;
    point_here(out, TEXTURE_OFFSET_AT);
    buffer_append(out, "THTX\0", 6);
    buffer_u16(out, (uint16_t)file->format);
    buffer_u16(out, (uint16_t)file->width);
    buffer_u16(out, (uint16_t)file->height);
    buffer_u32(out, (uint32_t)size);
    buffer_append(out, file->pixels, (size_t)size);
}

Buffer sprite_file_write(const SpriteFile *file) {
    Buffer out = {0};
    uint32_t header[ANM_ENTRY_HEADER_SIZE / 4] = {
        SPRITE_FILE_SPRITES,   SPRITE_FILE_SCRIPTS,    0,
        (uint32_t)file->width, (uint32_t)file->height, file->format};
    header[VERSION_AT / 4] = ANM_VERSION;
    buffer_append(&out, header, sizeof header);
    size_t script_table = out.size + SPRITE_FILE_SPRITES * 4;
    buffer_extend(&out, SPRITE_FILE_SPRITES * 4 + SPRITE_FILE_SCRIPTS * 8);
    point_here(&out, NAME_OFFSET_AT);
    buffer_append(&out, "@", 2);
    for (int i = 0; i < SPRITE_FILE_SPRITES; i++) {
        point_here(&out, sizeof header + i * 4);
        buffer_u32(&out, 99); // ids are ignored
        buffer_append(&out, file->sprites[i], sizeof file->sprites[i]);
    }
    for (int i = 0; i < SPRITE_FILE_SCRIPTS; i++) {
        point_here(&out, script_table + i * 8 + 4);
        write_script(&out, file->scripts[i] ? file->scripts[i] : &STEP(0, END, 0));
    }
    if (file->pixels)
        write_texture(&out, file);
    return out;
}

static void release(AnmFile *file) {
    free((void *)file->bytes.data);
    anm_free(file);
}

void sprite_file_load(AnmLibrary *library, AnmSlot slot, const SpriteFile *file) {
    release(&library->files[slot]);
    Buffer bytes = sprite_file_write(file);
    Error error;
    if (!anm_read(buffer_bytes(&bytes), "test.anm", &library->files[slot], &error))
        fail_msg("%s", error.message);
}

void sprite_files_release(AnmLibrary *library) {
    for (int slot = 0; slot < ANM_SLOT_COUNT; slot++)
        release(&library->files[slot]);
}

void sprite_rig_reset(SpriteRig *rig) {
    sprite_files_release(&rig->library);
    memset(rig, 0, sizeof *rig);
    rig->tempo.speed = 1.0F;
    rig->context = (AnmContext){&rig->library, &rig->shared, &rig->rng, &rig->tempo, &rig->faults};
}
