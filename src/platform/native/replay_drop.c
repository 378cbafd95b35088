#include "platform/native/replay_drop.h"

#include "disk/files.h"
#include "platform/native/save_commands.h"
#include "platform/native/save_source.h"

#include <stdlib.h>

// `paths` gets pointers, which are the caller's to free.
static void find_replays(const char *folder, int depth, Buffer *paths) {
    Listing listing = {0};
    Error unheeded;
    folder_list(folder, &listing, &unheeded);
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        char *path = path_join(folder, name);
        bool is_folder = path_is_folder(path);
        if (name[0] != '.' && is_folder && depth < REPLAY_DROP_DEPTH)
            find_replays(path, depth + 1, paths);
        if (name[0] != '.' && !is_folder && name_ends_with(name, ".rpy"))
            buffer_append(paths, (const void *)&path, sizeof path);
        else
            free(path);
    }
    listing_free(&listing);
}

static void merge_replays(Session *session, const char *const *paths) {
    FileSource source = source_of_files(paths);
    MergeReport report = saves_merge(save_queue_storage(session->queue), &source, MERGE_REPLAYS);
    Error notice;
    if (!merge_describe(&report.counts, &notice))
        notice = error_of("There was nothing new.");
    session_notice(session, &notice);
    if (merge_describe_failure(&report, &notice))
        session_notice(session, &notice);
}

void add_dropped_replays(Session *session, const char *folder) {
    App *app = driver_app(session->driver);
    app_order(app, ORDER_INTERRUPT, 0);
    Buffer found = {0};
    find_replays(folder, 0, &found);
    buffer_extend(&found, sizeof(char *));
    char **paths = (char **)found.data;
    if (paths[0]) {
        merge_replays(session, (const char *const *)paths);
        app_order(app, ORDER_LIST_AGAIN, 0);
    } else {
        Error notice = error_of("%s holds no replays.", folder);
        session_notice(session, &notice);
    }
    for (char **path = paths; *path; path++)
        free(*path);
    buffer_free(&found);
}
