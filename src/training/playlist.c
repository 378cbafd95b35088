#include "training/playlist.h"

#include <stdlib.h>

#include "base/memory.h"

static void swap_with_any(Playlist *playlist, int place, int end) {
    DrillStart *other = &playlist->starts[place + rng_next16(&playlist->rng) % (end - place)];
    DrillStart held = *other;
    *other = playlist->starts[place];
    playlist->starts[place] = held;
}

// After a round, the start that was played last is kept from coming first.
static void shuffle(Playlist *playlist, bool after_round) {
    for (int i = 0; playlist->at_random && i < playlist->count - 1; i++)
        swap_with_any(playlist, i, playlist->count - (after_round && i == 0));
}

void playlist_open(Playlist *playlist, const DrillStart *starts, int count, bool at_random,
                   uint16_t seed) {
    *playlist = (Playlist){.count = count,
                           .starts = memory_allocate((size_t)count, sizeof *starts),
                           .at_random = at_random,
                           .rng.state = seed};
    memcpy(playlist->starts, starts, (size_t)count * sizeof *starts);
    shuffle(playlist, false);
}

void playlist_free(Playlist *playlist) {
    free(playlist->starts);
    *playlist = (Playlist){0};
}

const DrillStart *playlist_coming(const Playlist *playlist) {
    return &playlist->starts[playlist->place];
}

static void begin_round_if_due(Playlist *playlist) {
    if (playlist->place < playlist->count)
        return;
    playlist->place = 0;
    shuffle(playlist, true);
}

void playlist_advance(Playlist *playlist) {
    playlist->place++;
    begin_round_if_due(playlist);
}

void playlist_drop_coming(Playlist *playlist) {
    DrillStart *coming = &playlist->starts[playlist->place];
    memmove(coming, coming + 1, (size_t)(--playlist->count - playlist->place) * sizeof *coming);
    begin_round_if_due(playlist);
}
