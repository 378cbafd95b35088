// Everything that one run of the Linux program holds, from start-up to shut-down.
#pragma once

#include "platform/driver.h"
#include "platform/native/game_folder.h"
#include "platform/native/notice_board.h"
#include "platform/native/options.h"
#include "platform/native/save_folder.h"
#include "platform/native/window.h"

#include <SDL_audio.h>

// Starts as {0}.
typedef struct Session {
    GameFolder game;
    SaveFolder *saves;
    Settings settings;
    Translation *translation; // NULL for none
    Buffer font, translation_font;
    Window window;
    NoticeBoard notices;
    KeyLatch keys;
    Driver *driver;
    SDL_AudioDeviceID speaker;
} Session;

// Close it after a failure too.
bool session_open(Session *session, const Options *options, Error *error);
void session_close(Session *session);

// On failure the game goes on as it was.
bool session_play_replay(Session *session, const char *path, Error *error);

// Tells the player, on standard error, in the window's title and over the picture.
void session_notice(Session *session, const Error *notice);
