// Members that only have to load.
#include <stdlib.h>

#include "audio/midi_file.h"
#include "audio/wav.h"
#include "checks/doctor/checks.h"
#include "formats/bitmap.h"
#include "formats/key_value.h"
#include "formats/music_table.h"
#include "formats/replay.h"

static void fault_unless(Doctor *doctor, bool loaded, const Error *error) {
    if (!loaded)
        doctor_find(doctor, SEVERITY_FAULT, "%s", error->message);
}

void check_picture(Doctor *doctor, Bytes bytes) {
    int width = 0;
    int height = 0;
    Error cause;
    uint8_t *pixels = bitmap_decode(bytes, 1, &width, &height, &cause);
    if (!pixels)
        doctor_find(doctor, SEVERITY_FAULT, "is not a whole PNG or JPEG picture (%s)",
                    cause.message);
    free(pixels);
}

void check_wave(Doctor *doctor, Bytes bytes) {
    Wav wav;
    Error error;
    fault_unless(doctor, wav_read(bytes, &wav, &error), &error);
}

void check_midi(Doctor *doctor, Bytes bytes) {
    MidiFile file;
    Error error;
    fault_unless(doctor, midi_file_read(bytes, &file, &error), &error);
}

void check_replay(Doctor *doctor, Bytes bytes) {
    Replay replay;
    Error error;
    fault_unless(doctor, replay_read(&replay, bytes, &error), &error);
    replay_free(&replay);
}

void check_game_info(Doctor *doctor, Bytes bytes) {
    enum { SHOWN_KEY_SIZE = 40 };
    GameInfo info;
    Error error;
    fault_unless(doctor, game_info_read(bytes, &info, &error), &error);
    for (int number = 1; info.text.size; number++) {
        KeyValue line = key_value_take(&info.text);
        if (line.assigns ? !line.key.size : line.key.size > 0)
            doctor_find(doctor, SEVERITY_FAULT, "line %d is not `key = value`", number);
        else if (line.assigns && !game_info_has_key(line.key))
            doctor_find(doctor, SEVERITY_NOTE, "line %d has the unknown key %.*s", number,
                        int_min((int)line.key.size, SHOWN_KEY_SIZE), line.key.data);
    }
}

void check_music_table(Doctor *doctor, Bytes bytes) {
    MusicTable *table = &doctor->music;
    Error error;
    bool read = music_table_read(bytes, table, &error);
    fault_unless(doctor, read, &error);
    for (int i = 0; read && i < table->count; i++)
        if (table->tracks[i].loop_start >= table->tracks[i].loop_end)
            doctor_find(doctor, doctor_script_severity(doctor), "track %d's loop is empty", i);
    if (!read)
        table->count = 0;
}
