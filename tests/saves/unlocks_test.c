#include "saves/unlocks.h"

#include "base/util.h"
#include "formats/cp932.h"
#include "saves/card_tables.h"
#include "support/test.h"

static Score score;
static const GameInfo ORIGINAL;

// A bit for each open Last Word, from card 205.
static unsigned last_words(void) {
    UnlockRules rules = unlock_rules_read(&ORIGINAL);
    unsigned open = 0;
    unlock_last_words(&rules, &score);
    for (int i = 0; i < LAST_WORD_COUNT; i++)
        open |= (unsigned)(score.last_words.unlocked[i] == FIRST_LAST_WORD + i) << i;
    return open;
}

static unsigned word(int card) {
    return 1U << (card - FIRST_LAST_WORD);
}

TEST(the_card_tables_have_the_originals_sizes) {
    int counts[CARD_IS_LAST_WORD + 1] = {0};
    int last_spells = 0;
    for (int card = 0; card < SPELL_CARD_COUNT; card++) {
        counts[card_difficulty(card)]++;
        last_spells += card_is_last_spell(card);
    }
    assert_memory_equal(counts, ((int[]){42, 49, 50, 50, 14, 17}), sizeof counts);
    assert_int_equal(last_spells, 43);
    assert_int_equal(card_difficulty(36), DIFFICULTY_NORMAL);
}

TEST(clears_open_last_words) {
    score_init(&score);
    const unsigned by_clears[] = {0, word(205), word(206), word(208), 0, word(217)};
    unsigned expected = 0;
    for (int shot = 0; shot < COUNT_OF(by_clears); shot++) {
        score.clears[shot].without_continues[DIFFICULTY_EASY] = CLEAR_FINAL_B;
        assert_int_equal(last_words(), expected |= by_clears[shot]);
    }
    score.clears[SHOT_REIMU].without_continues[DIFFICULTY_HARD] = CLEAR_FINAL_B;
    assert_int_equal(last_words(), expected |= word(215));
    score.clears[ALL_SHOTS].with_continues[DIFFICULTY_LUNATIC] = CLEAR_FINAL_A;
    assert_int_equal(last_words(), expected |= word(220));
    for (int shot = 0; shot < 3; shot++) {
        assert_int_equal(last_words(), expected);
        score.clears[shot].without_continues[DIFFICULTY_EXTRA] = 1 << STAGE_EXTRA;
    }
    assert_int_equal(last_words(), expected |= word(218));
    memset(score.clears, 0, sizeof score.clears);
    assert_int_equal(last_words(), expected);
}

TEST(cards_open_last_words) {
    // Each opens as the second card is met and captured, when they are taken in order.
    static const int OPENINGS[][2] = {{207, 49},  {210, 99},  {216, 119}, {209, 137}, {219, 178},
                                      {214, 188}, {211, 204}, {212, 210}, {213, 211}, {221, 220}};
    score_init(&score);
    unsigned expected = 0;
    for (int card = 0; card < SPELL_CARD_COUNT; card++) {
        CardTally *tally = &score.cards[card].practice;
        tally->attempts[ALL_SHOTS] = tally->captures[ALL_SHOTS] = tally->captures[SHOT_MARISA] = 1;
        for (int i = 0; i < COUNT_OF(OPENINGS); i++)
            expected |= OPENINGS[i][1] == card ? word(OPENINGS[i][0]) : 0;
        assert_int_equal(last_words(), expected);
    }
}

TEST(solo_characters_take_all_four_teams) {
    UnlockRules rules = unlock_rules_read(&ORIGINAL);
    score_init(&score);
    for (int team = 0; team < TEAM_COUNT; team++) {
        assert_int_equal(unlocks_from_clears(&rules, score.clears).shots, 0xF);
        score.clears[team].without_continues[DIFFICULTY_LUNATIC] = CLEAR_FINAL_B;
    }
    score.clears[1].with_continues[DIFFICULTY_EXTRA] = CLEAR_EXTRA;
    Unlocks unlocks = unlocks_from_clears(&rules, score.clears);
    assert_int_equal(unlocks.shots, 0xFFF);
    assert_false(unlocks.spell_practice);
}

TEST(final_b_opens_both_fourth_stages_for_practice) {
    score_init(&score);
    score.clears[0].with_continues[DIFFICULTY_EASY] = CLEAR_FINAL_B | 1 << STAGE_6B;
    assert_int_equal(unlocked_practice_stages(&score, 0, DIFFICULTY_EASY), 0x99);
}

TEST(a_game_can_list_its_cards_and_change_thresholds) {
    GameInfo info = {.text = text_bytes("cards = 1 - 2, 7,220-900\nunlock.207=3\nunlock.208 = x")};
    UnlockRules rules = unlock_rules_read(&info);
    for (int card = 0; card < SPELL_CARD_COUNT; card++)
        assert_int_equal(rules.card_exists[card],
                         card == 1 || card == 2 || card == 7 || card >= 220);
    assert_int_equal(rules.last_words[207 - FIRST_LAST_WORD].needed, 3);
    assert_int_equal(rules.last_words[208 - FIRST_LAST_WORD].needed, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_card_tables_have_the_originals_sizes),
        cmocka_unit_test(clears_open_last_words),
        cmocka_unit_test(cards_open_last_words),
        cmocka_unit_test(solo_characters_take_all_four_teams),
        cmocka_unit_test(final_b_opens_both_fourth_stages_for_practice),
        cmocka_unit_test(a_game_can_list_its_cards_and_change_thresholds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
