#include "platform/native/save_commands.h"

#include "disk/files.h"
#include "disk/tree.h"
#include "platform/native/save_source.h"
#include "saves/bin.h"
#include "scenes/error_words.h"
#include "scenes/score_notice.h"

#include <stdio.h>
#include <stdlib.h>

static void say(Language language, Error words) {
    puts(error_words(&words, language).text);
}

bool merge_describe(const MergeCounts *counts, Error *words) {
    *words = (Error){0};
    if (counts->records)
        error_append(words, " ", error_of("The records were merged with yours."));
    if (counts->options)
        error_append(words, " ", error_of("The options are now in use."));
    if (counts->added == 1)
        error_append(words, " ", error_of("1 file was added."));
    else if (counts->added)
        error_append(words, " ", error_of("%d files were added.", counts->added));
    return words->message[0];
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
    if (score_notice(&report.score, &words))
        say(language, words);
    if (merge_describe(&report.counts, &words))
        say(language, words);
    else if (!report.counts.failed && !report.counts.left_in_bin)
        say(language, error_of("There was nothing new."));
    if (report.counts.left_in_bin)
        say(language, error_of("Files that stay in the bin: %d.", report.counts.left_in_bin));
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

static bool delete_file(const Storage *storage, const char *given, Language language,
                        Error *error) {
    const char *folder = name_ends_with(given, ".bmp") ? SNAPSHOT_FOLDER : REPLAY_FOLDER;
    SaveName entry;
    if (!bin_move(storage, path_in(folder, name_in_path(given)).text, &entry, error))
        return false;
    say(language, error_of("%s is in the bin, as %s.", name_in_path(given), entry.text));
    return true;
}

static bool bring_back(const Storage *storage, const char *entry, Language language, Error *error) {
    MergeReport report = saves_bring_back(storage, entry);
    *error = report.failure;
    if (!report.counts.failed)
        say(language, error_of("%s is back.", bin_former_name(entry)));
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

static bool empty_bin(const Storage *storage, Language language, Error *error) {
    (void)fputs(string_in(STRING_ASK_EMPTY_BIN, language), stdout);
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
        return empty_bin(storage, options->language, error);
    default:
        for (const char *const *name = options->operands; done && *name; name++) {
            done = options->save_command == SAVES_DELETE
                       ? delete_file(storage, *name, options->language, error)
                       : bring_back(storage, *name, options->language, error);
        }
        return done;
    }
}
