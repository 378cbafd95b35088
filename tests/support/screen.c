#include "support/screen.h"

#include "platform/offscreen.h"
#include "support/test.h"

static Buffer font;
static Offscreen offscreen;
static uint8_t pixels[SCREEN_HEIGHT][SCREEN_WIDTH][4];

Renderer *screen_renderer(void) {
    if (!font.size)
        font = test_read_file("%s", TH08_FONT_PATH);
    Error error;
    if (!offscreen.renderer && !offscreen_open(&offscreen, buffer_bytes(&font), &error))
        fail_msg("%s", error.message);
    return offscreen.renderer;
}

Bytes screen_draw(const DrawList *list) {
    renderer_draw(screen_renderer(), list);
    renderer_read_pixels(screen_renderer(), pixels[0][0]);
    return (Bytes){pixels[0][0], sizeof pixels};
}

uint32_t screen_pixel(int x, int y) {
    const uint8_t *rgba = pixels[y][x];
    return (uint32_t)rgba[3] << 24 | (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
}
