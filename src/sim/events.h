// What a step asks of the loudspeakers and the score file. The caller empties the lists.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct SoundEvent {
    uint8_t sound; // a SoundId
    bool panned;
    float x; // field position, when panned
} SoundEvent;

typedef enum MusicAction {
    MUSIC_PLAY, // `name` as scripts spell it, such as "bgm/th08_01.mid", from `seconds` in
    MUSIC_STOP,
    MUSIC_FADE_OUT, // over `seconds`
    MUSIC_FADE_IN,  // over `seconds`
    MUSIC_DIP,      // to a murmur, over `seconds`
    MUSIC_UNDIP,    // and back
    MUSIC_PAUSE,
    MUSIC_RESUME,
} MusicAction;

enum { MUSIC_NAME_SIZE = 128, EVENTS_SOUND_CAPACITY = 1024, EVENTS_MUSIC_CAPACITY = 8 };
// The original's queue held this many of one sound, so a field of bullets crowds out no other.
enum { EVENTS_MOST_OF_ONE_SOUND = 128 };

typedef struct MusicEvent {
    MusicAction action;
    float seconds;
    char name[MUSIC_NAME_SIZE];
} MusicEvent;

typedef enum RecordKind {
    RECORD_CARD_SEEN, // its texts are in the World's spell
    RECORD_CARD_CAPTURED,
    RECORD_TRACK_HEARD,
    RECORD_CONTINUED,
} RecordKind;

typedef struct RecordEvent {
    RecordKind kind;
    int subject; // the card, or the track's place in the music room
    int32_t bonus;
} RecordEvent;

enum { EVENTS_RECORD_CAPACITY = 16 };

typedef struct Events {
    int sound_count;
    int music_count;
    int record_count;
    RecordEvent records[EVENTS_RECORD_CAPACITY];
    uint8_t sound_tallies[UINT8_MAX + 1];
    SoundEvent sounds[EVENTS_SOUND_CAPACITY];
    MusicEvent music[EVENTS_MUSIC_CAPACITY];
} Events;

static inline void events_clear(Events *events) {
    memset(events->sound_tallies, 0, sizeof events->sound_tallies);
    events->sound_count = 0;
    events->music_count = 0;
    events->record_count = 0;
}

static inline void events_add_record(Events *events, RecordEvent record) {
    if (events->record_count < EVENTS_RECORD_CAPACITY)
        events->records[events->record_count++] = record;
}

static inline void events_add_sound(Events *events, SoundEvent sound) {
    uint8_t *tally = &events->sound_tallies[sound.sound];
    if (events->sound_count == EVENTS_SOUND_CAPACITY || *tally == EVENTS_MOST_OF_ONE_SOUND)
        return;
    ++*tally;
    events->sounds[events->sound_count++] = sound;
}

static inline void events_play_sound(Events *events, int sound) {
    events_add_sound(events, (SoundEvent){.sound = (uint8_t)sound});
}

// Adds the sounds and music of `from`, and empties it.
void events_move(Events *events, Events *from);
void events_play_music(Events *events, const char *name);
void events_play_music_from(Events *events, const char *name, float seconds);
void events_control_music(Events *events, MusicAction action, float seconds);
