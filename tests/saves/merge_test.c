#include "saves/rig.h"

#include <stdlib.h>

#include "saves/ledger.h"
#include "saves/score_merge.h"
#include "support/players.h"

static MemoryStorage here, there, folder, zip;
static const Storage *const ours = &here.storage;
static Score score;
static Error error;

static int start_empty(__attribute__((unused)) void **state) {
    MemoryStorage *const all[] = {&here, &there, &folder, &zip};
    for (int i = 0; i < 4; i++) {
        memory_storage_close(all[i]);
        memory_storage_open(all[i]);
    }
    score_free(&score);
    score_init(&score);
    return 0;
}

static MergeCounts choose_folder(void) {
    return rig_merge(ours, &folder, MERGE_GAME_FOLDER).counts;
}

static void carry(MemoryStorage *from, MemoryStorage *to) {
    rig_export(&from->storage, &zip);
    assert_int_equal(rig_merge(&to->storage, &zip, MERGE_RESTORE).counts.failed, 0);
}

static void play_in_folder(int game) {
    rig_play_games(&score, game);
    rig_put_original(&folder, "SCORE.DAT", &score);
}

TEST(a_score_file_that_comes_late_is_merged_once_and_the_earlier_one_kept) {
    choose_folder();
    rig_play_session(ours, 1);
    rig_export(ours, &zip);
    rig_put_games(&folder, "score.dat", 2, 9);
    assert_true(choose_folder().records);
    assert_false(choose_folder().records);
    assert_false(rig_merge(ours, &folder, MERGE_IMPORT).counts.records);
    assert_int_equal(rig_stored_games(ours), 9);
    assert_true(source_holds(&ours->files, "bin/1-score.dat",
                             buffer_bytes(memory_storage_find(&zip, "score.dat"))));
}

TEST(a_full_disk_at_the_first_copy_loses_nothing) {
    rig_put_games(&folder, "score.dat", 2, 9);
    rig_put_replay(&folder, "replay/th8_01.rpy", 1);
    here.full = true;
    assert_int_equal(choose_folder().failed, 2);
    here.full = false;
    rig_play_session(ours, 1);
    assert_int_equal(choose_folder().added, 1);
    assert_int_equal(rig_stored_games(ours), 9);
}

// With counts alone, the folder's gain of 4 covers the 3 that were gained here.
TEST(a_later_version_adds_only_what_is_new_while_both_are_played) {
    static Profile profile;
    uint32_t *attempts = &score.cards[7].story.attempts[SHOT_REIMU];
    *attempts = 5;
    rig_put_original(&folder, "score.dat", &score);
    choose_folder();
    profile_load(&profile, ours, "260101");
    profile.score.cards[7].story.attempts[SHOT_REIMU] += 3;
    assert_true(profile_save_score(&profile, &error));
    profile_free(&profile);
    *attempts += 4;
    rig_put_original(&folder, "score.dat", &score);
    choose_folder();
    const CardRecord *card = &rig_stored(ours)->cards[7];
    assert_int_equal(card->story.attempts[SHOT_REIMU], 12);
    assert_int_equal(card->checksum, card_checksum(card));
}

TEST(many_versions_of_a_folder_leave_a_short_ledger) {
    for (int game = 1; game <= 16; game++) {
        play_in_folder(game);
        choose_folder();
    }
    rig_put_games(&folder, "SCORE.DAT", 1, 2);
    assert_false(choose_folder().records);
    Ledger ledger;
    assert_true(ledger_read(&ledger, rig_stored(ours)));
    assert_int_equal(ledger.count, 10);
    ledger_free(&ledger);
    assert_int_equal(rig_stored_games(ours), 16);
}

TEST(two_folders_add_up_and_what_they_began_with_counts_once) {
    rig_put_games(&folder, "SCORE.DAT", 20, 29);
    choose_folder();
    play_in_folder(1);
    choose_folder();
    play_in_folder(2);
    choose_folder();
    score_init(&score);
    rig_play_games(&score, 1);
    play_in_folder(3);
    choose_folder();
    assert_int_equal(rig_stored_games(ours), 13);
}

TEST(copies_that_parted_unseen_never_count_their_past_twice) {
    rig_put_games(&folder, "score.dat", 1, 6);
    choose_folder();
    for (int game = 1; game <= 5; game++)
        rig_play_games(&score, game);
    rig_play_games(&score, 7);
    rig_put_original(&folder, "score.dat", &score);
    choose_folder();
    assert_true(rig_holds(rig_stored(ours), 6) && rig_holds(rig_stored(ours), 7));
    assert_int_equal(rig_stored(ours)->cards[5].practice.captures[ALL_SHOTS], 1);
    assert_int_equal(rig_stored(ours)->statistics.total.plays, 6);
}

TEST(our_file_comes_back_from_the_original_without_its_ledger) {
    play_in_folder(1);
    choose_folder();
    rig_play_session(ours, 2);
    score = *rig_stored(ours);
    score.foreign_chunks = (Buffer){0};
    play_in_folder(3);
    choose_folder();
    assert_int_equal(rig_stored_games(ours), 3);
    rig_play_session(ours, 5);
    play_in_folder(6);
    choose_folder();
    assert_int_equal(rig_stored_games(ours), 5);
}

TEST(an_export_goes_home_or_to_another_device_and_back) {
    play_in_folder(1);
    choose_folder();
    rig_play_session(ours, 2);
    rig_play_session(&there.storage, 3);
    carry(&here, &there);
    rig_play_session(ours, 4);
    assert_false(rig_merge(ours, &zip, MERGE_RESTORE).counts.records);
    rig_play_session(&there.storage, 5);
    play_in_folder(6);
    rig_merge(&there.storage, &folder, MERGE_GAME_FOLDER);
    carry(&there, &here);
    assert_false(choose_folder().records);
    carry(&here, &there);
    assert_int_equal(rig_stored_games(ours), 6);
    assert_int_equal(rig_stored_games(&there.storage), 6);
}

// That release copied the folder's file, backed it up, and played on in it.
TEST(a_file_that_the_first_release_copied_in_is_not_counted_again) {
    play_in_folder(1);
    play_in_folder(2);
    rig_put_games(&here, "backup/score_1.260101.bak", 1, 2);
    rig_put_games(&here, "score.dat", 1, 4);
    assert_false(choose_folder().records);
    play_in_folder(5);
    choose_folder();
    assert_int_equal(rig_stored_games(ours), 5);
}

PLAYERS_TEST(a_players_file_arrives_whole) {
    Buffer file = veterans_score_file(players);
    memory_storage_put(&folder, "score.dat", buffer_bytes(&file));
    assert_true(score_read(&score, buffer_bytes(&file), &error));
    buffer_free(&file);
    choose_folder();
    const Score *stored = rig_stored(ours);
    assert_memory_equal(stored->rankings, score.rankings, sizeof score.rankings);
    assert_memory_equal(&stored->statistics, &score.statistics, sizeof score.statistics);
    assert_memory_equal(stored->practice, score.practice, sizeof score.practice);
    assert_memory_equal(stored->clears, score.clears, sizeof score.clears);
    assert_memory_equal(stored->cards, score.cards, sizeof score.cards);
    assert_string_equal(stored->last_name, score.last_name);
}

TEST(a_damaged_file_is_named_once_and_its_backups_are_taken) {
    memory_storage_put(&folder, "score.dat", (Bytes){(const uint8_t *)"junk", 4});
    rig_put_games(&folder, "Backup/score_1.040815.bak", 1, 3);
    assert_string_equal(rig_merge(ours, &folder, MERGE_GAME_FOLDER).failure.message,
                        "score.dat: This score file is cut off.");
    assert_int_equal(choose_folder().failed, 0);
    assert_int_equal(rig_stored_games(ours), 3);
}

TEST(a_damaged_ledger_costs_neither_side_a_record) {
    static Score merged;
    rig_put_games(&folder, "score.dat", 1, 3);
    choose_folder();
    rig_play_session(&there.storage, 5);
    carry(&there, &here);
    const Buffer *file = memory_storage_find(&here, "score.dat");
    assert_true(score_read(&score, buffer_bytes(file), &error));
    for (size_t at = 0; at < score.foreign_chunks.size; at++) {
        score_init(&merged);
        score_move_in(&merged, NULL, 0);
        rig_play_games(&merged, 6);
        score.foreign_chunks.data[at] ^= 0x8B;
        score_merge(&merged, &score);
        score.foreign_chunks.data[at] ^= 0x8B;
        assert_true(merged.statistics.total.plays >= 5);
        assert_true(rig_holds(&merged, 1) && rig_holds(&merged, 5) && rig_holds(&merged, 6));
        score_free(&merged);
    }
}

TEST(a_wrong_import_is_undone_from_the_bin_and_can_be_redone) {
    rig_play_session(ours, 1);
    rig_put_games(&folder, "a friend's", 2, 9);
    rig_merge(ours, &folder, MERGE_IMPORT);
    rig_play_session(ours, 10);
    assert_int_equal(saves_bring_back(ours, "1-score.dat").counts.failed, 0);
    assert_int_equal(rig_launch(ours).state, SCORE_WHOLE);
    assert_int_equal(rig_stored_games(ours), 1);
    rig_play_session(ours, 11);
    memory_storage_put(&zip, "later", buffer_bytes(memory_storage_find(&here, "bin/2-score.dat")));
    rig_merge(ours, &zip, MERGE_IMPORT);
    assert_int_equal(rig_stored_games(ours), 11);
}

TEST(every_different_replay_comes_once_and_a_deleted_one_stays_deleted) {
    SaveName entry;
    rig_put_replay(&here, "replay/th8_01.rpy", 1);
    rig_put_replay(&folder, "replay/th8_01.rpy", 2);
    rig_put_replay(&folder, "replay/renamed.rpy", 1);
    assert_int_equal(choose_folder().added, 1);
    rig_put_replay(&folder, "replay/later.rpy", 3);
    assert_int_equal(choose_folder().added, 1);
    rig_export(ours, &zip);
    assert_true(bin_move(ours, "replay/th8_01_2.rpy", &entry, &error));
    assert_int_equal(rig_merge(ours, &zip, MERGE_RESTORE).counts.left_in_bin, 1);
    assert_true(saves_empty_bin(ours, &error));
    rig_put_replay(&folder, "replay/again.rpy", 2);
    assert_int_equal(choose_folder().added, 0);
    assert_int_equal(rig_copies(ours, "replay", 2) + rig_copies(ours, "bin", 2), 0);
    rig_put_replay(&there, ".Wanted", 2);
    rig_merge(ours, &there, MERGE_IMPORT);
    assert_non_null(memory_storage_find(&here, "replay/wanted.rpy"));
}

TEST(options_come_from_a_folder_only_at_first_and_swap_through_the_bin) {
    Config config = config_default();
    Buffer files[2] = {{0}};
    config_write(&config, &files[0]);
    config.lives = 4;
    config_write(&config, &files[1]);
    memory_storage_put(&folder, "TH08.CFG", buffer_bytes(&files[0]));
    assert_true(choose_folder().options);
    memory_storage_put(&folder, "TH08.CFG", buffer_bytes(&files[1]));
    assert_false(choose_folder().options);
    assert_true(rig_merge(ours, &folder, MERGE_IMPORT).counts.options);
    assert_true(saves_bring_back(ours, "1-th08.cfg").counts.options);
    assert_true(source_holds(&ours->files, "th08.cfg", buffer_bytes(&files[0])));
    assert_true(source_holds(&ours->files, "bin/2-th08.cfg", buffer_bytes(&files[1])));
    buffer_free(&files[0]);
    buffer_free(&files[1]);
}

TEST(a_restore_keeps_the_order_of_the_bin) {
    rig_put_replay(&there, "bin/9-older.rpy", 1);
    rig_put_replay(&there, "bin/10-newer.rpy", 2);
    carry(&there, &here);
    assert_non_null(memory_storage_find(&here, "bin/1-older.rpy"));
    assert_non_null(memory_storage_find(&here, "bin/2-newer.rpy"));
}

#define MERGE_TEST(name) cmocka_unit_test_setup(name, start_empty)

int main(void) {
    const struct CMUnitTest tests[] = {
        MERGE_TEST(a_score_file_that_comes_late_is_merged_once_and_the_earlier_one_kept),
        MERGE_TEST(a_full_disk_at_the_first_copy_loses_nothing),
        MERGE_TEST(a_later_version_adds_only_what_is_new_while_both_are_played),
        MERGE_TEST(many_versions_of_a_folder_leave_a_short_ledger),
        MERGE_TEST(two_folders_add_up_and_what_they_began_with_counts_once),
        MERGE_TEST(copies_that_parted_unseen_never_count_their_past_twice),
        MERGE_TEST(our_file_comes_back_from_the_original_without_its_ledger),
        MERGE_TEST(an_export_goes_home_or_to_another_device_and_back),
        MERGE_TEST(a_file_that_the_first_release_copied_in_is_not_counted_again),
        PLAYERS_TESTS(MERGE_TEST, a_players_file_arrives_whole),
        MERGE_TEST(a_damaged_file_is_named_once_and_its_backups_are_taken),
        MERGE_TEST(a_damaged_ledger_costs_neither_side_a_record),
        MERGE_TEST(a_wrong_import_is_undone_from_the_bin_and_can_be_redone),
        MERGE_TEST(every_different_replay_comes_once_and_a_deleted_one_stays_deleted),
        MERGE_TEST(options_come_from_a_folder_only_at_first_and_swap_through_the_bin),
        MERGE_TEST(a_restore_keeps_the_order_of_the_bin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
