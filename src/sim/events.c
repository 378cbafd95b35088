#include "sim/events.h"

#include <stdio.h>
#include <string.h>

// When the list is full the oldest goes: later commands override earlier ones.
static MusicEvent *add_music(Events *events, MusicAction action, float seconds) {
    if (events->music_count == EVENTS_MUSIC_CAPACITY)
        memmove(events->music, events->music + 1, --events->music_count * sizeof(MusicEvent));
    MusicEvent *event = &events->music[events->music_count++];
    *event = (MusicEvent){.action = action, .seconds = seconds};
    return event;
}

void events_play_music_from(Events *events, const char *name, float seconds) {
    (void)snprintf(add_music(events, MUSIC_PLAY, seconds)->name, MUSIC_NAME_SIZE, "%s", name);
}

void events_play_music(Events *events, const char *name) {
    events_play_music_from(events, name, 0.0F);
}

void events_control_music(Events *events, MusicAction action, float seconds) {
    add_music(events, action, seconds);
}

void events_move(Events *events, Events *from) {
    for (int i = 0; i < from->sound_count; i++)
        events_add_sound(events, from->sounds[i]);
    for (int i = 0; i < from->music_count; i++)
        *add_music(events, MUSIC_STOP, 0.0F) = from->music[i];
    events_clear(from);
}
