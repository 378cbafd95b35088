// Game controllers, through SDL, mapped to buttons by the original's rules. All pads act as one.
#pragma once

#include "formats/config.h"
#include "platform/bindings.h"

#include <SDL_gamecontroller.h>

enum { PAD_DEVICES = 4 };

typedef struct PadState {
    uint32_t buttons; // numbered as th08.cfg numbers them
    int x, y;         // the stick, within PAD_AXIS_RANGE of 0
    Buttons cross;    // the directional pad
    bool start;
} PadState;

// Starts as {0}.
typedef struct Pads {
    bool started;
    struct PadDevice {
        SDL_Joystick *joystick;
        SDL_GameController *controller; // NULL when SDL does not know the layout
    } devices[PAD_DEVICES];
    int shot_steps; // how long the shot button has been held
} Pads;

// Without controller support the pads just stay idle.
void pads_start(Pads *pads);
void pads_stop(Pads *pads);

// Also notices pads being plugged in and out.
PadState pads_poll(Pads *pads);

// Call once a step.
Buttons pads_map(Pads *pads, const PadState *state, const Config *config);
// A button that th08.cfg uses gives a command only where a setting asks for it.
Commands pad_commands(const PadState *state, const Config *config, const Bindings *bindings);
