// musiccmt.txt, the music room's list, in CP932. A track is a line of "@" and its file, a line with
// its title, and lines of notes. Blank lines count for nothing.
#pragma once

#include "base/bytes.h"

enum { MUSIC_NOTES_TRACK_LIMIT = 31, MUSIC_NOTE_LINES = 7, MUSIC_NOTE_SIZE = 128 };

typedef char MusicNote[MUSIC_NOTE_SIZE];

typedef struct TrackNotes {
    MusicNote file, title;
    MusicNote notes[MUSIC_NOTE_LINES];
} TrackNotes;

typedef struct MusicNotes {
    int count;
    TrackNotes tracks[MUSIC_NOTES_TRACK_LIMIT];
} MusicNotes;

// Whatever passes a limit is left out.
void music_notes_read(MusicNotes *notes, Bytes file);
