#include "support/game.h"

#include "saves/profile.h"
#include "saves/records.h"

static Profile profile;

TEST(clears_open_the_routes_one_by_one) {
    static World world;
    Score *score = &profile.score;
    GameSetup setup = {.start.mode = test_mode(SHOT_MARISA_ALICE)};
    world.game =
        (Game){.mode = setup.start.mode, .stage = STAGE_6A, .outcome = OUTCOME_STAGE_CLEARED};
    static const struct {
        StageId stage;
        uint8_t continues;
        RouteAccess access;
    } STEPS[] = {
        {STAGE_5, 0, ROUTE_FINAL_A}, {STAGE_6A, 1, ROUTE_FINAL_B}, {STAGE_6B, 0, ROUTE_CHOICE}};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        world.game.stage = STEPS[i].stage;
        world.stats.continues = STEPS[i].continues;
        records_note_clear(score, &world);
        records_prepare_game(score, &profile.config, &setup);
        assert_int_equal(setup.start.mode.route_access, STEPS[i].access);
    }
    assert_int_equal(score->clears[ALL_SHOTS].without_continues[DIFFICULTY_NORMAL], 0x40A1);
    assert_int_equal(score->clears[SHOT_MARISA_ALICE].with_continues[DIFFICULTY_NORMAL], 0xC0E1);
    assert_int_equal(score->statistics.total.clears, 2);
}

TEST(cards_count_for_their_mode_and_not_in_slow_mode) {
    static World world;
    static Events events = {.record_count = 2,
                            .records = {{RECORD_CARD_SEEN, 9, 0}, {RECORD_CARD_CAPTURED, 9, 4500}}};
    uint8_t captured[SPELL_CARD_COUNT] = {0};
    const CardRecord *card = &profile.score.cards[9];
    world.game.mode = test_mode(SHOT_SAKUYA);
    world.spell.card = (EclSpellCard){.id = 9, .name = "Sign", .comments = {"first", "second"}};
    records_apply(&profile.score, &world, &events, captured);
    assert_string_equal(card->name, "Sign");
    assert_string_equal(card->comments[1], "");
    world.game.mode.slow_mode = true;
    records_apply(&profile.score, &world, &events, captured);
    world.game.mode = (GameMode){.shot = SHOT_SAKUYA, .practice_card = 9};
    records_apply(&profile.score, &world, &events, captured);
    assert_string_equal(card->comments[1], "second");
    assert_int_equal(card->story.attempts[ALL_SHOTS], 1);
    assert_int_equal(card->practice.best_bonus[SHOT_SAKUYA], 4500);
    assert_int_equal(card->checksum, card_checksum(card));
}

int main(void) {
    score_init(&profile.score);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clears_open_the_routes_one_by_one),
        cmocka_unit_test(cards_count_for_their_mode_and_not_in_slow_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
