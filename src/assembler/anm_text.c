// Assembles textures, sprites and sprite scripts.
#include <stdlib.h>

#include "assembler/anm_layout.h"
#include "base/util.h"
#include "formats/bitmap.h"

typedef struct AnmDraft {
    Buffer *file; // the entries so far
    size_t last_entry_start;
    int entry_count;

    // The open entry.
    const Token *opened_at;
    AnmEntryHeader header;
    bool name_first;
    Buffer *name, *texture, *sprite_data, *code;
    size_t texture_size; // once it has all its pixels
    Numbering sprites, scripts;
    Buffer *script_ids; // pairs of a script's number and its id, where the text gives one
    Value next_script_id;
} AnmDraft;

static void *begin(Assembler *as) {
    AnmDraft *draft = workspace_allocate(as->work, sizeof *draft);
    Buffer **buffers[] = {&draft->file,        &draft->name, &draft->texture,
                          &draft->sprite_data, &draft->code, &draft->script_ids};
    for (int i = 0; i < COUNT_OF(buffers); i++)
        *buffers[i] = workspace_buffer(as->work);
    draft->sprites = numbering_begin(as, "sprite", 0, ANM_INDEX_LIMIT);
    draft->scripts = numbering_begin(as, "script", 0, ANM_INDEX_LIMIT);
    return draft;
}

static void append(Buffer *out, const Buffer *part) {
    buffer_append(out, part->data, part->size);
}

static void write_script_table(const AnmDraft *draft, size_t code_start, Buffer *out) {
    size_t table = out->size;
    for (int i = 0; i < numbering_count(&draft->scripts); i++) {
        buffer_u32(out, (uint32_t)(draft->scripts.first + i));
        buffer_u32(out, (uint32_t)code_start + numbering_offset(&draft->scripts, i));
    }
    for (Reader ids = reader_at(buffer_bytes(draft->script_ids), 0); ids.offset < ids.bytes.size;) {
        size_t row = reader_u32(&ids) - (uint32_t)draft->scripts.first;
        store_u32(out->data + table + row * SCRIPT_ROW_SIZE, reader_u32(&ids));
    }
}

// In the order of their numbers. An unused number gets a sprite of no size.
static void write_sprites(const AnmDraft *draft, Buffer *out) {
    for (int i = 0; i < numbering_count(&draft->sprites); i++) {
        uint32_t offset = numbering_offset(&draft->sprites, i);
        if (offset == UNUSED_NUMBER)
            store_i32(buffer_extend(out, SPRITE_RECORD_SIZE), draft->sprites.first + i);
        else
            buffer_append(out, draft->sprite_data->data + offset, SPRITE_RECORD_SIZE);
    }
}

static void write_entry(AnmDraft *draft) {
    AnmEntryHeader *header = &draft->header;
    header->sprite_count = (uint32_t)numbering_count(&draft->sprites);
    header->script_count = (uint32_t)numbering_count(&draft->scripts);
    size_t tables_end =
        sizeof *header + draft->sprites.offsets->size + header->script_count * SCRIPT_ROW_SIZE;
    size_t sprites_start = tables_end + (draft->name_first ? draft->name->size : 0);
    size_t code_start = sprites_start + header->sprite_count * SPRITE_RECORD_SIZE;
    size_t texture_start =
        code_start + draft->code->size + (draft->name_first ? 0 : draft->name->size);
    header->name_offset =
        (uint32_t)(draft->name_first ? tables_end : code_start + draft->code->size);
    header->texture_offset = header->has_texture ? (uint32_t)texture_start : 0;

    Buffer *out = draft->file;
    if (out->size)
        store_u32(out->data + draft->last_entry_start + offsetof(AnmEntryHeader, next_offset),
                  (uint32_t)(out->size - draft->last_entry_start));
    draft->last_entry_start = out->size;
    buffer_append(out, header, sizeof *header);
    for (size_t at = sprites_start; at < code_start; at += SPRITE_RECORD_SIZE)
        buffer_u32(out, (uint32_t)at);
    write_script_table(draft, code_start, out);
    if (draft->name_first)
        append(out, draft->name);
    write_sprites(draft, out);
    append(out, draft->code);
    if (!draft->name_first)
        append(out, draft->name);
    append(out, draft->texture);
}

static void close_entry(Assembler *as, AnmDraft *draft) {
    if (!draft->opened_at)
        return;
    if (as->pass == LAST_PASS && draft->texture->size != draft->texture_size) {
        as->work->at = draft->opened_at;
        fail(as->work, "this texture takes %zu bytes of pixels, not %zu",
             draft->texture_size - ANM_TEXTURE_HEADER_SIZE,
             draft->texture->size - ANM_TEXTURE_HEADER_SIZE);
    }
    numbering_fill_code(&draft->scripts, MACHINE_ANM, draft->code);
    if (as->pass == LAST_PASS)
        write_entry(draft);
    output_check(as, draft->file->size);
    draft->sprites.first += numbering_count(&draft->sprites);
    draft->scripts.first += numbering_count(&draft->scripts);
    draft->sprites.offsets->size = draft->scripts.offsets->size = draft->script_ids->size = 0;
    draft->name->size = draft->texture->size = draft->sprite_data->size = draft->code->size = 0;
    draft->texture_size = 0;
}

// The three statements that open an entry differ in their first operands.
enum {
    OPTION_FORMAT,
    OPTION_WIDTH,
    OPTION_HEIGHT,
    OPTION_NAME,
    OPTION_PRIORITY,
    OPTION_COLOR_KEY,
    OPTION_NAME_FIRST,
    OPTION_NAME_SIZE,
    OPTION_DECLARED_FORMAT,
    OPTION_FILE,
    OPTION_PIXEL_WIDTH,
    OPTION_PIXEL_HEIGHT,
    OPTION_COUNT,
};

static const char *const OPTION_NAMES[OPTION_COUNT] = {
    "format",     "width",     "height",          "name", "priority",    "color_key",
    "name_first", "name_size", "declared_format", "file", "pixel_width", "pixel_height"};

static void read_options(Assembler *as, const char *keyword, const int *leading, int leading_count,
                         Value *options) {
    int order[OPTION_COUNT] = {0};
    Parameters parameters = {.owner = keyword};
    for (int i = 0; i < leading_count; i++)
        order[parameters.count++] = leading[i];
    for (int option = 0; option < OPTION_FILE; option++)
        if (option != leading[0] && option != leading[leading_count - 1])
            order[parameters.count++] = option;
    for (int i = 0; i < parameters.count; i++)
        parameters.names[i] = OPTION_NAMES[order[i]];
    parameters.positional = parameters.count;
    Value values[OPTION_COUNT];
    arguments_read(as, &parameters, values);
    for (int i = 0; i < parameters.count; i++)
        options[order[i]] = values[i];
}

static uint32_t option_word(Assembler *as, const Value *options, int option, int64_t fallback) {
    return (uint32_t)value_as_integer(as->work, value_or(options[option], value_integer(fallback)),
                                      OPTION_NAMES[option], INT32_MIN, UINT32_MAX);
}

static int option_side(Assembler *as, const Value *options, int option) {
    return (int)value_as_integer(as->work, options[option], OPTION_NAMES[option], 1,
                                 ANM_TEXTURE_SIDE_LIMIT);
}

static void start_texture(Assembler *as, AnmDraft *draft, Value *options, int width, int height) {
    uint32_t format = option_word(as, options, OPTION_FORMAT, ANM_FORMAT_ARGB8888);
    size_t size = (size_t)width * (size_t)height * (size_t)anm_format_pixel_size(format);
    if (!size)
        fail(as->work, "there is no texture format %u", format);
    output_check(as, draft->file->size + size);
    buffer_append(draft->texture, "THTX\0\0", sizeof(uint32_t) + sizeof(uint16_t));
    buffer_u16(draft->texture, (uint16_t)format);
    buffer_u16(draft->texture, (uint16_t)width);
    buffer_u16(draft->texture, (uint16_t)height);
    buffer_u32(draft->texture, (uint32_t)size);
    draft->texture_size = ANM_TEXTURE_HEADER_SIZE + size;
    options[OPTION_WIDTH] = value_or(options[OPTION_WIDTH], value_integer(width));
    options[OPTION_HEIGHT] = value_or(options[OPTION_HEIGHT], value_integer(height));
}

// Only the last pass reads it, so a source can be imported before its pictures exist.
static void load_picture(Assembler *as, AnmDraft *draft, Value *options) {
    const char *name = value_as_utf8(as->work, options[OPTION_FILE], "file");
    if (as->pass < LAST_PASS) {
        start_texture(as, draft, options, 1, 1);
        return;
    }
    Buffer *file = workspace_buffer(as->work);
    workspace_read(as->work, workspace_find(as->work, options[OPTION_FILE].path, name), file);
    int width = 0;
    int height = 0;
    Buffer *rgba = workspace_buffer(as->work);
    Error cause;
    rgba->data = bitmap_decode(buffer_bytes(file), RGBA_SIZE, &width, &height, &cause);
    if (!rgba->data)
        fail(as->work, "\"%s\" is not a PNG picture of at most %d pixels a side (%s)", name,
             ANM_TEXTURE_SIDE_LIMIT, cause.message);
    start_texture(as, draft, options, width, height);
    pixels_encode(option_word(as, options, OPTION_FORMAT, ANM_FORMAT_ARGB8888), rgba->data,
                  (size_t)width * (size_t)height, draft->texture);
    buffer_free(rgba);
    buffer_free(file);
}

static void write_name(Assembler *as, AnmDraft *draft, const Value *options, const char *fallback) {
    Value name = value_or(options[OPTION_NAME], (Value){.kind = VALUE_STRING, .text = fallback});
    value_as_cp932(as->work, name, "name", draft->name);
    size_t length = draft->name->size;
    Value size =
        value_or(options[OPTION_NAME_SIZE], value_integer((int64_t)usual_name_size(length)));
    size_t room =
        (size_t)value_as_integer(as->work, size, "name_size", (int64_t)length + 1, UINT16_MAX);
    buffer_extend(draft->name, room - length);
    draft->name_first = option_word(as, options, OPTION_NAME_FIRST, false);
}

static void open_entry(Assembler *as, AnmDraft *draft, const char *keyword) {
    const Token *at = as->work->at;
    close_entry(as, draft);
    draft->opened_at = at;
    if (++draft->entry_count > ANM_ENTRY_LIMIT)
        fail(as->work, "a file holds at most %d textures", ANM_ENTRY_LIMIT);
    Value options[OPTION_COUNT] = {0};
    if (strcmp(keyword, "blank") == 0) {
        read_options(as, keyword, (int[]){OPTION_WIDTH, OPTION_HEIGHT}, 2, options);
    } else if (strcmp(keyword, "texture") == 0) {
        read_options(as, keyword, (int[]){OPTION_FILE}, 1, options);
        load_picture(as, draft, options);
    } else {
        read_options(as, keyword, (int[]){OPTION_PIXEL_WIDTH, OPTION_PIXEL_HEIGHT}, 2, options);
        int width = option_side(as, options, OPTION_PIXEL_WIDTH);
        start_texture(as, draft, options, width, option_side(as, options, OPTION_PIXEL_HEIGHT));
    }
    // The picture's own name would put the builder's folders into the file.
    write_name(as, draft, options, draft->texture_size ? "texture.png" : "@");
    AnmEntryHeader *header = &draft->header;
    *header = (AnmEntryHeader){.version = ANM_VERSION, .has_texture = draft->texture_size > 0};
    header->width = (uint32_t)option_side(as, options, OPTION_WIDTH);
    header->height = (uint32_t)option_side(as, options, OPTION_HEIGHT);
    header->format = option_word(as, options, OPTION_DECLARED_FORMAT,
                                 option_word(as, options, OPTION_FORMAT, ANM_FORMAT_ARGB8888));
    header->color_key = option_word(as, options, OPTION_COLOR_KEY, 0);
    header->priority = option_word(as, options, OPTION_PRIORITY, 0);
}

static void run_sprite(Assembler *as, AnmDraft *draft) {
    enum { X, Y, WIDTH, HEIGHT, COUNT, COLUMNS, STEP_X, STEP_Y, ID, ARGUMENT_COUNT };
    static const Parameters PARAMETERS = {
        "sprite",
        {"x", "y", "width", "height", "count", "columns", "step_x", "step_y", "id"},
        ARGUMENT_COUNT,
        ID};
    Workspace *work = as->work;
    int first = numbering_declare(as, &draft->sprites);
    token_expect(as, "=");
    Value given[ARGUMENT_COUNT];
    arguments_read(as, &PARAMETERS, given);
    Value many = value_settled(work, value_or(given[COUNT], value_integer(1)));
    int count = (int)value_as_integer(work, many, "count", 1, ANM_INDEX_LIMIT);
    int columns =
        (int)value_as_integer(work, value_or(given[COLUMNS], many), "columns", 1, INT32_MAX);
    int64_t id = value_as_integer(work, value_or(given[ID], value_integer(first)), "id", INT32_MIN,
                                  UINT32_MAX);
    Signature signature;
    signature_parse(SPRITE_FIELDS, &signature);
    for (int i = 0; i < count; i++) {
        Value values[] = {given[X], given[Y], given[WIDTH], given[HEIGHT]};
        for (int axis = 0; i > 0 && axis < 2; axis++) {
            Value step = value_or(given[STEP_X + axis], given[WIDTH + axis]);
            Value cell = value_integer(axis == X ? i % columns : i / columns);
            values[axis] = value_apply(work, "+", values[axis], value_apply(work, "*", step, cell));
        }
        numbering_set(as, &draft->sprites, first + i, draft->sprite_data->size);
        buffer_u32(draft->sprite_data, (uint32_t)(id + i));
        operands_write(as, &signature, values, draft->sprite_data);
    }
}

static void run_script(Assembler *as, AnmDraft *draft) {
    int number = numbering_read_code(as, &draft->scripts, MACHINE_ANM, draft->code);
    if (draft->next_script_id.kind == VALUE_NONE)
        return;
    buffer_u32(draft->script_ids, (uint32_t)number);
    buffer_u32(draft->script_ids, (uint32_t)draft->next_script_id.integer);
    draft->next_script_id = (Value){0};
}

static bool statement(Assembler *as, const char *keyword) {
    AnmDraft *draft = as->state;
    bool is_sprite = strcmp(keyword, "sprite") == 0;
    bool is_script = strcmp(keyword, "script") == 0;
    if ((is_sprite || is_script) && !draft->opened_at)
        fail(as->work, "a %s belongs to a texture or a blank, so one must come first", keyword);
    if (is_sprite) {
        run_sprite(as, draft);
    } else if (is_script) {
        run_script(as, draft);
    } else if (strcmp(keyword, "texture") == 0 || strcmp(keyword, "blank") == 0 ||
               strcmp(keyword, "inline_texture") == 0) {
        open_entry(as, draft, keyword);
    } else if (strcmp(keyword, "pixels") == 0 && draft->texture_size) {
        value_as_hex_bytes(as->work, expression_read(as), keyword, draft->texture);
        output_check(as, draft->texture->size);
    } else if (strcmp(keyword, "script_id") == 0) {
        draft->next_script_id =
            value_integer(expression_read_integer(as, keyword, INT32_MIN, UINT32_MAX));
    } else {
        return false;
    }
    return true;
}

static void finish(Assembler *as, Buffer *out) {
    AnmDraft *draft = as->state;
    if (!draft->opened_at)
        fail(as->work, "the file needs at least one texture or blank");
    close_entry(as, draft);
    append(out, draft->file);
}

const TextFormat ANM_TEXT = {
    "anm", "texture, blank, sprite or script", MACHINE_ANM, begin, statement, finish, anm_print};
