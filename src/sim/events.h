// What a step asks of the loudspeakers. The caller empties the list once it has been played.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct SoundEvent {
    uint8_t sound; // a SoundId
    bool panned;
    float x; // field position, when panned
} SoundEvent;

typedef enum MusicAction {
    MUSIC_PLAY, // `name` as scripts spell it, such as "bgm/th08_01.mid"
    MUSIC_STOP,
    MUSIC_FADE_OUT, // over `seconds`
    MUSIC_FADE_IN,  // over `seconds`
    MUSIC_PAUSE,
    MUSIC_RESUME,
} MusicAction;

enum { MUSIC_NAME_SIZE = 128, EVENTS_SOUND_CAPACITY = 1024, EVENTS_MUSIC_CAPACITY = 8 };

typedef struct MusicEvent {
    MusicAction action;
    float seconds;
    char name[MUSIC_NAME_SIZE];
} MusicEvent;

typedef struct Events {
    int sound_count;
    int music_count;
    SoundEvent sounds[EVENTS_SOUND_CAPACITY];
    MusicEvent music[EVENTS_MUSIC_CAPACITY];
} Events;

static inline void events_clear(Events *events) {
    events->sound_count = 0;
    events->music_count = 0;
}

static inline void events_add_sound(Events *events, SoundEvent sound) {
    if (events->sound_count < EVENTS_SOUND_CAPACITY)
        events->sounds[events->sound_count++] = sound;
}

static inline void events_play_sound(Events *events, int sound) {
    events_add_sound(events, (SoundEvent){.sound = (uint8_t)sound});
}

void events_play_music(Events *events, const char *name);
void events_control_music(Events *events, MusicAction action, float seconds);
