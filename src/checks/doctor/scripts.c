// What stages, dialogue, shot tables and endings refer to.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "checks/doctor/checks.h"
#include "formats/ending.h"
#include "formats/sound_table.h"
#include "sim/dialogue/dialogue.h"

enum { FIRST_ENEMY_SPEAKER = 2, FIRST_SHOT_SCRIPT = 10 };

typedef struct Portraits {
    Range scripts[SPEAKER_COUNT], sprites[SPEAKER_COUNT];
} Portraits;

static void check_msg_step(Doctor *doctor, const Step *step, const void *context) {
    const Portraits *portraits = context;
    int opcode = step->instruction->opcode;
    double speaker = 0;
    if (!step->signature->count || strcmp(step->signature->operands[0].name, "speaker") != 0 ||
        !step_constant(step, 0, &speaker))
        return;
    doctor_check_index(doctor, "speaker", speaker, engine_range(SPEAKER_COUNT));
    int who = (int)speaker;
    if (!index_in(who, SPEAKER_COUNT))
        return;
    if (opcode == MSG_PORTRAIT_SCRIPT)
        step_check_index(doctor, step, 1, "portrait script", portraits->scripts[who]);
    else if (opcode == MSG_PORTRAIT_SPRITE || opcode == MSG_SPEAKER)
        step_check_optional(doctor, step, 1, "portrait sprite", portraits->sprites[who]);
    for (int face = 0; opcode == MSG_SPEAKER_AND_FACES && face < SPEAKER_COUNT; face++)
        step_check_optional(doctor, step, 1 + face, "portrait sprite", portraits->sprites[face]);
}

// Some stages swap their two opponents' portraits when the boss appears.
static void find_portraits(const Doctor *doctor, Stock stock, Range *ranges) {
    for (int who = 0; who < SPEAKER_COUNT; who++)
        ranges[who] = doctor_companion_range(doctor, anm_companion(ANM_FACE_HUMAN + who), stock);
    Range *opponents = &ranges[FIRST_ENEMY_SPEAKER];
    if (opponents[1].count != INT_MAX)
        opponents[0] = opponents[1] = range_larger(opponents[0], opponents[1]);
}

void check_msg(Doctor *doctor, Bytes bytes) {
    MsgFile file;
    Error error;
    if (!msg_read(bytes, &file, &error)) {
        doctor_find(doctor, SEVERITY_FAULT, "%s", error.message);
        return;
    }
    *doctor->found = (Contents){.known = true, .dialogues = file.entry_count};
    Portraits portraits;
    find_portraits(doctor, STOCK_SCRIPTS, portraits.scripts);
    find_portraits(doctor, STOCK_SPRITES, portraits.sprites);
    for (int i = 0; i < file.entry_count; i++)
        check_code(doctor, MACHINE_MSG, i, bytes, msg_entry_offset(&file, i), check_msg_step,
                   &portraits);
}

static void check_std_step(Doctor *doctor, const Step *step, const void *scripts) {
    if (step->signature->count && strcmp(step->signature->operands[0].name, "script") == 0)
        step_check_optional(doctor, step, 0, "sprite script", *(const Range *)scripts);
}

// The name comes from the game's data, so it stays out of the finding.
static void check_track(Doctor *doctor, const char *name, int number) {
    if (name[0] && name[0] != ' ' && !archive_find(doctor->archive, name))
        doctor_find(doctor,
                    doctor_has_music_file(doctor) ? SEVERITY_NOTE : doctor_script_severity(doctor),
                    "track %d has no MIDI file in the archive", number);
}

void check_std(Doctor *doctor, Bytes bytes) {
    StdFile file;
    Error error;
    if (!std_read(bytes, doctor->member, &file, &error)) {
        doctor_find(doctor, SEVERITY_FAULT, "%s", error.message);
        return;
    }
    Range scripts = doctor_companion_range(doctor, anm_companion(ANM_STAGE), STOCK_SCRIPTS);
    for (int i = 0; i < STD_MUSIC_COUNT; i++)
        check_track(doctor, file.music[i], i);
    for (int i = 0; i < file.quad_count; i++) {
        (void)snprintf(doctor->place, sizeof doctor->place, "quad %d", i);
        doctor_check_index(doctor, "sprite script", file.quads[i].script, scripts);
    }
    for (int i = 0; i < file.instance_count; i++) {
        (void)snprintf(doctor->place, sizeof doctor->place, "instance %d", i);
        doctor_check_index(doctor, "object", file.instances[i].object,
                           (Range){file.object_count, "the file"});
    }
    size_t script_offset = load_u32(bytes.data + 2 * sizeof(uint32_t));
    check_code(doctor, MACHINE_STD, 0, bytes, script_offset, check_std_step, &scripts);
    std_free(&file);
}

static void check_shot(Doctor *doctor, const ShtShot *shot, Range scripts) {
    doctor_check_index(doctor, "launch", shot->launch, engine_range(SHT_LAUNCH_COUNT));
    doctor_check_index(doctor, "flight", shot->flight, engine_range(SHT_FLIGHT_COUNT));
    doctor_check_index(doctor, "look", shot->look, engine_range(SHT_LOOK_COUNT));
    doctor_check_index(doctor, "impact", shot->impact, engine_range(SHT_IMPACT_COUNT));
    doctor_check_index(doctor, "sprite script", FIRST_SHOT_SCRIPT + shot->script, scripts);
    if (shot->sound >= 0)
        doctor_check_index(doctor, "sound", shot->sound, engine_range(SOUND_COUNT));
    if (shot->interval == 0 && shot->launch != SHT_LAUNCH_LASER)
        doctor_find(doctor, doctor_script_severity(doctor), "its interval is 0");
}

void check_sht(Doctor *doctor, Bytes bytes) {
    Sht *sht = memory_allocate(1, sizeof *sht);
    Error error;
    if (sht_read(bytes, sht, &error)) {
        Range scripts = doctor_companion_range(doctor, anm_companion(ANM_PLAYER), STOCK_SCRIPTS);
        for (int i = 0; i < sht->shot_count; i++) {
            (void)snprintf(doctor->place, sizeof doctor->place, "shot %d", i);
            check_shot(doctor, &sht->shots[i], scripts);
        }
    } else {
        doctor_find(doctor, SEVERITY_FAULT, "%s", error.message);
    }
    free(sht);
}

static void check_ending_file(Doctor *doctor, const EndingStep *step) {
    char name[ARCHIVE_NAME_LIMIT + 1] = {0};
    if (step->text.size)
        memcpy(name, step->text.data,
               step->text.size < ARCHIVE_NAME_LIMIT ? step->text.size : ARCHIVE_NAME_LIMIT);
    if (step->command == ENDING_MUSIC)
        check_track(doctor, name, 0);
    else if (!archive_find(doctor->archive, name))
        doctor_find(doctor, doctor_script_severity(doctor),
                    "the %s that it names is not in the archive",
                    step->command == ENDING_CHAIN ? "script" : "picture");
}

void check_ending(Doctor *doctor, Bytes bytes) {
    enum { STEP_LIMIT = 10000 };
    Range scripts = doctor_range(doctor, "staff01.anm", STOCK_SCRIPTS);
    Range sprites = doctor_range(doctor, "staff01.anm", STOCK_SPRITES);
    size_t offset = 0;
    for (int count = 0; count < STEP_LIMIT; count++) {
        (void)snprintf(doctor->place, sizeof doctor->place, "offset %#zx", offset);
        EndingStep step = ending_read_step(bytes, &offset);
        if (step.command == ENDING_SPRITE) {
            doctor_check_index(doctor, "sprite script", step.numbers[1], scripts);
            doctor_check_index(doctor, "sprite", step.numbers[2], sprites);
        } else if (step.command == ENDING_CHAIN || step.command == ENDING_PICTURE ||
                   step.command == ENDING_MUSIC) {
            check_ending_file(doctor, &step);
        }
        if (step.command == ENDING_END || step.command == ENDING_CHAIN)
            return;
    }
    doctor_find(doctor, SEVERITY_FAULT, "it has more than %d lines", STEP_LIMIT);
}
