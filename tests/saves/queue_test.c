#include "saves/queue.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

#include "base/clock.h"
#include "saves/fingerprints.h"
#include "saves/rig.h"

// A disk whose writes wait while the test holds its gate.
static MemoryStorage memory;
static Storage disk;
static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
static const char *_Atomic refused; // the start of the paths that cannot be written
static atomic_int writes;
static SaveQueue *queue;
static Profile profile;
static Error error;

static bool write_slowly(void *context, const char *path, Bytes contents, Error *failure) {
    pthread_mutex_lock(&gate);
    pthread_mutex_unlock(&gate);
    const char *start = refused;
    if (start && strncmp(path, start, strlen(start)) == 0)
        return error_set(failure, "%s: full", path);
    writes++;
    return memory.storage.write(context, path, contents, failure);
}

static int start(__attribute__((unused)) void **state) {
    memory_storage_close(&memory);
    memory_storage_open(&memory);
    disk = memory.storage;
    disk.write = write_slowly;
    refused = NULL;
    writes = 0;
    queue = save_queue_start(&disk, 0.01);
    profile_free(&profile);
    profile_load(&profile, save_queue_storage(queue), NULL);
    return 0;
}

static void expect_news(const char *trouble) {
    for (double end = clock_seconds() + 60; !save_queue_take_news(queue, &error);) {
        assert_true(clock_seconds() < end);
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    assert_string_equal(error.message, trouble);
}

static void save_replay(int number) {
    Buffer replay = rig_replay(number);
    assert_true(profile_replace(&profile, "replay/th8_01.rpy", buffer_bytes(&replay), &error));
}

TEST(asking_returns_while_the_disk_is_stuck_and_only_the_last_score_is_written) {
    for (int i = 0; i < RANKING_COUNT * RANKING_LENGTH; i++)
        ranking_insert(&profile.score.rankings[i % 5][i / 5 % 12], &(HighScore){.score = 1});
    pthread_mutex_lock(&gate);
    double quickest = INFINITY;
    for (int game = 1; game <= 50; game++) {
        rig_play_games(&profile.score, game);
        double before = clock_seconds();
        assert_true(profile_save_score(&profile, &error));
        quickest = fmin(quickest, clock_seconds() - before);
    }
    pthread_mutex_unlock(&gate);
    print_message("Asking to save full rankings took %.0f microseconds\n", quickest * 1e6);
    assert_true(save_queue_finish(queue, &error));
    assert_in_range(writes, 2, 4);
    assert_int_equal(rig_stored_games(&memory.storage), 50);
}

TEST(waiting_files_can_be_read_and_each_replaced_one_reaches_the_bin) {
    pthread_mutex_lock(&gate);
    for (int number = 1; number <= 3; number++)
        save_replay(number);
    assert_int_equal(rig_copies(profile.storage, "replay", 3), 1);
    pthread_mutex_unlock(&gate);
    assert_true(save_queue_finish(queue, &error));
    assert_int_equal(rig_copies(&disk, "replay", 3), 1);
    assert_int_equal(rig_copies(&disk, "bin", 1) + rig_copies(&disk, "bin", 2), 2);
}

TEST(a_failure_is_told_once_holds_up_nothing_and_is_withdrawn) {
    refused = "th08.cfg";
    assert_true(profile_save_config(&profile, &error));
    expect_news("th08.cfg: full");
    assert_true(profile_save_config(&profile, &error));
    save_replay(1);
    while (!writes)
        assert_false(save_queue_take_news(queue, &error));
    refused = NULL;
    expect_news("");
    assert_non_null(memory_storage_find(&memory, "th08.cfg"));
    assert_true(save_queue_finish(queue, &error));
}

TEST(a_failure_at_the_end_is_reported) {
    refused = "score";
    assert_true(profile_save_score(&profile, &error));
    save_replay(1);
    assert_false(save_queue_finish(queue, &error));
    assert_string_equal(error.message, "score.dat: full");
    assert_int_equal(rig_copies(&disk, "replay", 1), 1);
}

TEST(a_replay_that_cannot_replace_another_is_left_beside_it_at_the_end) {
    refused = "bin/";
    save_replay(1);
    save_replay(2);
    assert_false(save_queue_finish(queue, &error));
    assert_int_equal(rig_copies(&disk, "replay", 1), 1);
    assert_int_equal(rig_copies(&disk, "replay", 2), 1);
}

#define QUEUE_TEST(name) cmocka_unit_test_setup(name, start)

int main(void) {
    const struct CMUnitTest tests[] = {
        QUEUE_TEST(asking_returns_while_the_disk_is_stuck_and_only_the_last_score_is_written),
        QUEUE_TEST(waiting_files_can_be_read_and_each_replaced_one_reaches_the_bin),
        QUEUE_TEST(a_failure_is_told_once_holds_up_nothing_and_is_withdrawn),
        QUEUE_TEST(a_failure_at_the_end_is_reported),
        QUEUE_TEST(a_replay_that_cannot_replace_another_is_left_beside_it_at_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
