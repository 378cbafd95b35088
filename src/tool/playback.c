#include "tool/playback.h"

#include <stdio.h>

bool playback_open(Playback *playback, const Arguments *arguments) {
    *playback = (Playback){0};
    Error *error = &playback->error;
    if (game_data_open(&playback->data, option_value(arguments, "--data"), error)) {
        if (replay_file_read(&playback->replay, arguments->operands[0], error)) {
            playback->run =
                run_start_replay(&playback->data.archive, &playback->replay, NULL,
                                 (Outputs){&playback->events, &playback->faults}, error);
            if (playback->run)
                return true;
            replay_free(&playback->replay);
        }
        game_data_close(&playback->data);
    }
    tool_fail(error);
    return false;
}

bool playback_advance(Playback *playback) {
    bool advanced = run_advance(playback->run, &playback->events, &playback->error);
    playback->ticks += advanced;
    return advanced;
}

void print_faults(const FaultLog *log) {
    for (const Fault *fault = log->faults; fault < log->faults + log->count; fault++)
        (void)fprintf(stderr, "warning: %s, script %d, offset %u: %s\n", fault->file, fault->script,
                      fault->offset, fault->what);
    if (log->count == FAULT_LOG_CAPACITY)
        (void)fputs("warning: any further faults are not listed\n", stderr);
}

ExitStatus playback_close(Playback *playback) {
    print_faults(&playback->faults);
    run_destroy(playback->run);
    replay_free(&playback->replay);
    game_data_close(&playback->data);
    return playback->error.message[0] ? tool_fail(&playback->error) : EXIT_GOOD;
}
