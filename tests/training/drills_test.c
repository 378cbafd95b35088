#include "training/drills.h"

#include <stdlib.h>

#include "saves/drill_store.h"
#include "saves/merge.h"
#include "support/memory_storage.h"
#include "support/test.h"
#include "training/weakest.h"

typedef struct Device {
    MemoryStorage saves;
    Profile profile;
    Drills drills;
} Device;

static Device home, away;
static Error error;

static const DrillStart CARD = {.difficulty = DIFFICULTY_LUNATIC,
                                .kind = SECTION_CARD,
                                .phase = 9,
                                .number = 1,
                                .speed_percent = 100};

static void reload(Device *device) {
    drills_free(&device->drills);
    assert_int_equal(drills_load(&device->drills, &device->profile), 0);
}

static int set_up(__attribute__((unused)) void **state) {
    for (Device *device = &home; device; device = device == &home ? &away : NULL) {
        memset(device, 0, sizeof *device);
        memory_storage_open(&device->saves);
        device->profile.storage = &device->saves.storage;
        reload(device);
    }
    return 0;
}

static int tear_down(__attribute__((unused)) void **state) {
    for (Device *device = &home; device; device = device == &home ? &away : NULL) {
        drills_free(&device->drills);
        memory_storage_close(&device->saves);
    }
    return 0;
}

// A letter for each attempt: c is a capture and h a hit.
static void play(Device *device, const DrillStart *start, const char *outcomes) {
    for (const char *at = outcomes; *at; at++) {
        Attempt attempt = {*at == 'c', *at == 'c', .hits = *at == 'h',
                           .score = (uint32_t)(at - outcomes)};
        assert_true(drills_note_attempt(&device->drills, start, &attempt, &(Vec2){-3.5F, 400},
                                        attempt.hits, &error));
    }
}

static MergeCounts restore(Device *into, Device *from) {
    FileSource source = memory_storage_source(&from->saves);
    MergeReport report = saves_merge(&into->saves.storage, &source, MERGE_RESTORE);
    assert_string_equal(report.failure.message, "");
    reload(into);
    return report.counts;
}

static DrillTally tally(const Device *device) {
    return drill_tally(drills_find(&device->drills, &CARD));
}

static Buffer *file_of_card(Device *device) {
    return memory_storage_find(&device->saves,
                               drill_store_path(drills_find(&device->drills, &CARD)->file.id).text);
}

TEST(counts_hits_and_the_last_start_outlast_the_program) {
    DrillStart other = CARD;
    other.speed_percent = 50;
    other.frame = 7000;
    start_values_set(&other.values, START_GAUGE, -10000);
    DrillStart comfortable = CARD;
    comfortable.retry = RETRY_ON_HIT;
    assert_true(drills_note_start(&home.drills, &comfortable, &error));
    assert_true(drills_note_start(&home.drills, &other, &error));
    play(&home, &CARD, "ccchc");
    play(&home, &comfortable, "chhhhhhc");
    play(&home, &other, "c");
    reload(&home);
    DrillTally expected = {13, 6, .streak = 1, .best_streak = 3, .best_score = 7};
    DrillTally found = tally(&home);
    assert_memory_equal(&found, &expected, sizeof found);
    assert_int_equal(drills_find(&home.drills, &CARD)->start.retry, RETRY_ON_HIT);
    assert_int_equal(drills_find(&home.drills, &CARD)->file.attempts[3].places[0][0], -3);
    assert_ptr_equal(drills_last_started(&home.drills), drills_find(&home.drills, &other));
    assert_int_equal(drills_last_started(&home.drills)->start.values.numbers[START_GAUGE], -10000);
}

// A file of version 1, spelled out. Its id comes from its start, so that may never change either.
TEST(the_first_version_of_the_file_stays_readable) {
    static const char FILE_1[] =
        "DRIL\1\0\0\0"
        "\x86\x34\xA8\x0B\x10\x3F\x36\x0C"
        "\1\0\0\0\0\0\0\0"
        "\2\0\0\0\0\0\0\0"
        "\1Heron\0"
        "shot = 0\ndifficulty = 3\nstage = 0\nkind = 2\nphase = 9\nnumber = 1\nframe = 0\n"
        "automatic_bomb = 0\nspeed = 100\ndialogue = 0\nmusic_carries_on = 1\nretry = 2\n\0"
        "\1\0\0\0"
        "\3\0\0\0\0\0\0\0"
        "\x3C\0\0\0"
        "\x09\0\0\0"
        "\1\1\0\1"
        "\xC0\0\x90\1";
    bool changed;
    assert_true(drill_store_join(&home.saves.storage,
                                 (Bytes){(const uint8_t *)FILE_1, sizeof FILE_1 - 1}, &changed,
                                 &error));
    reload(&home);
    const Drill *drill = drills_find(&home.drills, &CARD);
    assert_non_null(drill);
    assert_string_equal(drill->file.name, "Heron");
    assert_int_equal(drill->start.retry, RETRY_AT_END);
    assert_int_equal(drill->file.attempts[0].places[0][1], 400);
    assert_int_equal(drill_tally(drill).best_score, 9);
}

TEST(restores_in_any_order_neither_lose_nor_double_a_count) {
    play(&home, &CARD, "ch");
    assert_int_equal(restore(&away, &home).added, 1);
    play(&home, &CARD, "ccc");
    play(&away, &CARD, "hhhh");
    assert_true(drills_keep(&away.drills, &CARD, "Heron", true, &error));
    restore(&away, &home);
    restore(&home, &away);
    assert_int_equal(restore(&home, &away).added + restore(&away, &home).added, 0);
    assert_int_equal(tally(&home).attempts, 9);
    assert_int_equal(tally(&away).captures, 4);
    assert_string_equal(drills_find(&home.drills, &CARD)->file.name, "Heron");
}

TEST(a_file_is_imported_under_any_name) {
    play(&away, &CARD, "ch");
    play(&home, &CARD, "c");
    MemoryStorage chosen;
    memory_storage_open(&chosen);
    memory_storage_put(&chosen, "heron (1).bin", buffer_bytes(file_of_card(&away)));
    FileSource source = memory_storage_source(&chosen);
    assert_int_equal(saves_merge(&home.saves.storage, &source, MERGE_IMPORT).counts.added, 1);
    memory_storage_close(&chosen);
    reload(&home);
    assert_int_equal(tally(&home).attempts, 3);
}

TEST(a_deleted_drill_stays_in_the_bin_until_it_is_brought_back) {
    play(&home, &CARD, "ch");
    restore(&away, &home);
    assert_true(drills_delete(&home.drills, &CARD, &error));
    assert_int_equal(restore(&home, &away).left_in_bin, 1);
    assert_int_equal(home.drills.count, 0);
    play(&home, &CARD, "c");
    SaveNames bin = profile_list(&home.profile, BIN_FOLDER, "");
    assert_int_equal(bin.count, 1);
    assert_int_equal(saves_bring_back(&home.saves.storage, bin.names[0].text).counts.failed, 0);
    free(bin.names);
    reload(&home);
    assert_int_equal(tally(&home).attempts, 3);
}

TEST(a_cut_file_is_refused_and_goes_to_the_bin_before_it_is_written_over) {
    play(&home, &CARD, "chc");
    Buffer *file = file_of_card(&home);
    DrillFile read;
    for (size_t size = 0; size < file->size; size++)
        assert_false(drill_file_read(&read, (Bytes){file->data, size}, &error));
    file->size--;
    drills_free(&home.drills);
    assert_int_equal(drills_load(&home.drills, &home.profile), 1);
    play(&home, &CARD, "c");
    SaveNames bin = profile_list(&home.profile, BIN_FOLDER, DRILL_ENDING);
    assert_int_equal(bin.count, 1);
    free(bin.names);
}

TEST(the_weakest_come_from_the_history_and_from_recent_attempts) {
    Score *score = &home.profile.score;
    score->cards[9].story.attempts[SHOT_REIMU_YUKARI] = 500;
    score->cards[5].practice.attempts[SHOT_REIMU_YUKARI] = 3;
    score->cards[8].story.attempts[SHOT_REIMU_YUKARI] = 50;  // Hard
    score->cards[16].story.attempts[SHOT_MARISA_ALICE] = 50; // another team
    score->cards[20].story.attempts[SHOT_REIMU_YUKARI] = 2;
    score->cards[20].story.captures[SHOT_REIMU_YUKARI] = 2;
    DrillStart part = {.difficulty = DIFFICULTY_LUNATIC, .stage = STAGE_5, .number = 2};
    play(&home, &part, "hhc");
    Weakest weakest = weakest_find(&home.drills, score, &CARD);
    assert_int_equal(weakest.count, 3);
    assert_int_equal(weakest.list[0].start.phase, 9);
    assert_int_equal(weakest.list[1].start.phase, 5);
    assert_int_equal(weakest.list[2].start.stage, STAGE_5);
    assert_int_equal(weakest.list[2].start.speed_percent, 100);

    play(&home, &CARD, "hhhhhhhhhhhhhhhhhhhhcccccccccccccccccccc");
    assert_int_equal(weakest_find(&home.drills, score, &CARD).list[2].start.phase, 9);
}

#define DRILL_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        DRILL_TEST(counts_hits_and_the_last_start_outlast_the_program),
        DRILL_TEST(the_first_version_of_the_file_stays_readable),
        DRILL_TEST(restores_in_any_order_neither_lose_nor_double_a_count),
        DRILL_TEST(a_file_is_imported_under_any_name),
        DRILL_TEST(a_deleted_drill_stays_in_the_bin_until_it_is_brought_back),
        DRILL_TEST(a_cut_file_is_refused_and_goes_to_the_bin_before_it_is_written_over),
        DRILL_TEST(the_weakest_come_from_the_history_and_from_recent_attempts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
