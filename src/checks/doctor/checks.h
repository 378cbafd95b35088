// What the doctor's checks share.
#pragma once

#include "checks/doctor/doctor.h"
#include "formats/instruction_set.h"
#include "formats/music_table.h"
#include "formats/signature.h"
#include "run/stage_files.h"

// What other members can refer to in one. Nothing is known of a member that does not load.
typedef struct Contents {
    bool known;
    int scripts, sprites, dialogues;
} Contents;

typedef enum Stock { STOCK_SCRIPTS, STOCK_SPRITES, STOCK_DIALOGUES } Stock;

// How many things an operand can choose from, and where those are.
typedef struct Range {
    int count; // INT_MAX when it is not known
    const char *member;
} Range;

// Each shot type in each stage, then each card in spell practice.
enum {
    STORY_PLAY_COUNT = SHOT_TYPE_COUNT * STAGE_COUNT,
    PLAY_COUNT = STORY_PLAY_COUNT + SPELL_CARD_COUNT
};

typedef struct Doctor {
    const Examination *examination;
    const Archive *archive;
    Diagnosis diagnosis;
    Contents *contents; // for each member
    StageFiles *plays;  // the files of each way to start a stage
    int play_count;
    MusicTable music; // empty unless thbgm.fmt loads

    // The member being checked.
    const char *member;
    Contents *found; // among `contents`
    int findings;
    long instructions;
    char place[48]; // within it, or ""
} Doctor;

// doctor.c
void doctor_turn_to(Doctor *doctor, const char *member);
__attribute__((format(printf, 3, 4))) void doctor_find(Doctor *doctor, Severity severity,
                                                       const char *format, ...);
// For a mistake inside a script, which the engine contains.
Severity doctor_script_severity(const Doctor *doctor);
bool doctor_member_plays_stage(const Doctor *doctor, StageId stage);
Range doctor_range(const Doctor *doctor, const char *member, Stock stock);
// The smallest among the plays that load the member being checked. `companion` is the offset of a
// name in StageFiles.
Range doctor_companion_range(const Doctor *doctor, size_t companion, Stock stock);
void doctor_check_index(Doctor *doctor, const char *what, double index, Range range);

static inline Range engine_range(int count) {
    return (Range){count, "the engine"};
}

static inline Range range_larger(Range a, Range b) {
    return a.count >= b.count ? a : b;
}

static inline size_t anm_companion(AnmSlot slot) {
    return offsetof(StageFiles, anm) + slot * sizeof(MemberName);
}

// members.c
void check_required_members(Doctor *doctor);

// loose_files.c
void check_loose_files(Doctor *doctor);
// Whether the game will stream its music, and so can do without MIDI files.
bool doctor_has_music_file(const Doctor *doctor);

// code.c
typedef struct Step {
    const Instruction *instruction;
    const Signature *signature;
} Step;

// False when the operand is a variable, and so is not known before the script runs.
bool step_constant(const Step *step, int operand, double *value);

// Each checks a constant operand against a range. The second lets a negative one stand for none.
void step_check_index(Doctor *doctor, const Step *step, int operand, const char *what, Range range);
void step_check_optional(Doctor *doctor, const Step *step, int operand, const char *what,
                         Range range);

typedef void StepCheck(Doctor *doctor, const Step *step, const void *context);
// Checks a script's opcodes, sizes, variables and jumps, and gives each instruction to `check`.
void check_code(Doctor *doctor, Machine machine, int number, Bytes file, size_t start,
                StepCheck *check, const void *context);

// sprite_scripts.c, enemy_scripts.c, scripts.c and media.c. The first two fill `found`, for the
// others to use.
void check_anm(Doctor *doctor, Bytes bytes);
void check_msg(Doctor *doctor, Bytes bytes);
void check_ecl(Doctor *doctor, Bytes bytes);
void check_std(Doctor *doctor, Bytes bytes);
void check_sht(Doctor *doctor, Bytes bytes);
void check_ending(Doctor *doctor, Bytes bytes);
void check_picture(Doctor *doctor, Bytes bytes);
void check_wave(Doctor *doctor, Bytes bytes);
void check_midi(Doctor *doctor, Bytes bytes);
void check_replay(Doctor *doctor, Bytes bytes);
void check_music_table(Doctor *doctor, Bytes bytes);
void check_game_info(Doctor *doctor, Bytes bytes);
