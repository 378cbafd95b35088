#include "sim/spell/banner.h"

#include "formats/sound_table.h"
#include "sim/world.h"

// Scripts of text.anm, ascii.anm and face_cdbg.anm.
enum { PLAYER_NAME = 4, BOSS_NAME = 5, LAST_WORD_NAME = 6, FIRST_GLOW = 7 };
enum { BOSS_PLATE = 0, PLAYER_PLATE = 1, BONUS_LABEL = 2, BONUS_DIGIT = 4 };
enum { PLAYER_STREAKS = 0, BOSS_STREAKS = 1, HORIZONTAL_STREAK = 2 };

enum { PLATE_SHOW = 1, PLATE_HIDE = 2, NAME_LEAVE = 1 }; // interrupts
enum { BOSS_SPEAKER = 2, FULL_ALPHA = 0x80, FADED_ALPHA = 0x20, FADE_STEP = 4 };

AnmSlot banners_portrait_slot(const Banners *banners, int speaker) {
    bool swapped = banners->opponents_swapped && speaker >= BOSS_SPEAKER;
    return (AnmSlot)(ANM_FACE_HUMAN + (swapped ? speaker ^ 1 : speaker));
}

static void start_hidden(Sim *sim, AnmVm *vm, AnmSlot slot, int script) {
    anm_start(sim->anm, vm, slot, script);
    anm_stop(vm);
    vm->visible = false;
}

void banners_begin_stage(Sim *sim) {
    Banners *banners = &sim->world->spell.banners;
    // Nothing shows of these four starts, but their scripts' first frames may draw random numbers.
    if (!game_is_spell_practice(&sim->world->game)) {
        start_hidden(sim, &banners->player_portrait, ANM_FACE_HUMAN, 0);
        start_hidden(sim, &banners->boss_portrait, ANM_FACE_HUMAN, 0);
    }
    start_hidden(sim, &banners->player_name, ANM_TEXT, PLAYER_NAME);
    start_hidden(sim, &banners->boss_name, ANM_TEXT, BOSS_NAME);

    anm_start(sim->anm, &banners->player_plate, ANM_ASCII, PLAYER_PLATE);
    anm_start(sim->anm, &banners->boss_plate, ANM_ASCII, BOSS_PLATE);
    anm_start(sim->anm, &banners->bonus_label, ANM_ASCII, BONUS_LABEL);
    anm_start(sim->anm, &banners->bonus_digit, ANM_ASCII, BONUS_DIGIT);
}

void banners_update(Sim *sim) {
    Banners *banners = &sim->world->spell.banners;
    AnmVm *const order[] = {
        &banners->player_portrait, &banners->vertical_streak, &banners->horizontal_streak,
        &banners->player_name,     &banners->player_plate,    &banners->boss_portrait,
        &banners->boss_name,       &banners->boss_glow[0],    &banners->boss_glow[1],
        &banners->boss_plate,      &banners->bonus_label,
    };
    for (int i = 0; i < COUNT_OF(order); i++)
        anm_run(sim->anm, order[i]);
}

static void start_with_sprite(Sim *sim, AnmVm *vm, AnmSlot slot, int script, int sprite) {
    anm_start(sim->anm, vm, slot, script);
    anm_set_sprite(sim->anm, vm, slot, sprite);
}

static void start_streaks(Sim *sim, int scripts, int sprite) {
    Banners *banners = &sim->world->spell.banners;
    start_with_sprite(sim, &banners->vertical_streak, ANM_CUT_IN, scripts, sprite);
    start_with_sprite(sim, &banners->horizontal_streak, ANM_CUT_IN, scripts + HORIZONTAL_STREAK,
                      sprite);
    sim_play_sound(sim, SOUND_SPELL_DECLARE);
}

void banner_show_bomb(Sim *sim, BombId bomb, BombFace face, int streak) {
    Banners *banners = &sim->world->spell.banners;
    if (face != BOMB_FACE_NONE && !game_is_spell_practice(&sim->world->game))
        start_with_sprite(sim, &banners->player_portrait, banners_portrait_slot(banners, face), 0,
                          0);
    start_streaks(sim, PLAYER_STREAKS, streak);
    anm_start(sim->anm, &banners->player_name, ANM_TEXT, PLAYER_NAME);
    AnmTextStyle style = {
        .rgb = 0xFFF0F0, .source = ANM_SOURCE_BOMB, .source_id = bomb, .utf8 = true};
    GameInfoValue name = game_info_value(&sim->assets->info, bomb_name(bomb), "bomb.%d", bomb);
    anm_write_text(sim->anm, &banners->player_name, style, name.text);
    anm_interrupt(&banners->player_plate, PLATE_SHOW);
}

void banner_hide_bomb(Sim *sim) {
    Banners *banners = &sim->world->spell.banners;
    anm_interrupt(&banners->player_name, NAME_LEAVE);
    anm_interrupt(&banners->player_plate, PLATE_HIDE);
}

static void interrupt_plates(Banners *banners, int interrupt) {
    anm_interrupt(&banners->boss_plate, interrupt);
    if (!banners->name_only)
        anm_interrupt(&banners->bonus_label, interrupt);
}

static void show_boss_name(Sim *sim, AnmTextStyle style, const char *name) {
    Banners *banners = &sim->world->spell.banners;
    style.rgb = 0xF0F0FF;
    style.align = ANM_ALIGN_RIGHT;
    start_streaks(sim, BOSS_STREAKS, banners->name_only);
    bool last_word = game_practises(&sim->world->game, FIRST_LAST_WORD, SPELL_CARD_COUNT - 1);
    anm_start(sim->anm, &banners->boss_name, ANM_TEXT, last_word ? LAST_WORD_NAME : BOSS_NAME);
    for (int i = 0; last_word && i < BANNER_GLOW_COUNT; i++) {
        anm_start(sim->anm, &banners->boss_glow[i], ANM_TEXT, FIRST_GLOW + i);
        anm_write_text(sim->anm, &banners->boss_glow[i], style, name);
    }
    anm_write_text(sim->anm, &banners->boss_name, style, name);
    interrupt_plates(banners, PLATE_SHOW);
}

void banner_show_card(Sim *sim, const EclSpellCard *card) {
    Banners *banners = &sim->world->spell.banners;
    banners->name_only = false;
    banners->boss_alpha = FULL_ALPHA;
    if (card->face >= 0)
        start_with_sprite(sim, &banners->boss_portrait,
                          banners_portrait_slot(banners, BOSS_SPEAKER), 0, card->face);
    show_boss_name(sim, (AnmTextStyle){.source = ANM_SOURCE_SPELL_CARD, .source_id = card->id},
                   card->name);
}

void banner_show_bare_name(Sim *sim) {
    sim->world->spell.active = false;
    sim->world->spell.banners.name_only = true;
    GameInfoValue name = game_info_value(&sim->assets->info, "「リザレクション」", "revival");
    show_boss_name(sim, (AnmTextStyle){.utf8 = true}, name.text);
}

void banner_hide_card(Sim *sim) {
    Banners *banners = &sim->world->spell.banners;
    anm_interrupt(&banners->boss_name, NAME_LEAVE);
    interrupt_plates(banners, PLATE_HIDE);
}

void banner_avoid_player(Sim *sim) {
    Banners *banners = &sim->world->spell.banners;
    Vec3 player = sim->world->player.pos;
    int step = player.x >= 64.0F && player.y < 64.0F ? -FADE_STEP : FADE_STEP;
    banners->boss_alpha = (uint8_t)int_clamp(banners->boss_alpha + step, FADED_ALPHA, FULL_ALPHA);
}
