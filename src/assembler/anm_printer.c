// Disassembles textures, sprites and sprite scripts.
#include <stb/stb_image_write.h>
#include <stdlib.h>

#include "assembler/anm_layout.h"
#include "base/memory.h"
#include "base/util.h"
#include "formats/cp932.h"

enum { PIXEL_BYTES_A_LINE = 64 };

typedef struct Entry {
    const AnmEntry *parsed;
    int index;
    Bytes bytes; // up to the next entry
    AnmEntryHeader header;
    Bytes sprite_table, script_table;
} Entry;

static void append_png(void *png, void *data, int size) {
    buffer_append(png, data, (size_t)size);
}

static bool print_picture(Printer *printer, const Entry *entry) {
    const AnmEntry *parsed = entry->parsed;
    int width = parsed->texture_width;
    int height = parsed->texture_height;
    uint8_t *rgba = memory_allocate((size_t)width * (size_t)height, RGBA_SIZE);
    anm_decode_pixels(parsed, 0, 0, width * height, rgba);
    Buffer png = {0};
    Buffer name = {0};
    stbi_write_png_to_func(append_png, &png, width, height, RGBA_SIZE, rgba, 0);
    bool stored = printer->job->store_texture(printer->job->context, entry->index,
                                              buffer_bytes(&png), &name, printer->error);
    buffer_printf(printer->out, "texture ");
    print_utf8(printer, buffer_bytes(&name));
    buffer_free(&name);
    buffer_free(&png);
    free(rgba);
    return stored;
}

static void print_format(Buffer *out, const char *option, uint32_t format) {
    static const char *const NAMES[] = {
        [ANM_FORMAT_ARGB8888] = "argb8888", [ANM_FORMAT_ARGB1555] = "argb1555",
        [ANM_FORMAT_RGB565] = "rgb565",     [ANM_FORMAT_RGB888] = "rgb888",
        [ANM_FORMAT_ARGB4444] = "argb4444", [ANM_FORMAT_GRAY8] = "gray8"};
    if (format < COUNT_OF(NAMES) && NAMES[format])
        buffer_printf(out, ", %s = %s", option, NAMES[format]);
    else
        buffer_printf(out, ", %s = %u", option, format);
}

static void keep_nearer(size_t *end, size_t after, size_t offset) {
    if (offset > after && offset < *end)
        *end = offset;
}

static void print_name(Printer *printer, const Entry *entry) {
    const AnmEntryHeader *header = &entry->header;
    size_t first_part = entry->bytes.size;
    size_t end = entry->bytes.size;
    for (size_t at = 0; at < entry->sprite_table.size; at += sizeof(uint32_t))
        keep_nearer(&first_part, 0, load_u32(entry->sprite_table.data + at));
    for (size_t at = sizeof(uint32_t); at < entry->script_table.size; at += SCRIPT_ROW_SIZE)
        keep_nearer(&first_part, 0, load_u32(entry->script_table.data + at));
    keep_nearer(&end, header->name_offset, first_part);
    keep_nearer(&end, header->name_offset, header->has_texture ? header->texture_offset : 0);

    Bytes room = bytes_slice(entry->bytes, header->name_offset, end - header->name_offset);
    size_t length = room.size;
    while (length > 0 && !room.data[length - 1])
        length--;
    buffer_printf(printer->out, ", name = ");
    bool spellable = length < room.size && room.size <= UINT16_MAX;
    print_string(printer, spellable ? room : text_bytes(entry->parsed->name), 0);
    if (spellable && room.size != usual_name_size(length))
        buffer_printf(printer->out, ", name_size = %zu", room.size);
    if (header->name_offset < first_part && first_part < entry->bytes.size)
        buffer_printf(printer->out, ", name_first = true");
}

static void print_options(Printer *printer, const Entry *entry) {
    const AnmEntry *parsed = entry->parsed;
    Buffer *out = printer->out;
    print_format(out, "format", parsed->format);
    if (parsed->width != parsed->texture_width || parsed->height != parsed->texture_height)
        buffer_printf(out, ", width = %d, height = %d", parsed->width, parsed->height);
    print_name(printer, entry);
    if (entry->header.priority)
        buffer_printf(out, ", priority = %u", entry->header.priority);
    if (entry->header.color_key)
        buffer_printf(out, ", color_key = 0x%08x", entry->header.color_key);
    if (entry->header.format != parsed->format)
        print_format(out, "declared_format", entry->header.format);
    buffer_printf(out, "\n");
}

static void print_pixels(Printer *printer, Bytes pixels) {
    for (size_t at = 0; at < pixels.size; at += PIXEL_BYTES_A_LINE) {
        size_t left = pixels.size - at;
        buffer_printf(printer->out, "pixels ");
        print_hex(printer,
                  bytes_slice(pixels, at, left < PIXEL_BYTES_A_LINE ? left : PIXEL_BYTES_A_LINE));
        buffer_printf(printer->out, "\n");
    }
}

static bool print_texture(Printer *printer, const Entry *entry) {
    const AnmEntry *parsed = entry->parsed;
    bool as_picture = parsed->pixels.size && printer->job->store_texture;
    buffer_printf(printer->out, "%s", entry->index ? "\n" : "");
    if (as_picture && !print_picture(printer, entry))
        return false;
    if (!as_picture)
        buffer_printf(printer->out, "%s %d, %d", parsed->pixels.size ? "inline_texture" : "blank",
                      parsed->texture_width, parsed->texture_height);
    print_options(printer, entry);
    if (!as_picture)
        print_pixels(printer, parsed->pixels);
    return true;
}

static void print_sprites(Printer *printer, const Entry *entry, const AnmFile *file) {
    for (int i = 0; i < entry->parsed->sprite_count; i++) {
        int number = entry->parsed->first_sprite + i;
        size_t offset = load_u32(entry->sprite_table.data + (size_t)i * sizeof(uint32_t));
        Bytes record = bytes_from(file->bytes, entry->parsed->offset + offset);
        buffer_printf(printer->out, "sprite sprite%d", number);
        print_record(printer, " =", SPRITE_FIELDS, bytes_from(record, sizeof(uint32_t)), false);
        Reader reader = reader_at(record, 0);
        int32_t id = reader_i32(&reader);
        if (id != number) {
            printer->out->size--; // the line goes on
            buffer_printf(printer->out, ", id = %d\n", id);
        }
    }
}

static bool print_scripts(Printer *printer, const Entry *entry) {
    uint32_t fences[] = {entry->header.name_offset, entry->header.texture_offset,
                         entry->sprite_table.size ? load_u32(entry->sprite_table.data) : 0};
    Table scripts = {.noun = "script",
                     .bytes = entry->bytes,
                     .offsets = bytes_from(entry->script_table, sizeof(uint32_t)),
                     .stride = SCRIPT_ROW_SIZE,
                     .first = entry->parsed->first_script,
                     .count = entry->parsed->script_count,
                     .fences = fences,
                     .fence_count = COUNT_OF(fences)};
    TableEntry *entries = table_entries(printer, &scripts);
    if (!entries)
        return false;
    for (int i = 0; i < scripts.count; i++) {
        size_t row = (size_t)(entries[i].number - scripts.first) * SCRIPT_ROW_SIZE;
        int32_t id = load_i32(entry->script_table.data + row);
        if (id != entries[i].number)
            buffer_printf(printer->out, "\nscript_id %d", id);
        print_code_entry(printer, &scripts, &entries[i], MACHINE_ANM);
    }
    free(entries);
    return true;
}

// anm_read has checked that the header, the tables and the sprites lie inside the file.
static bool print_entry(Printer *printer, const AnmFile *file, int index) {
    Entry entry = {.parsed = &file->entries[index], .index = index};
    entry.bytes = bytes_from(file->bytes, entry.parsed->offset);
    Reader reader = reader_at(entry.bytes, 0);
    reader_copy(&reader, &entry.header, sizeof entry.header);
    entry.sprite_table = reader_take(&reader, entry.header.sprite_count * sizeof(uint32_t));
    entry.script_table = reader_take(&reader, (size_t)entry.header.script_count * SCRIPT_ROW_SIZE);
    if (entry.header.next_offset)
        entry.bytes.size = entry.header.next_offset;
    Bytes pixels = entry.parsed->pixels;
    if (pixels.size && pixels.data + pixels.size > entry.bytes.data + entry.bytes.size)
        return error_set(printer->error, "entry %d's texture runs into the next entry", index);
    if (!print_texture(printer, &entry))
        return false;
    print_sprites(printer, &entry, file);
    return print_scripts(printer, &entry);
}

bool anm_print(Printer *printer) {
    AnmFile file;
    if (!anm_read(printer->job->file, "as sprites", &file, printer->error))
        return false;
    printer->sprite_count = file.sprite_count;
    bool printed = true;
    for (int i = 0; printed && i < file.entry_count; i++)
        printed = print_entry(printer, &file, i);
    anm_free(&file);
    return printed;
}
