#include "training/drills.h"

#include <stdlib.h>
#include <time.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "saves/bin.h"
#include "saves/drill_store.h"
#include "training/start_text.h"

// A clock that was set back must not put a new attempt before an old one.
static uint64_t stamp_after(uint64_t last) {
    struct timespec now;
    (void)timespec_get(&now, TIME_UTC);
    uint64_t milliseconds = (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
    uint64_t next = (last >> DRILL_STAMP_SHIFT) + 1;
    uint16_t noise =
        (uint16_t)hash_bytes((Bytes){(const uint8_t *)&now.tv_nsec, sizeof now.tv_nsec});
    return (milliseconds > next ? milliseconds : next) << DRILL_STAMP_SHIFT | noise;
}

static uint64_t id_of(const DrillStart *start) {
    DrillStart plain = *start;
    plain.with_dialogue = plain.music_carries_on = false;
    plain.retry = RETRY_BY_KEY;
    Buffer text = {0};
    start_text_write(&plain, &text);
    uint64_t id = hash_bytes(buffer_bytes(&text));
    buffer_free(&text);
    return id;
}

bool drill_starts_are_one_drill(const DrillStart *one, const DrillStart *other) {
    return id_of(one) == id_of(other);
}

static Drill *add(Drills *drills, const Drill *drill) {
    drills->list = memory_resize(drills->list, (size_t)drills->count + 1, sizeof *drill);
    drills->list[drills->count] = *drill;
    return &drills->list[drills->count++];
}

static bool load_one(Drills *drills, const char *name) {
    SaveName path = path_in(DRILL_FOLDER, name);
    Buffer bytes = {0};
    Drill drill = {0};
    Error ignored;
    bool loaded = profile_read(drills->profile, path.text, &bytes) &&
                  drill_file_read(&drill.file, buffer_bytes(&bytes), &ignored) &&
                  strcmp(drill_store_path(drill.file.id).text, path.text) == 0 &&
                  start_text_read(&drill.start, (Bytes){(const uint8_t *)drill.file.start,
                                                        strlen(drill.file.start)});
    if (loaded)
        add(drills, &drill);
    else
        drill_file_free(&drill.file);
    buffer_free(&bytes);
    return loaded;
}

int drills_load(Drills *drills, const Profile *profile) {
    *drills = (Drills){.profile = profile};
    SaveNames found = profile_list(profile, DRILL_FOLDER, DRILL_ENDING);
    int unread = 0;
    for (int i = 0; i < found.count; i++)
        unread += !load_one(drills, found.names[i].text);
    free(found.names);
    return unread;
}

void drills_free(Drills *drills) {
    for (int i = 0; i < drills->count; i++)
        drill_file_free(&drills->list[i].file);
    free(drills->list);
    *drills = (Drills){0};
}

static Drill *find(const Drills *drills, const DrillStart *start) {
    uint64_t id = id_of(start);
    for (int i = 0; i < drills->count; i++)
        if (drills->list[i].file.id == id)
            return &drills->list[i];
    return NULL;
}

const Drill *drills_find(const Drills *drills, const DrillStart *start) {
    return find(drills, start);
}

const Drill *drills_last_started(const Drills *drills) {
    const Drill *last = NULL;
    for (int i = 0; i < drills->count; i++)
        if (drills->list[i].file.started_at > (last ? last->file.started_at : 0))
            last = &drills->list[i];
    return last;
}

DrillTally drill_tally(const Drill *drill) {
    DrillTally tally = {0};
    for (; drill && tally.attempts < drill->file.attempt_count; tally.attempts++) {
        const DrillAttempt *attempt = &drill->file.attempts[tally.attempts];
        tally.captures += attempt->captured;
        tally.streak = attempt->captured ? tally.streak + 1 : 0;
        tally.best_streak = int_max(tally.best_streak, tally.streak);
        if (attempt->finished && attempt->score > tally.best_score)
            tally.best_score = attempt->score;
    }
    return tally;
}

bool drill_starts_share_place(const DrillStart *one, const DrillStart *other) {
    return one->shot == other->shot && one->difficulty == other->difficulty &&
           one->stage == other->stage && one->kind == other->kind && one->number == other->number &&
           (one->kind == SECTION_STAGE || one->phase == other->phase) && one->frame == other->frame;
}

DrillTally drills_tally_of_place(const Drills *drills, const DrillStart *start) {
    DrillTally sum = {0};
    for (int i = 0; i < drills->count; i++) {
        if (!drill_starts_share_place(&drills->list[i].start, start))
            continue;
        DrillTally tally = drill_tally(&drills->list[i]);
        sum.attempts += tally.attempts;
        sum.captures += tally.captures;
        if (tally.best_score > sum.best_score)
            sum.best_score = tally.best_score;
    }
    return sum;
}

static void set_start(Drill *drill, const DrillStart *start) {
    Buffer text = {0};
    start_text_write(start, &text);
    utf8_copy(drill->file.start, sizeof drill->file.start, (const char *)text.data);
    buffer_free(&text);
    drill->start = *start;
}

static Drill *find_or_add(Drills *drills, const DrillStart *start) {
    Drill *found = find(drills, start);
    if (found)
        return found;
    Drill fresh = {.file.id = id_of(start)};
    set_start(&fresh, start);
    return add(drills, &fresh);
}

// It is joined, not written over, in case the stored file could not be read at the start.
static bool join_stored(const Storage *storage, const char *path, Bytes contents, Error *error) {
    (void)path;
    bool changed;
    return drill_store_join(storage, contents, &changed, error);
}

static bool save(const Drills *drills, const Drill *drill, Error *error) {
    if (!drills->profile->storage)
        return true;
    Buffer bytes = {0};
    drill_file_write(&drill->file, &bytes);
    SaveName path = drill_store_path(drill->file.id);
    SaveJob job = {join_stored, path.text, buffer_bytes(&bytes), true, true};
    bool saved = storage_submit(drills->profile->storage, job, error);
    buffer_free(&bytes);
    return saved;
}

bool drills_note_start(Drills *drills, const DrillStart *start, Error *error) {
    const Drill *last = drills_last_started(drills);
    uint64_t stamp = stamp_after(last ? last->file.started_at : 0);
    Drill *drill = find_or_add(drills, start);
    set_start(drill, start);
    drill->file.started_at = stamp;
    return save(drills, drill, error);
}

bool drills_note_attempt(Drills *drills, const DrillStart *start, const Attempt *attempt,
                         const Vec2 *hit_places, int place_count, Error *error) {
    Drill *drill = find_or_add(drills, start);
    int count = drill->file.attempt_count;
    DrillAttempt stored = {.id = stamp_after(count ? drill->file.attempts[count - 1].id : 0),
                           .frames = attempt->frames,
                           .score = attempt->score,
                           .finished = attempt->finished,
                           .captured = attempt->captured,
                           .hits = (uint8_t)int_clamp(attempt->hits, 0, UINT8_MAX),
                           .bombs = (uint8_t)int_clamp(attempt->bombs, 0, UINT8_MAX),
                           .place_count = (uint8_t)int_clamp(place_count, 0, DRILL_HIT_PLACES)};
    for (int i = 0; i < stored.place_count; i++) {
        stored.places[i][0] = (int16_t)float_to_int(hit_places[i].x);
        stored.places[i][1] = (int16_t)float_to_int(hit_places[i].y);
    }
    drill_file_add_attempt(&drill->file, &stored);
    return save(drills, drill, error);
}

bool drills_keep(Drills *drills, const DrillStart *start, const char *name, bool in_playlist,
                 Error *error) {
    char copy[DRILL_NAME_SIZE]; // `name` may be a drill's own
    utf8_copy(copy, sizeof copy, name);
    Drill *drill = find_or_add(drills, start);
    memcpy(drill->file.name, copy, strlen(copy) + 1);
    drill->file.in_playlist = in_playlist;
    drill->file.named_at = stamp_after(drill->file.named_at);
    return save(drills, drill, error);
}

static bool move_to_bin(const Storage *storage, const char *path, Bytes contents, Error *error) {
    (void)contents;
    SaveName entry;
    return bin_move(storage, path, &entry, error);
}

bool drills_delete(Drills *drills, const DrillStart *start, Error *error) {
    Drill *drill = find(drills, start);
    if (!drill)
        return true;
    const Storage *storage = drills->profile->storage;
    SaveName path = drill_store_path(drill->file.id);
    if (storage &&
        !storage_submit(storage, (SaveJob){.carry_out = move_to_bin, .path = path.text}, error))
        return false;
    drill_file_free(&drill->file);
    *drill = drills->list[--drills->count];
    return true;
}
