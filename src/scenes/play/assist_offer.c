#include "scenes/play/assist_offer.h"

#include "scenes/game/field_menu_box.h"
#include "scenes/game/record_keeping.h"
#include "scenes/game/side_panel.h"
#include "sim/interventions.h"

#define HINT_TOP 454.0F

static void add_rows(AssistOffer *offer, CurrentGame *game, Shell *shell) {
    UiList *list = &offer->list;
    if (ui_button(list, shell_string(shell, STRING_UI_BACK)))
        offer->is_open = false;
    offer->was_taken = ui_button(list, shell_string(shell, STRING_PRACTICE_ASSIST));
    ui_hint(list, shell_string(shell, STRING_ASSISTED_EARNS_NOTHING));
    if (offer->was_taken)
        attempt_enter_with(shell, game);
    if (ui_button(list, shell_string(shell, STRING_MENU_START_ELSEWHERE)))
        training_enter(shell);
    if (shell_is_leaving(shell))
        keep_giving_up(game, shell);
    ui_hint(list, shell_string(shell, STRING_ELSEWHERE_ENDS_GAME));
    ui_list_end(list);
}

static bool is_asked_for(const World *world, const Shell *shell) {
    UiBox hint = {SIDE_PANEL_LEFT, HINT_TOP - 10, SCREEN_WIDTH, SCREEN_HEIGHT};
    return world_is_under_menu(world) && world->game.outcome == OUTCOME_PLAYING &&
           (input_pressed(&shell->commands, COMMAND_ASSIST) || ui_tapped(shell, hint));
}

bool assist_offer_step(AssistOffer *offer, CurrentGame *game, Shell *shell) {
    World *world = &game->run->world;
    if (offer->is_open) {
        offer->is_open = !ui_wants_back(shell) && !input_pressed(&shell->commands, COMMAND_ASSIST);
        ui_list_begin(&offer->list, shell, FIELD_MENU_LIST);
    } else if (is_asked_for(world, shell)) {
        *offer = (AssistOffer){.is_open = true};
        ui_list_begin_idle(&offer->list, shell, FIELD_MENU_LIST);
        slowdown_note_rest(&game->slowdown);
    } else {
        return false;
    }
    add_rows(offer, game, shell);
    // The key that closes this menu must not work the game's, which lies beneath.
    world_overlook_keys(world, shell->keys.held);
    return true;
}

void view_assist_offer(View *view, const AssistOffer *offer, const Shell *shell) {
    static const KeyHelp HINT = {STRING_KEY_PRACTICE, 0, COMMAND_ASSIST};
    if (!world_is_under_menu(view->world))
        return;
    if (shell->control_names.commands[__builtin_ctz(HINT.commands)][0])
        view_side_panel(view, HINT_TOP);
    view_key_help(view, shell, &HINT, 1);
    if (offer->is_open)
        view_field_menu(view, &offer->list, shell_string(shell, STRING_PRACTICE_TOOLS));
}

void assist_offer_describe(const AssistOffer *offer, SceneStatus *status) {
    status->remote.tools = world_is_under_menu(&status->run->world) ? TOOLS_MENU : TOOLS_NONE;
    if (offer->is_open)
        field_menu_describe(status);
}
