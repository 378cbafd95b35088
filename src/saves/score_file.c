#include "saves/score_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "formats/score_container.h"
#include "saves/bin.h"
#include "saves/score_merge.h"

#define LATEST_PATH BACKUP_FOLDER "/" LATEST_BACKUP
#define DAMAGED_PREFIX "score_damaged_"

// Dated backups are "score_N.yymmdd.bak", the newest with N = 1.
enum { BACKUP_COUNT = 5, BACKUP_RANK_AT = sizeof "score_" - 1 };

typedef struct Loading {
    const Storage *storage;
    SaveNames backups;
    bool listed; // without the list, no name in the backups' folder is known to be free
    Score scratch;
} Loading;

static void loading_free(Loading *loading) {
    score_free(&loading->scratch);
    free(loading->backups.names);
    free(loading);
}

static ReadResult read_score(const Storage *storage, const char *path, Score *score, Buffer *file) {
    Error ignored;
    ReadResult result = source_read(&storage->files, path, file, &ignored);
    score_free(score);
    if (result != READ_DONE)
        score_init(score);
    return result == READ_DONE && !score_read(score, buffer_bytes(file), &ignored) ? READ_FAILED
                                                                                   : result;
}

// Into `scratch`.
static ReadResult read_backup(Loading *loading, const char *name) {
    Buffer file = {0};
    ReadResult result =
        read_score(loading->storage, path_in(BACKUP_FOLDER, name).text, &loading->scratch, &file);
    buffer_free(&file);
    return result;
}

static bool set_aside(Loading *loading, const char *path, SaveName *aside) {
    SavePath name;
    int number = 1;
    do
        (void)snprintf(name, sizeof name, DAMAGED_PREFIX "%d.dat", number++);
    while (names_find(&loading->backups, name));
    Error ignored;
    *aside = path_in(BACKUP_FOLDER, name);
    if (!loading->listed || !storage_move(loading->storage, path, aside->text, &ignored)) {
        *aside = path_in("", path);
        return false;
    }
    names_add(&loading->backups, name, 0);
    return true;
}

// The first release for Linux left an unreadable file beside its place.
static void gather_strays(Loading *loading) {
    static const char PREFIX[] = SCORE_PATH ".unreadable-";
    SaveNames top;
    SaveName aside;
    Error ignored;
    names_list(&loading->storage->files, "", "", &top, &ignored);
    for (int i = 0; i < top.count; i++)
        if (strncmp(top.names[i].text, PREFIX, strlen(PREFIX)) == 0)
            set_aside(loading, top.names[i].text, &aside);
    free(top.names);
}

bool backup_holds_records(const char *name) {
    return name_ends_with(name, ".bak") || strcmp(name, LATEST_BACKUP) == 0 ||
           strncmp(name, DAMAGED_PREFIX, strlen(DAMAGED_PREFIX)) == 0;
}

// Those with a ledger, or those without: the oldest first, as each tells where later ones began.
static bool merge_backups(Loading *loading, Score *score, bool with_ledger) {
    bool changed = false;
    for (int i = loading->backups.count - 1; i >= 0; i--) {
        const char *name = loading->backups.names[i].text;
        if (backup_holds_records(name) && read_backup(loading, name) == READ_DONE &&
            score_has_ledger(&loading->scratch) == with_ledger)
            changed |= score_merge(score, &loading->scratch);
    }
    return changed;
}

// Counts that have been elsewhere, or may have been set back, must not go on under their old id.
static bool move_in(Loading *loading, Score *score) {
    const size_t size = offsetof(Score, foreign_chunks);
    uint8_t *before = memcpy(memory_allocate(1, size), score, size);
    Score *all = memory_allocate(1, sizeof *all);
    score_init(all);
    score_move_in(all, NULL, loading->storage->place);
    bool has_ledger = score_has_ledger(score);
    if (has_ledger)
        score_merge(all, score);
    merge_backups(loading, all, true);
    merge_backups(loading, all, false);
    if (!has_ledger)
        score_merge(all, score);
    score_move_in(score, all, loading->storage->place);
    score_merge(score, all);
    bool changed = memcmp(before, (const uint8_t *)score, size) != 0;
    score_free(all);
    free(all);
    free(before);
    return changed;
}

static int backup_rank(const char *name) {
    bool dated = name_ends_with(name, ".bak") && strncasecmp(name, "score_", BACKUP_RANK_AT) == 0;
    int rank = dated ? name[BACKUP_RANK_AT] - '0' : -1;
    return rank <= BACKUP_COUNT ? rank : -1;
}

// Its records have been merged in, so only a high score that was pushed out can be its alone.
static bool retire(Loading *loading, Score *score, const char *name) {
    SaveName path = path_in(BACKUP_FOLDER, name);
    Error ignored;
    SaveName entry;
    return read_backup(loading, name) == READ_DONE && !score_merge(score, &loading->scratch) &&
                   score_lists_high_scores_of(score, &loading->scratch)
               ? storage_remove(loading->storage, path.text, &ignored)
               : bin_move(loading->storage, path.text, &entry, &ignored);
}

static bool age(Loading *loading, const char *name) {
    SaveName older = path_in(BACKUP_FOLDER, name);
    older.text[sizeof BACKUP_FOLDER + BACKUP_RANK_AT]++;
    Error ignored;
    return storage_move(loading->storage, path_in(BACKUP_FOLDER, name).text, older.text, &ignored);
}

// The new one is written first, with rank 0. A failure is left for the first save to report.
static void back_up(Loading *loading, Score *score, Bytes file, const char *date) {
    const SaveNames *backups = &loading->backups;
    for (int i = 0; i < backups->count; i++)
        if (backup_rank(backups->names[i].text) == 1 &&
            source_holds(&loading->storage->files,
                         path_in(BACKUP_FOLDER, backups->names[i].text).text, file))
            return;
    SavePath fresh;
    (void)snprintf(fresh, sizeof fresh, "score_0.%s.bak", date);
    Error ignored;
    bool going = loading->listed &&
                 bin_replace(loading->storage, path_in(BACKUP_FOLDER, fresh).text, file, &ignored);
    for (int i = backups->count - 1; going && i >= 0; i--) {
        const char *name = backups->names[i].text;
        if (backup_rank(name) == BACKUP_COUNT)
            going = retire(loading, score, name);
        else if (backup_rank(name) >= 0 && strcmp(name, fresh) != 0)
            going = age(loading, name);
    }
    if (going)
        age(loading, fresh);
}

ScoreReport score_file_load(ScoreFile *file, Score *score, const Storage *storage,
                            const char *date) {
    Loading *loading = memory_allocate(1, sizeof *loading);
    ScoreReport report = {0};
    Buffer bytes = {0};
    Error ignored;
    SaveName aside;
    loading->storage = storage;
    loading->listed = names_list(&storage->files, BACKUP_FOLDER, "", &loading->backups, &ignored);
    gather_strays(loading);
    ReadResult result = read_score(storage, SCORE_PATH, score, &bytes);
    file->is_protected =
        result == READ_FAILED && !set_aside(loading, SCORE_PATH, &report.set_aside);
    ReadResult latest = read_backup(loading, LATEST_BACKUP);
    if (latest == READ_DONE && !names_find(&loading->backups, LATEST_BACKUP))
        names_add(&loading->backups, LATEST_BACKUP, 0);
    file->latest_is_protected = latest == READ_FAILED && !set_aside(loading, LATEST_PATH, &aside);

    if (score_is_at_home(score, storage->place)) {
        report.restored = merge_backups(loading, score, true);
        report.restored |= merge_backups(loading, score, false);
    } else {
        report.restored = move_in(loading, score);
    }
    if (result == READ_FAILED)
        report.state = SCORE_DAMAGED;
    else if (report.restored)
        report.state = result == READ_MISSING ? SCORE_MISSING : SCORE_BEHIND;
    else if (result == READ_DONE && date)
        back_up(loading, score, buffer_bytes(&bytes), date);
    if (report.state == SCORE_BEHIND)
        bin_keep(storage, SCORE_PATH, &ignored);
    if (report.state != SCORE_WHOLE)
        score_file_save(file, score, storage, &ignored);

    buffer_free(&bytes);
    loading_free(loading);
    return report;
}

static bool bin_backups_ahead_of(Loading *loading, const Score *score, Error *error) {
    Score *trial = memory_allocate(1, sizeof *trial);
    bool binned = true;
    for (int i = 0; binned && i < loading->backups.count; i++) {
        const char *name = loading->backups.names[i].text;
        if (!backup_holds_records(name) || read_backup(loading, name) != READ_DONE)
            continue;
        *trial = *score;
        trial->foreign_chunks = (Buffer){0};
        buffer_append(&trial->foreign_chunks, score->foreign_chunks.data,
                      score->foreign_chunks.size);
        SaveName entry;
        binned = !score_merge(trial, &loading->scratch) ||
                 bin_move(loading->storage, path_in(BACKUP_FOLDER, name).text, &entry, error);
        score_free(trial);
    }
    free(trial);
    return binned;
}

bool score_file_go_back(const Storage *storage, Bytes file, Error *error) {
    Loading *loading = memory_allocate(1, sizeof *loading);
    Score *score = memory_allocate(1, sizeof *score);
    loading->storage = storage;
    bool done = score_read(score, file, error);
    move_in(loading, score); // with no backups listed yet
    done = done && names_list(&storage->files, BACKUP_FOLDER, "", &loading->backups, error) &&
           bin_keep(storage, SCORE_PATH, error) && bin_backups_ahead_of(loading, score, error) &&
           score_file_save(&(ScoreFile){0}, score, storage, error);
    score_free(score);
    free(score);
    loading_free(loading);
    return done;
}

static bool wrap_and_write(const Storage *storage, const char *path, Bytes chunks, Error *error) {
    Buffer file = {0};
    score_wrap(chunks, 0, 0, &file);
    bool written = storage_write(storage, path, buffer_bytes(&file), error);
    buffer_free(&file);
    return written;
}

static bool write_with_backup(const Storage *storage, const char *path, Bytes chunks,
                              Error *error) {
    Buffer file = {0};
    Error ignored; // The records are saved without it.
    score_wrap(chunks, 0, 0, &file);
    bool written = storage_write(storage, path, buffer_bytes(&file), error);
    if (written)
        storage_write(storage, LATEST_PATH, buffer_bytes(&file), &ignored);
    buffer_free(&file);
    return written;
}

bool score_file_save(const ScoreFile *file, const Score *score, const Storage *storage,
                     Error *error) {
    if (file->is_protected && file->latest_is_protected)
        return error_set(error, "the earlier " SCORE_PATH " can be neither read nor set aside");
    Buffer chunks = {0};
    score_write_chunks(score, &chunks);
    SaveJob job = {
        .carry_out =
            file->is_protected || file->latest_is_protected ? wrap_and_write : write_with_backup,
        .path = file->is_protected ? LATEST_PATH : SCORE_PATH,
        .contents = buffer_bytes(&chunks),
        .supersedes = true,
    };
    bool saved = storage_submit(storage, job, error);
    buffer_free(&chunks);
    return saved;
}
