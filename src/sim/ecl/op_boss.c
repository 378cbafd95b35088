// Instructions for bosses, spell cards and the stage around them.
#include "sim/assets.h"
#include "sim/ecl/vm.h"
#include "sim/enemy/look.h"
#include "sim/enemy/spawn.h"

enum { PLAY_FRAMES_PER_BAR = 1800, SURVIVAL_BONUS_CAP = 99999990 };

// The original reads the slot four times, and only a random variable can tell.
INSTRUCTION(BOSS) {
    if (ecl_int(ecl, 0) < 0) {
        enemy_stop_being_boss(ecl->sim, ecl->enemy);
        enemy_release_orbit_effects(ecl->sim, ecl->enemy);
        return;
    }
    ecl_int(ecl, 0);
    ecl_int(ecl, 0);
    int slot = ecl_int(ecl, 0);
    if (ecl_check_index(ecl, slot, BOSS_SLOT_COUNT, "no such boss slot"))
        enemy_become_boss(ecl->sim, ecl->enemy, slot);
}

INSTRUCTION(BARS_LEFT) {
    ecl->world->hud.boss_bar.bars_left = ecl_int(ecl, 0);
    ecl->world->stats.play_frames += PLAY_FRAMES_PER_BAR;
}

INSTRUCTION(BAR_SEGMENT) {
    float full = (float)ecl->enemy->max_life;
    int index = ecl_int(ecl, 0);
    BossBarSegment segment;
    segment.end = (float)ecl_int(ecl, 2) / full;
    segment.start = (float)ecl_int(ecl, 1) / full;
    segment.color = (uint32_t)ecl_int(ecl, 3);
    if (ecl_check_index(ecl, index, BOSS_BAR_SEGMENT_COUNT, "no such segment of the life bar"))
        ecl->world->hud.boss_bar.segments[index] = segment;
}

INSTRUCTION(SPELL_CARD) {
    EclSpellCard card;
    Bytes operands =
        bytes_from(ecl->sim->assets->ecl.bytes, ecl->offset + ECL_INSTRUCTION_HEADER_SIZE);
    if (!ecl_read_spell_card(operands, &card) || card.id >= SPELL_CARD_COUNT) {
        ecl_fault(ecl, "no such spell card");
        return;
    }
    spell_start(ecl->sim, ecl->enemy->slot, &card);
    enemy_reset_rank_influence(ecl->enemy);
}

INSTRUCTION(SPELL_END) {
    spell_end(ecl->sim);
}

// Quirk: the cap is raised even when the switch is turned off.
INSTRUCTION(SURVIVAL_CARD) {
    ecl->enemy->survival_card = ecl_raw_switch(ecl, 0);
    ecl->world->spell.bonus_cap = SURVIVAL_BONUS_CAP;
}

INSTRUCTION(LAST_SPELL) {
    spell_begin_last_spell(ecl->sim);
    ecl->enemy->rests_with_player = true;
}

INSTRUCTION(FREEZE_BONUS) {
    ecl->world->spell.bonus_frozen = ecl_switch(ecl, 0);
}

INSTRUCTION(PIN_SPELL_RING) {
    int32_t pinned = ecl_int(ecl, 0);
    ecl->world->spell.ring_fixed = pinned & 1;
    if (pinned != 0)
        return;
    Vec3 pos;
    pos.z = ecl_float(ecl, 3);
    pos.y = ecl_float(ecl, 2);
    pos.x = ecl_float(ecl, 1);
    spell_place_ring(ecl->sim, pos);
}

INSTRUCTION(STAGE_SECTION) {
    ecl->world->stage.section_request = ecl_int(ecl, 0);
}

INSTRUCTION(CLOCK_SHOW) {
    hud_show_night_clock(ecl->sim);
}

INSTRUCTION(CLOCK_HIDE) {
    hud_hide_night_clock(ecl->sim);
}

INSTRUCTION(CLOCK_ADVANCE) {
    hud_advance_night_clock(ecl->sim);
}
