#include "sim/flow/music.h"

#include <stdio.h>

#include "sim/world.h"

enum { SLOT_COUNT = 3 };

// Each slot's place in the music room.
static const uint8_t STAGE_TRACKS[STAGE_COUNT][SLOT_COUNT] = {
    {1, 2}, {3, 4}, {5, 6}, {7, 8}, {7, 9}, {10, 11}, {12, 13, 15}, {12, 14, 15}, {16, 17},
};

static const PracticeTrack PRACTICE_TRACKS[] = {
    {1, "bgm/th08_00.mid", 1, 0, false},    {12, "bgm/th08_03.mid", 2, 1, false},
    {16, "bgm/th08_04.mid", 3, 0, false},   {31, "bgm/th08_05.mid", 4, 1, false},
    {35, "bgm/th08_06.mid", 5, 0, false},   {53, "bgm/th08_07.mid", 6, 1, false},
    {76, "bgm/th08_09.mid", 8, 1, false},   {99, "bgm/th08_10.mid", 9, 1, false},
    {118, "bgm/th08_12.mid", 11, 1, false}, {122, "bgm/th08_13.mid", 12, 0, false},
    {142, "bgm/th08_14.mid", 13, 1, false}, {146, "bgm/th08_13b.mid", 15, 2, true},
    {150, "bgm/th08_13.mid", 12, 0, false}, {170, "bgm/th08_15.mid", 14, 1, false},
    {190, "bgm/th08_13b.mid", 15, 2, true}, {193, "bgm/th08_18.mid", 16, 0, false},
    {204, "bgm/th08_19.mid", 17, 1, false}, {221, "bgm/th08_20.mid", 20, 2, false},
};

const PracticeTrack *music_practice_track(int card) {
    int i = 0;
    while (i < COUNT_OF(PRACTICE_TRACKS) - 1 && card > PRACTICE_TRACKS[i].last_card)
        i++;
    return &PRACTICE_TRACKS[i];
}

bool music_outlasts_retry(const World *world) {
    const Game *game = &world->game;
    return game_is_spell_practice(game) &&
           !music_practice_track(game->mode.practice_card)->restarts;
}

static void play(Sim *sim, const char *name, int number) {
    (void)snprintf(sim->world->music.track, MUSIC_NAME_SIZE, "%s", name);
    events_play_music(sim->events, name);
    events_add_record(sim->events, (RecordEvent){.kind = RECORD_TRACK_HEARD, .subject = number});
}

void music_begin_stage(Sim *sim) {
    const Game *game = &sim->world->game;
    if (!game_is_spell_practice(game)) {
        music_play_slot(sim, 0);
    } else if (game->fresh || !music_outlasts_retry(sim->world)) {
        const PracticeTrack *track = music_practice_track(game->mode.practice_card);
        play(sim, track->name, track->number);
    }
}

void music_play_slot(Sim *sim, int slot) {
    if (index_in(slot, SLOT_COUNT))
        play(sim, sim->assets->std.music[slot], STAGE_TRACKS[sim->world->game.stage][slot]);
}

void music_stop(Sim *sim) {
    sim->world->music.track[0] = '\0';
    events_control_music(sim->events, MUSIC_STOP, 0.0F);
}

void music_fade_out(Sim *sim, float seconds) {
    float speed = sim->tempo->speed;
    sim->world->music.track[0] = '\0';
    events_control_music(sim->events, MUSIC_FADE_OUT,
                         speed > 0.0F && speed <= 1.0F ? seconds / speed : seconds);
}
