#include "saves/kept_runs.h"

#include <stdio.h>

#include "formats/cp932.h"
#include "formats/replay.h"
#include "saves/merge.h"
#include "support/memory_storage.h"
#include "support/test.h"

static void put_run(MemoryStorage *saves, const char *path, KeptNotes kept, bool cleared) {
    static const uint8_t STILL[20];
    ReplayDraft draft = {.info.spell_card = REPLAY_NO_SPELL_CARD,
                         .stages[0] = {.inputs = {STILL, sizeof STILL}, .rates = {STILL, 2}},
                         .notes.cleared = cleared,
                         .kept = kept};
    draft.kept.present = true;
    Buffer file = {0};
    replay_write(&draft, &file);
    memory_storage_put(saves, path, buffer_bytes(&file));
    buffer_free(&file);
}

static KeptNotes notes_of(MemoryStorage *saves, const char *path) {
    Replay replay;
    Error error;
    assert_true(replay_read(&replay, buffer_bytes(memory_storage_find(saves, path)), &error));
    KeptNotes kept = replay.kept;
    replay_free(&replay);
    return kept;
}

static SaveName numbered(int number, const char *ending) {
    SaveName path = {0};
    (void)snprintf(path.text, sizeof path.text, "run/%04d%s", number, ending);
    return path;
}

TEST(the_latest_stay_and_so_do_clears_bests_stars_and_what_cannot_be_read) {
    enum { OLD = 8 };
    static Profile profile;
    MemoryStorage saves;
    Error error;
    memory_storage_open(&saves);
    profile.storage = &saves.storage;
    for (int i = 0; i < OLD + LATEST_RUNS_KEPT; i++) {
        put_run(&saves, numbered(i, ".rpy").text, (KeptNotes){.is_best = i == 1}, i == 2);
        put_run(&saves, numbered(1000 + i, "-practice.rpy").text, (KeptNotes){0}, false);
    }
    assert_true(star_set(&profile, star_name("run/0003.rpy", 0).text, true, &error));
    memory_storage_put(&saves, "run/0004.rpy", text_bytes("torn"));
    assert_true(star_set(&profile, star_name("run/0005.rpy", 0).text, true, &error));
    assert_true(star_set(&profile, star_name("run/0005.rpy", 0).text, false, &error));
    assert_true(kept_runs_trim(&profile, &error));
    for (int i = 0; i < OLD + LATEST_RUNS_KEPT; i++) {
        assert_int_equal(memory_storage_find(&saves, numbered(i, ".rpy").text) != NULL,
                         i >= OLD || (i >= 1 && i <= 4));
        assert_int_equal(memory_storage_find(&saves, numbered(1000 + i, "-practice.rpy").text) !=
                             NULL,
                         i >= OLD);
    }
    memory_storage_close(&saves);
}

TEST(a_restore_takes_runs_and_stars_keeps_the_longer_copy_and_offers_nothing) {
    MemoryStorage ours;
    MemoryStorage theirs;
    memory_storage_open(&ours);
    memory_storage_open(&theirs);
    put_run(&ours, "run/a.rpy", (KeptNotes){.frames = 10}, false);
    put_run(&ours, "run/b.rpy", (KeptNotes){.frames = 30}, false);
    KeptNotes notes = {.frames = 20, .pauses = 3, .speed_loss = 1.2F, .captured[221] = 2};
    put_run(&theirs, "run/a.rpy", notes, false);
    put_run(&theirs, "run/b.rpy", notes, false);
    put_run(&theirs, "run/c.rpy", notes, false);
    memory_storage_put(&theirs, "star/c.rpy.star", text_bytes("star 1\n"));
    memory_storage_put(&theirs, ".continue", text_bytes("continue 1 c.rpy"));
    FileSource source = memory_storage_source(&theirs);
    assert_int_equal(saves_merge(&ours.storage, &source, MERGE_RESTORE).counts.added, 2);
    assert_int_equal(saves_merge(&ours.storage, &source, MERGE_RESTORE).counts.added, 0);
    assert_int_equal(notes_of(&ours, "run/a.rpy").frames, 20);
    assert_int_equal(notes_of(&ours, "run/b.rpy").frames, 30);
    KeptNotes read = notes_of(&ours, "run/c.rpy");
    assert_true(read.pauses == 3 && read.speed_loss == 1.2F && read.captured[221] == 2);
    assert_non_null(memory_storage_find(&ours, "star/c.rpy.star"));
    assert_null(memory_storage_find(&ours, ".continue"));
    memory_storage_close(&ours);
    memory_storage_close(&theirs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_latest_stay_and_so_do_clears_bests_stars_and_what_cannot_be_read),
        cmocka_unit_test(a_restore_takes_runs_and_stars_keeps_the_longer_copy_and_offers_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
