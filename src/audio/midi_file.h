// Standard MIDI Files: the header, and each track's events one by one.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { MIDI_MAX_TRACKS = 64 };

enum { MIDI_SYSTEM_EXCLUSIVE = 0xF0, MIDI_META = 0xFF };
enum { MIDI_META_END_OF_TRACK = 0x2F, MIDI_META_TEMPO = 0x51 };

// A place in a track; a copy of it is a bookmark. It borrows the file's bytes.
typedef struct MidiTrack {
    Reader reader;
    uint64_t next_tick; // when its next event is due
    uint8_t running_status;
    bool ended;
} MidiTrack;

typedef struct MidiFile {
    uint16_t ticks_per_beat;
    int track_count;
    MidiTrack tracks[MIDI_MAX_TRACKS]; // each at its start
} MidiFile;

typedef struct MidiEvent {
    uint8_t status;
    uint8_t first, second; // a meta event's type is `first`
    Bytes payload;         // of a meta or system exclusive event
} MidiEvent;

bool midi_file_read(Bytes bytes, MidiFile *file, Error *error);

// A track that is cut off just ends, with an event of status 0.
MidiEvent midi_track_next(MidiTrack *track);
