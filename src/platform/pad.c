#include "platform/pad.h"

#include "base/util.h"

#include <SDL.h>

enum {
    LEFT_TRIGGER_BUTTON = 10,
    RIGHT_TRIGGER_BUTTON = 11,
    START_BUTTON = 7,
    TRIGGER_THRESHOLD = SDL_JOYSTICK_AXIS_MAX / 3,
    STEPS_UNTIL_SHOT_FOCUSES = 10,
};

// The order in which DirectInput lists an Xbox pad, so that a th08.cfg from Windows carries over.
static const SDL_GameControllerButton NUMBERED_BUTTONS[] = {
    SDL_CONTROLLER_BUTTON_A,
    SDL_CONTROLLER_BUTTON_B,
    SDL_CONTROLLER_BUTTON_X,
    SDL_CONTROLLER_BUTTON_Y,
    SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    SDL_CONTROLLER_BUTTON_BACK,
    SDL_CONTROLLER_BUTTON_START,
    SDL_CONTROLLER_BUTTON_LEFTSTICK,
    SDL_CONTROLLER_BUTTON_RIGHTSTICK,
};

static const struct {
    SDL_GameControllerButton button;
    uint8_t hat;
    Buttons direction;
} DIRECTIONS[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_HAT_UP, BUTTON_UP},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_HAT_DOWN, BUTTON_DOWN},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_HAT_LEFT, BUTTON_LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_HAT_RIGHT, BUTTON_RIGHT},
};

void pads_start(Pads *pads) {
    *pads = (Pads){.started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0};
    if (pads->started) {
        // The pads are polled, and on the web nothing would empty SDL's event queue.
        SDL_JoystickEventState(SDL_IGNORE);
        SDL_GameControllerEventState(SDL_IGNORE);
    }
}

static void close_device(struct PadDevice *device) {
    if (device->controller)
        SDL_GameControllerClose(device->controller);
    if (device->joystick)
        SDL_JoystickClose(device->joystick);
    *device = (struct PadDevice){0};
}

void pads_stop(Pads *pads) {
    for (int i = 0; i < PAD_DEVICES; i++)
        close_device(&pads->devices[i]);
    if (pads->started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    pads->started = false;
}

static void follow_device(struct PadDevice *device, int index) {
    SDL_JoystickID plugged =
        index < SDL_NumJoysticks() ? SDL_JoystickGetDeviceInstanceID(index) : -1;
    if (plugged == (device->joystick ? SDL_JoystickInstanceID(device->joystick) : -1))
        return;
    close_device(device);
    if (plugged >= 0) {
        device->joystick = SDL_JoystickOpen(index);
        device->controller = SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : NULL;
    }
}

static void add_axis(int *total, int value) {
    int scaled = value * PAD_AXIS_RANGE / SDL_JOYSTICK_AXIS_MAX;
    *total = abs(scaled) > abs(*total) ? scaled : *total;
}

static void add_controller(PadState *state, SDL_GameController *pad) {
    for (int i = 0; i < COUNT_OF(NUMBERED_BUTTONS); i++)
        state->buttons |= (uint32_t)SDL_GameControllerGetButton(pad, NUMBERED_BUTTONS[i]) << i;
    if (SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > TRIGGER_THRESHOLD)
        state->buttons |= 1U << LEFT_TRIGGER_BUTTON;
    if (SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > TRIGGER_THRESHOLD)
        state->buttons |= 1U << RIGHT_TRIGGER_BUTTON;
    for (int i = 0; i < COUNT_OF(DIRECTIONS); i++)
        if (SDL_GameControllerGetButton(pad, DIRECTIONS[i].button))
            state->cross |= DIRECTIONS[i].direction;
    state->start |= SDL_GameControllerGetButton(pad, SDL_CONTROLLER_BUTTON_START);
    add_axis(&state->x, SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX));
    add_axis(&state->y, SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY));
}

static void add_joystick(PadState *state, SDL_Joystick *joystick) {
    for (int i = 0; i < int_min(SDL_JoystickNumButtons(joystick), PAD_BUTTON_LIMIT); i++)
        state->buttons |= (uint32_t)SDL_JoystickGetButton(joystick, i) << i;
    for (int i = 0; i < COUNT_OF(DIRECTIONS); i++)
        if (SDL_JoystickGetHat(joystick, 0) & DIRECTIONS[i].hat)
            state->cross |= DIRECTIONS[i].direction;
    add_axis(&state->x, SDL_JoystickGetAxis(joystick, 0));
    add_axis(&state->y, SDL_JoystickGetAxis(joystick, 1));
}

PadState pads_poll(Pads *pads) {
    PadState state = {0};
    if (!pads->started)
        return state;
    SDL_JoystickUpdate();
    for (int i = 0; i < PAD_DEVICES; i++) {
        struct PadDevice *device = &pads->devices[i];
        follow_device(device, i);
        if (device->controller)
            add_controller(&state, device->controller);
        else if (device->joystick)
            add_joystick(&state, device->joystick);
    }
    return state;
}

// A long hold of the shot button focuses, and keeps doing so for one step after it ends.
static bool shot_focuses(Pads *pads, bool shooting) {
    if (shooting) {
        pads->shot_steps = int_min(pads->shot_steps + 1, 2 * STEPS_UNTIL_SHOT_FOCUSES);
        return pads->shot_steps >= STEPS_UNTIL_SHOT_FOCUSES;
    }
    pads->shot_steps = int_max(pads->shot_steps - STEPS_UNTIL_SHOT_FOCUSES, 0);
    return pads->shot_steps > 0;
}

Buttons pads_map(Pads *pads, const PadState *state, const Config *config) {
    Buttons buttons = state->cross;
    bool start_is_bound = false;
    for (int action = 0; action < PAD_ACTION_COUNT; action++) {
        int button = config->pad_buttons[action];
        if (index_in(button, PAD_BUTTON_LIMIT) && state->buttons >> button & 1)
            buttons |= 1 << action;
        start_is_bound |= button == START_BUTTON;
    }
    // The original's default for pausing is a shoulder button, where nobody looks for it.
    if (state->start && !start_is_bound)
        buttons |= BUTTON_MENU;
    if (config->shot_focuses && shot_focuses(pads, buttons & BUTTON_SHOOT))
        buttons |= BUTTON_FOCUS;
    buttons |= state->x > config->stick_threshold_x ? BUTTON_RIGHT : 0;
    buttons |= state->x < -config->stick_threshold_x ? BUTTON_LEFT : 0;
    buttons |= state->y > config->stick_threshold_y ? BUTTON_DOWN : 0;
    buttons |= state->y < -config->stick_threshold_y ? BUTTON_UP : 0;
    return buttons;
}

Commands pad_commands(const PadState *state, const Config *config, const Bindings *bindings) {
    uint32_t taken = 0;
    for (int action = 0; action < PAD_ACTION_COUNT; action++) {
        int button = config->pad_buttons[action];
        taken |= index_in(button, PAD_BUTTON_LIMIT) ? 1U << button : 0;
    }
    uint32_t down = state->buttons & (~taken | bindings->chosen_pad_buttons);
    Commands commands = 0;
    for (int button = 0; button < PAD_BUTTON_LIMIT; button++)
        commands |= down >> button & 1 ? bindings->pad[button] : 0;
    return commands;
}
