#include "platform/native/run_guard.h"

#include "disk/files.h"
#include "formats/replay.h"

#include <SDL.h>

enum { ANSWER_KEEP, ANSWER_END };

static bool is_replay(const char *path) {
    Buffer file = {0};
    Replay replay = {0};
    Error error;
    bool read = file_read(path, REPLAY_SIZE_LIMIT, &file, &error) &&
                replay_read(&replay, buffer_bytes(&file), &error);
    replay_free(&replay);
    buffer_free(&file);
    return read;
}

static bool player_ends_run(Session *session) {
    App *app = driver_app(session->driver);
    app_order(app, ORDER_INTERRUPT, 0);
    key_latch_release_all(&session->keys);
    const SDL_MessageBoxButtonData buttons[] = {
        {SDL_MESSAGEBOX_BUTTON_RETURNKEY_DEFAULT | SDL_MESSAGEBOX_BUTTON_ESCAPEKEY_DEFAULT,
         ANSWER_KEEP, app_string(app, STRING_KEEP_RUN)},
        {0, ANSWER_END, app_string(app, STRING_END_RUN)},
    };
    SDL_MessageBoxData box = {.flags = SDL_MESSAGEBOX_WARNING,
                              .window = session->window.handle,
                              .title = "TH08 Web",
                              .message = app_string(app, STRING_ASK_REPLAY),
                              .numbuttons = SDL_arraysize(buttons),
                              .buttons = buttons};
    int answer = ANSWER_KEEP;
    SDL_ShowMessageBox(&box, &answer);
    return answer == ANSWER_END;
}

bool play_dropped_replay(Session *session, const char *path, Error *error) {
    bool asks = app_remote_status(driver_app(session->driver))->run_at_stake && is_replay(path);
    return (asks && !player_ends_run(session)) || session_play_replay(session, path, error);
}
