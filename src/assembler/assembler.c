// The passes of an assembly.
#include <stdio.h>
#include <stdlib.h>

#include "assembler/assembler.h"
#include "assembler/formats.h"
#include "base/memory.h"
#include "formats/cp932.h"

static Assembler *assembler_create(Workspace *work, const TextFormat *format) {
    Assembler *as = workspace_allocate(work, sizeof *as);
    *as = (Assembler){.work = work,
                      .format = format,
                      .built_in = {.id = -1},
                      .global = {.id = 0, .outer = &as->built_in},
                      .buckets = workspace_allocate(work, SYMBOL_BUCKETS * sizeof(Symbol *)),
                      .mentions = workspace_buffer(work),
                      .scratch = workspace_buffer(work)};
    return as;
}

static void define_built_in(void *context, const char *name, Value value) {
    Assembler *as = context;
    const char *lasting = workspace_text(as->work, name, strlen(name));
    symbol_define(as, &as->built_in, lasting, SYMBOL_CONSTANT)->value = value;
}

static void run_pass(Assembler *as, const Source *prelude, const Source *source) {
    as->pass++;
    as->scope = &as->global;
    as->scope_count = as->block_count = 0;
    built_ins_visit(as->format, define_built_in, as);
    as->state = as->format->begin(as);
    if (prelude)
        source_run(as, prelude);
    source_run(as, source);
}

static bool is_exported(const Assembler *other, const Symbol *symbol) {
    return symbol->scope == other->global.id && symbol->kind <= SYMBOL_NUMBERED &&
           symbol->value.kind != VALUE_PENDING && symbol->value.kind != VALUE_VARIABLE &&
           symbol->value.kind != VALUE_OPERATION;
}

static void take_names(Assembler *as, const Assembler *other, const char *prefix) {
    for (int bucket = 0; bucket < SYMBOL_BUCKETS; bucket++) {
        for (const Symbol *symbol = other->buckets[bucket]; symbol; symbol = symbol->next) {
            if (!is_exported(other, symbol))
                continue;
            size_t size = strlen(prefix) + strlen(symbol->name) + sizeof ".";
            char *name = workspace_allocate(as->work, size);
            (void)snprintf(name, size, "%s.%s", prefix, symbol->name);
            symbol_define(as, &as->global, name, SYMBOL_NUMBERED)->value = symbol->value;
        }
    }
}

// A first pass over the other source gives all its numbers, and they last into our second.
void import_run(Assembler *as) {
    Workspace *work = as->work;
    const Token *at = work->at;
    Value file = value_settled(work, expression_read(as));
    const char *name = value_as_utf8(work, file, "the file");
    token_expect(as, "as");
    const char *prefix = token_expect_name(as);
    if (as->pass == LAST_PASS)
        return;
    const TextFormat *format = text_format_of_path(name);
    if (!format)
        fail(work, "\"%s\" does not say its kind; name it like enemy.anm.txt", name);
    const Source *source = workspace_source(work, file.path, name);
    Assembler *other = assembler_create(work, format);
    Frame frame = {at, "the import", work->frame};
    work->frame = &frame;
    run_pass(other, work->prelude, source);
    work->frame = frame.outer;
    work->at = at;
    take_names(as, other, prefix);
}

static void assemble(Workspace *work, const AssembleJob *job, Buffer *out) {
    if (job->prelude)
        work->prelude = source_from_text(work, "-D", text_bytes(job->prelude));
    const Source *source = source_from_text(work, job->path, job->source);
    const Token *first = source->tokens;
    while (first->kind == TOKEN_BREAK)
        first++;
    work->at = first;
    if (first->kind == TOKEN_END)
        fail(work, "this source is empty");
    Assembler *as = assembler_create(work, job->format);
    run_pass(as, work->prelude, source);
    work->steps = 0;
    run_pass(as, work->prelude, source);
    Buffer *file = workspace_buffer(work);
    job->format->finish(as, file);
    output_check(as, file->size);
    buffer_append(out, file->data, file->size);
}

static bool try_assemble(Workspace *work, const AssembleJob *job, Buffer *out) {
    if (setjmp(work->failure))
        return false;
    assemble(work, job, out);
    return true;
}

bool text_assemble(const AssembleJob *job, Buffer *out, Error *error) {
    Workspace *work = memory_allocate(1, sizeof *work);
    work->files = job->files;
    work->error = error;
    bool assembled = try_assemble(work, job, out);
    workspace_free(work);
    free(work);
    return assembled;
}
