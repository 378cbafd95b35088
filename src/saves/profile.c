#include "saves/profile.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"

#define SCORE_PATH "score.dat"
#define CONFIG_PATH "th08.cfg"
#define BACKUP_FOLDER "backup"

// Backups are "score_N.yymmdd.bak", the newest with N = 1.
enum { BACKUP_COUNT = 5, BACKUP_RANK_AT = sizeof "score_" - 1 };

typedef char SavePath[SAVE_PATH_SIZE];

bool profile_read(const Profile *profile, const char *path, Buffer *out) {
    out->size = 0;
    return profile->storage && profile->storage->read(profile->storage->context, path, out);
}

bool profile_write(const Profile *profile, const char *path, Bytes contents, Error *error) {
    if (!profile->storage)
        return error_set(error, "there is nowhere to keep saves");
    return profile->storage->write(profile->storage->context, path, contents, error);
}

typedef struct NameSearch {
    const char *ending;
    SaveNames found;
} NameSearch;

static void collect_name(void *user, const char *name) {
    NameSearch *search = user;
    SaveNames *found = &search->found;
    size_t length = strlen(name);
    size_t ending = strlen(search->ending);
    if (length < ending || length >= SAVE_PATH_SIZE ||
        strcasecmp(name + length - ending, search->ending) != 0)
        return;
    found->names = memory_resize(found->names, (size_t)found->count + 1, sizeof *found->names);
    memcpy(found->names[found->count++], name, length + 1);
}

static int compare_names(const void *first, const void *second) {
    return strcasecmp(first, second);
}

SaveNames profile_list(const Profile *profile, const char *folder, const char *ending) {
    NameSearch search = {.ending = ending};
    if (profile->storage)
        profile->storage->list(profile->storage->context, folder, collect_name, &search);
    if (search.found.count)
        qsort(search.found.names, (size_t)search.found.count, sizeof *search.found.names,
              compare_names);
    return search.found;
}

static void backup_path(SavePath path, const char *name) {
    (void)snprintf(path, SAVE_PATH_SIZE, BACKUP_FOLDER "/%.100s", name);
}

static int backup_rank(const char *name) {
    return strncasecmp(name, "score_", BACKUP_RANK_AT) == 0 ? name[BACKUP_RANK_AT] - '0' : 0;
}

static bool holds_the_same(const Profile *profile, const char *path, Bytes contents) {
    Buffer file = {0};
    bool same = profile_read(profile, path, &file) && file.size == contents.size &&
                (!file.size || !memcmp(file.data, contents.data, file.size));
    buffer_free(&file);
    return same;
}

// Each is copied before it is removed, so an interruption loses none.
static void age_backups(const Profile *profile, SaveNames backups) {
    Buffer file = {0};
    Error error;
    for (int i = backups.count - 1; i >= 0; i--) {
        int rank = backup_rank(backups.names[i]);
        if (rank < 1 || rank > BACKUP_COUNT)
            continue;
        SavePath path;
        SavePath older;
        backup_path(path, backups.names[i]);
        backups.names[i][BACKUP_RANK_AT]++;
        backup_path(older, backups.names[i]);
        if (rank == BACKUP_COUNT || (profile_read(profile, path, &file) &&
                                     profile_write(profile, older, buffer_bytes(&file), &error)))
            profile->storage->remove(profile->storage->context, path);
    }
    buffer_free(&file);
}

// A failure here is not reported: the first real save will meet it too.
static void back_up(const Profile *profile, Bytes file, const char *date) {
    SaveNames backups = profile_list(profile, BACKUP_FOLDER, ".bak");
    SavePath path;
    backup_path(path, backups.count ? backups.names[0] : "");
    if (!backups.count || !holds_the_same(profile, path, file)) {
        Error error;
        age_backups(profile, backups);
        (void)snprintf(path, sizeof path, BACKUP_FOLDER "/score_1.%s.bak", date);
        profile_write(profile, path, file, &error);
    }
    free(backups.names);
}

static bool set_aside(const Profile *profile, Bytes damaged, SavePath path) {
    Buffer other = {0};
    int number = 1;
    do
        (void)snprintf(path, SAVE_PATH_SIZE, BACKUP_FOLDER "/score_damaged_%d.dat", number++);
    while (profile_read(profile, path, &other) && !holds_the_same(profile, path, damaged));
    buffer_free(&other);
    Error error;
    return profile_write(profile, path, damaged, &error);
}

static bool restore_backup(Profile *profile, SavePath path) {
    SaveNames backups = profile_list(profile, BACKUP_FOLDER, ".bak");
    Buffer file = {0};
    Error error;
    bool restored = false;
    for (int i = 0; i < backups.count && !restored; i++) {
        backup_path(path, backups.names[i]);
        score_free(&profile->score);
        restored = profile_read(profile, path, &file) &&
                   score_read(&profile->score, buffer_bytes(&file), &error);
    }
    buffer_free(&file);
    free(backups.names);
    return restored;
}

static ProfileReport recover(Profile *profile, Bytes damaged) {
    ProfileReport report = {0};
    Error error;
    profile->score_file_protected = !set_aside(profile, damaged, report.set_aside);
    if (profile->score_file_protected)
        (void)snprintf(report.set_aside, sizeof report.set_aside, SCORE_PATH);
    report.trouble =
        restore_backup(profile, report.backup) ? PROFILE_RESTORED : PROFILE_STARTED_ANEW;
    profile_save_score(profile, &error);
    return report;
}

ProfileReport profile_load(Profile *profile, const Storage *storage, const char *date) {
    ProfileReport report = {0};
    Buffer file = {0};
    Error error;
    profile->storage = storage;
    if (!profile_read(profile, CONFIG_PATH, &file) ||
        !config_read(&profile->config, buffer_bytes(&file), &error)) {
        profile->config = config_default();
        profile->config.windowed = true;
    }
    if (!profile_read(profile, SCORE_PATH, &file))
        score_init(&profile->score);
    else if (score_read(&profile->score, buffer_bytes(&file), &error))
        back_up(profile, buffer_bytes(&file), date);
    else
        report = recover(profile, buffer_bytes(&file));
    buffer_free(&file);
    return report;
}

void profile_free(Profile *profile) {
    score_free(&profile->score);
}

static bool write_and_free(const Profile *profile, const char *path, Buffer *file, Error *error) {
    bool written = !profile->storage || profile_write(profile, path, buffer_bytes(file), error);
    buffer_free(file);
    return written;
}

bool profile_save_config(const Profile *profile, Error *error) {
    Buffer file = {0};
    config_write(&profile->config, &file);
    return write_and_free(profile, CONFIG_PATH, &file, error);
}

bool profile_save_score(const Profile *profile, Error *error) {
    if (profile->score_file_protected)
        return error_set(error, "the damaged " SCORE_PATH " could not be set aside");
    Buffer file = {0};
    score_write(&profile->score, 0, 0, &file);
    return write_and_free(profile, SCORE_PATH, &file, error);
}
