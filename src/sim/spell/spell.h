// A boss's spell card: its bonus, its ring, and the reward for capturing it.
#pragma once

#include "formats/ecl.h"
#include "sim/sim.h"
#include "sim/spell/banner.h"

// For the current shot type and mode, as the bonus line shows them.
typedef struct CardCounts {
    uint16_t attempts[SPELL_CARD_COUNT];
    uint16_t captures[SPELL_CARD_COUNT];
} CardCounts;

typedef struct Spell {
    bool active;
    bool capturable; // neither a bomb nor a hit so far
    bool timed_out;  // ending the card then gives no bonus for bullets
    bool is_last_spell;
    bool ring_fixed;   // the ring stays where the script put it
    bool bomb_started; // the player bombed during this card
    bool reward_due;   // captured, and the bonus is not paid yet
    bool captured;     // the latest card
    bool bonus_frozen;

    EclSpellCard card; // the latest
    int enemy;         // slot, or -1
    int32_t bonus;     // what a capture pays now
    int32_t bonus_cap;
    int32_t bonus_decay; // a second
    int32_t reward;
    int32_t pending_time; // time orbs still to be paid for a capture
    Timer remaining;
    int32_t duration;

    Banners banners;
} Spell;

void spell_begin_stage(Sim *sim);
void spell_update(Sim *sim);

// Declares a card: name, cut-in, bullet cancel, background, ring, history. The caller then resets
// the enemy's rank influence.
void spell_start(Sim *sim, int enemy, const EclSpellCard *card);
// Ends the card, if one is active, with its cancel bonus and capture; clears the enemy's survival
// flag.
void spell_end(Sim *sim);
// The card ran out and was not a survival card: no capture, and no cancel bonus at its end.
void spell_time_out(Spell *spell);
// The player was hit or died: no capture.
void spell_forfeit(Spell *spell);
// The player bombed: no capture.
void spell_note_bomb(Spell *spell);
// Raises the bonus, as time orbs do.
void spell_add_bonus(Spell *spell, int32_t amount);
// Puts the ring at a position. It follows the boss again unless `ring_fixed` is set.
void spell_place_ring(Sim *sim, Vec3 position);
// Enters a boss's Last Spell: sets the game's `last_spell` and `final_spell`.
void spell_begin_last_spell(Sim *sim);
