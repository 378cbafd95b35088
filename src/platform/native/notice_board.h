// Messages for the player, drawn for a while over the picture's corner, beside the playing field.
// They are not in the renderer's frame, so snapshots and pause screens never hold one.
#pragma once

#include "render/frame.h"
#include "render/glyphs.h"

enum { NOTICE_BOARD_CAPACITY = 3 };

typedef struct ShownNotice {
    GLuint texture, framebuffer;
    int height;
    uint64_t ends; // in SDL's milliseconds
} ShownNotice;

// Starts as {0}. Every call needs the GL context.
typedef struct NoticeBoard {
    ShownNotice notices[NOTICE_BOARD_CAPACITY]; // the oldest first
    int count;
} NoticeBoard;

// `font` is the game's. On a full board the oldest makes room.
void notice_board_add(NoticeBoard *board, Bytes font, const char *message);
// Into the default framebuffer, in the middle of which the picture is shown.
void notice_board_draw(NoticeBoard *board, Size window, Size picture);
void notice_board_free(NoticeBoard *board);
