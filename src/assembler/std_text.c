// Stage backgrounds as text.
#include <stdlib.h>

#include "assembler/assembler.h"
#include "assembler/formats.h"
#include "assembler/printer.h"
#include "formats/std.h"

#define TITLES "s128:stage s128:song0 s128:song1 s128:song2 s128:song3"
#define MUSIC "s128:track0 s128:track1 s128:track2 s128:track3"
#define BOUNDS "f:x f:y f:z f:width f:height f:depth"
#define QUAD "f:x f:y f:z f:width=0 f:height=0"
#define RIBBON "f:x f:y f:z f:end_x f:end_y f:end_z f:width=0"
#define PLACE "f:x f:y f:z"

enum {
    NAMES_OFFSET = 16,
    MUSIC_OFFSET = STD_HEADER_SIZE - STD_MUSIC_COUNT * STD_NAME_SIZE,
    LAYER_OFFSET = 2,
    BOUNDS_OFFSET = 4,
    OBJECT_HEADER_SIZE = 28,
    QUAD_HEADER_SIZE = 8, // type, size, script, and room for the game's use
    QUAD_SIZE = 28,
    RIBBON_SIZE = 36,
    END_OF_QUADS = 0x0004FFFF,
    INSTANCE_SIZE = 16,
    INSTANCE_HEADER_SIZE = 4,
    INSTANCE_FILLER = 256, // every file has it, and the game never reads it
};

typedef struct StdDraft {
    uint8_t names[STD_HEADER_SIZE - NAMES_OFFSET];
    Numbering objects;
    Buffer *object_data, *instances, *code;
    bool in_object, has_script;
    size_t object_start;
    int quad_count;
} StdDraft;

static void *begin(Assembler *as) {
    StdDraft *draft = workspace_allocate(as->work, sizeof *draft);
    for (size_t at = 0; at < sizeof draft->names; at += STD_NAME_SIZE)
        draft->names[at] = ' ';
    draft->objects = numbering_begin(as, "object", 0, INT16_MAX);
    draft->object_data = workspace_buffer(as->work);
    draft->instances = workspace_buffer(as->work);
    draft->code = workspace_buffer(as->work);
    return draft;
}

// A name that is left out is one space, which the game takes for none.
static void run_names(Assembler *as, const char *keyword, const char *fields, uint8_t *names) {
    Signature signature;
    signature_parse(fields, &signature);
    Value values[SIGNATURE_CAPACITY];
    record_read(as, keyword, &signature, values);
    for (int i = 0; i < signature.count; i++)
        values[i] = value_or(values[i], (Value){.kind = VALUE_STRING, .text = " "});
    as->scratch->size = 0;
    operands_write(as, &signature, values, as->scratch);
    memcpy(names, as->scratch->data, signature.size);
}

// Reads a record whose first operand is a 16-bit index, and writes `filler` after that.
static void run_indexed(Assembler *as, const char *keyword, const char *fields, uint16_t filler,
                        Buffer *out) {
    as->scratch->size = 0;
    record_run(as, keyword, fields, as->scratch);
    buffer_append(out, as->scratch->data, sizeof(uint16_t));
    buffer_u16(out, filler);
    buffer_append(out, as->scratch->data + sizeof(uint16_t), as->scratch->size - sizeof(uint16_t));
    output_check(as, out->size);
}

static void run_quad(Assembler *as, StdDraft *draft, const char *keyword, bool is_ribbon) {
    if (++draft->quad_count > STD_QUAD_LIMIT)
        fail(as->work, "a stage holds at most %d quads", STD_QUAD_LIMIT);
    buffer_u16(draft->object_data, is_ribbon ? STD_QUAD_RIBBON : STD_QUAD_SPRITE);
    buffer_u16(draft->object_data, is_ribbon ? RIBBON_SIZE : QUAD_SIZE);
    run_indexed(as, keyword, is_ribbon ? "h:script " RIBBON : "h:script " QUAD, 0,
                draft->object_data);
}

static void run_object_field(Assembler *as, StdDraft *draft, const char *keyword,
                             const char *fields, size_t offset) {
    as->scratch->size = 0;
    record_run(as, keyword, fields, as->scratch);
    memcpy(draft->object_data->data + draft->object_start + offset, as->scratch->data,
           as->scratch->size);
}

static bool object_statement(Assembler *as, StdDraft *draft, const char *keyword) {
    if (strcmp(keyword, "quad") == 0 || strcmp(keyword, "ribbon") == 0)
        run_quad(as, draft, keyword, keyword[0] == 'r');
    else if (strcmp(keyword, "layer") == 0)
        run_object_field(as, draft, keyword, "B:layer", LAYER_OFFSET);
    else if (strcmp(keyword, "bounds") == 0)
        run_object_field(as, draft, keyword, BOUNDS, BOUNDS_OFFSET);
    else if (strcmp(keyword, "object_id") == 0)
        run_object_field(as, draft, keyword, "h:id", 0);
    else
        return false;
    return true;
}

static void run_object(Assembler *as, StdDraft *draft) {
    int number = numbering_declare(as, &draft->objects);
    if (numbering_accept_alias(as, &draft->objects, number))
        return;
    draft->object_start = draft->object_data->size;
    numbering_set(as, &draft->objects, number, draft->object_start);
    store_u16(buffer_extend(draft->object_data, OBJECT_HEADER_SIZE), (uint16_t)number);
    draft->in_object = true;
    braces_run_in_scope(as);
    draft->in_object = false;
    buffer_u32(draft->object_data, END_OF_QUADS);
}

static void run_place(Assembler *as, StdDraft *draft) {
    run_indexed(as, "place", "h:object " PLACE, INSTANCE_FILLER, draft->instances);
    if (load_i16(draft->instances->data + draft->instances->size - INSTANCE_SIZE) < 0)
        fail(as->work, "an object below 0 would mark the list's end");
}

static void run_script(Assembler *as, StdDraft *draft) {
    if (draft->has_script)
        fail(as->work, "a stage has one script");
    draft->has_script = true;
    code_read(as, MACHINE_STD, draft->code);
}

static bool statement(Assembler *as, const char *keyword) {
    StdDraft *draft = as->state;
    if (draft->in_object)
        return object_statement(as, draft, keyword);
    if (strcmp(keyword, "titles") == 0)
        run_names(as, keyword, TITLES, draft->names);
    else if (strcmp(keyword, "music") == 0)
        run_names(as, keyword, MUSIC, draft->names + MUSIC_OFFSET - NAMES_OFFSET);
    else if (strcmp(keyword, "object") == 0)
        run_object(as, draft);
    else if (strcmp(keyword, "place") == 0)
        run_place(as, draft);
    else if (strcmp(keyword, "script") == 0)
        run_script(as, draft);
    else
        return false;
    return true;
}

// The original makes room for the header's number of quads, and counts a shared object's again.
static int count_quads(const StdDraft *draft) {
    int count = 0;
    for (int i = 0; i < numbering_count(&draft->objects) && count <= STD_QUAD_LIMIT; i++) {
        const uint8_t *at =
            draft->object_data->data + numbering_offset(&draft->objects, i) + OBJECT_HEADER_SIZE;
        for (; load_u32(at) != END_OF_QUADS; at += load_u16(at + sizeof(uint16_t)))
            count++;
    }
    return count;
}

static void finish(Assembler *as, Buffer *out) {
    StdDraft *draft = as->state;
    if (numbering_fill(&draft->objects, draft->object_data->size)) {
        buffer_extend(draft->object_data, OBJECT_HEADER_SIZE);
        buffer_u32(draft->object_data, END_OF_QUADS);
    }
    if (!draft->has_script)
        code_write_empty(MACHINE_STD, draft->code);
    memset(buffer_extend(draft->instances, INSTANCE_SIZE), UINT8_MAX, INSTANCE_SIZE);
    int quad_count = count_quads(draft);
    if (quad_count > STD_QUAD_LIMIT)
        fail(as->work, "a stage holds at most %d quads", STD_QUAD_LIMIT);

    size_t objects_start = STD_HEADER_SIZE + draft->objects.offsets->size;
    size_t instances_start = objects_start + draft->object_data->size;
    buffer_u16(out, (uint16_t)numbering_count(&draft->objects));
    buffer_u16(out, (uint16_t)quad_count);
    buffer_u32(out, (uint32_t)instances_start);
    buffer_u32(out, (uint32_t)(instances_start + draft->instances->size));
    buffer_u32(out, 0);
    buffer_append(out, draft->names, sizeof draft->names);
    numbering_write(&draft->objects, objects_start, out);
    buffer_append(out, draft->object_data->data, draft->object_data->size);
    buffer_append(out, draft->instances->data, draft->instances->size);
    buffer_append(out, draft->code->data, draft->code->size);
}

static void print_indexed(Printer *printer, const char *start, int index, const char *fields,
                          Bytes record) {
    buffer_printf(printer->out, "%s%d,", start, index);
    print_record(printer, "", fields, record, false);
}

// std_read has checked that all this lies inside the file.
static void print_object(Printer *printer, const TableEntry *entry, Bytes bytes) {
    buffer_printf(printer->out, " {\n    layer %d\n", bytes.data[LAYER_OFFSET]);
    if (load_i16(bytes.data) != entry->number)
        buffer_printf(printer->out, "    object_id %d\n", load_i16(bytes.data));
    print_record(printer, "    bounds", BOUNDS, bytes_from(bytes, BOUNDS_OFFSET), false);
    for (size_t at = OBJECT_HEADER_SIZE; load_i16(bytes.data + at) >= 0;) {
        Reader reader = reader_at(bytes, at);
        int type = reader_i16(&reader);
        int size = reader_i16(&reader);
        int script = reader_i16(&reader);
        Bytes record = bytes_from(bytes, at + QUAD_HEADER_SIZE);
        if (type == STD_QUAD_SPRITE)
            print_indexed(printer, "    quad ", script, QUAD, record);
        else if (type == STD_QUAD_RIBBON)
            print_indexed(printer, "    ribbon ", script, RIBBON, record);
        else
            buffer_printf(printer->out, "    // a quad of type %d, which is never drawn\n", type);
        at += (size_t)size;
    }
    buffer_printf(printer->out, "}\n");
}

static bool print_stage(Printer *printer, const StdFile *file) {
    Bytes bytes = printer->job->file;
    Table objects = {.noun = "object",
                     .bytes = bytes,
                     .offsets = bytes_from(bytes, STD_HEADER_SIZE),
                     .stride = sizeof(uint32_t),
                     .count = file->object_count};
    TableEntry *entries = table_entries(printer, &objects);
    if (!entries)
        return false;
    print_record(printer, "titles", TITLES, bytes_from(bytes, NAMES_OFFSET), false);
    print_record(printer, "music", MUSIC, bytes_from(bytes, MUSIC_OFFSET), false);
    for (int i = 0; i < objects.count; i++) {
        print_declaration(printer, &objects, &entries[i]);
        if (!print_alias(printer, &objects, &entries[i]))
            print_object(printer, &entries[i],
                         (Bytes){bytes.data + entries[i].offset, bytes.size - entries[i].offset});
    }
    free(entries);

    Reader offsets = reader_at(bytes, sizeof(uint32_t));
    size_t at = reader_u32(&offsets);
    buffer_printf(printer->out, "\n");
    for (int i = 0; i < file->instance_count; i++, at += INSTANCE_SIZE) {
        int object = file->instances[i].object;
        print_indexed(printer, object < objects.count ? "place object" : "place ", object, PLACE,
                      bytes_from(bytes, at + INSTANCE_HEADER_SIZE));
    }
    buffer_printf(printer->out, "\nscript");
    print_code(printer, MACHINE_STD, bytes_from(bytes, reader_u32(&offsets)));
    return true;
}

static bool print(Printer *printer) {
    StdFile file;
    if (!std_read(printer->job->file, "as a stage", &file, printer->error))
        return false;
    bool printed = print_stage(printer, &file);
    std_free(&file);
    return printed;
}

const TextFormat STD_TEXT = {
    "std",
    "music, titles, object, place or script, and layer, bounds, quad or ribbon in an object",
    MACHINE_STD,
    begin,
    statement,
    finish,
    print};
