#include "checks/doctor/checks.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "base/util.h"
#include "run/loaded_assets.h"

enum { FINDINGS_A_MEMBER = 10 };

typedef struct MemberKind {
    const char *start, *end; // of the name
    void (*check)(Doctor *doctor, Bytes bytes);
} MemberKind;

// Members are checked in this order, each after those that it refers to. The last row takes the
// rest, which are only unpacked.
static const MemberKind KINDS[] = {
    {"", ".anm", check_anm},
    {"msg", ".dat", check_msg},
    {"", ".msg", check_msg},
    {"", ".ecl", check_ecl},
    {"", ".std", check_std},
    {"", ".sht", check_sht},
    {"", ".end", check_ending},
    {"", ".png", check_picture},
    {"", ".jpg", check_picture},
    {"", ".wav", check_wave},
    {"", ".mid", check_midi},
    {"", ".rpy", check_replay},
    {"", ".fmt", check_music_table},
    {GAME_INFO_MEMBER, GAME_INFO_MEMBER, check_game_info},
    {"", "", NULL},
};

static const MemberKind *kind_of(const char *name) {
    size_t length = strlen(name);
    const MemberKind *kind = KINDS;
    while (strncasecmp(name, kind->start, strlen(kind->start)) != 0 || length < strlen(kind->end) ||
           strcasecmp(name + length - strlen(kind->end), kind->end) != 0)
        kind++;
    return kind;
}

void doctor_turn_to(Doctor *doctor, const char *member) {
    doctor->member = member;
    doctor->findings = 0;
    doctor->instructions = 0;
    doctor->place[0] = '\0';
}

void doctor_find(Doctor *doctor, Severity severity, const char *format, ...) {
    ++*(severity == SEVERITY_FAULT ? &doctor->diagnosis.faults : &doctor->diagnosis.notes);
    if (doctor->findings++ > FINDINGS_A_MEMBER)
        return;
    va_list arguments;
    va_start(arguments, format);
    Error text = error_of_list(format, arguments);
    va_end(arguments);
    if (doctor->findings > FINDINGS_A_MEMBER)
        error_set(&text, "there is more, which is counted but not listed");
    else if (doctor->place[0])
        error_prefix(&text, "%s", doctor->place);

    // Some readers' messages start with the member's name already.
    size_t length = strlen(doctor->member);
    const char *message = text.message;
    if (strncmp(message, doctor->member, length) == 0 && strspn(message + length, ": "))
        message += length + strspn(message + length, ": ");
    doctor->examination->report(doctor->examination->context,
                                &(Finding){severity, doctor->member, message});
}

Severity doctor_script_severity(const Doctor *doctor) {
    return doctor->examination->is_retail ? SEVERITY_NOTE : SEVERITY_FAULT;
}

Range doctor_range(const Doctor *doctor, const char *member, Stock stock) {
    const ArchiveMember *found = member[0] ? archive_find(doctor->archive, member) : NULL;
    const Contents *contents = found ? &doctor->contents[found - doctor->archive->members] : NULL;
    if (!contents || !contents->known)
        return (Range){INT_MAX, member};
    int counts[] = {contents->scripts, contents->sprites, contents->dialogues};
    return (Range){counts[stock], found->name};
}

// Teams that never reach a stage 4 get its stand-in dialogue.
static bool is_reachable(const StageFiles *play) {
    return strcmp(play->msg, "msg4dm.dat") != 0;
}

static bool loads(const StageFiles *play, const char *member) {
    const char *scripts[] = {play->ecl, play->std, play->msg, play->sht[0], play->sht[1]};
    for (int i = 0; i < COUNT_OF(scripts); i++)
        if (strcasecmp(scripts[i], member) == 0)
            return true;
    return false;
}

bool doctor_member_plays_stage(const Doctor *doctor, StageId stage) {
    return (int)stage < doctor->play_count && loads(&doctor->plays[stage], doctor->member);
}

Range doctor_companion_range(const Doctor *doctor, size_t companion, Stock stock) {
    Range smallest = {INT_MAX, ""};
    for (const StageFiles *play = doctor->plays; play < doctor->plays + doctor->play_count;
         play++) {
        if (!is_reachable(play) || !loads(play, doctor->member))
            continue;
        Range range = doctor_range(doctor, (const char *)play + companion, stock);
        if (range.count < smallest.count)
            smallest = range;
    }
    return smallest;
}

void doctor_check_index(Doctor *doctor, const char *what, double index, Range range) {
    if (range.count == INT_MAX || (index >= 0 && index < range.count))
        return;
    doctor_find(doctor, doctor_script_severity(doctor), "there is no %s %.0f; %s has %d", what,
                index, range.member, range.count);
}

static void list_plays(Doctor *doctor) {
    doctor->play_count = PLAY_COUNT;
    doctor->plays = memory_allocate(PLAY_COUNT, sizeof(StageFiles));
    StageFiles *play = doctor->plays;
    for (ShotType shot = 0; shot < SHOT_TYPE_COUNT; shot++)
        for (StageId stage = 0; stage < STAGE_COUNT; stage++)
            stage_files_name(play++, &(GameMode){.shot = shot, .practice_card = NO_CARD}, stage);
    for (int card = 0; card < SPELL_CARD_COUNT; card++)
        stage_files_name(play++, &(GameMode){.practice_card = card}, card_stage(card));
}

static void check_member(Doctor *doctor, int index, const MemberKind *kind, Buffer *bytes) {
    const ArchiveMember *member = &doctor->archive->members[index];
    doctor_turn_to(doctor, member->name);
    doctor->found = &doctor->contents[index];
    Error error;
    if (archive_find(doctor->archive, member->name) != member)
        doctor_find(doctor, SEVERITY_NOTE, "is never read: its name has a folder, or comes twice");
    else if (!archive_unpack(member, bytes, &error))
        doctor_find(doctor, SEVERITY_FAULT, "%s", error.message);
    else if (kind->check)
        kind->check(doctor, buffer_bytes(bytes));
}

// Members have no checksums, so damage within a picture or a sound shows in nothing else.
static void check_retail_hash(Doctor *doctor) {
    doctor_turn_to(doctor, "th08.dat");
    if (doctor->examination->archive_size == RETAIL_ARCHIVE_SIZE && !doctor->examination->is_retail)
        doctor_find(doctor, SEVERITY_NOTE,
                    "has the size of retail 1.00d, but some of its bytes differ");
}

Diagnosis doctor_examine(const Examination *examination) {
    const Archive *archive = examination->archive;
    Doctor *doctor = memory_allocate(1, sizeof *doctor);
    doctor->examination = examination;
    doctor->archive = archive;
    doctor->contents = memory_allocate((size_t)archive->count, sizeof(Contents));
    list_plays(doctor);
    check_retail_hash(doctor);
    check_required_members(doctor);

    Buffer bytes = {0};
    int done = 0;
    bool goes_on = true;
    for (const MemberKind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++) {
        for (int i = 0; goes_on && i < archive->count; i++) {
            if (kind_of(archive->members[i].name) != kind)
                continue;
            check_member(doctor, i, kind, &bytes);
            if (examination->progress)
                goes_on = examination->progress(examination->context, ++done, archive->count);
        }
    }
    check_loose_files(doctor);
    Diagnosis diagnosis = doctor->diagnosis;
    buffer_free(&bytes);
    free(doctor->plays);
    free(doctor->contents);
    free(doctor);
    return diagnosis;
}
