#include "run/history/boss_phase.h"

BossPhase boss_phase_of(const World *world) {
    if (world->spell.active && boss_phase_is_card(world->spell.card.id))
        return world->spell.card.id;
    int slot = world->enemies.bosses[0];
    if (!enemy_is_alive(&world->enemies, slot) || world->dialogue.active)
        return NO_BOSS_PHASE;
    const Enemy *boss = &world->enemies.slots[slot];
    if (boss->life <= 0 || boss->timeout == NO_LIMIT)
        return NO_BOSS_PHASE;
    return int_clamp(SPELL_CARD_COUNT + boss->timeout_sub - NO_SUB, SPELL_CARD_COUNT,
                     BOSS_PHASE_LIMIT - 1);
}

void phases_met_note(PhasesMet *met, const World *world) {
    BossPhase phase = boss_phase_of(world);
    if (phase != NO_BOSS_PHASE)
        slot_set_add(met->sets[world->game.mode.difficulty][world->game.stage], phase);
}

bool phases_met_has(const PhasesMet *met, Difficulty difficulty, StageId stage, BossPhase phase) {
    return slot_set_has(met->sets[difficulty][stage], phase);
}
