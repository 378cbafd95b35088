#include "run/doctor/report.h"

#include <strings.h>

#include "run/verify.h"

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

static void pass_on_progress(void *context, int done, int total) {
    ((Report *)context)->progress((float)done / (float)total);
}

void report_members(Report *report, Examination examination) {
    examination.context = report;
    examination.report = add_finding;
    examination.progress = report->progress ? pass_on_progress : NULL;
    Diagnosis diagnosis = doctor_examine(&examination);
    buffer_printf(&report->text, "Members: %d, faults: %d, notes: %d\n", examination.archive->count,
                  diagnosis.faults, diagnosis.notes);
    report->problems += diagnosis.faults;
}

static bool observe(void *user, __attribute__((unused)) const World *world, uint32_t tick) {
    const Playing *playing = user;
    if (playing->report->progress && tick % PROGRESS_INTERVAL == 0 && tick < playing->length)
        playing->report->progress((float)tick / (float)playing->length);
    return true;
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
    report->problems += !verdict->in_sync;
}

static void add_refusal(Report *report, const char *name, const Error *error) {
    buffer_printf(&report->text, "%s: NOT PLAYED: %s\n", name, error->message);
    report->problems++;
}

void report_replay(Report *report, const Archive *archive, const char *name, Bytes file) {
    Replay replay;
    Error error;
    if (!replay_read(&replay, file, &error)) {
        add_refusal(report, name, &error);
        return;
    }
    Playing playing = {report, replay_length(&replay)};
    Verdict verdict;
    if (replay_verify(archive, &replay, (VerifyObserver){observe, &playing}, &verdict, &error))
        add_verdict(report, name, &replay, &verdict);
    else
        add_refusal(report, name, &error);
    replay_free(&replay);
}

void report_demos(Report *report, const Archive *archive) {
    Buffer file = {0};
    for (int i = 0; i < archive->count; i++) {
        const ArchiveMember *member = &archive->members[i];
        const char *extension = strrchr(member->name, '.');
        Error error;
        if (!extension || strcasecmp(extension, ".rpy") != 0)
            continue;
        if (archive_unpack(member, &file, &error))
            report_replay(report, archive, member->name, buffer_bytes(&file));
        else
            add_refusal(report, member->name, &error);
    }
    buffer_free(&file);
}
