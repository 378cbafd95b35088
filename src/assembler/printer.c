#include "assembler/printer.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/exact_math.h"
#include "base/memory.h"
#include "formats/cp932.h"
#include "formats/ecl.h"

enum { FLOAT_DIGITS = 9 };

// The shortest spelling that the assembler reads back as the same bits.
void print_float(Printer *printer, float value) {
    char text[32];
    for (int digits = FLT_DIG; isfinite(value) && digits <= FLOAT_DIGITS; digits++) {
        (void)snprintf(text, sizeof text, "%.*g", digits, value);
        double read = strtod(text, NULL);
        if (fabs(read) <= FLT_MAX && float_bits((float)read) == float_bits(value)) {
            buffer_printf(printer->out, "%s%s", text, strpbrk(text, ".e") ? "" : ".0");
            return;
        }
    }
    buffer_printf(printer->out, "bits(0x%08x)", float_bits(value));
}

void print_hex(Printer *printer, Bytes bytes) {
    static const char DIGITS[] = "0123456789abcdef";
    buffer_printf(printer->out, "\"");
    uint8_t *text = buffer_extend(printer->out, 2 * bytes.size);
    for (size_t i = 0; i < 2 * bytes.size; i++)
        text[i] = (uint8_t)DIGITS[i % 2 ? bytes.data[i / 2] % 16 : bytes.data[i / 2] / 16];
    buffer_printf(printer->out, "\"");
}

static void print_escaped(Printer *printer, Bytes utf8) {
    for (size_t i = 0; i < utf8.size; i++) {
        uint8_t byte = utf8.data[i];
        if (iscntrl(byte))
            buffer_printf(printer->out, "\\x%02x", byte);
        else
            buffer_printf(printer->out, "%s%c", byte == '"' || byte == '\\' ? "\\" : "", byte);
    }
}

void print_utf8(Printer *printer, Bytes text) {
    buffer_printf(printer->out, "\"");
    print_escaped(printer, text);
    buffer_printf(printer->out, "\"");
}

// CP932 has two codes for some characters, so converting does not always give the bytes back.
static bool converts_both_ways(Bytes text, Buffer *utf8) {
    Buffer back = {0};
    bool same = cp932_to_utf8(text, utf8) && cp932_from_utf8(buffer_bytes(utf8), &back) &&
                back.size == text.size && memcmp(back.data, text.data, text.size) == 0;
    buffer_free(&back);
    return same;
}

void print_string(Printer *printer, Bytes stored, uint8_t key) {
    uint8_t *plain = memory_allocate(stored.size + 1, 1);
    size_t size = 0;
    for (size_t i = 0; i < stored.size; i++)
        if ((plain[i] = stored.data[i] ^ key))
            size = i + 1;
    // The assembler lets text fill its room, without a NUL, only where it is spelled in bytes.
    Bytes text = text_in_field(plain, size);
    Buffer utf8 = {0};
    bool readable = text.size < stored.size && converts_both_ways(text, &utf8);
    buffer_printf(printer->out, "\"");
    if (readable)
        print_escaped(printer, buffer_bytes(&utf8));
    for (size_t i = readable ? text.size : 0; i < size; i++)
        buffer_printf(printer->out, "\\x%02x", plain[i]);
    buffer_printf(printer->out, "\"");
    buffer_free(&utf8);
    free(plain);
}

static void print_integer(Printer *printer, char type, long long value) {
    if (type == 'x')
        buffer_printf(printer->out, "0x%llx", value);
    else if ((type == 'u' || type == 'U') && value >= 0 && value < printer->sub_count)
        buffer_printf(printer->out, "sub%lld", value);
    else if (type == 'p' && value >= 0 && value < printer->sprite_count)
        buffer_printf(printer->out, "sprite%lld", value);
    else if (type == 'n' && value >= 0 && value < ECL_NATIVE_COUNT)
        buffer_printf(printer->out, "native.%s", ecl_natives[value].mnemonic);
    else
        buffer_printf(printer->out, "%lld", value);
}

void print_operand(Printer *printer, const Operand *operand, Bytes operands) {
    if (operand->type == 's') {
        size_t size = operand->size ? operand->size : operands.size - operand->offset;
        print_string(printer, bytes_slice(operands, operand->offset, size), operand->key);
    } else if (operand_is_float(operand)) {
        print_float(printer, load_f32(operands.data + operand->offset));
    } else {
        print_integer(printer, operand->type, (long long)operand_load(operand, operands));
    }
}

static bool is_default(const Operand *operand, Bytes record) {
    if (!operand->has_default)
        return false;
    if (operand_is_float(operand))
        return load_u32(record.data + operand->offset) == float_bits((float)operand->default_value);
    return operand_load(operand, record) == operand->default_value;
}

void print_record(Printer *printer, const char *keyword, const char *signature, Bytes record,
                  bool by_name) {
    Signature parsed;
    signature_parse(signature, &parsed);
    int count = parsed.count;
    while (count > 0 && is_default(&parsed.operands[count - 1], record))
        count--;
    buffer_printf(printer->out, "%s", keyword);
    for (int i = 0, printed = 0; i < count; i++) {
        const Operand *operand = &parsed.operands[i];
        if (by_name && is_default(operand, record))
            continue;
        buffer_printf(printer->out, "%s%s%s", printed++ ? ", " : " ", by_name ? operand->name : "",
                      by_name ? " = " : "");
        print_operand(printer, operand, record);
    }
    buffer_printf(printer->out, "\n");
}

static int compare_entries(const void *a, const void *b) {
    const TableEntry *first = a;
    const TableEntry *second = b;
    if (first->offset != second->offset)
        return first->offset < second->offset ? -1 : 1;
    return first->number - second->number;
}

static Bytes bytes_until(const Table *table, uint32_t offset, size_t end) {
    for (int i = 0; i < table->fence_count; i++)
        if (table->fences[i] > offset && table->fences[i] < end)
            end = table->fences[i];
    return bytes_slice(table->bytes, offset, end - offset);
}

TableEntry *table_entries(Printer *printer, const Table *table) {
    TableEntry *entries = memory_allocate((size_t)table->count + 1, sizeof *entries);
    for (int i = 0; i < table->count; i++) {
        Reader reader = reader_at(table->offsets, (size_t)i * table->stride);
        entries[i] = (TableEntry){.offset = reader_u32(&reader), .number = table->first + i};
        if (reader.failed || entries[i].offset >= table->bytes.size) {
            error_set(printer->error, "%s %d lies outside the file", table->noun,
                      entries[i].number);
            free(entries);
            return NULL;
        }
    }
    qsort(entries, (size_t)table->count, sizeof *entries, compare_entries);
    size_t end = table->bytes.size;
    for (int i = table->count - 1; i >= 0; i--) {
        TableEntry *entry = &entries[i];
        entry->twin = i > 0 && entry[-1].offset == entry->offset ? entry[-1].number : -1;
        entry->bytes = bytes_until(table, entry->offset, end);
        if (entry->twin < 0)
            end = entry->offset;
    }
    for (int i = 0, next = table->first; i < table->count; i++) {
        entries[i].jumps = entries[i].number != next;
        next = entries[i].number >= next ? entries[i].number + 1 : next;
    }
    return entries;
}

void print_declaration(Printer *printer, const Table *table, const TableEntry *entry) {
    buffer_printf(printer->out, "\n%s %s%d", table->noun, table->noun, entry->number);
    if (entry->jumps)
        buffer_printf(printer->out, " at %d", entry->number);
}

bool print_alias(Printer *printer, const Table *table, const TableEntry *entry) {
    if (entry->twin >= 0)
        buffer_printf(printer->out, " = %s%d\n", table->noun, entry->twin);
    return entry->twin >= 0;
}
