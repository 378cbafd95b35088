#include "platform/key_latch.h"

#include "base/util.h"

#include <SDL_scancode.h>

// More would keep playing out long after the player has stopped.
enum { MOST_QUEUED_PRESSES = 4 };

static const struct {
    SDL_Scancode scancode;
    Buttons buttons;
    Commands commands;
} KEYS[] = {
    {SDL_SCANCODE_UP, .buttons = BUTTON_UP},
    {SDL_SCANCODE_DOWN, .buttons = BUTTON_DOWN},
    {SDL_SCANCODE_LEFT, .buttons = BUTTON_LEFT},
    {SDL_SCANCODE_RIGHT, .buttons = BUTTON_RIGHT},
    {SDL_SCANCODE_KP_8, .buttons = BUTTON_UP},
    {SDL_SCANCODE_KP_2, .buttons = BUTTON_DOWN},
    {SDL_SCANCODE_KP_4, .buttons = BUTTON_LEFT},
    {SDL_SCANCODE_KP_6, .buttons = BUTTON_RIGHT},
    {SDL_SCANCODE_KP_7, .buttons = BUTTON_UP | BUTTON_LEFT},
    {SDL_SCANCODE_KP_9, .buttons = BUTTON_UP | BUTTON_RIGHT},
    {SDL_SCANCODE_KP_1, .buttons = BUTTON_DOWN | BUTTON_LEFT},
    {SDL_SCANCODE_KP_3, .buttons = BUTTON_DOWN | BUTTON_RIGHT},
    {SDL_SCANCODE_Z, .buttons = BUTTON_SHOOT},
    {SDL_SCANCODE_X, .buttons = BUTTON_BOMB},
    {SDL_SCANCODE_LSHIFT, .buttons = BUTTON_FOCUS},
    {SDL_SCANCODE_RSHIFT, .buttons = BUTTON_FOCUS},
    {SDL_SCANCODE_ESCAPE, .buttons = BUTTON_MENU},
    {SDL_SCANCODE_LCTRL, .buttons = BUTTON_SKIP},
    {SDL_SCANCODE_RCTRL, .buttons = BUTTON_SKIP},
    {SDL_SCANCODE_Q, .buttons = BUTTON_QUIT},
    {SDL_SCANCODE_S, .buttons = BUTTON_S},
    {SDL_SCANCODE_D, .buttons = BUTTON_D},
    {SDL_SCANCODE_R, .buttons = BUTTON_RETRY},
    {SDL_SCANCODE_HOME, .buttons = BUTTON_SNAPSHOT},
    {SDL_SCANCODE_P, .buttons = BUTTON_SNAPSHOT},
    {SDL_SCANCODE_RETURN, .buttons = BUTTON_ENTER},
    {SDL_SCANCODE_KP_ENTER, .buttons = BUTTON_ENTER},
    {SDL_SCANCODE_SPACE, .commands = COMMAND_PAUSE},
    {SDL_SCANCODE_COMMA, .commands = COMMAND_STEP_BACK},
    {SDL_SCANCODE_PERIOD, .commands = COMMAND_STEP_ON},
    {SDL_SCANCODE_I, .commands = COMMAND_SHOW_INPUTS},
    {SDL_SCANCODE_H, .commands = COMMAND_SHOW_HITBOXES},
    {SDL_SCANCODE_T, .commands = COMMAND_ASSIST},
    {SDL_SCANCODE_BACKSPACE, .commands = COMMAND_REWIND},
    {SDL_SCANCODE_K, .commands = COMMAND_SAVE_STATE},
    {SDL_SCANCODE_L, .commands = COMMAND_LOAD_STATE},
};
_Static_assert(COUNT_OF(KEYS) <= KEY_LATCH_KEYS, "each key needs a bit");

bool key_latch_set(KeyLatch *latch, int scancode, bool down) {
    for (int key = 0; key < COUNT_OF(KEYS); key++) {
        if ((int)KEYS[key].scancode != scancode) {
            continue;
        }
        uint64_t bit = 1ULL << key;
        if (!down) {
            atomic_fetch_and(&latch->held, ~bit);
        } else if (!(atomic_load(&latch->held) & bit)) {
            // The press is counted first, or a step in between would see the key go down twice.
            if (atomic_load(&latch->presses[key]) < MOST_QUEUED_PRESSES) {
                atomic_fetch_add(&latch->presses[key], 1);
            }
            atomic_fetch_or(&latch->held, bit);
        }
        return true;
    }
    return false;
}

void key_latch_release_all(KeyLatch *latch) {
    atomic_store(&latch->held, 0);
    for (int key = 0; key < COUNT_OF(KEYS); key++) {
        atomic_store(&latch->presses[key], 0);
    }
}

// A key that is pressed anew while the game thinks it is still down comes up for one step first.
static bool key_is_down(KeyLatch *latch, int key, uint64_t held) {
    uint8_t presses = atomic_load(&latch->presses[key]);
    if (presses == 0) {
        return held >> key & 1;
    }
    return !(latch->reported >> key & 1) &&
           atomic_compare_exchange_strong(&latch->presses[key], &presses, presses - 1);
}

Buttons key_latch_take(KeyLatch *latch) {
    uint64_t held = atomic_load(&latch->held);
    uint64_t down = 0;
    Buttons buttons = 0;
    for (int key = 0; key < COUNT_OF(KEYS); key++) {
        if (key_is_down(latch, key, held)) {
            down |= 1ULL << key;
            buttons |= KEYS[key].buttons;
        }
    }
    latch->reported = down;
    return buttons;
}

Commands key_latch_commands(const KeyLatch *latch) {
    Commands commands = 0;
    for (int key = 0; key < COUNT_OF(KEYS); key++) {
        if (latch->reported >> key & 1) {
            commands |= KEYS[key].commands;
        }
    }
    return commands;
}
