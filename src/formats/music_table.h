// thbgm.fmt, which says where each track lies in thbgm.dat, and thbgm.dat's own header.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { MUSIC_TRACK_NAME_SIZE = 16, MUSIC_TABLE_CAPACITY = 256, MUSIC_FILE_HEADER_SIZE = 16 };

typedef struct MusicTrack {
    char name[MUSIC_TRACK_NAME_SIZE + 1]; // such as "th08_01.wav"
    uint32_t offset;                      // in thbgm.dat
    uint32_t declared_size;               // may exceed what is stored; playback ignores it
    uint32_t loop_start, loop_end;        // bytes from `offset`; nothing is stored past the end
    uint32_t sample_rate;
    uint16_t channels, sample_bits;
} MusicTrack;

typedef struct MusicTable {
    int count;
    MusicTrack tracks[MUSIC_TABLE_CAPACITY];
} MusicTable;

bool music_table_read(Bytes file, MusicTable *table, Error *error);
void music_table_write(const MusicTable *table, Buffer *out);

// The track that a script's name, such as "bgm/th08_01.mid", stands for. NULL only in an empty
// table.
const MusicTrack *music_table_find(const MusicTable *table, const char *name);

// `start` is the first MUSIC_FILE_HEADER_SIZE bytes of thbgm.dat.
bool music_file_check_header(Bytes start, Error *error);
void music_file_write_header(Buffer *out);
