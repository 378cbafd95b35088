#include "render/upright.h"

#include "base/util.h"
#include "formats/game.h"

// pwa/upright.css and pwa/launcher/controls/touch.js have the whole's size too.
enum {
    BLOCK_LEFT = 428,
    BLOCK_SOURCE_WIDTH = 202,
    BLOCK_HEIGHT = 32,
    WIDTH = (int)FIELD_WIDTH,
    // The strip below the field marks where a boss is.
    FIELD_AND_STRIP = SCREEN_HEIGHT - (int)FIELD_TOP,
    HEIGHT = 2 * BLOCK_HEIGHT + FIELD_AND_STRIP,
};

typedef struct Box {
    int x, y, width, height;
} Box;

static Size shown_size(Size window, bool whole_multiples) {
    int multiple = int_min(window.width / WIDTH, window.height / HEIGHT);
    if (whole_multiples && multiple > 0)
        return (Size){multiple * WIDTH, multiple * HEIGHT};
    return (Size){int_min(window.width, window.height * WIDTH / HEIGHT),
                  int_min(window.height, window.width * HEIGHT / WIDTH)};
}

Size upright_picture_size(Size window, bool whole_multiples) {
    int width = shown_size(window, whole_multiples).width;
    return (Size){width * SCREEN_WIDTH / WIDTH, width * SCREEN_HEIGHT / WIDTH};
}

static void copy_box(Size frame, Box from, Size window, Size shown, Box to) {
    int left = (window.width - shown.width) / 2;
    int top = (window.height + shown.height) / 2;
    bool sharp = from.width == to.width && shown.width % WIDTH == 0;
    glBlitFramebuffer(from.x * frame.width / SCREEN_WIDTH, from.y * frame.height / SCREEN_HEIGHT,
                      (from.x + from.width) * frame.width / SCREEN_WIDTH,
                      (from.y + from.height) * frame.height / SCREEN_HEIGHT,
                      left + to.x * shown.width / WIDTH, top - to.y * shown.height / HEIGHT,
                      left + (to.x + to.width) * shown.width / WIDTH,
                      top - (to.y + to.height) * shown.height / HEIGHT, GL_COLOR_BUFFER_BIT,
                      sharp ? GL_NEAREST : GL_LINEAR);
}

void upright_present(const Frame *frame, Size window, bool whole_multiples,
                     const int block_tops[UPRIGHT_BLOCK_COUNT]) {
    Size shown = shown_size(window, whole_multiples);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClearColor(0.0F, 0.0F, 0.0F, 1.0F);
    glClear(GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, frame->name);
    for (int i = 0; i < UPRIGHT_BLOCK_COUNT; i++)
        copy_box(frame->size, (Box){BLOCK_LEFT, block_tops[i], BLOCK_SOURCE_WIDTH, BLOCK_HEIGHT},
                 window, shown,
                 (Box){i % 2 * WIDTH / 2, i / 2 * BLOCK_HEIGHT, WIDTH / 2, BLOCK_HEIGHT});
    copy_box(frame->size, (Box){(int)FIELD_LEFT, (int)FIELD_TOP, WIDTH, FIELD_AND_STRIP}, window,
             shown, (Box){0, 2 * BLOCK_HEIGHT, WIDTH, FIELD_AND_STRIP});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}
