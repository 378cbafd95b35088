// Everything drawn over and around the field. The whole panel is redrawn each frame, so there are
// no dirty flags to set.
#pragma once

#include "sim/anm/anm_vm.h"
#include "sim/hud/boss_bar.h"
#include "sim/hud/readouts.h"
#include "sim/hud/stage_clear.h"
#include "sim/sim.h"

// By front.anm's script numbers.
enum {
    PANEL_BACKGROUND,
    PANEL_LOGO,
    PANEL_LAST_LABEL = 9,
    PANEL_LIFE_ICON,
    PANEL_BOMB_ICON,
    PANEL_BOSS_NAME,
    PANEL_TILE,
    PANEL_BORDER,
    PANEL_BLANK,
    PANEL_VM_COUNT,
};

enum { TITLE_SONG = 3, TITLE_VM_COUNT };

typedef enum HudMessage {
    HUD_MESSAGE_FULL_POWER,
    HUD_MESSAGE_CARD_FAILED,
    HUD_MESSAGE_LAST_SPELL_FAILED,
} HudMessage;

typedef struct HudNotice {
    bool shown;
    int32_t value; // points, or a HudMessage
    float x;
    Timer age;
} HudNotice;

typedef struct Hud {
    AnmVm panel[PANEL_VM_COUNT];
    AnmVm difficulty, last_spell_label;
    AnmVm title[TITLE_VM_COUNT], title_clock, night_clock;
    HudNotice bonus, message, card_bonus;
    BossBar boss_bar;
    StageClear clear;
    Readouts readouts;
} Hud;

void hud_begin_stage(Sim *sim);
void hud_update(Sim *sim);
void hud_draw_phase(Sim *sim);

// These only show; the caller adds the score.
void hud_show_bonus(Hud *hud, int32_t points);
void hud_show_card_bonus(Hud *hud, int32_t points);
void hud_show_message(Hud *hud, HudMessage message);
void hud_show_song_title(Sim *sim, int music_slot);

// Gives a VM the sprite that names the game's difficulty.
void hud_set_difficulty_sprite(Sim *sim, AnmVm *vm);
// Starts a script of times.anm with the sprite of the present hour.
void hud_start_clock(Sim *sim, AnmVm *vm, int script);

void hud_show_night_clock(Sim *sim);
void hud_hide_night_clock(Sim *sim);
// Half an hour passes, with its sound, unless the night is over.
void hud_advance_night_clock(Sim *sim);
