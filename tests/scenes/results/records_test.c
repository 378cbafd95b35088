#include <stdio.h>

#include "formats/cp932.h"
#include "formats/sound_table.h"
#include "scenes/results/short_game.h"
#include "support/players.h"

static void open_records(void) {
    visit_start();
    visit_choose(STRING_HELP_RECORDS);
    visit_await("records");
}

__attribute__((format(printf, 1, 2))) static void expect_text(const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (!visit_reads(text))
        fail_msg("\"%s\" is not on screen", text);
}

static void add_card(int id, const char *name, int shot, uint32_t captures, uint32_t attempts) {
    CardRecord *card = &visit.score.cards[id];
    CardTally *tally = id < FIRST_LAST_WORD ? &card->story : &card->practice;
    (void)snprintf(card->name, sizeof card->name, "%s", name);
    card->difficulty = DIFFICULTY_NORMAL;
    tally->captures[shot] = tally->captures[ALL_SHOTS] = captures;
    tally->attempts[shot] = tally->attempts[ALL_SHOTS] = attempts;
    tally->best_bonus[shot] = tally->best_bonus[ALL_SHOTS] = captures * 1000;
}

TEST(rankings_are_shown_by_difficulty_and_shot_type) {
    HighScore entry = {.score = 1234567,
                       .name = "Flinty",
                       .date = "08/15",
                       .stage = HIGH_SCORE_CLEARED,
                       .continues = 12,
                       .slowdown = 1.5F};
    ranking_insert(&visit.score.rankings[DIFFICULTY_HARD][SHOT_MARISA_ALICE], &entry);
    entry.score = 95000;
    entry.stage = STAGE_4B;
    ranking_insert(&visit.score.rankings[DIFFICULTY_HARD][SHOT_MARISA_ALICE], &entry);
    open_records();
    visit_photograph("records-top");
    visit_press(BUTTON_SHOOT);
    visit_press(BUTTON_DOWN);
    visit_photograph("records-difficulty");
    visit_press(BUTTON_SHOOT);
    visit_photograph("records-shot");
    visit_press(BUTTON_SHOOT);
    expect_text("1 -------- 1000000(1)");
    visit_press(BUTTON_RIGHT);
    expect_text("1 Flinty 12345679(C) 08/15 1.50 2 -------- 1000000(1)");
    expect_text("3 Flinty 950009(4)");
    visit_photograph("records-ranking");

    visit_press_times(BUTTON_BOMB, 4);
    assert_false(visit_reads("Flinty"));
    assert_true(scene_is("records"));
    visit_press(BUTTON_BOMB);
    assert_true(scene_is("title"));
}

TEST(the_card_list_turns_pages_and_changes_shot_type) {
    add_card(3, "Reed Sign", SHOT_REIMU_YUKARI, 2, 5);
    add_card(12, "Heron Sign", SHOT_MARISA_ALICE, 0, 7);
    add_card(210, "Last Word", SHOT_MARISA_ALICE, 1, 30);
    open_records();
    visit_press(BUTTON_DOWN);
    visit_press_times(BUTTON_SHOOT, 3);
    expect_text("No.04 2/5(N) MaxBonus 2000 No.05 ---/---(-)");
    expect_text("Reed Sign ？？？？？");
    expect_text("2/222");
    visit_photograph("records-cards");
    visit_press(BUTTON_RIGHT);
    expect_text("No.13 0/7(N) No.14");
    visit_press(BUTTON_DOWN);
    expect_text("No.13 ---/---(-)");
    expect_text("1/222");
    visit_press(BUTTON_DOWN);
    visit_press_times(BUTTON_LEFT, 3);
    expect_text("No.211 1/30(N)");

    visit_press_times(BUTTON_BOMB, 2);
    visit_press_times(BUTTON_DOWN, 2);
    visit_press_times(BUTTON_SHOOT, 2);
    expect_text("No.04 ---/---(-) No.08");
    expect_text("0/49");
}

TEST(statistics_sum_the_difficulties_and_their_clock_runs) {
    PlayStatistics *statistics = &visit.score.statistics;
    statistics->run_time = (Duration){.hours = 12, .minutes = 34, .seconds = 50};
    statistics->by_difficulty[DIFFICULTY_EASY] = (PlayCounts){.continues = 2};
    statistics->by_difficulty[DIFFICULTY_HARD] =
        (PlayCounts){.plays = 9, .plays_by_shot = {[SHOT_ALICE] = 9}, .continues = 4};
    open_records();
    visit_press_times(BUTTON_DOWN, 2);
    visit_press(BUTTON_SHOOT);
    expect_text("Tallow 0 0 9 0 0 9");
    expect_text("Continues 2 0 4 0 0 6");
    visit_photograph("records-statistics");
    visit_hold(0, 60 * 60);
    expect_text("Time open 12:36:");
    visit_press(BUTTON_BOMB);
    assert_false(visit_reads("Continues"));
}

static void type_code(Buttons held, const char *keys) {
    for (; *keys; keys++) {
        Buttons key = *keys == '>'   ? BUTTON_RIGHT
                      : *keys == '<' ? BUTTON_LEFT
                      : *keys == 'D' ? BUTTON_D
                      : *keys == 'Q' ? BUTTON_QUIT
                                     : BUTTON_S;
        visit_hold(held | key, 1);
        visit_hold(held, 2);
    }
}

TEST(the_hidden_code_unlocks_everything_and_keeps_card_history_valid) {
    add_card(3, "Reed Sign", 0, 2, CARD_MOST_TRIES);
    open_records();
    visit_press(BUTTON_SHOOT);
    type_code(0, ">>>><DDQQQ");
    type_code(BUTTON_FOCUS, ">>>><DSDQQQ");
    assert_false(visit_heard(SOUND_EXTEND));
    type_code(BUTTON_FOCUS, ">>D>><<DDQQQ");
    assert_true(visit_heard(SOUND_EXTEND));
    const Score *score = visit_saved_score();
    assert_int_equal(score->clears[SHOT_YUYUKO].without_continues[DIFFICULTY_EXTRA], 0xFFFF);
    assert_int_equal(score->cards[200].story.attempts[ALL_SHOTS], 1);
    assert_int_equal(score->cards[3].story.attempts[0], CARD_MOST_TRIES);
    assert_int_equal(score->cards[3].checksum, card_checksum(&score->cards[3]));
}

static void expect_export(const char *text) {
    Buffer *file = memory_storage_find(&visit.saves, "score.txt");
    assert_non_null(file);
    buffer_printf(file, "%s", "");
    if (!strstr((const char *)file->data, text))
        fail_msg("score.txt lacks \"%s\":\n%s", text, file->data);
}

TEST(the_records_are_exported_as_text) {
    HighScore entry = {.score = 777000, .name = "100%s", .stage = STAGE_2, .misses = 3};
    entry.captured[3] = 1;
    ranking_insert(&visit.score.rankings[DIFFICULTY_EASY][SHOT_ALICE], &entry);
    add_card(3, "\x8c\x75\x95\x84", SHOT_ALICE, 2, 5);
    open_records();
    visit_press(BUTTON_D);
    expect_export("# Easy: Tallow\n\n  No.1  7770000  100%s\n    Stage               Mothwood\n");
    expect_export("Misses              3\n");
    expect_export("No.004 蛍符                                             (2/5)\n");
    Error notice;
    assert_true(app_take_notice(visit.app, &notice) && strstr(notice.message, "score.txt"));
}

static void expect_rankings(const Score *score, int difficulty) {
    for (int shot = 0; shot < SHOT_TYPE_COUNT; shot++) {
        const Ranking *ranking = &score->rankings[difficulty][shot];
        for (const HighScore *row = ranking->entries; row < ranking->entries + ranking->count;
             row++)
            expect_text("%s %u%d(", row->name, row->score, int_min(row->continues, 9));
        if (ranking->count > 3)
            visit_photograph("player-ranking");
        visit_press(BUTTON_RIGHT);
    }
}

static void expect_cards(const Score *score) {
    for (int id = 0; id < SPELL_CARD_COUNT; id++) {
        const CardRecord *card = &score->cards[id];
        Buffer name = {0};
        if (id % 10 == 0 && id > 0)
            visit_press(BUTTON_RIGHT);
        if (id == 10 && card->story.attempts[ALL_SHOTS])
            visit_photograph("player-cards");
        if (!card->story.attempts[ALL_SHOTS])
            continue;
        cp932_to_utf8(text_in_field(card->name, sizeof card->name), &name);
        expect_text("%s", name.data);
        expect_text("No.%02d %u/%u(", id + 1, card->story.captures[ALL_SHOTS],
                    card->story.attempts[ALL_SHOTS]);
        buffer_free(&name);
    }
}

static void expect_a_players_records(Buffer file) {
    memory_storage_put(&visit.saves, "score.dat", buffer_bytes(&file));
    buffer_free(&file);
    const Score *score = visit_saved_score();
    visit_drop_member("game.txt");
    visit.language = LANGUAGE_JAPANESE;
    open_records();
    visit_press(BUTTON_SHOOT);
    visit_press(BUTTON_UP);
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        visit_press_times(BUTTON_SHOOT, 2);
        expect_rankings(score, difficulty);
        visit_press_times(BUTTON_BOMB, 2);
        visit_press(BUTTON_DOWN);
    }
    visit_press(BUTTON_BOMB);
    visit_press(BUTTON_DOWN);
    visit_press_times(BUTTON_SHOOT, 3);
    expect_cards(score);
    visit_press_times(BUTTON_BOMB, 3);
    visit_press(BUTTON_DOWN);
    visit_press(BUTTON_SHOOT);
    const PlayStatistics *statistics = &score->statistics;
    expect_text("遊んだ時間 %02u:%02u:%02u", statistics->play_time.hours,
                statistics->play_time.minutes, statistics->play_time.seconds);
    expect_text("%u %u クリア", statistics->by_difficulty[DIFFICULTY_EXTRA].plays,
                statistics->total.plays);
    visit_photograph("player-statistics");
}

PLAYERS_TEST(a_newcomers_records_show) {
    expect_a_players_records(newcomers_file(players, "score.dat"));
}

PLAYERS_TEST(a_veterans_records_show) {
    expect_a_players_records(veterans_score_file(players));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        VISIT_TEST(rankings_are_shown_by_difficulty_and_shot_type),
        VISIT_TEST(the_card_list_turns_pages_and_changes_shot_type),
        VISIT_TEST(statistics_sum_the_difficulties_and_their_clock_runs),
        VISIT_TEST(the_hidden_code_unlocks_everything_and_keeps_card_history_valid),
        VISIT_TEST(the_records_are_exported_as_text),
        PLAYERS_TESTS(VISIT_TEST, a_newcomers_records_show),
        PLAYERS_TESTS(VISIT_TEST, a_veterans_records_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
