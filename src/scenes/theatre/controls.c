// What the theatre's keys and remote controls do.
#include "scenes/theatre/theatre.h"

enum { SKIP_FRAMES = 5 * 60 };
// A mark that has only just played is passed over, or no key could get back beyond it.
enum { JUST_PLAYED_FRAMES = 45 };

static void seek(Theatre *theatre, int position) {
    theatre->wanted = int_clamp(position, 0, reel_length(theatre->reel));
}

static int neighbouring_mark(const Theatre *theatre, int direction) {
    const Marks *marks = &theatre->reel->marks;
    int before = theatre->wanted - (theatre->paused ? 0 : JUST_PLAYED_FRAMES);
    int previous = 0;
    for (const Mark *mark = marks->list; mark < marks->list + marks->count; mark++) {
        if (direction > 0 && mark->position > theatre->wanted)
            return mark->position;
        if (mark->position < before)
            previous = mark->position;
    }
    return direction > 0 ? int_max(theatre->wanted, theatre->reel->indexed) : previous;
}

static void take_over(Theatre *theatre, Shell *shell) {
    Reel *reel = theatre->reel;
    Run *run = shell->game.run;
    Error error;
    // The last frame of a stage has nothing left to play.
    if (!reel_seek(reel, theatre->wanted, &error) ||
        (run->world.game.outcome != OUTCOME_PLAYING &&
         !reel_seek(reel, reel->position - 1, &error))) {
        shell_abandon_game(shell, &error);
        return;
    }
    run_take_over(run);
    shell->request.mode = run->world.game.mode;
    shell->game.assisted = shell->game.taken_over = true;
    shell_leave(shell, &PLAY_SCENE);
}

void theatre_act(Theatre *theatre, Shell *shell, TheatreAction action, int value) {
    switch (action) {
    case THEATRE_SEEK:
        seek(theatre, value);
        break;
    case THEATRE_SKIP:
    case THEATRE_STEP:
        theatre->paused |= action == THEATRE_STEP;
        seek(theatre, theatre->wanted + value);
        break;
    case THEATRE_SKIP_TO_MARK:
        seek(theatre, neighbouring_mark(theatre, value));
        break;
    case THEATRE_SET_PAUSED:
        theatre->paused = value;
        if (!value && theatre_is_at_end(theatre))
            seek(theatre, 0);
        break;
    case THEATRE_SET_SPEED:
        theatre->speed = int_clamp(value, THEATRE_SLOWEST, THEATRE_FASTEST);
        break;
    case THEATRE_SHOW_INPUTS:
        shell->shows_inputs = value;
        break;
    case THEATRE_SHOW_HITBOXES:
        shell->shows_hitboxes = value;
        break;
    case THEATRE_TAKE_OVER:
        take_over(theatre, shell);
        break;
    case THEATRE_LEAVE:
        shell_leave(shell, &TITLE_SCENE);
        break;
    }
}

static bool stands_still(const Theatre *theatre) {
    return theatre->paused || theatre_is_at_end(theatre);
}

void theatre_describe(const Theatre *theatre, const Shell *shell, TheatreStatus *status) {
    *status = (TheatreStatus){
        .length = reel_length(theatre->reel),
        .position = theatre->wanted,
        .paused = stands_still(theatre),
        .speed = theatre->speed,
        .shows_inputs = shell->shows_inputs,
        .shows_hitboxes = shell->shows_hitboxes,
        .marks = theatre->reel->marks,
    };
}

static int direction_of(const Input *input, Buttons back, Buttons on) {
    return input_repeated(input, on) - input_repeated(input, back);
}

void theatre_read_keys(Theatre *theatre, Shell *shell) {
    const Input *keys = &shell->keys;
    const Input *commands = &shell->commands;
    int sideways = direction_of(keys, BUTTON_LEFT, BUTTON_RIGHT);
    int step = direction_of(commands, COMMAND_STEP_BACK, COMMAND_STEP_ON);
    theatre->fast_forward = input_held(keys, BUTTON_SKIP);

    if (sideways && input_held(keys, BUTTON_FOCUS))
        theatre_act(theatre, shell, THEATRE_SKIP_TO_MARK, sideways);
    else if (sideways)
        theatre_act(theatre, shell, THEATRE_SKIP, sideways * SKIP_FRAMES);
    else if (step)
        theatre_act(theatre, shell, THEATRE_STEP, step);
    else if (input_pressed(commands, COMMAND_PAUSE) || input_pressed(keys, BUTTON_SHOOT))
        theatre_act(theatre, shell, THEATRE_SET_PAUSED, !stands_still(theatre));
    theatre_act(theatre, shell, THEATRE_SET_SPEED,
                theatre->speed + direction_of(keys, BUTTON_DOWN, BUTTON_UP));
    shell->shows_inputs ^= input_pressed(commands, COMMAND_SHOW_INPUTS);
    shell->shows_hitboxes ^= input_pressed(commands, COMMAND_SHOW_HITBOXES);

    if (input_pressed(keys, BUTTON_MENU))
        shell_leave(shell, &TITLE_SCENE);
    else if (input_pressed(commands, COMMAND_ASSIST))
        take_over(theatre, shell);
}
