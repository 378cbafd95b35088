#include "saves/rig.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/util.h"
#include "saves/fingerprints.h"
#include "saves/records.h"
#include "scenes/title/visit.h"

static Profile profile;

static Ranking *ranking_of(const Score *score, int game) {
    return (Ranking *)&score->rankings[game % DIFFICULTY_COUNT][game % 7];
}

void rig_play_games(Score *score, int game) {
    if (game % 4)
        ranking_insert(ranking_of(score, game),
                       &(HighScore){.score = 1000000 + (uint32_t)game, .name = "PLAYER"});
    score->cards[0].story.attempts[ALL_SHOTS]++;
    score->cards[game].practice.captures[ALL_SHOTS]++;
    score->cards[game].practice.best_bonus[ALL_SHOTS] = (uint32_t)game;
    score->clears[game % SHOT_TYPE_COUNT].with_continues[0] |= (uint16_t)(1 << game % 16);
    score->statistics.total.plays++;
    duration_add_frames(&score->statistics.play_time, 60);
}

bool rig_holds(const Score *score, int game) {
    return score->cards[game].practice.best_bonus[ALL_SHOTS];
}

int rig_count_games(const Score *score) {
    int count = 0;
    for (int game = 1; game <= RIG_GAMES; game++) {
        bool held = rig_holds(score, game);
        const Ranking *ranking = ranking_of(score, game);
        int listed = 0;
        for (int place = 0; place < ranking->count; place++)
            listed += ranking->entries[place].score == 1000000U + (uint32_t)game;
        assert_int_equal(listed, held && game % 4);
        assert_int_equal(score->cards[game].practice.captures[ALL_SHOTS], held);
        assert_true(!held ||
                    score->clears[game % SHOT_TYPE_COUNT].with_continues[0] >> game % 16 & 1);
        count += held;
    }
    const Duration *time = &score->statistics.play_time;
    assert_int_equal(score->cards[0].story.attempts[ALL_SHOTS], count);
    assert_int_equal(score->statistics.total.plays, count);
    assert_int_equal(time->minutes * 60 + time->seconds, count);
    return count;
}

void rig_put_original(MemoryStorage *folder, const char *path, const Score *score) {
    static Score plain;
    Buffer file = {0};
    plain = *score;
    plain.foreign_chunks = (Buffer){0};
    score_write(&plain, 7, 9, &file);
    memory_storage_put(folder, path, buffer_bytes(&file));
    buffer_free(&file);
}

void rig_put_games(MemoryStorage *folder, const char *path, int first, int last) {
    static Score score;
    score_init(&score);
    for (int game = first; game <= last; game++)
        rig_play_games(&score, game);
    rig_put_original(folder, path, &score);
}

Buffer rig_replay(int number) {
    static Buffer made[RIG_GAMES + 1];
    char name[16];
    (void)snprintf(name, sizeof name, "R%d", number);
    if (!made[number].size)
        made[number] = visit_make_replay(name, REPLAY_NO_SPELL_CARD, 0);
    return made[number];
}

void rig_put_replay(MemoryStorage *folder, const char *path, int number) {
    Buffer file = rig_replay(number);
    memory_storage_put(folder, path, buffer_bytes(&file));
}

int rig_copies(const Storage *storage, const char *folder, int number) {
    Buffer file = rig_replay(number);
    SaveNames found;
    Error error;
    int copies = 0;
    assert_true(names_list(&storage->files, folder, ".rpy", &found, &error));
    for (int i = 0; i < found.count; i++)
        copies += source_holds(&storage->files, path_in(folder, found.names[i].text).text,
                               buffer_bytes(&file));
    free(found.names);
    return copies;
}

static ScoreReport load(const Storage *storage, const char *date) {
    profile_free(&profile);
    memset(&profile, 0, sizeof profile);
    return profile_load(&profile, storage, date);
}

ScoreReport rig_launch(const Storage *storage) {
    return load(storage, "260101");
}

bool rig_play_session(const Storage *storage, int game) {
    Error error;
    rig_launch(storage);
    rig_play_games(&profile.score, game);
    return profile_save_score(&profile, &error);
}

const Score *rig_stored(const Storage *storage) {
    FaultyStorage unchanged;
    faulty_storage_open(&unchanged, storage);
    unchanged.failing_writes = UINT32_MAX;
    load(&unchanged.storage, NULL);
    return &profile.score;
}

int rig_stored_games(const Storage *storage) {
    return rig_count_games(rig_stored(storage));
}

MergeReport rig_merge(const Storage *storage, MemoryStorage *source, MergeKind kind) {
    FileSource files = memory_storage_source(source);
    return saves_merge(storage, &files, kind);
}

void rig_export(const Storage *storage, MemoryStorage *copy) {
    static const char *const FOLDERS[] = {"", REPLAY_FOLDER, SNAPSHOT_FOLDER, BACKUP_FOLDER,
                                          BIN_FOLDER};
    memory_storage_close(copy);
    memory_storage_open(copy);
    Buffer file = {0};
    Error error;
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        SaveNames found;
        assert_true(names_list(&storage->files, FOLDERS[i], "", &found, &error));
        for (int j = 0; j < found.count; j++) {
            SaveName path = path_in(FOLDERS[i], found.names[j].text);
            assert_int_equal(source_read(&storage->files, path.text, &file, &error), READ_DONE);
            memory_storage_put(copy, path.text, buffer_bytes(&file));
        }
        free(found.names);
    }
    buffer_free(&file);
}

static bool works_on(FaultyStorage *faulty, const char *path, Error *error) {
    if (faulty->calls_to_live == 0)
        return error_set(error, "killed");
    faulty->calls_to_live -= faulty->calls_to_live > 0;
    return !faulty->stuck || strcmp(faulty->stuck, path) != 0 || error_set(error, "stuck");
}

static ReadResult read_file(void *context, const char *path, Buffer *out, Error *error) {
    const FileSource *files = &((FaultyStorage *)context)->inner->files;
    return works_on(context, path, error) ? files->read(files->context, path, out, error)
                                          : READ_FAILED;
}

static bool list_files(void *context, const char *folder, VisitFile *each, void *user,
                       Error *error) {
    const FileSource *files = &((FaultyStorage *)context)->inner->files;
    return works_on(context, folder, error) &&
           files->list(files->context, folder, each, user, error);
}

static bool write_file(void *context, const char *path, Bytes contents, Error *error) {
    FaultyStorage *faulty = context;
    bool fails = faulty->failing_writes & 1;
    faulty->failing_writes = faulty->failing_writes >> 1 | (uint32_t)fails << 31;
    return works_on(faulty, "", error) &&
           (fails ? error_set(error, "%s: full", path)
                  : storage_write(faulty->inner, path, contents, error));
}

static bool move_file(void *context, const char *from, const char *to, Error *error) {
    return works_on(context, from, error) &&
           storage_move(((FaultyStorage *)context)->inner, from, to, error);
}

static bool remove_file(void *context, const char *path, Error *error) {
    return works_on(context, path, error) &&
           storage_remove(((FaultyStorage *)context)->inner, path, error);
}

const Storage *faulty_storage_open(FaultyStorage *faulty, const Storage *inner) {
    *faulty = (FaultyStorage){
        .storage = {{faulty, read_file, list_files},
                    write_file,
                    move_file,
                    remove_file,
                    NULL,
                    inner->place},
        .inner = inner,
        .calls_to_live = -1,
    };
    return &faulty->storage;
}
