// A language patch in the menus and endings.
#include <stdio.h>

#include "formats/cp932.h"
#include "scenes/results/short_game.h"
#include "support/patch.h"
#include "support/screen.h"

static Translation *patch;
static Buffer font;

static void start_translated(void) {
    visit.translation = patch;
    visit_start();
}

TEST(the_music_room_and_card_lists_are_translated_and_the_save_is_not) {
    CardRecord *card = &visit.score.cards[3];
    (void)snprintf(card->name, sizeof card->name, "Heron Sign");
    (void)snprintf(card->comments[1], sizeof card->comments[1], "Mostly legs.");
    card->story.attempts[0] = card->story.attempts[ALL_SHOTS] = 7;
    card->practice.captures[0] = card->practice.captures[ALL_SHOTS] = 2;
    visit.score.statistics.music_heard[1] = true;
    visit_drop_member("game.txt");
    visit_add_member("game.txt",
                     text_bytes("version = 1\nprofile = test\nunlock.spell_practice = 0"));
    start_translated();
    visit_press(BUTTON_UP);
    assert_true(visit_reads("Het spel verlaten."));
    visit_photograph("translated-help");
    visit_choose(STRING_HELP_SPELL_PRACTICE);
    visit_press(BUTTON_SHOOT);
    visit_press_times(BUTTON_DOWN, 3);
    assert_true(visit_reads("Знак цапли") && visit_reads("Segge") && visit_reads("Überwiegend"));
    assert_false(visit_reads("Heron Sign") || visit_reads("Mostly legs."));
    assert_true(visit_reads("Mittel"));
    visit_photograph("translated-cards");
    visit_press_times(BUTTON_BOMB, 2);
    visit_choose(STRING_HELP_MUSIC_ROOM);
    visit_await("music-room");
    visit_press(BUTTON_DOWN);
    assert_true(visit_reads("No. 2 Gegen die Strömung") && visit_reads("Für das Schilfwasser."));
    visit_photograph("translated-music");
    visit_press(BUTTON_DOWN);
    assert_true(visit_reads("Noch nicht gehört") && !visit_reads_string(STRING_UNHEARD_WHY));
    app_destroy(visit.app);
    visit.app = NULL;
    assert_string_equal(visit_saved_score()->cards[3].name, "Heron Sign");
}

TEST(a_bomb_has_the_patchs_name) {
    start_translated();
    short_game_begin(0);
    visit_hold(0, 300);
    visit.list.wishes.translation = patch;
    visit_hold(BUTTON_BOMB, 60);
    assert_true(visit_reads("Weiter Schein"));
    visit_photograph("translated-bomb");
}

TEST(an_ending_has_the_patchs_lines_and_pictures) {
    test_patch_add_image(patch, "th08/end_a.jpg", 1, 1, (uint32_t[]){0xFF00FF00});
    short_game_install((ShortGame){.lost_in = STAGE_2, .until_dawn = true});
    start_translated();
    short_game_begin(0);
    short_game_finish();
    visit_await("ending");
    visit_hold(0, 130);
    assert_true(visit_reads("Die Dämmerung fand sie") && visit_reads("auf halbem Wege."));
    assert_true(visit_reads("The lanterns went pale") && !visit_reads("Dawn found them"));
    assert_int_equal(visit.list.picture.width, 1);
    visit_photograph("translated-ending");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        VISIT_TEST(the_music_room_and_card_lists_are_translated_and_the_save_is_not),
        VISIT_TEST(a_bomb_has_the_patchs_name),
        SHORT_GAME_TEST(an_ending_has_the_patchs_lines_and_pictures),
    };
    Error error;
    patch = test_patch_read();
    font = test_read_file("%s", TH08_TRANSLATION_FONT_PATH);
    if (!renderer_add_translation_font(screen_renderer(), buffer_bytes(&font), &error))
        return 1;
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    translation_destroy(patch);
    buffer_free(&font);
    return failed;
}
