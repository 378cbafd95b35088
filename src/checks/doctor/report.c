#include "checks/doctor/report.h"

#include <strings.h>

#include "checks/verify.h"
#include "formats/game_info.h"
#include "run/replay_game.h"

enum { PROGRESS_INTERVAL = 256, SHOWN_SCORE_FACTOR = 10 };

typedef struct Playing {
    const Report *report;
    uint32_t length;
} Playing;

Error report_fault_line(const Fault *fault) {
    Error line;
    error_set(&line, "%s, script %d, offset %u: %s", fault->file, fault->script, fault->offset,
              fault->what);
    return line;
}

static void add_finding(void *context, const Finding *finding) {
    buffer_printf(&((Report *)context)->text, "%s: %s: %s\n",
                  finding->severity == SEVERITY_FAULT ? "fault" : "note", finding->member,
                  finding->message);
}

static bool goes_on(const Report *report, float fraction) {
    return !report->progress || report->progress(fraction);
}

static bool pass_on_progress(void *report, int done, int total) {
    return goes_on(report, (float)done / (float)total);
}

void report_files(Report *report, Examination examination) {
    examination.context = report;
    examination.report = add_finding;
    examination.progress = pass_on_progress;
    Diagnosis diagnosis = doctor_examine(&examination);
    buffer_printf(&report->text, "Members: %d, faults: %d, notes: %d\n", examination.archive->count,
                  diagnosis.faults, diagnosis.notes);
    report->tally.archive_faults += diagnosis.faults - diagnosis.loose_faults;
    report->tally.bad_files += diagnosis.loose_faults;
    report->is_retail = examination.is_retail;
    report->is_another_game = archive_find(examination.archive, GAME_INFO_MEMBER);
}

static bool observe(void *user, __attribute__((unused)) const World *world, uint32_t tick) {
    const Playing *playing = user;
    return tick % PROGRESS_INTERVAL != 0 ||
           goes_on(playing->report, fminf((float)tick / (float)playing->length, 1.0F));
}

static void add_stage(Buffer *text, int id, const StageVerdict *stage) {
    buffer_printf(text, "  stage id %d: recorded %llu, ", id,
                  (unsigned long long)stage->recorded_score * SHOWN_SCORE_FACTOR);
    if (stage->reached)
        buffer_printf(text, "reached %llu in %u frames\n",
                      (unsigned long long)stage->end.score * SHOWN_SCORE_FACTOR, stage->frames);
    else
        buffer_printf(text, "never reached\n");
}

static void add_verdict(Report *report, const char *name, const Replay *replay,
                        const Verdict *verdict) {
    buffer_printf(&report->text, "%s: %s (shot %d, difficulty %d, %u frames)\n", name,
                  verdict->in_sync ? "in sync" : "OUT OF SYNC", replay->info.shot,
                  replay->info.difficulty, verdict->ticks);
    for (int id = 0; id < STAGE_COUNT && !verdict->in_sync; id++)
        if (replay->stages[id].recorded)
            add_stage(&report->text, id, &verdict->stages[id]);
    for (int i = 0; i < verdict->faults.count; i++)
        buffer_printf(&report->text, "  contained: %s\n",
                      report_fault_line(&verdict->faults.faults[i]).message);
    if (verdict->faults.count == FAULT_LOG_CAPACITY)
        buffer_printf(&report->text, "  any further faults are not listed\n");
    ++*(verdict->in_sync ? &report->tally.in_sync : &report->tally.mismatches);
}

static void add_refusal(Report *report, const char *name, const Error *error, int32_t *count) {
    buffer_printf(&report->text, "%s: %s: %s\n", name,
                  count == &report->tally.left_out ? "not judged" : "NOT PLAYED", error->message);
    ++*count;
}

static int32_t *count_of_unplayable(CheckTally *tally, const Replay *replay) {
    if (replay->thprac.kind == THPRAC_WARP)
        return &tally->left_out;
    return replay->thprac.kind == THPRAC_UNREADABLE ? &tally->bad_files : &tally->mismatches;
}

static void play(Report *report, const Archive *archive, const char *name, const Replay *replay) {
    Playing playing = {report, replay_length(replay)};
    Verdict verdict;
    Error error;
    if (replay_verify(archive, replay, (VerifyObserver){observe, &playing}, &verdict, &error))
        add_verdict(report, name, replay, &verdict);
    else
        add_refusal(report, name, &error, count_of_unplayable(&report->tally, replay));
}

void report_replay(Report *report, const Archive *archive, const char *name, Bytes file) {
    CheckTally *tally = &report->tally;
    Replay replay = {0};
    Error error;
    if (!replay_read(&replay, file, &error))
        add_refusal(report, name, &error,
                    replay_is_of_another_touhou(file) ? &tally->left_out : &tally->bad_files);
    else if (!replay_fits_game(archive, &replay, &error))
        add_refusal(report, name, &error, &tally->left_out);
    else
        play(report, archive, name, &replay);
    replay_free(&replay);
}

// One that cannot be read is among the doctor's findings already.
void report_demos(Report *report, const Archive *archive) {
    Buffer file = {0};
    for (int i = 0; i < archive->count && goes_on(report, 0.0F); i++) {
        const ArchiveMember *member = &archive->members[i];
        const char *extension = strrchr(member->name, '.');
        Replay replay = {0};
        Error error;
        if (!extension || strcasecmp(extension, ".rpy") != 0 ||
            !archive_unpack(member, &file, &error) ||
            !replay_read(&replay, buffer_bytes(&file), &error))
            continue;
        if (replay_fits_game(archive, &replay, &error))
            play(report, archive, member->name, &replay);
        else // The archive's scripts are not those that its own demo was recorded on.
            add_refusal(report, member->name, &error, &report->tally.archive_faults);
        replay_free(&replay);
    }
    buffer_free(&file);
}

// A damaged archive explains any mismatch. The retail one is whole, so its faults are ours.
Judgement report_judgement(const Report *report) {
    const CheckTally *tally = &report->tally;
    bool changed = !report->is_retail && !report->is_another_game;
    if (tally->archive_faults)
        return report->is_retail ? JUDGED_MISMATCH : JUDGED_BAD_ARCHIVE;
    if (tally->mismatches)
        return changed ? JUDGED_UNKNOWN_ARCHIVE : JUDGED_MISMATCH;
    if (tally->bad_files)
        return JUDGED_BAD_FILES;
    if (!tally->in_sync)
        return JUDGED_UNPLAYED;
    if (changed)
        return JUDGED_SOUND_BUT_CHANGED;
    return tally->left_out ? JUDGED_SOUND_IN_PART : JUDGED_SOUND;
}

int report_problems(const Report *report) {
    return report->tally.archive_faults + report->tally.bad_files + report->tally.mismatches;
}
