#include "formats/music_table.h"

#include <stdio.h>

enum {
    WAVE_FORMAT_PCM = 1,
    RECORD_SIZE = 52,
    TERMINATOR_SIZE = 13, // as in the retail table
    FILE_VERSION = 1,
    FILE_GAME_ID = 0x800,
};

static const char FILE_MAGIC[4] = {'Z', 'W', 'A', 'V'};

static MusicTrack read_track(Reader *reader) {
    MusicTrack track = {0};
    reader_copy(reader, track.name, MUSIC_TRACK_NAME_SIZE);
    track.offset = reader_u32(reader);
    track.declared_size = reader_u32(reader);
    track.loop_start = reader_u32(reader);
    track.loop_end = reader_u32(reader);
    reader_u16(reader); // format
    track.channels = reader_u16(reader);
    track.sample_rate = reader_u32(reader);
    reader_u32(reader); // bytes a second
    reader_u16(reader); // bytes a frame
    track.sample_bits = reader_u16(reader);
    return track;
}

bool music_table_read(Bytes file, MusicTable *table, Error *error) {
    table->count = 0;
    for (size_t at = 0; at < file.size && file.data[at] != 0; at += RECORD_SIZE) {
        if (table->count == MUSIC_TABLE_CAPACITY) {
            return error_set(error, "the music table has more than %d tracks",
                             MUSIC_TABLE_CAPACITY);
        }
        Reader reader = reader_at(file, at);
        MusicTrack track = read_track(&reader);
        if (reader.failed)
            return error_set(error, "the music table is cut off in track %d", table->count + 1);
        table->tracks[table->count++] = track;
    }
    return true;
}

void music_table_write(const MusicTable *table, Buffer *out) {
    for (int i = 0; i < table->count; i++) {
        const MusicTrack *track = &table->tracks[i];
        uint16_t frame_size = (uint16_t)(track->channels * track->sample_bits / 8);
        buffer_append(out, track->name, MUSIC_TRACK_NAME_SIZE);
        buffer_u32(out, track->offset);
        buffer_u32(out, track->declared_size);
        buffer_u32(out, track->loop_start);
        buffer_u32(out, track->loop_end);
        buffer_u16(out, WAVE_FORMAT_PCM);
        buffer_u16(out, track->channels);
        buffer_u32(out, track->sample_rate);
        buffer_u32(out, track->sample_rate * frame_size);
        buffer_u16(out, frame_size);
        buffer_u16(out, track->sample_bits);
        buffer_u32(out, 0); // no extra format bytes, and padding
    }
    buffer_extend(out, TERMINATOR_SIZE);
}

const MusicTrack *music_table_find(const MusicTable *table, const char *name) {
    for (const char *at = name; *at; at++)
        if (*at == '/' || *at == '\\')
            name = at + 1;
    const char *dot = strrchr(name, '.');
    char wanted[MUSIC_TRACK_NAME_SIZE * 2];
    (void)snprintf(wanted, sizeof wanted, "%.*s.wav",
                   (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
    for (int i = 0; i < table->count; i++)
        if (strcmp(table->tracks[i].name, wanted) == 0)
            return &table->tracks[i];
    // Quirk: an unknown name plays the first track. Two retail stages name tracks that do not
    // exist.
    return table->count ? &table->tracks[0] : NULL;
}

bool music_file_check_header(Bytes start, Error *error) {
    if (start.size < MUSIC_FILE_HEADER_SIZE ||
        memcmp(start.data, FILE_MAGIC, sizeof FILE_MAGIC) != 0)
        return error_set(error, "this is not a Touhou music file");
    Reader reader = reader_at(start, sizeof FILE_MAGIC);
    uint32_t version = reader_u32(&reader);
    if (version != FILE_VERSION || reader_u32(&reader) != FILE_GAME_ID)
        return error_set(error, "this is the music of another Touhou game");
    return true;
}

void music_file_write_header(Buffer *out) {
    buffer_append(out, FILE_MAGIC, sizeof FILE_MAGIC);
    buffer_u32(out, FILE_VERSION);
    buffer_u32(out, FILE_GAME_ID);
    buffer_u32(out, 0);
}
