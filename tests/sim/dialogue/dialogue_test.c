// What traces cannot see of dialogue: text, portraits, music, and bad scripts.
#include "support/game.h"

#include "formats/sound_table.h"
#include "support/sprite_file.h"

static Buffer script;

static void add(MsgOpcode opcode, const void *operands, size_t size, const char *text) {
    if (!script.size) {
        buffer_u32(&script, 1);
        buffer_u32(&script, 8);
    }
    size_t length = text ? strlen(text) + 1 : 0;
    buffer_u16(&script, 0);
    buffer_u8(&script, (uint8_t)opcode);
    buffer_u8(&script, (uint8_t)(size + length));
    buffer_append(&script, operands, size);
    for (size_t i = 0; i < length; i++)
        buffer_u8(&script, (uint8_t)(text[i] ^ MSG_TEXT_KEY));
}

#define ADD(opcode, type, ...)                                                                     \
    add(opcode, (type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}), NULL)
#define SAY(opcode, text) add(opcode, NULL, 0, text)

// The scenario's own text.anm shows one strip for every line.
static void give_each_line_a_strip(TestGame *game) {
    SpriteFile file = {.width = 512,
                       .height = 64,
                       .format = ANM_FORMAT_ARGB4444,
                       .sprites = {{0, 0, 320, 17}, {0, 18, 320, 17}, {0, 36, 320, 17}},
                       .scripts = {SCRIPT(STEP(0, SPRITE, 0)), SCRIPT(STEP(0, SPRITE, 1)),
                                   SCRIPT(STEP(0, SPRITE, 2))}};
    Buffer *bytes = &game->run->loaded.sprites.bytes[ANM_TEXT];
    Error error;
    anm_stop(&game->world->stage.shade); // it runs a script of the old file
    anm_free(&game->assets->anm.files[ANM_TEXT]);
    buffer_free(bytes);
    *bytes = sprite_file_write(&file);
    assert_true(
        anm_read(buffer_bytes(bytes), "text.anm", &game->assets->anm.files[ANM_TEXT], &error));
}

// Plays the first frame of what has been added.
static TestGame *perform(void) {
    add(MSG_HALT, NULL, 0, NULL);
    TestGame *game = test_game_start(EMPTY_SCENARIO, test_mode(SHOT_REIMU), STAGE_1);
    Error error;
    give_each_line_a_strip(game);
    test_game_play(game, 0, 1);
    assert_true(msg_read(buffer_bytes(&script), &game->assets->msg, &error));
    dialogue_start(&game->sim, 0);
    test_game_play(game, 0, 1);
    return game;
}

static void finish(TestGame *game) {
    test_game_end(game);
    buffer_free(&script);
}

static const AnmText *text_of(const TestGame *game, int line) {
    static const AnmText NONE;
    const AnmVm *vm = &game->world->dialogue.lines[line];
    for (int i = 0; i < ANM_TEXT_CAPACITY; i++) {
        const AnmText *text = &game->world->anm_shared.texts[i];
        if (vm->has_sprite && text->used && text->slot == ANM_TEXT && text->sprite == vm->sprite)
            return text;
    }
    return &NONE;
}

TEST(a_new_speaker_clears_the_lower_line_and_sets_the_colour) {
    SAY(MSG_SAY, "one");
    SAY(MSG_SAY, "two");
    ADD(MSG_SPEAKER, int32_t, 2, -2);
    SAY(MSG_SAY, "three");
    TestGame *game = perform();
    assert_string_equal(text_of(game, LINE_UPPER)->text, "three");
    assert_int_equal(text_of(game, LINE_UPPER)->style.rgb, 0xF0E8FF);
    assert_string_equal(text_of(game, LINE_LOWER)->text, " ");
    assert_int_equal(game->faults.count, 0);
    finish(game);
}

TEST(a_third_line_takes_the_name_card_and_a_fourth_is_a_fault) {
    for (int i = 0; i < 4; i++)
        SAY(MSG_SAY, "line");
    TestGame *game = perform();
    assert_int_equal(game->world->dialogue.lines[LINE_NAME_CARD].script, 2);
    assert_int_equal(game->faults.count, 1);
    finish(game);
}

TEST(lines_and_options_go_where_they_are_sent) {
    SAY(MSG_FIRST_OPTION, "left");
    SAY(MSG_SECOND_OPTION, "right");
    ADD(MSG_CHOOSE, int32_t, 2);
    add(MSG_LINE, (int16_t[]){1, 1}, 4, "placed");
    ADD(MSG_TEXT_BOX, uint8_t, 0);
    TestGame *game = perform();
    test_game_play(game, BUTTON_DOWN, 1);
    assert_true(test_game_heard(game, SOUND_CURSOR));
    assert_string_equal(text_of(game, LINE_UPPER)->text, "left");
    assert_string_equal(text_of(game, LINE_LOWER)->text, "right");
    assert_int_equal(game->world->dialogue.lines[LINE_UPPER].color.r, 0x60);
    test_game_play(game, 0, 1);
    assert_string_equal(text_of(game, LINE_LOWER)->text, "placed");
    assert_int_equal(text_of(game, LINE_LOWER)->style.rgb, 0xFFE8F0);
    assert_false(game->world->dialogue.has_text_box);
    finish(game);
}

TEST(the_one_who_is_answered_dims_and_the_rest_step_back) {
    ADD(MSG_SPEAKER, int32_t, 0, -1);
    ADD(MSG_SPEAKER_AND_FACES, int32_t, 2, 1, -1, -1, -1);
    ADD(MSG_PORTRAIT_INTERRUPT, int16_t, 3, 5);
    TestGame *game = perform();
    const AnmVm *portraits = game->world->dialogue.portraits;
    static const int INTERRUPTS[SPEAKER_COUNT] = {6, 4, 3, 5};
    for (int i = 0; i < SPEAKER_COUNT; i++)
        assert_int_equal(portraits[i].interrupt, INTERRUPTS[i]);
    assert_int_equal(portraits[0].sprite, 1);
    finish(game);
}

TEST(portraits_and_the_name_card_come_from_their_speakers_files) {
    ADD(MSG_PORTRAIT_SCRIPT, int16_t, 1, 1);
    ADD(MSG_PORTRAIT_SPRITE, int16_t, 2, 1);
    add(MSG_BOSS_CARD, NULL, 0, NULL);
    TestGame *game = perform();
    const Dialogue *dialogue = &game->world->dialogue;
    assert_int_equal(dialogue->portraits[1].script_slot, ANM_FACE_YOUKAI);
    assert_int_equal(dialogue->portraits[1].script, 1);
    assert_int_equal(dialogue->portraits[2].sprite_slot, ANM_FACE_ENEMY);
    assert_int_equal(dialogue->lines[LINE_NAME_CARD].script_slot, ANM_FACE_ENEMY);
    finish(game);
}

TEST(music_plays_fades_and_stops) {
    ADD(MSG_MUSIC, int32_t, 1);
    add(MSG_FADE_MUSIC, NULL, 0, NULL);
    ADD(MSG_MUSIC, int32_t, -1);
    add(MSG_WHITE_OUT, NULL, 0, NULL);
    TestGame *game = perform();
    const Events *events = &game->events;
    assert_string_equal(events->music[0].name, "bgm/th08_03.mid");
    assert_int_equal(events->records[0].subject, 2);
    assert_int_equal(game->world->hud.title[TITLE_SONG].sprite, 4);
    assert_same_float(events->music[1].seconds, 4.0F);
    assert_int_equal(events->music[2].action, MUSIC_STOP);
    assert_int_equal(game->world->screen_effects.slots[0].duration, 442);
    finish(game);
}

TEST(bad_scripts_are_contained) {
    add((MsgOpcode)99, NULL, 0, NULL);
    ADD(MSG_SPEAKER, int32_t, 7, -1);
    add(MSG_FOLLOW_CHOICE, NULL, 0, NULL); // to an entry that is not there
    TestGame *game = perform();
    assert_int_equal(game->faults.count, 3);
    assert_string_equal(game->faults.faults[0].file, "msg1a.dat");
    assert_false(game->world->dialogue.active);
    finish(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_speaker_clears_the_lower_line_and_sets_the_colour),
        cmocka_unit_test(a_third_line_takes_the_name_card_and_a_fourth_is_a_fault),
        cmocka_unit_test(lines_and_options_go_where_they_are_sent),
        cmocka_unit_test(the_one_who_is_answered_dims_and_the_rest_step_back),
        cmocka_unit_test(portraits_and_the_name_card_come_from_their_speakers_files),
        cmocka_unit_test(music_plays_fades_and_stops),
        cmocka_unit_test(bad_scripts_are_contained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
