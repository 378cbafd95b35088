// th08-tool archive list, extract and pack.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "disk/files.h"
#include "disk/game_files.h"
#include "tool/command.h"
#include "tool/print.h"

static bool open_archive(GameData *data, const char *path, Error *error) {
    if (path_is_folder(path))
        return game_data_open(data, path, error);
    return archive_file_read(path, &data->file, error) &&
           (archive_open_any_version(&data->archive, buffer_bytes(&data->file), error) ||
            error_prefix(error, "%s", path));
}

static ExitStatus run_list(const Arguments *arguments) {
    GameData data = {0};
    Error error;
    bool opened = open_archive(&data, arguments->operands[0], &error);
    for (int i = 0; i < data.archive.count; i++) {
        const ArchiveMember *member = &data.archive.members[i];
        print_plain(member->name);
        printf("\t%zu\n", archive_member_size(member));
    }
    game_data_close(&data);
    return opened ? EXIT_GOOD : tool_fail(&error);
}

static bool is_plain_file_name(const char *name) {
    for (const char *at = name; *at; at++)
        if (iscntrl((unsigned char)*at) || strchr("/\\:", *at))
            return false;
    return name[strspn(name, ".")] != '\0';
}

static bool extract_member(const Archive *archive, int index, const char *folder, Error *error) {
    const ArchiveMember *member = &archive->members[index];
    if (!is_plain_file_name(member->name))
        return error_set(error,
                         "Member %d is left out: its name is not a plain file name, and "
                         "could reach outside the folder.",
                         index + 1);
    if (archive_find(archive, member->name) != member)
        return error_set(error, "A second %s is left out: the game reads the first.", member->name);
    char *path = path_join(folder, member->name);
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISLNK(status.st_mode))
        (void)remove(path); // writing must not follow it out of the folder
    Buffer contents = {0};
    bool extracted = archive_unpack(member, &contents, error) &&
                     file_write(path, buffer_bytes(&contents), error);
    buffer_free(&contents);
    free(path);
    return extracted;
}

static ExitStatus run_extract(const Arguments *arguments) {
    const char *folder = arguments->operands[1];
    if (!folder[0])
        return tool_misuse("DIR is empty.");
    GameData data = {0};
    Error error;
    bool ready =
        open_archive(&data, arguments->operands[0], &error) && folder_create(folder, &error);
    ExitStatus status = ready ? EXIT_GOOD : tool_fail(&error);
    for (int i = 0; ready && i < data.archive.count; i++)
        if (!extract_member(&data.archive, i, folder, &error))
            status = tool_fail(&error);
    game_data_close(&data);
    return status;
}

static bool pack_entry(ArchiveWriter *writer, const char *folder, const char *name,
                       const char *output, Error *error) {
    char *path = path_join(folder, name);
    Buffer contents = {0};
    bool packed = true;
    if (path_is_folder(path))
        packed = error_set(error, "%s is a folder, and an archive holds only files.", path);
    else if (!paths_are_one_file(path, output))
        packed = file_read(path, ARCHIVE_MEMBER_SIZE_LIMIT, &contents, error) &&
                 archive_writer_add(writer, name, buffer_bytes(&contents), error);
    buffer_free(&contents);
    free(path);
    return packed;
}

static ExitStatus run_pack(const Arguments *arguments) {
    const char *folder = arguments->operands[0];
    const char *output = arguments->operands[1];
    Error error;
    Listing listing;
    ArchiveWriter writer = {0};
    bool packed = folder_list(folder, &listing, &error);
    for (int i = 0; packed && i < listing.count; i++)
        if (listing.names[i][0] != '.')
            packed = pack_entry(&writer, folder, listing.names[i], output, &error);
    if (packed && writer.count == 0)
        packed = error_set(&error, "%s holds no files to pack.", folder);
    Buffer file = archive_writer_finish(&writer);
    packed = packed && file_write(output, buffer_bytes(&file), &error);
    buffer_free(&file);
    listing_free(&listing);
    return packed ? EXIT_GOOD : tool_fail(&error);
}

TOOL_COMMAND(archive_list, .name = "archive list", .usage = "FILE",
             .summary = "Prints each member's name and size", .run = run_list)
TOOL_COMMAND(archive_extract, .name = "archive extract", .usage = "FILE DIR",
             .summary = "Writes the members, decrypted, into a folder", .run = run_extract)
TOOL_COMMAND(archive_pack, .name = "archive pack", .usage = "DIR FILE",
             .summary = "Makes an archive of a folder's files", .run = run_pack)
