// What may change in a game, and what may not, before it stops fitting its replays.
#include "assembler/sources.h"
#include "formats/cp932.h"
#include "run/replay_game.h"

#define NAMED_GAME "version = 1\r\nprofile = test\r\n"
#define CARD(bonus, name) "sub card { spell_card 0, 1, " bonus ", \"" name "\", \"\", \"\", \"\" }"

typedef struct Member {
    const char *name, *kind, *source; // without a kind, the source is the member
} Member;

static const Member GAME[] = {
    {"game.txt", NULL, NAMED_GAME "title = The \"Tést\"\nshot.0 = Ann\n"},
    {"ecldata1.ecl", "ecl", CARD("100", "Sign")},
    {"ecldata2.ecl", "ecl", CARD("100", "Sign")},
    {"msg1a.dat", "msg", "dialogue { say \"Helo\"; wait 30; +5: end }\ndialogue { end }"},
    {"stage1.std", "std", "script { }"},
    {"ply00a.sht", NULL, "a"},
    {"ply00as.sht", NULL, "b"},
    {"title01.anm", NULL, "c"},
};

static Buffer file;
static Archive archive;
static Replay replay;
static Error error;

static void make_game(Member changed) {
    ArchiveWriter writer = {0};
    for (int i = 0; i < COUNT_OF(GAME); i++) {
        Member member = strcmp(GAME[i].name, changed.name) == 0 ? changed : GAME[i];
        if (!member.source)
            continue;
        Buffer script = member.kind ? assembled(member.kind, member.source) : (Buffer){0};
        assert_true(archive_writer_add(
            &writer, member.name, member.kind ? buffer_bytes(&script) : text_bytes(member.source),
            &error));
        buffer_free(&script);
    }
    archive_close(&archive);
    buffer_free(&file);
    file = archive_writer_finish(&writer);
    archive_open_any_version(&archive, buffer_bytes(&file), &error);
    assert_true(archive.count > 0);
}

static void record_on(Member changed) {
    static const uint8_t STILL[8];
    ReplayDraft draft = {.info.spell_card = REPLAY_NO_SPELL_CARD,
                         .stages[STAGE_1].inputs = {STILL, sizeof STILL}};
    Buffer written = {0};
    make_game(changed);
    replay_mark_game(&archive, &draft);
    replay_write(&draft, &written);
    replay_free(&replay);
    assert_true(replay_read(&replay, buffer_bytes(&written), &error));
    buffer_free(&written);
}

static bool fits(Member changed) {
    make_game(changed);
    return replay_fits_game(&archive, &replay, &error);
}

static void expect_refusal(Member changed, const char *words) {
    assert_false(fits(changed));
    if (!strstr(error.message, words))
        fail_msg("%s", error.message);
}

static int tear_down(void **state) {
    (void)state;
    replay_free(&replay);
    archive_close(&archive);
    buffer_free(&file);
    return 0;
}

TEST(texts_menus_and_other_stages_can_be_mended) {
    record_on(GAME[0]);
    assert_string_equal(replay.game.title.text, "The \"Tést\"");
    assert_string_equal(replay.game.shot.text, "Ann");
    assert_true(fits(GAME[0]));
    assert_true(fits((Member){"game.txt", NULL, NAMED_GAME "title = New\nedition = 7"}));
    assert_true(fits((Member){"title01.anm", NULL, "mended"}));
    assert_true(fits((Member){"ecldata2.ecl", "ecl", CARD("200", "Sign")}));
    assert_true(fits((Member){"ecldata1.ecl", "ecl", CARD("100", "Another Sign")}));
    assert_true(fits((Member){"stage1.std", "std",
                              "titles \"Renamed\", \"Song\", \"\", \"\", \"\"\nscript { }"}));
    assert_true(fits(
        (Member){"msg1a.dat", "msg",
                 "dialogue { say \"Hello,\"; say \"you\"; wait 30; +5: end }\ndialogue { end }"}));
}

TEST(a_change_to_what_is_played_makes_another_version) {
    static const Member CHANGES[] = {
        {"ecldata1.ecl", "ecl", CARD("200", "Sign")},
        {"ecldata1.ecl", NULL, NULL},
        {"msg1a.dat", "msg", "dialogue { say \"Helo\"; wait 31; +5: end }\ndialogue { end }"},
        {"msg1a.dat", "msg", "dialogue { say \"Helo\"; wait 30; +6: end }\ndialogue { end }"},
        {"stage1.std", "std", "script { halt }"},
        {"ply00as.sht", NULL, "faster"},
    };
    record_on(GAME[0]);
    for (int i = 0; i < COUNT_OF(CHANGES); i++)
        expect_refusal(CHANGES[i], "needs another version of The \"Tést\"");
}

TEST(another_game_with_the_same_scripts_is_refused) {
    record_on(GAME[0]);
    expect_refusal((Member){"game.txt", NULL, "version = 1\nprofile = other"},
                   "needs The \"Tést\", and this game is other");
    expect_refusal((Member){"game.txt", NULL, NULL}, "this game is Touhou 8");
}

TEST(a_replay_that_names_no_game_goes_by_its_edition) {
    const Member third = {"game.txt", NULL, NAMED_GAME "edition = 3"};
    record_on((Member){"game.txt", NULL, NULL});
    assert_string_equal(replay.game.id, "");
    assert_true(fits((Member){"game.txt", NULL, NULL}));
    assert_true(fits(GAME[0]));
    expect_refusal(third, "needs Touhou 8");

    record_on(third);
    replay.game = (ReplayGame){0};
    assert_true(fits(third));
    expect_refusal(GAME[0], "needs a game of edition 3");
}

static int edition_in(const char *text) {
    GameInfo info;
    return game_info_read(text_bytes(text), &info, &error) ? info.edition : -1;
}

TEST(an_edition_is_a_small_whole_number) {
    assert_int_equal(edition_in(NAMED_GAME), NO_EDITION);
    assert_int_equal(edition_in(NAMED_GAME "edition=3 \r\n"), 3);
    assert_int_equal(edition_in(NAMED_GAME "edition = 0"), -1);
    assert_int_equal(edition_in(NAMED_GAME "edition = 258"), -1);
    assert_int_equal(edition_in(NAMED_GAME "edition = 2b"), -1);
    assert_non_null(strstr(error.message, "whole number from 1 to 99"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(texts_menus_and_other_stages_can_be_mended),
        cmocka_unit_test(a_change_to_what_is_played_makes_another_version),
        cmocka_unit_test(another_game_with_the_same_scripts_is_refused),
        cmocka_unit_test(a_replay_that_names_no_game_goes_by_its_edition),
        cmocka_unit_test(an_edition_is_a_small_whole_number),
    };
    return cmocka_run_group_tests(tests, NULL, tear_down);
}
