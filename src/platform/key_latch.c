#include "platform/key_latch.h"

#include "base/util.h"

#include <SDL_scancode.h>

// More would keep playing out long after the player has stopped.
enum { MOST_QUEUED_PRESSES = 4 };

static const struct {
    SDL_Scancode scancode;
    Buttons buttons;
} KEYS[] = {
    {SDL_SCANCODE_UP, BUTTON_UP},
    {SDL_SCANCODE_DOWN, BUTTON_DOWN},
    {SDL_SCANCODE_LEFT, BUTTON_LEFT},
    {SDL_SCANCODE_RIGHT, BUTTON_RIGHT},
    {SDL_SCANCODE_KP_8, BUTTON_UP},
    {SDL_SCANCODE_KP_2, BUTTON_DOWN},
    {SDL_SCANCODE_KP_4, BUTTON_LEFT},
    {SDL_SCANCODE_KP_6, BUTTON_RIGHT},
    {SDL_SCANCODE_KP_7, BUTTON_UP | BUTTON_LEFT},
    {SDL_SCANCODE_KP_9, BUTTON_UP | BUTTON_RIGHT},
    {SDL_SCANCODE_KP_1, BUTTON_DOWN | BUTTON_LEFT},
    {SDL_SCANCODE_KP_3, BUTTON_DOWN | BUTTON_RIGHT},
    {SDL_SCANCODE_Z, BUTTON_SHOOT},
    {SDL_SCANCODE_X, BUTTON_BOMB},
    {SDL_SCANCODE_LSHIFT, BUTTON_FOCUS},
    {SDL_SCANCODE_RSHIFT, BUTTON_FOCUS},
    {SDL_SCANCODE_ESCAPE, BUTTON_MENU},
    {SDL_SCANCODE_LCTRL, BUTTON_SKIP},
    {SDL_SCANCODE_RCTRL, BUTTON_SKIP},
    {SDL_SCANCODE_Q, BUTTON_QUIT},
    {SDL_SCANCODE_S, BUTTON_S},
    {SDL_SCANCODE_D, BUTTON_D},
    {SDL_SCANCODE_R, BUTTON_RETRY},
    {SDL_SCANCODE_HOME, BUTTON_SNAPSHOT},
    {SDL_SCANCODE_P, BUTTON_SNAPSHOT},
    {SDL_SCANCODE_RETURN, BUTTON_ENTER},
    {SDL_SCANCODE_KP_ENTER, BUTTON_ENTER},
};
_Static_assert(COUNT_OF(KEYS) <= KEY_LATCH_KEYS, "each key needs a bit");

bool key_latch_set(KeyLatch *latch, int scancode, bool down) {
    for (int key = 0; key < COUNT_OF(KEYS); key++) {
        if ((int)KEYS[key].scancode != scancode) {
            continue;
        }
        uint32_t bit = 1U << key;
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
static bool key_is_down(KeyLatch *latch, int key, uint32_t held) {
    uint8_t presses = atomic_load(&latch->presses[key]);
    if (presses == 0) {
        return held >> key & 1;
    }
    return !(latch->reported >> key & 1) &&
           atomic_compare_exchange_strong(&latch->presses[key], &presses, presses - 1);
}

Buttons key_latch_take(KeyLatch *latch) {
    uint32_t held = atomic_load(&latch->held);
    uint32_t down = 0;
    Buttons buttons = 0;
    for (int key = 0; key < COUNT_OF(KEYS); key++) {
        if (key_is_down(latch, key, held)) {
            down |= 1U << key;
            buttons |= KEYS[key].buttons;
        }
    }
    latch->reported = down;
    return buttons;
}
