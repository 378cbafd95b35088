#include "formats/archive.h"

#include <strings.h>

#include "formats/archive_layout.h"
#include "formats/lzss.h"

static bool has_member(const ArchiveWriter *writer, const char *name) {
    Reader reader = reader_at(buffer_bytes(&writer->table), 0);
    for (int i = 0; i < writer->count; i++) {
        if (strcasecmp(reader_string(&reader), name) == 0)
            return true;
        reader_take(&reader, TABLE_NUMBERS_SIZE);
    }
    return false;
}

static bool check_member(const ArchiveWriter *writer, const char *name, size_t size, Error *error) {
    if (!name[0] || strlen(name) > ARCHIVE_NAME_LIMIT || strpbrk(name, "/\\"))
        return error_set(error, "\"%s\" cannot name a member: use 1 to %d bytes, without slashes.",
                         name, ARCHIVE_NAME_LIMIT);
    if (has_member(writer, name))
        return error_set(error, "Two members are named %s; letter case does not count.", name);
    if (size > ARCHIVE_MEMBER_SIZE_LIMIT)
        return error_set(error, "%s is past the limit of %d MiB for a member.", name,
                         ARCHIVE_MEMBER_SIZE_LIMIT >> 20);
    if (writer->count == ARCHIVE_MEMBER_COUNT_LIMIT)
        return error_set(error, "An archive holds at most %d members.", ARCHIVE_MEMBER_COUNT_LIMIT);
    return true;
}

bool archive_writer_add(ArchiveWriter *writer, const char *name, Bytes contents, Error *error) {
    if (!check_member(writer, name, contents.size, error))
        return false;
    if (writer->file.size == 0)
        buffer_extend(&writer->file, ARCHIVE_HEADER_SIZE);

    const MemberCipher *cipher = member_cipher_of_name(name);
    Buffer tagged = {0};
    buffer_printf(&tagged, MEMBER_TAG "%c", cipher->letter);
    buffer_append(&tagged, contents.data, contents.size);
    cipher_encrypt(cipher->cipher, tagged.data + MEMBER_TAG_SIZE, contents.size);
    size_t offset = writer->file.size;
    lzss_compress(buffer_bytes(&tagged), &writer->file);
    buffer_free(&tagged);

    size_t table_room = 2 * (writer->table.size + ARCHIVE_NAME_LIMIT + 1 + TABLE_NUMBERS_SIZE);
    if (writer->file.size + table_room > ARCHIVE_SIZE_LIMIT) {
        writer->file.size = offset;
        return error_set(error, "An archive holds at most %d MiB.", ARCHIVE_SIZE_LIMIT >> 20);
    }
    buffer_append(&writer->table, name, strlen(name) + 1);
    buffer_u32(&writer->table, (uint32_t)offset);
    buffer_u32(&writer->table, (uint32_t)contents.size + MEMBER_TAG_SIZE);
    buffer_u32(&writer->table, 0);
    writer->count++;
    return true;
}

Buffer archive_writer_finish(ArchiveWriter *writer) {
    Buffer file = writer->file;
    if (file.size == 0)
        buffer_extend(&file, ARCHIVE_HEADER_SIZE);
    size_t table_offset = file.size;
    lzss_compress(buffer_bytes(&writer->table), &file);
    cipher_encrypt(TABLE_CIPHER, file.data + table_offset, file.size - table_offset);

    uint32_t numbers[] = {(uint32_t)writer->count + COUNT_BIAS,
                          (uint32_t)table_offset + TABLE_OFFSET_BIAS,
                          (uint32_t)writer->table.size + TABLE_SIZE_BIAS};
    cipher_encrypt(HEADER_CIPHER, (uint8_t *)numbers, sizeof numbers);
    memcpy(file.data, ARCHIVE_MAGIC, ARCHIVE_MAGIC_SIZE);
    memcpy(file.data + ARCHIVE_MAGIC_SIZE, numbers, sizeof numbers);

    buffer_free(&writer->table);
    *writer = (ArchiveWriter){0};
    return file;
}
