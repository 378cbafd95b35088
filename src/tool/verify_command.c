// th08-tool verify.
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "checks/trace.h"
#include "disk/files.h"
#include "disk/tree.h"
#include "tool/playback.h"
#include "tool/print.h"
#include "tool/sha256.h"
#include "tool/verify_report.h"

enum { PROGRESS_INTERVAL = 2048 };

typedef struct Verifier {
    GameData data;
    GameInfo game;
    bool json, fingerprint, terminal;
    int count, mismatches, unplayed;
    uint32_t length; // of the replay being played
    Buffer rows;     // what its fingerprint hashes
} Verifier;

static bool observe(void *user, const World *world, uint32_t tick) {
    Verifier *verifier = user;
    if (verifier->fingerprint) {
        TraceRow row = trace_row(world, tick);
        buffer_append(&verifier->rows, row.values, TRACE_PUBLISHED_COLUMNS * sizeof row.values[0]);
    }
    if (verifier->terminal && tick % PROGRESS_INTERVAL == 0)
        (void)fprintf(stderr, "\rreplay %d, stage %-5s %3d%%", verifier->count + 1,
                      stage_label(world->game.stage),
                      int_min((int)(100ULL * tick / (verifier->length + 1)), 100));
    return true;
}

static void report(Verifier *verifier, const VerifyReport *result) {
    if (verifier->terminal)
        (void)fputs("\r\033[K", stderr);
    if (verifier->json) {
        printf("%s\n  ", verifier->count ? "," : "");
        verify_report_json(result);
    } else {
        verify_report_text(result);
    }
    (void)fflush(stdout);
    if (result->verdict)
        print_faults(&result->verdict->faults);
    else
        tool_fail(result->error);
    verifier->count++;
    verifier->unplayed += !result->verdict;
    verifier->mismatches += result->verdict && !result->verdict->in_sync;
}

static void report_error(Verifier *verifier, const char *name, const Error *error) {
    report(verifier, &(VerifyReport){.name = name, .error = error});
}

// Frees the replay.
static void verify(Verifier *verifier, const char *name, Replay *replay) {
    Verdict verdict;
    Error error;
    verifier->length = replay_length(replay);
    verifier->rows.size = 0;
    trace_print_schema(&verifier->rows);
    if (replay_verify(&verifier->data.archive, replay, (VerifyObserver){observe, verifier},
                      &verdict, &error)) {
        char fingerprint[SHA256_HEX_SIZE];
        sha256_hex(buffer_bytes(&verifier->rows), fingerprint);
        report(verifier,
               &(VerifyReport){name, replay, &verdict, verifier->fingerprint ? fingerprint : NULL,
                               NULL, &verifier->game});
    } else {
        report_error(verifier, name, &error);
    }
    replay_free(replay);
}

static bool is_replay_name(const char *name) {
    const char *extension = strrchr(name, '.');
    return name[0] != '.' && extension && !strcasecmp(extension, ".rpy");
}

static void verify_file(Verifier *verifier, const char *path) {
    Replay replay;
    Error error;
    if (replay_file_read(&replay, path, &error))
        verify(verifier, path, &replay);
    else
        report_error(verifier, path, &error);
}

static void verify_folder(Verifier *verifier, const char *folder) {
    Listing listing;
    Error error;
    if (!folder_list(folder, &listing, &error)) {
        report_error(verifier, folder, &error);
        return;
    }
    for (int i = 0; i < listing.count; i++) {
        if (!is_replay_name(listing.names[i]))
            continue;
        char *path = path_join(folder, listing.names[i]);
        verify_file(verifier, path);
        free(path);
    }
    listing_free(&listing);
}

static void verify_replay_folder_of(Verifier *verifier, const char *game_folder) {
    char *folder = tree_find(&DISK_TREE, game_folder, "replay", true);
    if (folder)
        verify_folder(verifier, folder);
    free(folder);
}

static void verify_demos(Verifier *verifier) {
    const Archive *archive = &verifier->data.archive;
    Buffer file = {0};
    for (const ArchiveMember *member = archive->members; member < archive->members + archive->count;
         member++) {
        if (!is_replay_name(member->name))
            continue;
        Replay replay;
        Error error;
        if (archive_unpack(member, &file, &error) &&
            replay_read(&replay, buffer_bytes(&file), &error))
            verify(verifier, member->name, &replay);
        else
            report_error(verifier, member->name, &error);
    }
    buffer_free(&file);
}

static void verify_all(Verifier *verifier, const Arguments *arguments) {
    if (arguments->operand_count == 0) {
        verify_demos(verifier);
        verify_replay_folder_of(verifier, verifier->data.folder);
    }
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *path = arguments->operands[i];
        if (path_is_folder(path)) {
            verify_folder(verifier, path);
            verify_replay_folder_of(verifier, path);
        } else {
            verify_file(verifier, path);
        }
    }
}

static ExitStatus conclude(const Verifier *verifier) {
    if (verifier->count == 0)
        (void)fputs("found no .rpy file to play\n", stderr);
    if (verifier->mismatches)
        (void)fprintf(stderr, "%d of %d replays did not reach their recorded scores\n",
                      verifier->mismatches, verifier->count);
    if (verifier->unplayed)
        (void)fprintf(stderr, "%d of %d replays could not be played\n", verifier->unplayed,
                      verifier->count);
    return verifier->count && !verifier->mismatches && !verifier->unplayed ? EXIT_GOOD
                                                                           : EXIT_BAD_INPUT;
}

static ExitStatus run_verify(const Arguments *arguments) {
    Verifier verifier = {.json = option_given(arguments, "--json"),
                         .fingerprint = option_given(arguments, "--fingerprint"),
                         .terminal = isatty(STDERR_FILENO)};
    Error error;
    if (!game_data_open(&verifier.data, option_value(arguments, "--data"), &error))
        return tool_fail(&error);
    Buffer game_text = {0};
    game_info_load(&verifier.game, &game_text, &verifier.data.archive,
                   &error); // each replay says why not
    if (verifier.json)
        printf("[");
    verify_all(&verifier, arguments);
    if (verifier.json)
        printf("\n]\n");
    buffer_free(&verifier.rows);
    buffer_free(&game_text);
    game_data_close(&verifier.data);

    return conclude(&verifier);
}

TOOL_COMMAND(verify, .name = "verify", .usage = "--data DIR [--json] [--fingerprint] [REPLAY...]",
             .summary = "Plays replays, or folders of them, and checks each stage's score",
             .run = run_verify)
