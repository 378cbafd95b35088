#include "platform/native/run_guard.h"

#include "disk/files.h"
#include "platform/native/replay_home.h"

#include <SDL.h>
#include <stdlib.h>

enum { ANSWER_KEEP, ANSWER_END };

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
    const char *other_game = session->plays_free_game ? session->data_dir : NULL;
    bool plays_here = archive_plays_replay(&session->game.data.archive, path);
    bool plays_there = !plays_here && session->data_dir && folder_plays_replay(other_game, path);
    bool asks =
        app_remote_status(driver_app(session->driver))->run_at_stake && (plays_here || plays_there);
    if (asks && !player_ends_run(session))
        return true;
    if (!plays_there)
        return session_play_replay(session, path, error);
    free(session->replay_of_other_game);
    session->replay_of_other_game = path_join("", path);
    return true;
}
