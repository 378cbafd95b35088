#include "scenes/shell.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#include "saves/records.h"

void shell_end_game(Shell *shell) {
    run_destroy(shell->game.run);
    shell->game.run = NULL;
}

void shell_abandon_game(Shell *shell, const Error *error) {
    shell_notify(shell, STRING_LOAD_FAILED, error->message);
    shell_end_game(shell);
    shell_leave(shell, &TITLE_SCENE);
}

GameSetup shell_game_setup(Shell *shell, GameMode mode, StageId stage) {
    GameSetup setup = {
        .start = {.mode = mode, .stage = stage, .seed = rng_next16(&shell->art.rng)}};
    records_prepare_game(&shell->profile.score, &shell->profile.config, &setup);
    return setup;
}

bool shell_start_game(Shell *shell, Error *error) {
    const PlayRequest *request = &shell->request;
    Outputs outputs = {shell->events, &shell->faults};
    GameSetup setup = shell_game_setup(shell, request->mode, request->stage);
    shell_end_game(shell);
    shell->game = (CurrentGame){
        .run = request->mode.replay
                   ? run_start_replay(shell->archive, &shell->replay, &setup, outputs, error)
                   : run_start_game(shell->archive, &setup, outputs, error)};
    memcpy(shell->game.clears_before, shell->profile.score.clears,
           sizeof shell->game.clears_before);
    return shell->game.run;
}

void shell_request_replay(Shell *shell, Replay *replay) {
    shell_end_game(shell);
    replay_free(&shell->replay);
    shell->replay = *replay;
    *replay = (Replay){0};
    shell->request = (PlayRequest){.mode = replay_game_mode(&shell->replay),
                                   .stage = (StageId)replay_next_stage(&shell->replay, 0)};
}

GameInfoValue shell_text(const Shell *shell, const char *key, int number, StringId id) {
    return game_info_value(&shell->info, shell_string(shell, id), "%s.%d", key, number);
}

void shell_notify(Shell *shell, StringId id, ...) {
    if (shell->notice_count == NOTICE_CAPACITY)
        return;
    Error *notice = &shell->notices[shell->notice_count++];
    va_list arguments;
    va_start(arguments, id);
    (void)vsnprintf(notice->message, sizeof notice->message, shell_string(shell, id), arguments);
    va_end(arguments);
}

void shell_save_score(Shell *shell) {
    PlayStatistics *statistics = &shell->profile.score.statistics;
    duration_add_frames(&statistics->run_time, shell->unsaved_run_frames);
    duration_add_frames(&statistics->play_time, shell->unsaved_play_frames);
    shell->unsaved_run_frames = shell->unsaved_play_frames = 0;
    Error error;
    if (!profile_save_score(&shell->profile, &error))
        shell_notify(shell, STRING_SAVE_FAILED, error.message);
}

void shell_save_config(Shell *shell) {
    Error error;
    if (!profile_save_config(&shell->profile, &error))
        shell_notify(shell, STRING_SAVE_FAILED, error.message);
}

void shell_format_time(char *text, size_t size, const char *format) {
    time_t now = time(NULL);
    struct tm local;
    if (!localtime_r(&now, &local) || !strftime(text, size, format, &local))
        text[0] = '\0';
}
