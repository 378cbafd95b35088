#include "sim/flow/pause_menu.h"

#include "formats/sound_table.h"
#include "sim/flow/field_menu.h"
#include "sim/world.h"

enum {
    FIRST_SCRIPT = 12,
    LIST_SIZE = PAUSE_QUESTION,
    QUESTION_SIZE = PAUSE_DIFFICULTY - PAUSE_QUESTION
};

void pause_menu_open(Sim *sim) {
    World *world = sim->world;
    if (world->pause_menu.open || world->game.game_over || world->game.mode.demo ||
        world->game.outcome != OUTCOME_PLAYING)
        return;
    world->pause_menu = (PauseMenu){.open = true};
    world->stats.pauses++;
    events_control_music(sim->events, MUSIC_PAUSE, 0.0F);
    sim_play_sound(sim, SOUND_PAUSE);
}

static void enter(PauseMenu *menu, PausePhase phase) {
    menu->phase = phase;
    menu->frames = 0;
}

static void start_sprites(Sim *sim, PauseMenu *menu) {
    const Game *game = &sim->world->game;
    for (int i = 0; i < PAUSE_SPRITE_COUNT; i++)
        anm_start(sim->anm, &menu->sprites[i], ANM_ASCII, FIRST_SCRIPT + i);
    anm_interrupt_each(menu->sprites, LIST_SIZE, MENU_SHOW);
    hud_set_difficulty_sprite(sim, &menu->sprites[PAUSE_DIFFICULTY]);
    menu->sprites[PAUSE_PRACTICE_LABEL].visible &= game_is_live_practice(game);
    menu->sprites[PAUSE_SLOW_LABEL].visible &= game->mode.slow_mode;
    if (game->mode.replay)
        anm_stop(&menu->sprites[PAUSE_RETRY]);
    field_menu_start_backdrop(sim, &menu->backdrop);
    menu->choice = PAUSE_RESUME;
    enter(menu, PAUSE_CHOOSING);
}

static void close_with(PauseMenu *menu, PauseSprite choice) {
    if (choice == PAUSE_RESUME)
        anm_interrupt(&menu->backdrop, BACKDROP_HIDE);
    menu->choice = choice;
    enter(menu, PAUSE_CLOSING);
}

static void open_question(PauseMenu *menu) {
    anm_interrupt_each(menu->sprites, LIST_SIZE, MENU_HIDE);
    anm_interrupt_each(&menu->sprites[PAUSE_QUESTION], QUESTION_SIZE, MENU_SHOW);
    menu->yes = false;
    enter(menu, PAUSE_ASKING);
}

// Unlike the original's, a shortcut that would end a run asks first. Pressed again, it says yes.
// Practice is retried too often for that.
static bool shortcut_asks(const World *world, PauseSprite choice) {
    const PauseMenu *menu = &world->pause_menu;
    const GameMode *mode = &world->game.mode;
    bool practises = mode->practice || start_values_any(&world->start_values);
    if (choice == PAUSE_RESUME || mode->replay || (choice == PAUSE_RETRY && practises))
        return false;
    return menu->phase != PAUSE_ASKING || menu->choice != choice;
}

static void take_shortcut(Sim *sim, PauseMenu *menu, Buttons button, PauseSprite choice) {
    if ((menu->phase == PAUSE_CLOSING && menu->choice == choice) ||
        !field_menu_pressed(sim, button))
        return;
    if (shortcut_asks(sim->world, choice)) {
        menu->choice = choice;
        open_question(menu);
        return;
    }
    for (int i = 0; i < PAUSE_SPRITE_COUNT; i++)
        if (menu->sprites[i].visible)
            anm_interrupt(&menu->sprites[i], MENU_HIDE);
    close_with(menu, choice);
}

static void choose(Sim *sim, PauseMenu *menu) {
    for (PauseSprite item = PAUSE_RESUME; item <= PAUSE_RETRY; item++)
        field_menu_color(&menu->sprites[item], item == menu->choice, 0xFFFFFFFFU);
    if (menu->frames < MENU_INPUT_DELAY)
        return;
    PauseSprite last = sim->world->game.mode.replay ? PAUSE_QUIT : PAUSE_RETRY;
    if (field_menu_moved(sim, BUTTON_UP))
        menu->choice = menu->choice == PAUSE_RESUME ? last : menu->choice - 1;
    if (field_menu_moved(sim, BUTTON_DOWN))
        menu->choice = menu->choice == last ? PAUSE_RESUME : menu->choice + 1;
    if (!field_menu_pressed(sim, BUTTON_CONFIRM))
        return;
    if (menu->choice != PAUSE_RESUME) {
        open_question(menu);
        return;
    }
    anm_interrupt_each(menu->sprites, LIST_SIZE, MENU_HIDE);
    close_with(menu, PAUSE_RESUME);
}

static void ask(Sim *sim, PauseMenu *menu) {
    field_menu_color_answers(&menu->sprites[PAUSE_YES], &menu->sprites[PAUSE_NO], menu->yes);
    if (menu->frames < MENU_INPUT_DELAY)
        return;
    if (field_menu_moved(sim, BUTTON_UP) || field_menu_moved(sim, BUTTON_DOWN))
        menu->yes = !menu->yes;
    if (!field_menu_pressed(sim, BUTTON_CONFIRM))
        return;
    anm_interrupt_each(&menu->sprites[PAUSE_QUESTION], QUESTION_SIZE, MENU_HIDE);
    if (!menu->yes)
        anm_interrupt_each(menu->sprites, LIST_SIZE, MENU_SHOW);
    enter(menu, menu->yes ? PAUSE_CLOSING : PAUSE_CHOOSING);
}

static void finish(Sim *sim, PauseMenu *menu) {
    Game *game = &sim->world->game;
    menu->open = false;
    if (menu->choice == PAUSE_RESUME)
        events_control_music(sim->events, MUSIC_RESUME, 0.0F);
    else if (menu->choice == PAUSE_QUIT)
        game->outcome = OUTCOME_QUIT;
    else if (game_is_single_stage(game))
        field_menu_retry_stage(sim, MUSIC_FADE_IN, 2.0F);
    else
        game->outcome = OUTCOME_RETRY_GAME;
}

void pause_menu_update(Sim *sim) {
    PauseMenu *menu = &sim->world->pause_menu;
    if (menu->phase == PAUSE_OPENING)
        start_sprites(sim, menu);
    take_shortcut(sim, menu, BUTTON_MENU, PAUSE_RESUME);
    take_shortcut(sim, menu, BUTTON_QUIT, PAUSE_QUIT);
    if (!sim->world->game.mode.replay)
        take_shortcut(sim, menu, BUTTON_RETRY, PAUSE_RETRY);

    if (menu->phase == PAUSE_CHOOSING)
        choose(sim, menu);
    else if (menu->phase == PAUSE_ASKING)
        ask(sim, menu);
    else if (menu->frames >= MENU_CLOSING_FRAMES)
        finish(sim, menu);

    anm_run_each(sim->anm, menu->sprites, PAUSE_SPRITE_COUNT);
    anm_run(sim->anm, &menu->backdrop);
    menu->frames++;
}
