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
