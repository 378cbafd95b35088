// What enemy scripts refer to.
#include "checks/doctor/checks.h"
#include "formats/ecl.h"
#include "formats/sound_table.h"
#include "sim/bullet/bullet.h"
#include "sim/effect/effect.h"
#include "sim/enemy/enemy.h"

// In stage 5 the engine answers this by picking another dialogue.
enum { ASK_FOR_ROUTE = 10 };

typedef struct Ranges {
    Range subs, scripts, stage_scripts, dialogues;
    bool picks_route;
} Ranges;

static void check_typed_operands(Doctor *doctor, const Step *step, const Ranges *ranges) {
    for (int i = 0; i < step->signature->count; i++) {
        char type = step->signature->operands[i].type;
        if (type == 'u' || type == 'U')
            step_check_optional(doctor, step, i, "sub", ranges->subs);
        else if (type == 'n')
            step_check_optional(doctor, step, i, "native routine", engine_range(ECL_NATIVE_COUNT));
    }
}

static void check_each(Doctor *doctor, const Step *step, const char *what, Range range) {
    for (int i = 0; i < step->signature->count; i++)
        step_check_optional(doctor, step, i, what, range);
}

static void check_sub_step(Doctor *doctor, const Step *step, const void *context) {
    const Ranges *ranges = context;
    check_typed_operands(doctor, step, ranges);
    int opcode = step->instruction->opcode;
    if (opcode >= ECL_OP_FIRE_FAN_AIMED && opcode <= ECL_OP_FIRE_RANDOM)
        step_check_index(doctor, step, 0, "bullet type", engine_range(BULLET_TYPE_COUNT));
    switch (opcode) {
    case ECL_OP_SPRITE:
    case ECL_OP_SPRITE_SET:
    case ECL_OP_SPRITE_LIST:
        check_each(doctor, step, "sprite script", ranges->scripts);
        break;
    case ECL_OP_STAGE_SPRITE:
    case ECL_OP_STAGE_SPRITE_SET:
    case ECL_OP_STAGE_SPRITE_LIST:
        check_each(doctor, step, "sprite script", ranges->stage_scripts);
        break;
    case ECL_OP_EXTRA_SPRITE: // takes its file from the instruction before it
    case ECL_OP_STAGE_EXTRA_SPRITE:
        step_check_optional(doctor, step, 1, "sprite script",
                            opcode == ECL_OP_STAGE_EXTRA_SPRITE
                                ? ranges->stage_scripts
                                : range_larger(ranges->scripts, ranges->stage_scripts));
        break;
    case ECL_OP_LASER:
    case ECL_OP_LASER_AIMED:
        step_check_index(doctor, step, 0, "bullet type", engine_range(BULLET_TYPE_COUNT));
        break;
    case ECL_OP_SOUND:
    case ECL_OP_BULLET_SOUNDS:
        check_each(doctor, step, "sound", engine_range(SOUND_COUNT));
        break;
    case ECL_OP_EFFECT:
    case ECL_OP_EFFECT_DIRECTED:
        step_check_index(doctor, step, 0, "effect type", engine_range(EFFECT_TYPE_COUNT));
        break;
    case ECL_OP_SPELL_CARD:
        step_check_index(doctor, step, 1, "spell card", engine_range(SPELL_CARD_COUNT));
        break;
    case ECL_OP_BOSS:
        check_each(doctor, step, "boss slot", engine_range(BOSS_SLOT_COUNT));
        break;
    default:
        break;
    }
}

static void check_timeline_step(Doctor *doctor, const Step *step, const void *context) {
    const Ranges *ranges = context;
    check_typed_operands(doctor, step, ranges);
    int opcode = step->instruction->opcode;
    double entry = 0;
    if (opcode == TIMELINE_OP_WAIT_BOSS || opcode == TIMELINE_OP_INTERRUPT_BOSS)
        step_check_index(doctor, step, 0, "boss slot", engine_range(BOSS_SLOT_COUNT));
    else if (opcode == TIMELINE_OP_DIALOGUE && step_constant(step, 0, &entry) &&
             !(ranges->picks_route && entry == ASK_FOR_ROUTE))
        doctor_check_index(doctor, "dialogue", entry, ranges->dialogues);
}

void check_ecl(Doctor *doctor, Bytes bytes) {
    EclFile file;
    Error error;
    if (!ecl_read(bytes, &file, &error)) {
        doctor_find(doctor, SEVERITY_FAULT, "%s", error.message);
        return;
    }
    Ranges ranges = {
        .subs = {file.sub_count, "the file"},
        .scripts = doctor_companion_range(doctor, anm_companion(ANM_ENEMY), STOCK_SCRIPTS),
        .stage_scripts =
            doctor_companion_range(doctor, anm_companion(ANM_STAGE_ENEMY), STOCK_SCRIPTS),
        .dialogues = doctor_companion_range(doctor, offsetof(StageFiles, msg), STOCK_DIALOGUES),
        .picks_route = doctor_member_plays_stage(doctor, STAGE_5),
    };
    for (int sub = 0; sub < file.sub_count; sub++)
        check_code(doctor, MACHINE_ECL, sub, bytes, ecl_sub_offset(&file, sub), check_sub_step,
                   &ranges);
    for (int timeline = 0; timeline < file.timeline_count; timeline++)
        if (file.timeline_offsets[timeline])
            check_code(doctor, MACHINE_TIMELINE, timeline, bytes, file.timeline_offsets[timeline],
                       check_timeline_step, &ranges);
}
