// th08-tool doctor.
#include <stdio.h>
#include <stdlib.h>

#include "checks/doctor/doctor.h"
#include "disk/files.h"
#include "disk/game_files.h"
#include "disk/game_search.h"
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

// Nothing can be said of a file that is there but cannot be read, so that is an error.
static bool read_loose_file(const char *folder, LooseKind kind, Buffer *start, LooseFile *file,
                            Error *error) {
    char *path = kind == LOOSE_MUSIC ? music_search(&DISK_TREE, folder)
                                     : tree_find(&DISK_TREE, folder, LOOSE_FILES[kind].name, false);
    bool read = !path || file_read_start(path, LOOSE_FILES[kind].wanted, start, &file->size, error);
    file->present = path != NULL;
    file->start = buffer_bytes(start);
    free(path);
    return read;
}

static ExitStatus examine(const Examination *examination) {
    Diagnosis diagnosis = doctor_examine(examination);
    printf("Checked %d members%s: %d fault%s, %d note%s.\n", examination->archive->count,
           examination->is_retail ? " of the retail 1.00d archive" : "", diagnosis.faults,
           diagnosis.faults == 1 ? "" : "s", diagnosis.notes, diagnosis.notes == 1 ? "" : "s");
    return diagnosis.faults ? EXIT_BAD_INPUT : EXIT_GOOD;
}

static ExitStatus run_doctor(const Arguments *arguments) {
    GameData data;
    Error error;
    if (!game_data_open(&data, option_value(arguments, "--data"), &error))
        return tool_fail(&error);
    Examination examination = {.archive = &data.archive,
                               .archive_size = data.file.size,
                               .is_retail = is_retail(buffer_bytes(&data.file)),
                               .report = print_finding};
    Buffer starts[LOOSE_COUNT] = {0};
    bool read = true;
    for (LooseKind kind = 0; read && kind < LOOSE_COUNT; kind++)
        read = read_loose_file(data.folder, kind, &starts[kind], &examination.loose[kind], &error);
    ExitStatus status = read ? examine(&examination) : tool_fail(&error);
    for (LooseKind kind = 0; kind < LOOSE_COUNT; kind++)
        buffer_free(&starts[kind]);
    game_data_close(&data);
    return status;
}

TOOL_COMMAND(doctor, .name = "doctor", .usage = "--data DIR",
             .summary = "Loads and checks every member of a game folder", .run = run_doctor)
