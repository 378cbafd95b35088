#include "support/game.h"

#include <stdio.h>
#include <stdlib.h>

#include "saves/profile.h"
#include "saves/records.h"
#include "support/memory_storage.h"

static MemoryStorage memory;
static Profile profile;

static ProfileReport reload(const char *date) {
    profile_free(&profile);
    profile = (Profile){0};
    return profile_load(&profile, &memory.storage, date);
}

static void save_plays(uint32_t plays) {
    Error error;
    profile.score.statistics.total.plays = plays;
    assert_true(profile_save_score(&profile, &error));
}

static void damage(const char *path) {
    Buffer *file = memory_storage_find(&memory, path);
    assert_non_null(file);
    file->data[file->size / 2] ^= 0x55;
}

// Seven starts on seven days, each after one more play.
static void play_for_a_week(void) {
    memory_storage_close(&memory);
    memory_storage_open(&memory);
    for (uint32_t day = 1; day <= 7; day++) {
        char date[16];
        (void)snprintf(date, sizeof date, "26010%u", day);
        assert_int_equal(reload(date).trouble, PROFILE_WHOLE);
        save_plays(day);
    }
}

TEST(five_backups_are_kept_and_an_unchanged_file_adds_none) {
    play_for_a_week();
    reload("260108");
    reload("260109");
    SaveNames backups = profile_list(&profile, "backup", ".BAK");
    assert_int_equal(backups.count, 5);
    assert_string_equal(backups.names[0], "score_1.260108.bak");
    assert_string_equal(backups.names[4], "score_5.260104.bak");
    free(backups.names);
}

TEST(a_damaged_file_is_set_aside_and_the_newest_good_backup_used) {
    play_for_a_week();
    damage("score.dat");
    damage("backup/score_1.260107.bak");
    size_t size = memory_storage_find(&memory, "score.dat")->size;
    ProfileReport report = reload("260108");
    assert_int_equal(report.trouble, PROFILE_RESTORED);
    assert_string_equal(report.backup, "backup/score_2.260106.bak");
    assert_int_equal(memory_storage_find(&memory, report.set_aside)->size, size);
    assert_int_equal(profile.score.statistics.total.plays, 5);
    assert_int_equal(reload("260109").trouble, PROFILE_WHOLE);

    memory_storage_put(&memory, "score.dat", (Bytes){0});
    assert_string_equal(reload("260110").set_aside, "backup/score_damaged_2.dat");
}

TEST(a_damaged_file_that_cannot_be_set_aside_is_never_overwritten) {
    Error error;
    memory_storage_close(&memory);
    memory_storage_open(&memory);
    memory_storage_put(&memory, "score.dat", (Bytes){(const uint8_t *)"junk", 4});
    memory.full = true;
    assert_int_equal(reload("260101").trouble, PROFILE_STARTED_ANEW);
    memory.full = false;
    assert_false(profile_save_score(&profile, &error));
    assert_int_equal(memory_storage_find(&memory, "score.dat")->size, 4);
}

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
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_backups_are_kept_and_an_unchanged_file_adds_none),
        cmocka_unit_test(a_damaged_file_is_set_aside_and_the_newest_good_backup_used),
        cmocka_unit_test(a_damaged_file_that_cannot_be_set_aside_is_never_overwritten),
        cmocka_unit_test(clears_open_the_routes_one_by_one),
        cmocka_unit_test(cards_count_for_their_mode_and_not_in_slow_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
