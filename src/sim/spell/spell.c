#include "sim/spell/spell.h"

#include "formats/sound_table.h"
#include "sim/bullet/cancel.h"
#include "sim/spell/ring.h"
#include "sim/world.h"

enum { SURVIVAL_BONUS = 99999990, MAX_CARD_COUNT = 9999, FRAMES_PER_SECOND = 60 };
enum { BOMB_COOLDOWN = 16, GRACE_FRAMES = 70 };

void spell_begin_stage(Sim *sim) {
    sim->world->spell = (Spell){.enemy = NO_ENEMY};
    banners_begin_stage(sim);
}

static void record(Sim *sim, RecordKind kind, uint16_t counts[SPELL_CARD_COUNT]) {
    const Spell *spell = &sim->world->spell;
    int card = spell->card.id;
    if (!index_in(card, SPELL_CARD_COUNT) || sim->world->game.mode.replay)
        return;
    counts[card] += counts[card] < MAX_CARD_COUNT;
    events_add_record(sim->events, (RecordEvent){kind, card, spell->bonus});
}

// Whatever time orbs the ring has not thrown yet are paid directly.
static void pay_reward(Sim *sim) {
    Spell *spell = &sim->world->spell;
    spell->reward_due = false;
    hud_show_card_bonus(&sim->world->hud, spell->reward);
    stats_add_score(&sim->world->stats, spell->reward);
    if (spell->pending_time > 0)
        stats_add_time(sim, spell->pending_time);
    spell->pending_time = 0;
}

// Six sevenths of the bonus run out over the card's time.
static int32_t decay_rate(Sim *sim, int32_t bonus, int32_t frames) {
    uint32_t seconds = (uint32_t)(frames / FRAMES_PER_SECOND);
    if (seconds)
        return (int32_t)(((uint32_t)bonus - (uint32_t)bonus / 7) / seconds);
    sim_fault(sim, sim->assets->ecl_name, -1, 0, "a spell card has no time limit");
    return 0;
}

void spell_start(Sim *sim, int enemy, const EclSpellCard *card) {
    World *world = sim->world;
    Spell *spell = &world->spell;
    const Enemy *boss = &world->enemies.slots[enemy];
    spell->active = spell->capturable = true;
    spell->captured = spell->timed_out = spell->ring_fixed = false;
    spell->bomb_started = spell->bonus_frozen = false;
    spell->is_last_spell = world->game.last_spell == LAST_SPELL_RUNNING;
    spell->card = *card;
    spell->enemy = enemy;
    spell->bonus = card->bonus;
    spell->bonus_cap = boss->survival_card ? SURVIVAL_BONUS : card->bonus;
    spell->bonus_decay = decay_rate(sim, card->bonus, boss->timeout);
    spell->duration = boss->timeout;
    timer_set(&spell->remaining, boss->timeout);

    banner_show_card(sim, card);
    bullets_cancel_to_items(sim);
    stage_start_spell_background(sim);
    if (spell->reward_due)
        pay_reward(sim);
    ring_open(sim, boss->pos);
    record(sim, RECORD_CARD_SEEN, world->card_counts.attempts);
}

static int32_t time_reward(const Spell *spell, const Enemy *boss) {
    enum { FOR_SURVIVAL = 700, MOST = 1000, LEAST = 100, LEAST_BELOW = 180 };
    int32_t most_from = spell->duration - spell->duration / 7;
    int32_t left = spell->remaining.current;
    if (boss->survival_card)
        return FOR_SURVIVAL;
    if (left >= most_from)
        return MOST;
    if (left < LEAST_BELOW)
        return LEAST;
    return (MOST - LEAST) * (left - LEAST_BELOW) / (most_from - LEAST_BELOW) + LEAST;
}

static void capture(Sim *sim, const Enemy *boss) {
    World *world = sim->world;
    Spell *spell = &world->spell;
    spell->captured = spell->reward_due = true;
    spell->reward = spell->bonus;
    spell->pending_time = time_reward(spell, boss);
    record(sim, RECORD_CARD_CAPTURED, world->card_counts.captures);
    world->stats.cards_captured++;
    stats_reseal(sim);
    if (world->game.last_spell != LAST_SPELL_NONE)
        world->game.last_spell = LAST_SPELL_CAPTURED;
    ring_celebrate(sim);
    sim_play_sound(sim, SOUND_CARD_CAPTURE);
}

static void fail(Sim *sim) {
    World *world = sim->world;
    world->game.last_spell = LAST_SPELL_NONE;
    ring_remove(sim);
    hud_show_message(&world->hud, world->spell.is_last_spell ? HUD_MESSAGE_LAST_SPELL_FAILED
                                                             : HUD_MESSAGE_CARD_FAILED);
}

static void end_active_card(Sim *sim, const Enemy *boss) {
    Spell *spell = &sim->world->spell;
    spell->active = false;
    banner_hide_card(sim);
    if (!spell->timed_out)
        enemies_clear_field_for_bonus(sim);
    if (!spell->timed_out && spell->capturable)
        capture(sim, boss);
    else
        fail(sim);

    Player *player = &sim->world->player;
    player->bomb_cooldown = BOMB_COOLDOWN;
    if (player->state == PLAYER_NORMAL) {
        player->state = PLAYER_INVULNERABLE;
        timer_set(&player->state_timer, GRACE_FRAMES);
    }
    sim_play_sound(sim, SOUND_BLAST);
    stage_end_spell_background(&sim->world->stage);
}

void spell_end(Sim *sim) {
    Spell *spell = &sim->world->spell;
    Enemy *boss = enemy_at(&sim->world->enemies, spell->enemy);
    sim->world->darkness.alpha = 0;
    if (boss) {
        if (spell->active)
            end_active_card(sim, boss);
        boss->survival_card = false;
    }
    spell->enemy = NO_ENEMY;
    spell->bonus_frozen = false;
}

void spell_forfeit(Spell *spell) {
    spell->capturable = false;
    spell->bonus = 0;
}

void spell_time_out(Spell *spell) {
    spell_forfeit(spell);
    spell->timed_out = true;
}

void spell_note_bomb(Spell *spell) {
    spell_forfeit(spell);
    spell->bomb_started = spell->active;
}

void spell_add_bonus(Spell *spell, int32_t amount) {
    if (spell->bonus_frozen)
        return;
    spell->bonus += amount;
    if ((uint32_t)spell->bonus >= (uint32_t)spell->bonus_cap)
        spell->bonus = spell->bonus_cap;
    else
        spell->bonus_decay += amount / (2 * FRAMES_PER_SECOND);
}

void spell_begin_last_spell(Sim *sim) {
    Game *game = &sim->world->game;
    game->last_spell = LAST_SPELL_RUNNING;
    game->final_spell = game_is_spell_practice(game)
                            ? game_practises(game, 143, 146) || game_practises(game, 171, 190)
                            : game->stage == STAGE_6A || game->stage == STAGE_6B;
}

static void update_active_card(Sim *sim, Spell *spell) {
    Enemies *enemies = &sim->world->enemies;
    const Enemy *boss = &enemies->slots[spell->enemy];
    if (!enemy_is_alive(enemies, spell->enemy)) {
        spell->active = false;
        banner_hide_card(sim);
    }
    banner_avoid_player(sim);
    if (spell->capturable && !spell->bonus_frozen && !boss->survival_card) {
        uint32_t each_frame = (uint32_t)spell->bonus_decay / FRAMES_PER_SECOND;
        spell->bonus -= float_to_int((float)((double)each_frame * sim->tempo->speed));
        spell->bonus -= (int32_t)((uint32_t)spell->bonus % 10);
    }
    ring_follow_boss(sim, boss);
}

void spell_update(Sim *sim) {
    World *world = sim->world;
    Spell *spell = &world->spell;
    if (world->game.death_freeze || world->game.time_stopped)
        return;
    if (spell->active) {
        update_active_card(sim, spell);
    } else if (spell->reward_due && ring_deliver_reward(sim)) {
        int32_t unthrown = int_max(spell->pending_time, 0);
        pay_reward(sim);
        world->stats.point_value += unthrown * 10;
    }
    banners_update(sim);
    timer_decrement(&spell->remaining, sim->tempo);
}
