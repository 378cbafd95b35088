#include "assembler/formats.h"
#include "assembler/printer.h"

#include <strings.h>

#include "base/util.h"

static const TextFormat *const FORMATS[] = {&ECL_TEXT, &ANM_TEXT, &STD_TEXT, &MSG_TEXT, &SHT_TEXT};

const TextFormat *text_format_named(const char *kind) {
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        if (strcasecmp(FORMATS[i]->kind, kind) == 0)
            return FORMATS[i];
    return NULL;
}

static bool ends_with(const char *name, size_t length, const char *end) {
    return length >= strlen(end) && strncasecmp(name + length - strlen(end), end, strlen(end)) == 0;
}

const TextFormat *text_format_of_path(const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    size_t length = strlen(name);
    while (ends_with(name, length, ".txt"))
        length -= strlen(".txt");
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        const char *kind = FORMATS[i]->kind;
        if (ends_with(name, length, kind) && ends_with(name, length - strlen(kind), "."))
            return FORMATS[i];
    }
    bool is_dialogue =
        strncasecmp(name, "msg", strlen("msg")) == 0 && ends_with(name, length, ".dat");
    return is_dialogue ? &MSG_TEXT : NULL;
}

bool text_disassemble(const DisassembleJob *job, Buffer *out, Error *error) {
    Printer printer = {.job = job, .out = out, .error = error};
    buffer_printf(out, "%s", "");
    return job->format->print(&printer);
}
