#include "assembler/workspace.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

enum {
    STEP_LIMIT = 4000000,
    DEPTH_LIMIT = 64,
    MEMORY_LIMIT = 96 << 20,
    ARENA_SIZE = 1 << 16,
    FRAMES_SHOWN = 3,
};

typedef struct OwnedBuffer {
    Buffer buffer;
    struct OwnedBuffer *next;
} OwnedBuffer;

_Noreturn void fail(Workspace *work, const char *format, ...) {
    char *message = work->error->message;
    va_list arguments;
    va_start(arguments, format);
    *work->error = error_of_list(format, arguments);
    va_end(arguments);
    if (work->at)
        error_prefix(work->error, "%s:%d", work->at->path, work->at->line);
    const Frame *frame = work->frame;
    for (int shown = 0; frame && shown < FRAMES_SHOWN; shown++, frame = frame->outer) {
        size_t used = strlen(message);
        (void)snprintf(message + used, sizeof work->error->message - used, "\n  in %s at %s:%d",
                       frame->what, frame->at->path, frame->at->line);
    }
    longjmp(work->failure, 1);
}

void workspace_spend(Workspace *work, size_t steps) {
    work->steps += (long)steps;
    if (work->steps > STEP_LIMIT)
        fail(work, "the loops and macros go past the limit of %d steps", STEP_LIMIT);
}

void workspace_enter(Workspace *work) {
    if (++work->depth > DEPTH_LIMIT)
        fail(work, "this is nested more than %d deep; does something use itself?", DEPTH_LIMIT);
}

void workspace_leave(Workspace *work) {
    work->depth--;
}

Buffer *workspace_buffer(Workspace *work) {
    OwnedBuffer *owned = memory_allocate(1, sizeof *owned);
    owned->next = work->buffers;
    work->buffers = owned;
    return &owned->buffer;
}

void *workspace_allocate(Workspace *work, size_t size) {
    size = (size / sizeof(double) + 1) * sizeof(double);
    work->allocated += size;
    if (work->allocated > MEMORY_LIMIT)
        fail(work, "the names, lists and strings go past the limit of %d MiB", MEMORY_LIMIT >> 20);
    if (size > ARENA_SIZE / 16)
        return buffer_extend(workspace_buffer(work), size);
    if (!work->arena || work->arena->size + size > ARENA_SIZE) {
        work->arena = workspace_buffer(work);
        buffer_extend(work->arena, ARENA_SIZE); // so that it never moves
        work->arena->size = 0;
    }
    return buffer_extend(work->arena, size);
}

const char *workspace_text(Workspace *work, const void *text, size_t length) {
    char *copy = workspace_allocate(work, length + 1);
    if (length)
        memcpy(copy, text, length);
    return copy;
}

void workspace_free(Workspace *work) {
    while (work->buffers) {
        OwnedBuffer *owned = work->buffers;
        work->buffers = owned->next;
        buffer_free(&owned->buffer);
        free(owned);
    }
}

const char *workspace_find(Workspace *work, const char *from, const char *name) {
    enum { LOOKUP_STEPS = 200 };
    workspace_spend(work, LOOKUP_STEPS);
    Buffer *path = workspace_buffer(work);
    if (!work->files.find || !work->files.find(work->files.context, from, name, path))
        fail(work, "there is no file \"%s\" beside this one or in a folder given with -I", name);
    return (const char *)path->data;
}

void workspace_read(Workspace *work, const char *path, Buffer *contents) {
    Error cause;
    if (!work->files.read(work->files.context, path, contents, &cause))
        fail(work, "%s", cause.message);
}

const Source *workspace_source(Workspace *work, const char *from, const char *name) {
    const char *path = workspace_find(work, from, name);
    for (const Source *source = work->sources; source; source = source->next)
        if (strcmp(source->path, path) == 0)
            return source;
    Buffer *text = workspace_buffer(work);
    workspace_read(work, path, text);
    const Source *source = source_from_text(work, path, buffer_bytes(text));
    buffer_free(text);
    return source;
}
