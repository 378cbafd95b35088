#include "sim/flow/continue_menu.h"

#include "sim/flow/field_menu.h"
#include "sim/world.h"

enum { FIRST_SCRIPT = 22, CLOCK_SCRIPT = 1, CLOCK_FLIP = 1, MENU_DISSOLVE = 3 };
enum { NO_INPUT_DELAY = 30, CLOCK_FRAME = 15, DISSOLVE_FRAME = 60, RESUME_FRAME = 90 };
enum { LAST_CONTINUE_CLOCK = 10 };

static void enter(ContinueMenu *menu, ContinuePhase phase) {
    menu->phase = phase;
    menu->frames = 0;
}

static void leave(World *world, Outcome outcome) {
    world->game.game_over = false;
    world->game.outcome = outcome;
    world->stats.shown_score = world->stats.score;
}

// OUTCOME_PLAYING when the player is to be asked.
static Outcome outcome_without_asking(const World *world) {
    const Game *game = &world->game;
    if (game->mode.replay || (game->mode.practice && !game_is_spell_practice(game)))
        return OUTCOME_GAME_OVER;
    bool too_late = world->stats.clock > LAST_CONTINUE_CLOCK || game->stage == STAGE_6B;
    return too_late && !game_is_single_stage(game) ? OUTCOME_NIGHT_OVER : OUTCOME_PLAYING;
}

static void start_sprites(Sim *sim, ContinueMenu *menu) {
    World *world = sim->world;
    events_control_music(sim->events, music_outlasts_retry(world) ? MUSIC_DIP : MUSIC_PAUSE, 1.0F);
    for (int i = 0; i < CONTINUE_CLOCK; i++) {
        anm_start(sim->anm, &menu->sprites[i], ANM_ASCII, FIRST_SCRIPT + i);
        anm_interrupt(&menu->sprites[i], MENU_SHOW);
    }
    if (!game_is_single_stage(&world->game))
        hud_start_clock(sim, &menu->sprites[CONTINUE_CLOCK], CLOCK_SCRIPT);
    field_menu_start_backdrop(sim, &menu->backdrop);
    menu->yes = game_is_spell_practice(&world->game) && !world->spell.captured;
    enter(menu, CONTINUE_ASKING);
}

static void ask(Sim *sim, ContinueMenu *menu) {
    field_menu_color_answers(&menu->sprites[CONTINUE_YES], &menu->sprites[CONTINUE_NO], menu->yes);
    if (menu->frames < (menu->yes ? MENU_INPUT_DELAY : NO_INPUT_DELAY))
        return;
    if (field_menu_moved(sim, BUTTON_UP) || field_menu_moved(sim, BUTTON_DOWN))
        menu->yes = !menu->yes;
    if (!field_menu_pressed(sim, BUTTON_CONFIRM))
        return;
    if (!menu->yes) {
        anm_interrupt_each(menu->sprites, CONTINUE_SPRITE_COUNT, MENU_HIDE);
        enter(menu, CONTINUE_DECLINED);
    } else if (game_is_single_stage(&sim->world->game)) {
        sim->world->game.game_over = false;
        field_menu_retry_stage(sim, MUSIC_UNDIP, 1.0F);
    } else {
        anm_interrupt(&menu->sprites[CONTINUE_CLOCK], CLOCK_FLIP);
        enter(menu, CONTINUE_ACCEPTED);
    }
}

static void resume(Sim *sim) {
    World *world = sim->world;
    Stats *stats = &world->stats;
    world->game.game_over = false;
    world->continue_menu = (ContinueMenu){0};

    stats->continues++;
    world->game.continues++;
    stats->score = stats->shown_score = stats->continues;
    stats->score_step = 0;
    stats_set_lives(sim, world->game.mode.starting_lives);
    stats->bombs = float_to_int(sim->assets->sht[0].bombs_per_life);
    stats_set_power(sim, 0);
    stats->stage_graze = 0;
    stats->point_items_before_continues += stats->point_items;
    stats->point_items = stats->stage_point_items = 0;
    stats->extends = 0;
    stats_update_next_extend(stats, world->game.mode.difficulty);

    events_add_record(sim->events, (RecordEvent){.kind = RECORD_CONTINUED});
    events_control_music(sim->events, MUSIC_RESUME, 0.0F);
}

void continue_menu_accept_unseen(Sim *sim) {
    sim->world->stats.clock++;
    resume(sim);
}

static void spend_half_an_hour(Sim *sim, ContinueMenu *menu) {
    if (menu->frames == CLOCK_FRAME) {
        sim->world->stats.clock++;
        anm_set_sprite(sim->anm, &menu->sprites[CONTINUE_CLOCK], ANM_TIMES,
                       sim->world->stats.clock);
    } else if (menu->frames == DISSOLVE_FRAME) {
        anm_interrupt(&menu->backdrop, BACKDROP_HIDE);
        anm_interrupt_each(menu->sprites, CONTINUE_SPRITE_COUNT, MENU_DISSOLVE);
    } else if (menu->frames == RESUME_FRAME) {
        resume(sim);
    }
}

void continue_menu_update(Sim *sim) {
    World *world = sim->world;
    ContinueMenu *menu = &world->continue_menu;
    if (menu->phase == CONTINUE_OPENING) {
        Outcome outcome = outcome_without_asking(world);
        if (outcome != OUTCOME_PLAYING) {
            leave(world, outcome);
            return;
        }
        start_sprites(sim, menu);
    }

    if (menu->phase == CONTINUE_ASKING)
        ask(sim, menu);
    else if (menu->phase == CONTINUE_ACCEPTED)
        spend_half_an_hour(sim, menu);
    else if (menu->frames >= MENU_CLOSING_FRAMES)
        leave(world, OUTCOME_GAME_OVER);

    anm_run_each(sim->anm, menu->sprites, CONTINUE_SPRITE_COUNT);
    anm_run(sim->anm, &menu->backdrop);
    menu->frames++;
}
