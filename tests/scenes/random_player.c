#include "scenes/random_player.h"

#include "support/damage.h"

int random_player_pick(RandomPlayer *player, int count) {
    return (int)((damage_random(&player->seed) >> 4) % (uint32_t)count);
}

static bool one_in(RandomPlayer *player, int count) {
    return random_player_pick(player, count) == 0;
}

static Buttons work_pause_menu(RandomPlayer *player, const World *world) {
    enum { EARLY_FRAMES = 100 };
    if (world->pause_menu.phase == PAUSE_ASKING)
        return world->pause_menu.frames % 2 ? 0 : BUTTON_RETRY;
    if (world->pause_menu.phase != PAUSE_CHOOSING || !one_in(player, 10))
        return player->held & (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_FOCUS | BUTTON_SKIP);
    if (player->retries_left > 0 && one_in(player, world->game.frame < EARLY_FRAMES ? 20 : 2)) {
        player->retries_left--;
        return BUTTON_RETRY;
    }
    return one_in(player, 2) ? BUTTON_MENU : BUTTON_SHOOT;
}

static Buttons work_continue_menu(RandomPlayer *player, const World *world) {
    enum { READING_FRAMES = 40 };
    const ContinueMenu *menu = &world->continue_menu;
    bool retries = game_is_single_stage(&world->game) && player->retries_left > 0;
    if (menu->phase != CONTINUE_ASKING || menu->frames < READING_FRAMES || menu->frames % 2)
        return 0;
    if (menu->yes != retries)
        return BUTTON_DOWN;
    player->retries_left -= retries;
    return BUTTON_SHOOT;
}

static void change_keys(RandomPlayer *player, const World *world) {
    const Buttons steering = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT | BUTTON_FOCUS;
    player->held = (Buttons)random_player_pick(player, 1 << 8) & steering;
    player->held |= one_in(player, 4) ? 0 : BUTTON_SHOOT;
    player->held |= one_in(player, 40) ? BUTTON_BOMB : 0;
    player->held |= one_in(player, world->dialogue.active ? 2 : 10) ? BUTTON_SKIP : 0;
}

Buttons random_player_keys(RandomPlayer *player, const World *world) {
    player->hides_window = false;
    if (world->pause_menu.open)
        return work_pause_menu(player, world);
    if (world->game.game_over)
        return work_continue_menu(player, world);
    if (one_in(player, 8))
        change_keys(player, world);
    // These are where most is carried over or cut off.
    bool at_edge = world->game.frame < 2 || world->game.stage_cleared ||
                   world->screen_effects.suppress_frames > 0;
    if (!one_in(player, at_edge ? 12 : 250))
        return player->held;
    player->hides_window = one_in(player, 3);
    return player->hides_window ? player->held : player->held | BUTTON_MENU;
}
