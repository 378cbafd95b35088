#include "scenes/theatre/theatre.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "scenes/stage_names.h"
#include "view/world.h"

// Of each step's 16 milliseconds. Indexing takes more of them while a seek waits for it.
static const double INDEXING_SECONDS = 0.003, URGENT_INDEXING_SECONDS = 0.012;
enum { FRAMES_PER_CLOCK_READING = 16 };

static void *open_theatre(Shell *shell, Error *error) {
    Reel *reel = shell_start_game(shell, error) ? reel_create(shell->game.run, error) : NULL;
    if (!reel)
        return NULL;
    Theatre *theatre = memory_allocate(1, sizeof *theatre);
    *theatre = (Theatre){.reel = reel, .music_follows = true};
    return theatre;
}

static void index_frames(Theatre *theatre, Shell *shell, int frames) {
    Error error;
    if (!reel_index(theatre->reel, frames, &error))
        shell_notify(shell, STRING_LOAD_FAILED, error.message);
}

static void index_in_background(Theatre *theatre, Shell *shell) {
    const Reel *reel = theatre->reel;
    bool urgent = theatre->paused || theatre->wanted > reel->indexed;
    double deadline = clock_seconds() + (urgent ? URGENT_INDEXING_SECONDS : INDEXING_SECONDS);
    while (reel->scout && clock_seconds() < deadline)
        index_frames(theatre, shell, FRAMES_PER_CLOCK_READING);
}

static void tell_of_desync(Theatre *theatre, Shell *shell) {
    const Desync *desync = &theatre->reel->desync;
    if (desync->found && !theatre->told_of_desync)
        shell_notify(shell, STRING_OUT_OF_SYNC, stage_short_name(desync->stage),
                     desync->recorded_score * 10ULL, desync->score * 10ULL);
    theatre->told_of_desync = desync->found;
}

static void silence_music(Theatre *theatre, Shell *shell) {
    if (theatre->music_follows)
        events_control_music(shell->events, MUSIC_STOP, 0.0F);
    theatre->music_follows = false;
}

static void pick_up_music(Theatre *theatre, Shell *shell) {
    const char *track = shell->game.run->world.music.track;
    if (!theatre->music_follows && track[0])
        events_play_music_from(shell->events, track, reel_music_seconds(theatre->reel));
    theatre->music_follows = true;
}

static int frames_due(Theatre *theatre, const Shell *shell) {
    int speed = theatre->fast_forward ? THEATRE_FASTEST : theatre->speed;
    theatre->beat++;
    if (speed == 0)
        return run_steps_due(shell->game.run, shell->request.speed, theatre->beat);
    return speed > 0 ? 1 << speed : theatre->beat % (1U << -speed) == 0;
}

static bool play(Theatre *theatre, Shell *shell, Error *error) {
    Reel *reel = theatre->reel;
    int frames = frames_due(theatre, shell);
    index_frames(theatre, shell, reel->position + frames - reel->indexed);
    pick_up_music(theatre, shell);
    for (int i = 0; i < frames; i++)
        if (!reel_advance(reel, shell->events, error))
            return false;
    theatre->wanted = reel->position;
    return true;
}

static bool show_wanted(Theatre *theatre, Shell *shell, Error *error) {
    Reel *reel = theatre->reel;
    silence_music(theatre, shell);
    if (!reel->scout)
        theatre->wanted = int_min(theatre->wanted, reel->indexed);
    return theatre->wanted > reel->indexed || reel_seek(reel, theatre->wanted, error);
}

static void step_theatre(void *state, Shell *shell) {
    Theatre *theatre = state;
    theatre_read_keys(theatre, shell);
    if (shell->next)
        return;
    if (theatre->reel->scout)
        index_in_background(theatre, shell);
    tell_of_desync(theatre, shell);
    bool stands = (theatre->paused && !theatre->fast_forward) || theatre_is_at_end(theatre) ||
                  theatre->wanted != theatre->reel->position;
    Error error;
    if (!(stands ? show_wanted : play)(theatre, shell, &error))
        shell_abandon_game(shell, &error);
}

static View draw_theatre(const void *state, const Shell *shell, DrawList *list) {
    const Run *run = shell->game.run;
    if (!run)
        return menu_art_view(&shell->art, list, 0);
    View view =
        view_world(list, &run->world, &run->loaded.assets, shell->profile.config.effect_level);
    if (run->replay)
        view_theatre(&view, state, shell);
    return view;
}

static void close_theatre(void *state, Shell *shell) {
    Theatre *theatre = state;
    events_control_music(shell->events, MUSIC_STOP, 0.0F);
    reel_destroy(theatre->reel);
    free(theatre);
}

const Scene THEATRE_SCENE = {"replay", open_theatre, step_theatre, draw_theatre, close_theatre};
