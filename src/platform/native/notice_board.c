#include "platform/native/notice_board.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "formats/anm.h"
#include "formats/game.h"
#include "render/text.h"

#include <SDL_timer.h>
#include <stdlib.h>

enum { SHOWN_MILLISECONDS = 10000, LINE_CELLS = 28, LINE_LIMIT = 12, PIXEL_SIZE = 4 };

// In pixels at twice the game's size.
enum {
    WIDTH = 436,
    PADDING = 12,
    STRIPE = 6,
    GAP = 6,
    STRIP_HEIGHT = 2 * ANM_TEXT_HEIGHT,
    LINE_HEIGHT = STRIP_HEIGHT + 2,
};

static const uint8_t GROUND[PIXEL_SIZE] = {0x26, 0x24, 0x57, 0xFF};
static const uint8_t ACCENT[PIXEL_SIZE] = {0xFF, 0xB2, 0x66, 0xFF};

static void paint_line(const Font *font, const char *words, int length, uint8_t *rows) {
    AnmText text = {.style = {.rgb = 0xFFFFFF, .thin_outline = true, .utf8 = true}};
    memcpy(text.text, words, (size_t)length);
    uint8_t *strip = memory_allocate(WIDTH * STRIP_HEIGHT, PIXEL_SIZE);
    AnmSprite place = {.x = (STRIPE + PADDING) / 2.0F, .width = WIDTH / 2.0F};
    text_draw_strip(font, &text, &place, WIDTH, true, strip);
    for (int at = 0; at < WIDTH * STRIP_HEIGHT * PIXEL_SIZE; at += PIXEL_SIZE)
        if (strip[at + PIXEL_SIZE - 1])
            memcpy(&rows[at], &strip[at], PIXEL_SIZE);
    free(strip);
}

static ShownNotice paint(const Font *font, const char *message) {
    const int most_pixels = WIDTH * (2 * PADDING + LINE_LIMIT * LINE_HEIGHT);
    uint8_t *pixels = memory_allocate(most_pixels, PIXEL_SIZE);
    for (int i = 0; i < most_pixels; i++)
        memcpy(&pixels[i * PIXEL_SIZE], i % WIDTH < STRIPE ? ACCENT : GROUND, PIXEL_SIZE);
    int y = PADDING;
    for (int line = 0; line < LINE_LIMIT && *message; line++, y += LINE_HEIGHT) {
        int length = int_min(text_line_length(message, LINE_CELLS), ANM_TEXT_SIZE - 1);
        paint_line(font, message, length, &pixels[y * WIDTH * PIXEL_SIZE]);
        message += length;
    }

    ShownNotice notice = {.height = y + PADDING};
    glGenTextures(1, &notice.texture);
    glBindTexture(GL_TEXTURE_2D, notice.texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, WIDTH, notice.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels);
    glBindTexture(GL_TEXTURE_2D, 0);
    free(pixels);
    glGenFramebuffers(1, &notice.framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, notice.framebuffer);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, notice.texture,
                           0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    return notice;
}

static void drop_oldest(NoticeBoard *board) {
    glDeleteFramebuffers(1, &board->notices[0].framebuffer);
    glDeleteTextures(1, &board->notices[0].texture);
    memmove(board->notices, board->notices + 1, --board->count * sizeof *board->notices);
}

void notice_board_add(NoticeBoard *board, Bytes font, const char *message) {
    Font opened = {0};
    Error ignored; // The renderer reports a bad font.
    if (!font_open_face(&opened.face, font, &ignored))
        return;
    if (board->count == NOTICE_BOARD_CAPACITY)
        drop_oldest(board);
    board->notices[board->count++] = paint(&opened, message);
}

void notice_board_draw(NoticeBoard *board, Size window, Size picture) {
    uint64_t now = SDL_GetTicks64();
    while (board->count && board->notices[0].ends && now > board->notices[0].ends)
        drop_oldest(board);
    float scale = (float)picture.width / (2.0F * SCREEN_WIDTH);
    int right = (window.width + picture.width) / 2 - (int)(GAP * scale);
    int bottom = (window.height - picture.height) / 2;
    for (int i = board->count - 1; i >= 0; i--) {
        ShownNotice *notice = &board->notices[i];
        // Its time starts when it is first seen, however long the game takes to load.
        if (!notice->ends)
            notice->ends = now + SHOWN_MILLISECONDS;
        bottom += (int)(GAP * scale);
        int top = bottom + (int)((float)notice->height * scale);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, notice->framebuffer);
        glBlitFramebuffer(0, 0, WIDTH, notice->height, right - (int)(WIDTH * scale), top, right,
                          bottom, GL_COLOR_BUFFER_BIT, GL_LINEAR);
        bottom = top;
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

void notice_board_free(NoticeBoard *board) {
    while (board->count)
        drop_oldest(board);
}
