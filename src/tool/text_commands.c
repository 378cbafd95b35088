// th08-tool asm, disasm and opcodes.
#include <stdio.h>
#include <stdlib.h>

#include "assembler/text.h"
#include "disk/files.h"
#include "tool/command.h"

typedef struct Search {
    const Arguments *arguments;
    Buffer read_paths; // as a makefile spells them
} Search;

// Gives the path that includes know the file by, however they reached it.
static bool find_in(const char *folder, const char *name, Buffer *path) {
    char *joined = path_join(name[0] == '/' ? "" : folder, name);
    char *resolved = path_is_folder(joined) ? NULL : realpath(joined, NULL);
    bool found = resolved != NULL;
    if (found)
        buffer_printf(path, "%s", resolved);
    free(resolved);
    free(joined);
    return found;
}

static bool find_file(void *context, const char *from, const char *name, Buffer *path) {
    const Arguments *arguments = ((const Search *)context)->arguments;
    const char *slash = strrchr(from, '/');
    Buffer beside = {0};
    buffer_printf(&beside, "%.*s", slash ? (int)(slash + 1 - from) : 0, from);
    bool found = find_in((const char *)beside.data, name, path);
    buffer_free(&beside);
    for (int i = 0; !found && i < arguments->option_count; i++)
        found = strcmp(arguments->options[i].name, "-I") == 0 &&
                find_in(arguments->options[i].value, name, path);
    return found;
}

static void append_make_path(Buffer *out, const char *path) {
    for (const char *at = path; *at; at++)
        buffer_printf(out, "%s%c", *at == '$' ? "$" : strchr(" #", *at) ? "\\" : "", *at);
}

static bool read_file(void *context, const char *path, Buffer *contents, Error *error) {
    Search *search = context;
    buffer_printf(&search->read_paths, " ");
    append_make_path(&search->read_paths, path);
    return file_read(path, TEXT_SIZE_LIMIT, contents, error);
}

// NULL, with a message printed, when nothing says the kind.
static const TextFormat *format_of(const Arguments *arguments) {
    const char *kind = option_value(arguments, "--kind");
    const TextFormat *format = kind ? text_format_named(kind) : NULL;
    for (int i = 0; !kind && !format && i < arguments->operand_count; i++)
        format = text_format_of_path(arguments->operands[i]);
    if (!format && kind)
        tool_misuse("--kind takes ecl, anm, std, msg or sht, not \"%s\".", kind);
    else if (!format)
        tool_misuse("The name %s does not say its kind. Add --kind with ecl, anm, std, msg or sht.",
                    arguments->operands[0]);
    return format;
}

static void write_prelude(const Arguments *arguments, Buffer *prelude) {
    for (int i = 0; i < arguments->option_count; i++) {
        const CommandOption *option = &arguments->options[i];
        if (strcmp(option->name, "-D") == 0)
            buffer_printf(prelude, "const %s%s\n", option->value,
                          strchr(option->value, '=') ? "" : "=1");
    }
}

static bool write_dependencies(const Search *search, const char *output, Error *error) {
    const char *path = option_value(search->arguments, "--deps");
    Buffer rule = {0};
    append_make_path(&rule, output);
    buffer_printf(&rule, ":%s\n", (const char *)search->read_paths.data);
    bool written = !path || file_write(path, buffer_bytes(&rule), error);
    buffer_free(&rule);
    return written;
}

static ExitStatus run_asm(const Arguments *arguments) {
    const char *output = arguments->operands[1];
    Search search = {.arguments = arguments};
    AssembleJob job = {.format = format_of(arguments),
                       .path = arguments->operands[0],
                       .files = {&search, find_file, read_file}};
    if (!job.format)
        return EXIT_WRONG_USAGE;
    if (paths_are_one_file(job.path, output))
        return tool_misuse("OUT is the source itself, which would be lost.");
    Buffer source = {0};
    Buffer prelude = {0};
    Buffer file = {0};
    Error error;
    write_prelude(arguments, &prelude);
    job.prelude = (const char *)prelude.data;
    bool done = read_file(&search, job.path, &source, &error);
    job.source = buffer_bytes(&source);
    done = done && text_assemble(&job, &file, &error) &&
           file_write(output, buffer_bytes(&file), &error) &&
           write_dependencies(&search, output, &error);
    buffer_free(&file);
    buffer_free(&prelude);
    buffer_free(&source);
    buffer_free(&search.read_paths);
    return done ? EXIT_GOOD : tool_fail(&error);
}

// The text names the picture by its full path, so it assembles wherever it is saved.
static bool store_texture(void *context, int entry, Bytes png, Buffer *name, Error *error) {
    const Arguments *arguments = ((const Search *)context)->arguments;
    const char *folder = option_value(arguments, "--textures");
    const char *slash = strrchr(arguments->operands[0], '/');
    Buffer file_name = {0};
    buffer_printf(&file_name, "%s.%d.png", slash ? slash + 1 : arguments->operands[0], entry);
    char *path = path_join(folder, (const char *)file_name.data);
    bool stored = folder_create(folder, error) && file_write(path, png, error) &&
                  (find_in("", path, name) || error_set(error, "%s has gone.", path));
    free(path);
    buffer_free(&file_name);
    return stored;
}

static void warn_unless_exact(const DisassembleJob *job, Bytes text, Search *search) {
    const char *path = search->arguments->operands[0];
    AssembleJob back = {job->format, "its text", text, NULL, {search, find_file, read_file}};
    Buffer again = {0};
    Error error;
    if (!text_assemble(&back, &again, &error))
        (void)fprintf(stderr, "%s: warning: %s\n", path, error.message);
    else if (again.size != job->file.size || memcmp(again.data, job->file.data, again.size) != 0)
        (void)fprintf(stderr,
                      "%s: warning: its text does not assemble to the very same bytes, "
                      "because the file has padding or an order that text cannot spell.\n",
                      path);
    buffer_free(&again);
}

static ExitStatus run_disasm(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    Search search = {.arguments = arguments};
    DisassembleJob job = {.format = format_of(arguments),
                          .store_texture =
                              option_given(arguments, "--textures") ? store_texture : NULL,
                          .context = &search};
    if (!job.format)
        return EXIT_WRONG_USAGE;
    Buffer file = {0};
    Buffer text = {0};
    Error error;
    bool done = file_read(path, TEXT_SIZE_LIMIT, &file, &error);
    job.file = buffer_bytes(&file);
    done = done && (text_disassemble(&job, &text, &error) || error_prefix(&error, "%s", path));
    if (done) {
        (void)fwrite(text.data, 1, text.size, stdout);
        warn_unless_exact(&job, buffer_bytes(&text), &search);
    }
    buffer_free(&text);
    buffer_free(&file);
    buffer_free(&search.read_paths);
    return done ? EXIT_GOOD : tool_fail(&error);
}

static ExitStatus run_opcodes(__attribute__((unused)) const Arguments *arguments) {
    Buffer page = {0};
    text_write_reference(&page);
    (void)fwrite(page.data, 1, page.size, stdout);
    buffer_free(&page);
    return EXIT_GOOD;
}

TOOL_COMMAND(assemble, .name = "asm",
             .usage = "SOURCE OUT [--kind KIND] [-I DIR]... [-D NAME=VALUE]... [--deps FILE]",
             .summary = "Assembles an ECL, ANM, STD, MSG or SHT file from text", .run = run_asm)
TOOL_COMMAND(disassemble, .name = "disasm", .usage = "FILE [--kind KIND] [--textures DIR]",
             .summary = "Prints such a file as text", .run = run_disasm)
TOOL_COMMAND(opcodes, .name = "opcodes", .usage = "",
             .summary = "Prints the reference of instructions and variables", .run = run_opcodes)
