// "Check my copy": the doctor and the replay check, run on the game's thread while no game is.

#include "platform/web/exports.h"
#include "platform/web/game_thread.h"
#include "platform/web/page.h"
#include "run/doctor/report.h"

#include <stdlib.h>

// The launcher waits for each step's answer before the next, so one of these is enough.
static struct {
    uint8_t *archive_file, *music_start, *replay;
    size_t archive_size, replay_size;
    char *replay_name;
    Archive archive;
    Examination examination;
    Report report;
} check;

static _Atomic float progress;

static void note_progress(float fraction) {
    progress = fraction;
}

static void post_step(void (*step)(void *unused)) {
    progress = 0;
    check.report.text.size = 0;
    check.report.progress = note_progress;
    game_thread_post(step, NULL);
}

static void check_members(__attribute__((unused)) void *unused) {
    Error error;
    bool opened =
        archive_open(&check.archive, (Bytes){check.archive_file, check.archive_size}, &error);
    if (opened) {
        report_members(&check.report, check.examination);
    }
    page_answer(opened ? NULL : error.message);
}

static void check_demos(__attribute__((unused)) void *unused) {
    report_demos(&check.report, &check.archive);
    page_answer(NULL);
}

static void check_replay(__attribute__((unused)) void *unused) {
    report_replay(&check.report, &check.archive, check.replay_name,
                  (Bytes){check.replay, check.replay_size});
    free(check.replay_name);
    free(check.replay);
    page_answer(NULL);
}

void web_check_members(uint8_t *archive, size_t size, bool is_retail, uint8_t *music_start,
                       size_t music_start_size, double music_size) {
    check.archive_file = archive;
    check.archive_size = size;
    check.music_start = music_start;
    check.examination = (Examination){.archive = &check.archive,
                                      .is_retail = is_retail,
                                      .music_start = {music_start, music_start_size},
                                      .music_size = (uint64_t)music_size};
    post_step(check_members);
}

void web_check_demos(void) {
    post_step(check_demos);
}

void web_check_replay(char *name, uint8_t *file, size_t size) {
    check.replay_name = name;
    check.replay = file;
    check.replay_size = size;
    post_step(check_replay);
}

const char *web_retail_hash(void) {
    return RETAIL_ARCHIVE_SHA256;
}

float web_check_progress(void) {
    return progress;
}

const char *web_check_text(void) {
    return check.report.text.size ? (const char *)check.report.text.data : "";
}

int web_check_end(void) {
    int problems = check.report.problems;
    archive_close(&check.archive);
    buffer_free(&check.report.text);
    free(check.archive_file);
    free(check.music_start);
    memset(&check, 0, sizeof check);
    return problems;
}
