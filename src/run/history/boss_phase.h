// Which of a boss's attacks is under way. Scripts have no list of phases, so one is known by its
// card, or else by where its timeout leads.
#pragma once

#include "base/slot_set.h"
#include "sim/world.h"

// A card's id, or a larger number for an attack without a card. It is unique within a stage.
typedef int BossPhase;
enum { NO_BOSS_PHASE = -1, BOSS_PHASE_LIMIT = 1024 };

BossPhase boss_phase_of(const World *world);

static inline bool boss_phase_is_card(BossPhase phase) {
    return index_in(phase, SPELL_CARD_COUNT);
}
