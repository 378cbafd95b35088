// The files beside the archive: the music, the records and the options.
#include <stdlib.h>

#include "base/memory.h"
#include "checks/doctor/checks.h"
#include "formats/config.h"
#include "formats/score.h"

// One byte past a limit is enough for a reader to refuse the file.
const LooseRule LOOSE_FILES[LOOSE_COUNT] = {
    [LOOSE_MUSIC] = {"thbgm.dat", MUSIC_FILE_HEADER_SIZE},
    [LOOSE_SCORE] = {"score.dat", SCORE_SIZE_LIMIT + 1},
    [LOOSE_CONFIG] = {"th08.cfg", SCORE_SIZE_LIMIT + 1},
};

bool doctor_has_music_file(const Doctor *doctor) {
    Error error;
    return music_file_check_header(doctor->examination->loose[LOOSE_MUSIC].start, &error);
}

// A track's declared size may pass the file's end, so only what plays counts.
static bool check_music(const Doctor *doctor, const LooseFile *file, Error *error) {
    const MusicTable *table = &doctor->music;
    if (!music_file_check_header(file->start, error))
        return false;
    int cut = 0;
    for (const MusicTrack *track = table->tracks; track < table->tracks + table->count; track++)
        cut += (uint64_t)track->offset + track->loop_end > file->size;
    return !cut || error_set(error, "is cut off: %d of %d tracks are not whole. Copy it again.",
                             cut, table->count);
}

static bool check_score(const LooseFile *file, Error *error) {
    Score *score = memory_allocate(1, sizeof *score);
    bool read = score_read(score, file->start, error);
    score_free(score);
    free(score);
    return read;
}

static bool is_sound(const Doctor *doctor, LooseKind kind, Error *error) {
    const LooseFile *file = &doctor->examination->loose[kind];
    Config config;
    if (file->size == 0)
        return error_set(error, "is empty");
    if (kind == LOOSE_MUSIC)
        return check_music(doctor, file, error);
    return kind == LOOSE_SCORE ? check_score(file, error)
                               : config_read(&config, file->start, error);
}

void check_loose_files(Doctor *doctor) {
    for (LooseKind kind = 0; kind < LOOSE_COUNT; kind++) {
        bool present = doctor->examination->loose[kind].present;
        Error error;
        doctor_turn_to(doctor, LOOSE_FILES[kind].name);
        if (present && !is_sound(doctor, kind, &error)) {
            doctor_find(doctor, SEVERITY_FAULT, "%s", error.message);
            doctor->diagnosis.loose_faults++;
        } else if (!present && kind == LOOSE_MUSIC && doctor->music.count) {
            doctor_find(doctor, SEVERITY_NOTE, "is missing, so the music will be MIDI");
        }
    }
}
