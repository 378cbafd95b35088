// One file of a language patch, and then each place where the game would show it.
#include <stdlib.h>

#include "formats/cp932.h"
#include "formats/translation/images.h"
#include "formats/translation/texts.h"
#include "fuzz/targets.h"
#include "render/text.h"
#include "support/game.h"

static TestGame *game;
static Buffer font_files[2];
static Font font;

static void load_once(void) {
    Error error;
    if (game)
        return;
    game = test_game_start("90-mixed-stages-1-2", test_mode(SHOT_REIMU_YUKARI), STAGE_1);
    font_files[0] = test_read_file("%s", TH08_FONT_PATH);
    font_files[1] = test_read_file("%s", TH08_TRANSLATION_FONT_PATH);
    assert_true(font_open_face(&font.face, buffer_bytes(&font_files[0]), &error));
    assert_true(font_open_face(&font.proportional, buffer_bytes(&font_files[1]), &error));
}

// Every line is laid out. Painting is slow, so only the last one is painted.
static void lay_out(AnmText *last, TranslatedLine line) {
    GlyphLine glyphs;
    if (!line.text[0])
        return;
    memcpy(last->text, line.text, sizeof line.text);
    glyphs_lay_out(&font, last, &(AnmSprite){.width = 384}, &glyphs);
}

static void show_texts(const Translation *patch) {
    enum { NUMBERS = 4, STRIP_WIDTH = 8 };
    AnmText last = {0};
    for (int number = 0; number < NUMBERS; number++) {
        lay_out(&last, translation_card_name(patch, number));
        lay_out(&last, translation_card_owner(patch, number));
        lay_out(&last, translation_track_title(patch, number));
        for (int line = 0; line < NUMBERS; line++) {
            lay_out(&last, translation_card_comment(patch, number, line));
            lay_out(&last, translation_track_note(patch, number, line));
        }
    }
    const MsgFile *dialogue = &game->assets->msg;
    MsgInstruction step;
    for (uint32_t at = msg_entry_offset(dialogue, 0); msg_instruction_at(dialogue, at, &step);
         at = step.next) {
        TranslatedSpeech speech = translation_speech(patch, "msg1a.dat", dialogue, at);
        lay_out(&last, speech.line);
        lay_out(&last, speech.extra);
    }
    uint8_t strip[STRIP_WIDTH * ANM_TEXT_HEIGHT * 4];
    if (last.text[0])
        text_draw_strip(&font, &last, &(AnmSprite){.width = 384}, STRIP_WIDTH, false, strip);

    Buffer ending = {0};
    buffer_printf(&ending, "@R\n@R\n@R\n@R\n@R\n@R\n@R\n@R\nOne\nTwo\n@z\n");
    translation_rewrite_ending(patch, "end00a.end", &ending);
    buffer_free(&ending);
}

static void show_image(const Translation *patch) {
    enum { SIDE = 16 };
    static const uint8_t PIXELS[SIDE * SIDE * 4];
    AnmSprite sprites[] = {{.width = SIDE, .height = 4}, {12, 12, 8, 8, .entry = 0}};
    AnmEntry entry = {.name = "a.png",
                      .texture_width = SIDE,
                      .texture_height = SIDE,
                      .format = ANM_FORMAT_ARGB8888,
                      .pixels = {PIXELS, sizeof PIXELS},
                      .sprite_count = COUNT_OF(sprites)};
    AnmFile file = {.name = "a.anm", .entry_count = 1, .entries = &entry, .sprites = sprites};
    free(translation_texture(patch, &file, 0));
}

void fuzz_patch(Bytes input) {
    const char *path = (const char *)input.data;
    size_t length = text_in_field(path, input.size).size;
    if (length == input.size || !translation_uses_file(path))
        return;
    load_once();
    Translation *patch = translation_create();
    Error error;
    if (translation_add_file(patch, path, bytes_from(input, length + 1), &error)) {
        show_texts(patch);
        show_image(patch);
    }
    translation_destroy(patch);
}
