#include "formats/music_notes.h"

static bool is_line_break(uint8_t byte) {
    return byte == '\r' || byte == '\n';
}

// Empty only at the file's end.
static Bytes take_line(Bytes file, size_t *offset) {
    while (*offset < file.size && is_line_break(file.data[*offset]))
        ++*offset;
    size_t start = *offset;
    while (*offset < file.size && !is_line_break(file.data[*offset]))
        ++*offset;
    return bytes_slice(file, start, *offset - start);
}

static void keep(MusicNote note, Bytes line) {
    if (line.size)
        memcpy(note, line.data, line.size < MUSIC_NOTE_SIZE ? line.size : MUSIC_NOTE_SIZE - 1);
}

void music_notes_read(MusicNotes *notes, Bytes file) {
    memset(notes, 0, sizeof *notes);
    size_t offset = 0;
    TrackNotes *track = NULL;
    int lines = 0;
    for (Bytes line = take_line(file, &offset); line.size; line = take_line(file, &offset)) {
        if (line.data[0] == '@') {
            if (notes->count == MUSIC_NOTES_TRACK_LIMIT)
                return;
            track = &notes->tracks[notes->count++];
            lines = 0;
            keep(track->file, bytes_from(line, 1));
            keep(track->title, take_line(file, &offset));
        } else if (track && lines < MUSIC_NOTE_LINES) {
            keep(track->notes[lines++], line);
        }
    }
}
