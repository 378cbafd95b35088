#include "platform/web/save_jobs.h"

#include "platform/web/game_thread.h"
#include "platform/web/page.h"
#include "platform/web/web_language.h"
#include "platform/web/web_storage.h"
#include "saves/bin.h"
#include "scenes/score_notice.h"

#include <stdlib.h>

// The launcher waits for each job's answer before the next, so one of these is enough.
static struct Job {
    MergeKind kind;
    char *name;
    uint8_t *file;
    size_t size;
    MergeCounts counts;
    SaveName text;
} job;

static void answer(bool done, const Error *error) {
    free(job.name);
    free(job.file);
    page_answer(done ? NULL : web_words(error).text);
}

static void answer_merge(MergeReport report) {
    Error notice;
    job.counts = report.counts;
    if (score_notice(&report.score, &notice))
        job.text = path_in("", web_words(&notice).text);
    answer(!report.counts.failed, &report.failure);
}

static void merge(__attribute__((unused)) void *unused) {
    answer_merge(saves_merge(web_storage(), web_source(), job.kind));
}

static void bring_back(__attribute__((unused)) void *unused) {
    answer_merge(saves_bring_back(web_storage(), job.name));
}

static void delete_save(__attribute__((unused)) void *unused) {
    Error error;
    answer(bin_move(web_storage(), job.name, &job.text, &error), &error);
}

static void add_to_bin(__attribute__((unused)) void *unused) {
    Error error;
    answer(bin_add(web_storage(), job.name, (Bytes){job.file, job.size}, &error), &error);
}

static void empty_bin(__attribute__((unused)) void *unused) {
    Error error;
    answer(saves_empty_bin(web_storage(), &error), &error);
}

static void post(void (*work)(void *unused), struct Job next) {
    job = next;
    game_thread_post(work, NULL);
}

void web_merge_saves(MergeKind kind) {
    post(merge, (struct Job){.kind = kind});
}

void web_bring_back_save(char *entry) {
    post(bring_back, (struct Job){.name = entry});
}

void web_delete_save(char *path) {
    post(delete_save, (struct Job){.name = path});
}

void web_add_to_bin(char *name, uint8_t *file, size_t size) {
    post(add_to_bin, (struct Job){.name = name, .file = file, .size = size});
}

void web_empty_bin(void) {
    post(empty_bin, (struct Job){0});
}

const MergeCounts *web_save_job_counts(void) {
    return &job.counts;
}

const char *web_save_job_text(void) {
    return job.text.text;
}
