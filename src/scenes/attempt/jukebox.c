#include "scenes/attempt/trainer.h"

void jukebox_follow(Jukebox *jukebox, Events *events, const World *world, bool restarts) {
    const char *track = world->music.track;
    if (!track[0])
        events_control_music(events, MUSIC_STOP, 0.0F);
    else if (restarts || strcmp(track, jukebox->sounding.track) != 0)
        events_play_music(events, track);
    jukebox->sounding = world->music;
}

void jukebox_note(Jukebox *jukebox, const World *world) {
    bool cut_off = world->game.game_over || world->game.outcome != OUTCOME_PLAYING;
    jukebox->sounding = cut_off ? (Music){0} : world->music;
}

void jukebox_pause(Jukebox *jukebox, Events *events, bool paused) {
    paused &= jukebox->sounding.track[0] != '\0';
    if (paused != jukebox->paused)
        events_control_music(events, paused ? MUSIC_PAUSE : MUSIC_RESUME, 0.0F);
    jukebox->paused = paused;
}
