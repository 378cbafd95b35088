#include "platform/native/save_commands.h"

#include "disk/files.h"
#include "disk/tree.h"
#include "platform/native/save_source.h"
#include "saves/bin.h"
#include "scenes/score_notice.h"

#include <stdio.h>
#include <stdlib.h>

bool merge_describe(const MergeCounts *counts, Error *words) {
    char files[48] = "";
    if (counts->added) {
        (void)snprintf(files, sizeof files, "%d %s added. ", counts->added,
                       counts->added == 1 ? "file was" : "files were");
    }
    error_set(words, "%s%s%s", counts->records ? "The records were merged with yours. " : "",
              counts->options ? "The options are now in use. " : "", files);
    size_t length = strlen(words->message);
    if (length)
        words->message[length - 1] = '\0';
    return length;
}

bool merge_describe_failure(const MergeReport *report, Error *words) {
    *words = report->failure;
    if (report->counts.failed > 1)
        error_prefix(words, "%d files were left out. The first", report->counts.failed);
    else
        error_prefix(words, "A file was left out");
    return report->counts.failed;
}

static bool print_report(MergeReport report, Language language, Error *error) {
    Error words;
    if (score_notice(&report.score, language, &words))
        puts(words.message);
    if (merge_describe(&report.counts, &words))
        puts(words.message);
    else if (!report.counts.failed && !report.counts.left_in_bin)
        puts("There was nothing new.");
    if (report.counts.left_in_bin)
        printf("Files that stay in the bin: %d.\n", report.counts.left_in_bin);
    return !merge_describe_failure(&report, error);
}

// An unpacked export, or another save folder, has a folder for each game and no th08.dat.
static bool import_folder(const Storage *storage, const char *profile, const char *path,
                          Language language, Error *error) {
    char *inner = path_join(path, profile);
    char *archive = tree_find(&DISK_TREE, inner, "th08.dat", false);
    bool is_export = path_is_folder(inner) && !archive;
    FileSource source = source_of_folder(is_export || archive ? inner : path);
    MergeReport report =
        saves_merge(storage, &source, is_export ? MERGE_RESTORE : MERGE_GAME_FOLDER);
    free(archive);
    free(inner);
    return print_report(report, language, error);
}

static bool import(const Storage *storage, const char *profile, const Options *options,
                   Error *error) {
    if (!options->operands[1] && path_is_folder(options->operands[0]))
        return import_folder(storage, profile, options->operands[0], options->language, error);
    FileSource source = source_of_files(options->operands);
    return print_report(saves_merge(storage, &source, MERGE_IMPORT), options->language, error);
}

static bool delete_file(const Storage *storage, const char *given, Error *error) {
    const char *folder = name_ends_with(given, ".bmp") ? SNAPSHOT_FOLDER : REPLAY_FOLDER;
    SaveName entry;
    if (!bin_move(storage, path_in(folder, name_in_path(given)).text, &entry, error))
        return false;
    printf("%s is in the bin, as %s.\n", name_in_path(given), entry.text);
    return true;
}

static bool bring_back(const Storage *storage, const char *entry, Error *error) {
    MergeReport report = saves_bring_back(storage, entry);
    *error = report.failure;
    if (!report.counts.failed)
        printf("%s is back.\n", bin_former_name(entry));
    return !report.counts.failed;
}

static bool print_bin(const Storage *storage, Error *error) {
    SaveNames entries;
    bool listed = bin_list(storage, &entries, error);
    for (int i = 0; i < entries.count; i++)
        puts(entries.names[i].text);
    free(entries.names);
    return listed;
}

static bool empty_bin(const Storage *storage, Error *error) {
    (void)fputs("Delete everything in the bin for good? [y/N] ", stdout);
    (void)fflush(stdout);
    int answer = getchar();
    return answer == 'y' || answer == 'Y' ? saves_empty_bin(storage, error)
                                          : error_set(error, "The bin was left as it is.");
}

bool save_command_run(const Storage *storage, const char *profile, const Options *options,
                      Error *error) {
    bool done = true;
    switch (options->save_command) {
    case SAVES_IMPORT:
        return import(storage, profile, options, error);
    case SAVES_LIST_BIN:
        return print_bin(storage, error);
    case SAVES_EMPTY_BIN:
        return empty_bin(storage, error);
    default:
        for (const char *const *name = options->operands; done && *name; name++) {
            done = options->save_command == SAVES_DELETE ? delete_file(storage, *name, error)
                                                         : bring_back(storage, *name, error);
        }
        return done;
    }
}
