// The way from an ordinary game into training. It takes a deliberate choice in a menu behind the
// pause menu, so that no stray key costs a run its records.
#pragma once

#include "scenes/game/current_game.h"
#include "scenes/ui/list.h"

// Starts as {0}.
typedef struct AssistOffer {
    bool is_open;
    bool was_taken; // the trainer goes on with the game, and with its music
    UiList list;
} AssistOffer;

// True when it has used this step.
bool assist_offer_step(AssistOffer *offer, CurrentGame *game, Shell *shell);
void view_assist_offer(View *view, const AssistOffer *offer, const Shell *shell);
void assist_offer_describe(const AssistOffer *offer, SceneStatus *status);

static inline bool world_is_under_menu(const World *world) {
    return world->pause_menu.open || world->game.game_over;
}
