#include "scenes/practice/practice.h"

#include <stdlib.h>

#include "base/memory.h"
#include "formats/sound_table.h"
#include "sim/interventions.h"

enum { REWIND_SPEED = 2, REMARK_FRAMES = 90 };

static void remark(Practice *practice, StringId text) {
    practice->remark = text;
    practice->remark_frames = REMARK_FRAMES;
}

static void play_worlds_music(const Practice *practice, Shell *shell) {
    const char *track = practice->game->run->world.music.track;
    if (track[0])
        events_play_music(shell->events, track);
    else
        events_control_music(shell->events, MUSIC_STOP, 0.0F);
}

void practice_open(Practice *practice, CurrentGame *game, PhasesMet *phases_met, Shell *shell) {
    *practice = (Practice){.game = game};
    practice->holding = practice_is_on(practice);
    practice_menu_init(&practice->menu, game, phases_met);
    if (practice_is_on(practice)) {
        shell_notify(shell, STRING_ASSISTED);
        play_worlds_music(practice, shell);
    }
}

static void free_state(RunState *state) {
    if (state)
        run_state_free(state);
    free(state);
}

void practice_close(Practice *practice) {
    practice_menu_free(&practice->menu);
    rewind_free(&practice->rewind);
    for (int slot = 0; slot < STATE_SLOT_COUNT; slot++)
        free_state(practice->states[slot]);
    free_state(practice->start);
}

// What the loudspeakers are doing for a World.
typedef struct MusicState {
    Music music;
    bool paused, cut_off;
} MusicState;

static MusicState music_state_of(const World *world) {
    return (MusicState){world->music, world->pause_menu.open,
                        world->game.game_over || world->game.outcome != OUTCOME_PLAYING};
}

// A song that stays the same plays on, or every rewind would start it again.
static void follow_with_music(const Practice *practice, Shell *shell, const MusicState *before) {
    const char *track = practice->game->run->world.music.track;
    if (before->cut_off || strcmp(track, before->music.track) != 0)
        play_worlds_music(practice, shell);
    else if (before->paused && track[0])
        events_control_music(shell->events, MUSIC_RESUME, 0.0F);
}

// Holding the game gives the player time to find her place in it.
static void unpause_and_hold(Practice *practice, Shell *shell, const MusicState *before) {
    world_unpause(&practice->game->run->world);
    follow_with_music(practice, shell, before);
    rewind_break(&practice->rewind);
    practice->holding = !practice->game->run->world.game.game_over;
}

static void jump_to(Practice *practice, Shell *shell, const RunState *state) {
    MusicState before = music_state_of(&practice->game->run->world);
    Error error;
    if (run_load_state(practice->game->run, state, &error))
        unpause_and_hold(practice, shell, &before);
    else
        current_game_abandon(practice->game, shell, &error);
}

static void go_back(Practice *practice, Shell *shell) {
    MusicState before = music_state_of(&practice->game->run->world);
    Error error;
    remark(practice, rewind_reach(&practice->rewind) ? STRING_REWINDING : STRING_REWOUND_FULLY);
    if (!rewind_reach(&practice->rewind))
        return;
    practice->holding = false;
    if (rewind_go_back(&practice->rewind, practice->game->run, REWIND_SPEED, &error))
        follow_with_music(practice, shell, &before);
    else
        current_game_abandon(practice->game, shell, &error);
}

static void save_state(Practice *practice, const Run *run) {
    RunState **state = &practice->states[practice->menu.slot];
    if (music_state_of(&run->world).cut_off) {
        remark(practice, STRING_STATE_NOT_SAVED);
        return;
    }
    if (!*state)
        *state = memory_allocate(1, sizeof **state);
    run_save_state(run, *state);
    remark(practice, STRING_STATE_SAVED);
}

static void begin_assisting(Practice *practice, Shell *shell) {
    if (!practice_is_on(practice))
        shell_notify(shell, STRING_ASSISTED);
    practice->game->mode = PLAY_MODE_ASSISTED;
    practice->game->run->recording.notes.training = true;
}

static void start_chosen_game(Practice *practice, Shell *shell) {
    RunState *start = memory_allocate(1, sizeof *start);
    if (!practice_menu_make_start(&practice->menu, shell, start)) {
        free(start);
        return;
    }
    free_state(practice->start);
    practice->start = start;
    practice->menu.open = false;
    begin_assisting(practice, shell);
    jump_to(practice, shell, start);
}

static void step_menu(Practice *practice, Shell *shell) {
    PracticeRow row = practice_menu_step(&practice->menu, shell);
    if (row == ROW_BACK) {
        practice->menu.open = false;
    } else if (row == ROW_ASSIST) {
        MusicState before = music_state_of(&practice->game->run->world);
        practice->menu.open = false;
        begin_assisting(practice, shell);
        if (before.paused)
            unpause_and_hold(practice, shell, &before);
    } else if (row == ROW_START) {
        start_chosen_game(practice, shell);
    } else if (row == ROW_QUIT) {
        title_enter(shell, TITLE_AS_LEFT);
    }
    if (!practice->menu.open)
        events_play_sound(shell->events, row == ROW_BACK ? SOUND_CANCEL : SOUND_CONFIRM);
}

static bool asks_for_menu(const Practice *practice, const Shell *shell) {
    const Run *run = practice->game->run;
    bool assisted = practice_is_on(practice);
    if (input_pressed(&shell->commands, COMMAND_ASSIST))
        return assisted ||
               (world_is_under_menu(&run->world) && run->world.game.outcome == OUTCOME_PLAYING);
    return assisted && run_is_played_out(run) &&
           input_pressed(&shell->keys, BUTTON_CONFIRM | BUTTON_MENU);
}

static bool step_assisted(Practice *practice, Shell *shell) {
    const Input *commands = &shell->commands;
    const Run *run = practice->game->run;
    const RunState *state = practice->states[practice->menu.slot];
    Outcome outcome = run->world.game.outcome;
    shell->shows_inputs ^= input_pressed(commands, COMMAND_SHOW_INPUTS);
    shell->shows_hitboxes ^= input_pressed(commands, COMMAND_SHOW_HITBOXES);
    if (input_pressed(commands, COMMAND_SAVE_STATE))
        save_state(practice, run);
    else if (input_pressed(commands, COMMAND_LOAD_STATE))
        remark(practice, state ? STRING_STATE_LOADED : STRING_STATE_MISSING);

    if (input_pressed(commands, COMMAND_LOAD_STATE) && state) {
        jump_to(practice, shell, state);
    } else if (input_held(commands, COMMAND_REWIND)) {
        go_back(practice, shell);
    } else if ((outcome == OUTCOME_RETRY_GAME || outcome == OUTCOME_RETRY_STAGE) &&
               practice->start) {
        jump_to(practice, shell, practice->start);
    } else {
        if (outcome != OUTCOME_PLAYING)
            rewind_break(&practice->rewind);
        practice->holding &= !(shell->keys.held & ~shell->keys.previous);
        return practice->holding || run_is_played_out(run);
    }
    return true;
}

bool practice_step(Practice *practice, Shell *shell) {
    const World *world = &practice->game->run->world;
    practice->remark_frames -= practice->remark_frames > 0;
    if (practice->menu.open) {
        step_menu(practice, shell);
        // The key that closes this menu must not work the game's, which lies beneath.
        if (practice->game->run)
            world_overlook_keys(&practice->game->run->world, shell->keys.held);
        rewind_break(&practice->rewind);
        return true;
    }
    if (!asks_for_menu(practice, shell))
        return practice_is_on(practice) && step_assisted(practice, shell);
    practice->menu.open = true;
    practice->menu.row = ROW_BACK;
    practice->holding = !world_is_under_menu(world) && world->game.outcome == OUTCOME_PLAYING;
    slowdown_note_rest(&practice->game->slowdown);
    return true;
}

void practice_before_frame(Practice *practice, const Shell *shell) {
    if (practice_is_on(practice))
        rewind_note(&practice->rewind, &practice->game->run->world, shell->keys.held);
}
