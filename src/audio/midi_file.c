#include "audio/midi_file.h"

enum {
    TAG_SIZE = 4,
    STATUS_BIT = 0x80,
    PROGRAM_CHANGE = 0xC0,
    CHANNEL_PRESSURE = 0xD0,
    SYSTEM_ESCAPE = 0xF7,
    TIMECODE_DIVISION = 0x8000,
    LONGEST_NUMBER = 4,
};

static uint32_t read_big_endian(Reader *reader, int size) {
    uint32_t value = 0;
    for (int i = 0; i < size; i++)
        value = value << 8 | reader_u8(reader);
    return value;
}

static uint32_t read_variable_number(Reader *reader) {
    uint32_t value = 0;
    for (int i = 0; i < LONGEST_NUMBER; i++) {
        uint8_t byte = reader_u8(reader);
        value = value << 7 | (byte & 0x7F);
        if (!(byte & STATUS_BIT))
            break;
    }
    return value;
}

// Whether the next chunk has this tag. One that is cut off gives what there is of it.
static bool read_chunk(Reader *reader, const char *tag, Reader *body) {
    Bytes name = reader_take(reader, TAG_SIZE);
    size_t size = read_big_endian(reader, 4);
    size_t left = bytes_from(reader->bytes, reader->offset).size;
    *body = reader_at(reader_take(reader, size < left ? size : left), 0);
    return !reader->failed && memcmp(name.data, tag, TAG_SIZE) == 0;
}

static void read_delay(MidiTrack *track) {
    track->next_tick += read_variable_number(&track->reader);
    track->ended |= track->reader.failed;
}

bool midi_file_read(Bytes bytes, MidiFile *file, Error *error) {
    file->track_count = 0;
    Reader reader = reader_at(bytes, 0);
    Reader body;
    if (!read_chunk(&reader, "MThd", &body))
        return error_set(error, "not a Standard MIDI File");
    read_big_endian(&body, 4); // the format and the track count, which the chunks show anyway
    file->ticks_per_beat = (uint16_t)read_big_endian(&body, 2);
    if (file->ticks_per_beat == 0 || file->ticks_per_beat & TIMECODE_DIVISION)
        return error_set(error, "its time is not counted in beats");
    while (!reader.failed) {
        if (!read_chunk(&reader, "MTrk", &body))
            continue;
        if (file->track_count == MIDI_MAX_TRACKS)
            return error_set(error, "it has more than %d tracks", MIDI_MAX_TRACKS);
        MidiTrack *track = &file->tracks[file->track_count++];
        *track = (MidiTrack){.reader = body};
        read_delay(track);
    }
    return file->track_count > 0 || error_set(error, "it has no tracks");
}

static MidiEvent read_event(MidiTrack *track) {
    Reader *reader = &track->reader;
    uint8_t lead = reader_u8(reader);
    MidiEvent event = {.status = lead & STATUS_BIT ? lead : track->running_status};
    if (event.status == MIDI_META)
        event.first = reader_u8(reader);
    if (event.status == MIDI_META || event.status == MIDI_SYSTEM_EXCLUSIVE ||
        event.status == SYSTEM_ESCAPE) {
        event.payload = reader_take(reader, read_variable_number(reader));
    } else if (event.status < MIDI_SYSTEM_EXCLUSIVE) {
        track->running_status = event.status;
        uint8_t kind = event.status & 0xF0;
        event.first = lead & STATUS_BIT ? reader_u8(reader) : lead;
        event.second = kind == PROGRAM_CHANGE || kind == CHANNEL_PRESSURE ? 0 : reader_u8(reader);
    }
    return reader->failed ? (MidiEvent){0} : event;
}

MidiEvent midi_track_next(MidiTrack *track) {
    MidiEvent event = read_event(track);
    track->ended |= event.status == MIDI_META && event.first == MIDI_META_END_OF_TRACK;
    read_delay(track);
    return event;
}
