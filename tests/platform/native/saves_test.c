#include "disk/files.h"
#include "platform/native/paths.h"
#include "platform/native/save_folder.h"
#include "platform/native/save_import.h"
#include "support/test.h"

#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static char *scratch;
static SaveFolder *saves;
static const Storage *storage;
static Error error;

static Bytes text_bytes(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static void open_profile(const char *profile) {
    save_folder_close(saves);
    saves = save_folder_open("セーブ data", profile, &error);
    assert_non_null(saves);
    storage = save_folder_storage(saves);
}

// Each test runs in an empty working folder.
static int enter_scratch(__attribute__((unused)) void **state) {
    scratch = mkdtemp(path_join(BUILD_ROOT, "saves-XXXXXX"));
    assert_int_equal(chdir(scratch), 0);
    open_profile("th08");
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static int leave_scratch(__attribute__((unused)) void **state) {
    save_folder_close(saves);
    saves = NULL;
    int status = chdir(PROJECT_ROOT) || nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(scratch);
    return status;
}

static void put_file(const char *path, const char *text) {
    char *folder = path_parent(path);
    assert_true(folder_create(folder, &error) && file_write(path, text_bytes(text), &error));
    free(folder);
}

static void save(const char *path, const char *text) {
    assert_true(storage->write(storage->context, path, text_bytes(text), &error));
}

// NULL expects no file.
static void expect_save(const char *path, const char *text) {
    Buffer contents = {0};
    assert_int_equal(storage->read(storage->context, path, &contents), text != NULL);
    buffer_u8(&contents, 0);
    assert_string_equal(contents.data, text ? text : "");
    buffer_free(&contents);
}

static void add_name(void *names, const char *name) {
    buffer_printf(names, "%s;", name);
}

static void expect_names(const char *folder, const char *expected) {
    Buffer names = {0};
    storage->list(storage->context, folder, add_name, &names);
    buffer_u8(&names, 0);
    assert_string_equal(names.data, expected);
    buffer_free(&names);
}

TEST(saves_are_written_listed_and_removed_in_their_own_profile) {
    save("replay/th8_02.rpy", "two");
    save("replay/th8_01.rpy", "first");
    save("replay/th8_01.rpy", "one");
    save("score.dat", "");
    expect_names("replay", "th8_01.rpy;th8_02.rpy;");
    expect_names("", "score.dat;");
    storage->remove(storage->context, "replay/th8_02.rpy");

    open_profile("free");
    expect_names("replay", "");
    expect_save("score.dat", NULL);
    open_profile("th08");
    expect_save("replay/th8_01.rpy", "one");
    expect_save("replay/th8_02.rpy", NULL);
}

TEST(a_failed_write_names_the_file_and_keeps_the_old_one) {
    save("score.dat", "old");
    assert_int_equal(symlink("/dev/full", "セーブ data/th08/.unfinished"), 0);
    assert_false(storage->write(storage->context, "score.dat", text_bytes("new"), &error));
    assert_string_equal(error.message, "セーブ data/th08/score.dat: No space left on device.");
    expect_save("score.dat", "old");
}

TEST(an_unreadable_save_is_set_aside_rather_than_replaced) {
    save("score.dat", "too large");
    assert_int_equal(truncate("セーブ data/th08/score.dat", 100 << 20), 0);
    expect_save("score.dat", NULL);
    expect_names("", "score.dat.unreadable-1;");
}

enum { VERSION_SIZE = 1 << 20 };

// Version `letter` of the file is that letter throughout, and has a length of its own.
static void save_version(uint8_t letter) {
    static uint8_t contents[VERSION_SIZE + 256];
    memset(contents, letter, sizeof contents);
    storage->write(storage->context, "score.dat", (Bytes){contents, VERSION_SIZE + letter}, &error);
}

static void save_until_killed(void) {
    alarm(60); // in case the test itself is stopped
    for (uint8_t letter = 1;; letter++) {
        save_version(letter);
    }
}

TEST(a_kill_in_the_middle_of_saving_leaves_a_whole_file_20_times_of_20) {
    save_version(0);
    int caught_writing = 0;
    for (int kills = 0; caught_writing < 20; kills++) {
        assert_true(kills < 1000);
        unlink("セーブ data/th08/.unfinished");
        pid_t writer = fork();
        assert_true(writer >= 0);
        if (writer == 0) {
            save_until_killed();
        }
        nanosleep(&(struct timespec){.tv_nsec = 2000000 + kills % 20 * 1300000L}, NULL);
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        caught_writing += access("セーブ data/th08/.unfinished", F_OK) == 0;

        Buffer found = test_read_file("セーブ data/th08/score.dat");
        assert_true(found.size > 0);
        assert_int_equal(found.size, VERSION_SIZE + found.data[0]);
        assert_memory_equal(found.data, found.data + 1, found.size - 1);
        buffer_free(&found);
        expect_names("", "score.dat;");
    }
}

TEST(saves_from_a_newer_release_are_left_alone) {
    put_file("newer/th08/.version", "2\n");
    assert_null(save_folder_open("newer", "th08", &error));
    assert_non_null(strstr(error.message, "newer release"));
}

TEST(a_game_folders_saves_are_copied_once_in_any_letter_case) {
    put_file("game/SCORE.DAT", "scores");
    put_file("game/th08.cfg", "their options");
    put_file("game/Replay/TH8_01.RPY", "replay");
    put_file("game/Replay/notes.txt", "stray");
    put_file("game/backup/score_1.040815.bak", "backup");
    put_file("game/th08.dat", "archive");
    save("th08.cfg", "our options");
    assert_true(save_import_once(storage, "game", &error));
    expect_names("", "score.dat;th08.cfg;");
    expect_names("replay", "th8_01.rpy;");
    expect_save("score.dat", "scores");
    expect_save("th08.cfg", "our options");
    expect_save("backup/score_1.040815.bak", "backup");

    put_file("gam/replay/th8_05.rpy", "another folder's");
    storage->remove(storage->context, "replay/th8_01.rpy");
    assert_true(save_import_once(storage, "gam", &error));
    assert_true(save_import_once(storage, "./game/", &error));
    expect_names("replay", "th8_05.rpy;");
}

TEST(a_copy_that_fails_is_tried_again) {
    put_file("game/score.dat", "scores");
    put_file("game/th08.cfg", "options");
    assert_int_equal(truncate("game/score.dat", 100 << 20), 0);
    assert_false(save_import_once(storage, "game", &error));
    expect_names("", "th08.cfg;");
    assert_int_equal(truncate("game/score.dat", 6), 0);
    assert_true(save_import_once(storage, "game", &error));
    expect_save("score.dat", "scores");
}

TEST(a_path_is_inside_a_folder_through_links_and_before_it_exists) {
    put_file("game/th08.dat", "");
    put_file("game2/th08.dat", "");
    assert_int_equal(symlink("game", "link"), 0);
    assert_true(path_is_inside("link/new/saves", "game"));
    assert_true(path_is_inside("game", "link/"));
    assert_false(path_is_inside("game2/saves", "game"));
    assert_false(path_is_inside("saves", "game"));
}

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, enter_scratch, leave_scratch)

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(saves_are_written_listed_and_removed_in_their_own_profile),
        SCRATCH_TEST(a_failed_write_names_the_file_and_keeps_the_old_one),
        SCRATCH_TEST(an_unreadable_save_is_set_aside_rather_than_replaced),
        SCRATCH_TEST(a_kill_in_the_middle_of_saving_leaves_a_whole_file_20_times_of_20),
        SCRATCH_TEST(saves_from_a_newer_release_are_left_alone),
        SCRATCH_TEST(a_game_folders_saves_are_copied_once_in_any_letter_case),
        SCRATCH_TEST(a_copy_that_fails_is_tried_again),
        SCRATCH_TEST(a_path_is_inside_a_folder_through_links_and_before_it_exists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
