// th08-tool doctor.
#include <stdio.h>
#include <stdlib.h>

#include "disk/files.h"
#include "disk/game_files.h"
#include "disk/game_search.h"
#include "formats/music_table.h"
#include "run/doctor/doctor.h"
#include "tool/command.h"
#include "tool/print.h"
#include "tool/sha256.h"

static void print_finding(__attribute__((unused)) void *context, const Finding *finding) {
    FILE *stream = finding->severity == SEVERITY_FAULT ? stderr : stdout;
    (void)fputs(finding->severity == SEVERITY_FAULT ? "fault: " : "note: ", stream);
    print_plain_to(stream, finding->member);
    (void)fputs(": ", stream);
    print_plain_to(stream, finding->message);
    (void)fputc('\n', stream);
    (void)fflush(stream);
}

static bool is_retail(Bytes archive) {
    char hash[SHA256_HEX_SIZE] = "";
    if (archive.size == RETAIL_ARCHIVE_SIZE)
        sha256_hex(archive, hash);
    return strcmp(hash, RETAIL_ARCHIVE_SHA256) == 0;
}

static bool read_music_start(const char *folder, Buffer *start, uint64_t *size, Error *error) {
    char *path = music_search(&DISK_TREE, folder);
    bool read = !path || file_read_start(path, MUSIC_FILE_HEADER_SIZE, start, size, error);
    free(path);
    return read;
}

static ExitStatus run_doctor(const Arguments *arguments) {
    const char *path = option_value(arguments, "--data");
    GameData data;
    Error error;
    if (!game_data_open(&data, path, &error))
        return tool_fail(&error);
    Examination examination = {.archive = &data.archive,
                               .is_retail = is_retail(buffer_bytes(&data.file)),
                               .report = print_finding};
    Buffer music = {0};
    ExitStatus status = EXIT_GOOD;
    if (!read_music_start(data.folder, &music, &examination.music_size, &error))
        status = tool_fail(&error);
    examination.music_start = buffer_bytes(&music);
    Diagnosis diagnosis = doctor_examine(&examination);
    printf("Checked %d members%s: %d fault%s, %d note%s.\n", data.archive.count,
           examination.is_retail ? " of the retail 1.00d archive" : "", diagnosis.faults,
           diagnosis.faults == 1 ? "" : "s", diagnosis.notes, diagnosis.notes == 1 ? "" : "s");
    buffer_free(&music);
    game_data_close(&data);
    return diagnosis.faults ? EXIT_BAD_INPUT : status;
}

TOOL_COMMAND(doctor, .name = "doctor", .usage = "--data DIR",
             .summary = "Loads and checks every member of a game folder", .run = run_doctor)
