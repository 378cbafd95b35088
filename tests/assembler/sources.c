#include "assembler/sources.h"

#include "formats/cp932.h"

const char *other_source = "";

static bool find_other(__attribute__((unused)) void *context,
                       __attribute__((unused)) const char *from, const char *name, Buffer *path) {
    buffer_printf(path, "%s", name);
    return strncmp(name, "other", strlen("other")) == 0;
}

static bool read_other(__attribute__((unused)) void *context,
                       __attribute__((unused)) const char *path, Buffer *contents,
                       __attribute__((unused)) Error *error) {
    buffer_printf(contents, "%s", other_source);
    return true;
}

bool try_assemble_bytes(const char *kind, Bytes source, Buffer *out, Error *error) {
    AssembleJob job = {
        text_format_named(kind), "test", source, NULL, {NULL, find_other, read_other}};
    return text_assemble(&job, out, error);
}

Buffer assembled(const char *kind, const char *source) {
    Buffer file = {0};
    Error error;
    if (!try_assemble_bytes(kind, text_bytes(source), &file, &error))
        fail_msg("%s\nin: %.600s", error.message, source);
    return file;
}

Buffer disassembled(const char *kind, Bytes file) {
    Buffer text = {0};
    Error error;
    if (!text_disassemble(&(DisassembleJob){.format = text_format_named(kind), .file = file}, &text,
                          &error))
        fail_msg("%s", error.message);
    return text;
}

void assert_means(const char *kind, const char *source, const char *plain) {
    Buffer actual = assembled(kind, source);
    Buffer expected = assembled(kind, plain);
    if (actual.size != expected.size || memcmp(actual.data, expected.data, actual.size) != 0)
        fail_msg("%s\ngives %s", source, (char *)disassembled(kind, buffer_bytes(&actual)).data);
    assert_round_trip(kind, buffer_bytes(&actual));
    buffer_free(&expected);
    buffer_free(&actual);
}

void assert_error(const char *kind, const char *source, const char *words) {
    Buffer file = {0};
    Error error = {.message = "no error"};
    if (try_assemble_bytes(kind, text_bytes(source), &file, &error) ||
        !strstr(error.message, words))
        fail_msg("%.600s\ngives: %s\nexpected: %s", source, error.message, words);
    assert_int_equal(file.size, 0);
}

void assert_round_trip(const char *kind, Bytes file) {
    Buffer text = disassembled(kind, file);
    Buffer again = assembled(kind, (char *)text.data);
    assert_int_equal(again.size, file.size);
    assert_memory_equal(again.data, file.data, file.size);
    buffer_free(&again);
    buffer_free(&text);
}
