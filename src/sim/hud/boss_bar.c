#include "sim/hud/boss_bar.h"

#include "formats/sound_table.h"
#include "sim/world.h"

enum { LABEL_SHOW = 1, LABEL_HIDE = 2, FADE_STEP = 4 };
#define FILL_STEP 0.01F
#define DRAIN_STEP 0.02F

// Sprites of front.anm. A name is copied over the label's own sprite.
enum { LABEL_SPRITE = 10, FIRST_GUEST_NAME = 26, FIRST_GUEST_CARD = 216 };

static const struct {
    uint8_t first, second;
} NAME_SPRITES[STAGE_COUNT] = {{16, 0},  {17, 0}, {18, 0},  {19, 0}, {20, 0},
                               {21, 22}, {23, 0}, {23, 24}, {32, 25}};

static void name_boss(Sim *sim, int sprite) {
    if (sprite)
        anm_copy_sprite(sim->anm, ANM_FRONT, sprite, LABEL_SPRITE);
}

void boss_bar_name_second_boss(Sim *sim) {
    name_boss(sim, NAME_SPRITES[sim->world->game.stage].second);
}

void boss_bar_begin_stage(Sim *sim) {
    const Game *game = &sim->world->game;
    BossBar *bar = &sim->world->hud.boss_bar;
    bar->boss_present = false;
    bar->phase = BAR_HIDDEN;
    bar->life = bar->shown_life = 0.0F;

    name_boss(sim, NAME_SPRITES[game->stage].first);
    if (game->mode.practice_card >= FIRST_GUEST_CARD)
        name_boss(sim, FIRST_GUEST_NAME + game->mode.practice_card - FIRST_GUEST_CARD);
    else if (game_is_spell_practice(game) && !card_belongs_to_midboss(game->mode.practice_card))
        boss_bar_name_second_boss(sim);
}

static void fade_in(BossBar *bar, AnmVm *label) {
    if (bar->phase == BAR_HIDDEN) {
        anm_interrupt(label, LABEL_SHOW);
        bar->phase = BAR_APPEARING;
        bar->alpha = 0;
        return;
    }
    if (label->halted)
        bar->phase = BAR_SHOWN;
    bar->alpha = int_min(bar->alpha + FADE_STEP, UINT8_MAX);
}

// Quirk: a label that is at rest counts as gone already, so a full bar vanishes at once.
static void fade_out(BossBar *bar, AnmVm *label) {
    if (bar->phase != BAR_LEAVING)
        anm_interrupt(label, LABEL_HIDE);
    bar->phase = label->halted ? BAR_HIDDEN : BAR_LEAVING;
    bar->alpha = label->halted ? 0 : int_max(bar->alpha - FADE_STEP, 0);
    if (label->halted)
        bar->shown_life = 0.0F;
}

void boss_bar_update(Sim *sim) {
    BossBar *bar = &sim->world->hud.boss_bar;
    AnmVm *label = &sim->world->hud.panel[PANEL_BOSS_NAME];
    if (sim->world->dialogue.active)
        return;
    if (bar->boss_present)
        fade_in(bar, label);
    else if (bar->phase != BAR_HIDDEN)
        fade_out(bar, label);
    if (bar->phase >= BAR_SHOWN)
        bar->shown_life =
            fmaxf(bar->shown_life - DRAIN_STEP, fminf(bar->life, bar->shown_life + FILL_STEP));
}

bool boss_bar_is_drawn(const World *world) {
    const BossBar *bar = &world->hud.boss_bar;
    return !world->dialogue.active && (bar->boss_present || bar->phase != BAR_HIDDEN);
}

void boss_bar_draw_phase(Sim *sim) {
    enum { WARNING_SECONDS = 10, URGENT_SECONDS = 3 };
    World *world = sim->world;
    BossBar *bar = &world->hud.boss_bar;
    if (!boss_bar_is_drawn(world))
        return;
    if (bar->seconds != bar->announced_seconds && bar->seconds < WARNING_SECONDS)
        sim_play_sound(sim, bar->seconds < URGENT_SECONDS ? SOUND_TIMEOUT_URGENT : SOUND_TIMEOUT);
    bar->announced_seconds = bar->seconds;

    const Enemy *boss = enemy_boss(&world->enemies, 0);
    if (boss && !world->pause_menu.open && !world->game.game_over && !world->game.death_freeze)
        popup_tally(sim, (Vec3){2.0F, 29.0F, 0.0F}, enemy_count_familiars(&world->enemies, boss),
                    boss->familiar_tally, 0xFFF0F00FU);
}
