#include "run/history/rewind.h"

enum { KEYFRAME_INTERVAL = 60, DELTA_BUDGET = 32 << 20 };

static int position_of(const Rewind *rewind) {
    return (int)(rewind->keys.size / sizeof(Buttons));
}

void rewind_note(Rewind *rewind, const World *world, Buttons keys) {
    if (world->pause_menu.open || world->game.game_over) {
        rewind_break(rewind);
        return;
    }
    Keyframes *keyframes = &rewind->keyframes;
    int position = position_of(rewind);
    if (!rewind->unbroken ||
        position >= keyframes->chain[keyframes->count - 1].position + KEYFRAME_INTERVAL) {
        keyframes_add(keyframes, position, world);
        keyframes_forget_oldest(keyframes, DELTA_BUDGET);
    }
    rewind->unbroken = true;
    buffer_u16(&rewind->keys, keys);
}

void rewind_break(Rewind *rewind) {
    rewind->unbroken = false;
}

int rewind_reach(const Rewind *rewind) {
    return rewind->keyframes.count ? position_of(rewind) - rewind->keyframes.chain[0].position : 0;
}

bool rewind_go_back(Rewind *rewind, Run *run, int frames, Error *error) {
    if (rewind_reach(rewind) == 0)
        return true;
    Keyframes *keyframes = &rewind->keyframes;
    int target = position_of(rewind) - int_min(frames, rewind_reach(rewind));
    int nearest = keyframes_find(keyframes, target);
    keyframes_forget_after(keyframes, nearest);
    if (!run_restore(run, keyframes_world(keyframes, nearest), error))
        return false;
    Events unheard;
    for (int position = keyframes->chain[nearest].position; position < target; position++) {
        events_clear(&unheard);
        run_step(run, load_u16(rewind->keys.data + (size_t)position * sizeof(Buttons)), &unheard);
    }
    rewind->keys.size = (size_t)target * sizeof(Buttons);
    rewind->unbroken = true;
    return true;
}

void rewind_free(Rewind *rewind) {
    keyframes_free(&rewind->keyframes);
    buffer_free(&rewind->keys);
    *rewind = (Rewind){0};
}
