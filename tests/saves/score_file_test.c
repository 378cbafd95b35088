#include "saves/rig.h"

#include <stdlib.h>

static MemoryStorage memory;
static const Storage *const storage = &memory.storage;
static Error error;

// Seven starts, each with one game.
static int play_for_a_week(__attribute__((unused)) void **state) {
    memory_storage_close(&memory);
    memory_storage_open(&memory);
    for (int game = 1; game <= 7; game++)
        assert_true(rig_play_session(storage, game));
    return 0;
}

static int count_files(const char *folder, const char *ending) {
    SaveNames found;
    assert_true(names_list(&storage->files, folder, ending, &found, &error));
    free(found.names);
    return found.count;
}

static void damage(const char *path) {
    Buffer *file = memory_storage_find(&memory, path);
    assert_non_null(file);
    file->data[file->size / 2] ^= 0x55;
}

TEST(five_backups_are_kept_and_an_unchanged_file_adds_none) {
    static Profile profile;
    for (int i = 0; i < 2; i++) {
        profile_load(&profile, storage, i ? "260109" : "260108");
        profile_free(&profile);
    }
    assert_int_equal(count_files("backup", ".BAK"), 5);
    assert_int_equal(count_files("bin", ""), 0);
    assert_non_null(memory_storage_find(&memory, "backup/score_1.260108.bak"));
    assert_non_null(memory_storage_find(&memory, "backup/score_5.260101.bak"));
}

TEST(a_deleted_file_is_restored_with_its_last_game) {
    assert_true(storage_remove(storage, "score.dat", &error));
    assert_int_equal(rig_launch(storage).state, SCORE_MISSING);
    for (int game = 8; game <= 13; game++)
        rig_play_session(storage, game);
    assert_int_equal(rig_stored_games(storage), 13);
}

TEST(a_damaged_file_is_set_aside_and_the_good_backups_used) {
    damage("score.dat");
    damage("backup/score_latest.dat");
    damage("backup/score_1.260101.bak");
    size_t size = memory_storage_find(&memory, "score.dat")->size;
    ScoreReport report = rig_launch(storage);
    assert_true(report.state == SCORE_DAMAGED && report.restored);
    assert_int_equal(memory_storage_find(&memory, report.set_aside.text)->size, size);
    assert_int_equal(rig_stored_games(storage), 5);
    for (int game = 8; game <= 13; game++)
        rig_play_session(storage, game);
    assert_int_equal(count_files("bin", ".bak"), 1);
}

TEST(a_file_that_is_stuck_is_not_written_over_and_play_is_saved_beside_it) {
    MemoryStorage before = {0};
    FaultyStorage faulty;
    rig_export(storage, &before);
    faulty_storage_open(&faulty, storage);
    faulty.stuck = "score.dat";
    assert_true(rig_play_session(&faulty.storage, 8));
    assert_true(source_holds(&storage->files, "score.dat",
                             buffer_bytes(memory_storage_find(&before, "score.dat"))));
    assert_int_equal(rig_launch(storage).state, SCORE_BEHIND);
    assert_int_equal(rig_stored_games(storage), 8);
    memory_storage_close(&before);
}

TEST(a_file_put_in_by_hand_is_joined_with_the_backups) {
    rig_put_games(&memory, "score.dat", 21, 23);
    assert_int_equal(rig_launch(storage).state, SCORE_BEHIND);
    assert_int_equal(rig_stored_games(storage), 10);
}

TEST(a_file_that_the_first_release_set_aside_is_used_once_it_can_be_read) {
    rig_put_games(&memory, "score.dat.unreadable-1", 21, 23);
    assert_int_equal(rig_launch(storage).state, SCORE_BEHIND);
    assert_int_equal(rig_stored_games(storage), 10);
}

TEST(a_backup_with_a_high_score_that_was_pushed_out_goes_to_the_bin) {
    static Profile profile;
    profile_load(&profile, storage, NULL);
    for (uint32_t i = 0; i < RANKING_LENGTH; i++)
        ranking_insert(&profile.score.rankings[1][1], &(HighScore){.score = 9000000 + i});
    assert_true(profile_save_score(&profile, &error));
    profile_free(&profile);
    rig_launch(storage);
    assert_int_equal(count_files("bin", ".bak"), 1);
}

TEST(no_backup_goes_before_its_replacement_is_written) {
    memory.full = true;
    rig_launch(storage);
    assert_non_null(memory_storage_find(&memory, "backup/score_1.260101.bak"));
    for (int calls = 0; calls < 40; calls++) {
        MemoryStorage copy = {0};
        FaultyStorage faulty;
        rig_export(storage, &copy);
        faulty_storage_open(&faulty, &copy.storage);
        faulty.calls_to_live = calls;
        rig_launch(&faulty.storage);
        SaveNames found;
        assert_true(names_list(&copy.storage.files, "backup", ".bak", &found, &error));
        assert_true(found.count >= 5);
        free(found.names);
        memory_storage_close(&copy);
        if (faulty.calls_to_live)
            return;
    }
    fail();
}

#define WEEK_TEST(name) cmocka_unit_test_setup(name, play_for_a_week)

int main(void) {
    const struct CMUnitTest tests[] = {
        WEEK_TEST(five_backups_are_kept_and_an_unchanged_file_adds_none),
        WEEK_TEST(a_deleted_file_is_restored_with_its_last_game),
        WEEK_TEST(a_damaged_file_is_set_aside_and_the_good_backups_used),
        WEEK_TEST(a_file_that_is_stuck_is_not_written_over_and_play_is_saved_beside_it),
        WEEK_TEST(a_file_put_in_by_hand_is_joined_with_the_backups),
        WEEK_TEST(a_file_that_the_first_release_set_aside_is_used_once_it_can_be_read),
        WEEK_TEST(a_backup_with_a_high_score_that_was_pushed_out_goes_to_the_bin),
        WEEK_TEST(no_backup_goes_before_its_replacement_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
