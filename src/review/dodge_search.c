#include "review/dodge_search.h"

static Buttons opening_buttons(int opening) {
    static const Buttons SIDEWAYS[] = {BUTTON_LEFT, BUTTON_RIGHT, 0};
    static const Buttons UPRIGHT[] = {BUTTON_DOWN, BUTTON_UP, 0};
    enum { WAYS = 9 };
    int way = opening % WAYS;
    return (Buttons)(SIDEWAYS[way % 3] | UPRIGHT[way / 3] | (opening < WAYS ? BUTTON_FOCUS : 0));
}

bool dodge_try(Run *run, Pilot *pilot, uint32_t hit_frame, int attempt, Dodge *dodge) {
    enum { SHORT_HOLD = 3, HOLD_PAST_HIT = 2 };
    const World *world = &run->world;
    int32_t hits = world->stats.hits;
    int until_hit = (int)(hit_frame - world->game.frame);
    // The last try is the autoplayer's alone.
    int hold = attempt == DODGE_TRIES - 1 ? 0
               : attempt < DODGE_OPENINGS ? int_min(until_hit, SHORT_HOLD)
                                          : until_hit + HOLD_PAST_HIT;
    Buttons opening =
        opening_buttons(attempt % DODGE_OPENINGS) | (world->input.held & BUTTON_SHOOT);
    Events unheard;
    memset(pilot, 0, sizeof *pilot);
    for (dodge->length = 0; dodge->length <= until_hit + SAFE_FRAMES; dodge->length++) {
        // The autoplayer judges by how things have moved, so it watches the frame before its turn.
        bool watches = dodge->length + 1 >= hold;
        Buttons buttons = watches ? pilot_buttons(pilot, world, &run->loaded.assets) : 0;
        buttons = dodge->length < hold ? opening : buttons & (Buttons)~BUTTON_BOMB;
        events_clear(&unheard);
        run_step(run, buttons, &unheard);
        if (world->stats.hits != hits)
            return false;
        dodge->buttons[dodge->length] = buttons;
        dodge->path[dodge->length] = vec3_xy(world->player.pos);
    }
    return true;
}
