// th08-tool trace.
#include <stdio.h>

#include "checks/trace.h"
#include "tool/playback.h"

enum { FLUSH_SIZE = 1 << 16 };

static void flush(Buffer *text) {
    (void)fwrite(text->data, 1, text->size, stdout);
    text->size = 0;
}

static ExitStatus run_trace(const Arguments *arguments) {
    Playback playback;
    if (!playback_open(&playback, arguments))
        return EXIT_BAD_INPUT;
    bool objects = option_given(arguments, "--objects");
    const World *world = &playback.run->world;
    Buffer text = {0};
    (objects ? trace_print_objects_header : trace_print_header)(&text);
    while (playback_advance(&playback)) {
        if (objects) {
            trace_print_objects(&text, world, playback.ticks);
        } else {
            TraceRow row = trace_row(world, playback.ticks);
            trace_print_row(&text, &row);
        }
        if (text.size >= FLUSH_SIZE)
            flush(&text);
    }
    flush(&text);
    buffer_free(&text);
    return playback_close(&playback);
}

TOOL_COMMAND(trace, .name = "trace", .usage = "--data DIR REPLAY [--objects]",
             .summary = "Prints the game's state on each frame of a replay, or its objects",
             .run = run_trace)
