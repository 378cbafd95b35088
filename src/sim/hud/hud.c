#include "sim/hud/hud.h"

#include "formats/sound_table.h"
#include "sim/world.h"

// Scripts and sprites of ascii.anm, times.anm and the stage's title file.
enum { DIFFICULTY_SCRIPT = 25, LAST_SPELL_SCRIPT = 26, EASY_SPRITE = 283, LAST_WORD_SPRITE = 288 };
enum { TITLE_CLOCK_SCRIPT = 0, NIGHT_CLOCK_SCRIPT = 2, CLOCK_CHIMES = 1, CLOCK_DAWNS = 2 };
enum { FIRST_SONG_SPRITE = 3 };

enum { BONUS_FRAMES = 250, MESSAGE_FRAMES = 180, CARD_BONUS_FRAMES = 280, SLIDE_FRAMES = 30 };
#define SLIDE_START 416.0F
#define SLIDE_LENGTH (-312.0F)

void hud_set_difficulty_sprite(Sim *sim, AnmVm *vm) {
    const GameMode *mode = &sim->world->game.mode;
    anm_set_sprite(sim->anm, vm, ANM_ASCII,
                   mode->practice_card >= FIRST_LAST_WORD ? LAST_WORD_SPRITE
                                                          : EASY_SPRITE + (int)mode->difficulty);
}

void hud_start_clock(Sim *sim, AnmVm *vm, int script) {
    anm_start(sim->anm, vm, ANM_TIMES, script);
    anm_set_sprite(sim->anm, vm, ANM_TIMES, sim->world->stats.clock);
}

static void start_song_title(Sim *sim, AnmVm *vm, int music_slot) {
    anm_start(sim->anm, vm, ANM_STAGE_TEXT, TITLE_SONG);
    anm_set_sprite(sim->anm, vm, ANM_STAGE_TEXT, FIRST_SONG_SPRITE + music_slot);
}

void hud_show_song_title(Sim *sim, int music_slot) {
    start_song_title(sim, &sim->world->hud.title[TITLE_SONG], music_slot);
}

void hud_begin_stage(Sim *sim) {
    const Game *game = &sim->world->game;
    Hud *hud = &sim->world->hud;
    if (game->fresh) {
        anm_start(sim->anm, &hud->last_spell_label, ANM_ASCII, LAST_SPELL_SCRIPT);
        anm_start(sim->anm, &hud->difficulty, ANM_ASCII, DIFFICULTY_SCRIPT);
        hud_set_difficulty_sprite(sim, &hud->difficulty);
    }
    stage_clear_begin_stage(sim);
    hud_hide_night_clock(sim);
    hud_start_clock(sim, &hud->title_clock, TITLE_CLOCK_SCRIPT);
    for (int i = 0; game->fresh && i < PANEL_VM_COUNT; i++)
        anm_start(sim->anm, &hud->panel[i], ANM_FRONT, i);

    if (!game_is_spell_practice(game))
        anm_start_each(sim->anm, hud->title, TITLE_VM_COUNT, ANM_STAGE_TEXT, 0);
    else if (game->fresh || !music_outlasts_retry(sim->world))
        start_song_title(sim, &hud->title[0], music_practice_track(game->mode.practice_card)->slot);
    hud->bonus.shown = hud->message.shown = hud->card_bonus.shown = false;
    boss_bar_begin_stage(sim);
}

static void fade_night_clock_under_player(Sim *sim) {
    enum { FADED = 0x40, STEP = 4 };
    uint8_t *alpha = &sim->world->hud.night_clock.color.a;
    Vec3 player = sim->world->player.pos;
    if (*alpha == 0)
        return;
    if (player.x < 64.0F || player.y >= 128.0F)
        *alpha = (uint8_t)int_min(*alpha + STEP, UINT8_MAX);
    else if (*alpha > FADED)
        *alpha -= STEP;
}

static void update_notice(HudNotice *notice, const Tempo *tempo, int lifetime) {
    if (!notice->shown)
        return;
    float slid = fminf(timer_value(&notice->age), SLIDE_FRAMES);
    notice->x = slid * SLIDE_LENGTH / SLIDE_FRAMES + SLIDE_START;
    notice->shown = notice->age.current < lifetime;
    timer_tick(&notice->age, tempo);
}

void hud_update(Sim *sim) {
    Hud *hud = &sim->world->hud;
    boss_bar_update(sim);
    anm_run_each(sim->anm, hud->panel, PANEL_VM_COUNT);
    anm_run_each(sim->anm, hud->title, TITLE_VM_COUNT);
    if (!game_is_spell_practice(&sim->world->game) && hud->title[0].color.a)
        anm_run(sim->anm, &hud->title_clock);
    anm_run(sim->anm, &hud->clear.clock_step);
    anm_run(sim->anm, &hud->night_clock);
    fade_night_clock_under_player(sim);
    anm_run(sim->anm, &hud->last_spell_label);
    anm_run(sim->anm, &hud->difficulty);
    stage_clear_run_sprites(sim);
    update_notice(&hud->bonus, sim->tempo, BONUS_FRAMES);
    update_notice(&hud->message, sim->tempo, MESSAGE_FRAMES);
    update_notice(&hud->card_bonus, sim->tempo, CARD_BONUS_FRAMES);
    stage_clear_update(sim);
}

void hud_draw_phase(Sim *sim) {
    popups_draw_phase(sim);
    readouts_draw_phase(sim);
    stage_clear_draw_phase(sim);
    boss_bar_draw_phase(sim);
}

static HudNotice notice_of(int32_t value) {
    return (HudNotice){.shown = true, .value = value, .x = SLIDE_START};
}

void hud_show_bonus(Hud *hud, int32_t points) {
    hud->bonus = notice_of(points);
}

void hud_show_card_bonus(Hud *hud, int32_t points) {
    hud->card_bonus = notice_of(points);
}

void hud_show_message(Hud *hud, HudMessage message) {
    hud->message = notice_of(message);
}

void hud_show_night_clock(Sim *sim) {
    hud_start_clock(sim, &sim->world->hud.night_clock, NIGHT_CLOCK_SCRIPT);
}

void hud_hide_night_clock(Sim *sim) {
    sim->world->hud.night_clock.color.a = 0;
}

void hud_advance_night_clock(Sim *sim) {
    Stats *stats = &sim->world->stats;
    AnmVm *clock = &sim->world->hud.night_clock;
    if (stats->clock >= MAX_CLOCK)
        return;
    sim_play_sound(sim, SOUND_CLOCK_CHIME);
    stats->clock++;
    anm_set_sprite(sim->anm, clock, ANM_TIMES, stats->clock);
    anm_interrupt(clock, stats->clock == MAX_CLOCK ? CLOCK_DAWNS : CLOCK_CHIMES);
}
