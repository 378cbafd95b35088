#include "formats/archive.h"

#include "base/util.h"
#include "formats/archive_layout.h"
#include "formats/cp932.h"
#include "formats/lzss.h"
#include "support/damage.h"
#include "support/test.h"

static Buffer noise(size_t size, uint32_t seed, uint32_t levels) {
    Buffer bytes = {0};
    buffer_extend(&bytes, size);
    for (size_t i = 0; i < size; i++)
        bytes.data[i] = (uint8_t)(damage_random(&seed) % levels);
    return bytes;
}

static Buffer archive_of(const char *const *names, int count) {
    ArchiveWriter writer = {0};
    Error error;
    for (int i = 0; i < count; i++)
        assert_true(
            archive_writer_add(&writer, names[i], text_bytes("what a member holds"), &error));
    return archive_writer_finish(&writer);
}

TEST(lzss_copies_overlap_and_the_window_starts_empty) {
    // "a", four bytes from position 1, three from position 100, the end.
    static const uint8_t STREAM[] = {0xB0, 0x80, 0x02, 0x20, 0x32, 0x00, 0x00, 0x00};
    uint8_t out[16];
    assert_int_equal(lzss_decompress((Bytes){STREAM, sizeof STREAM}, out, sizeof out), 8);
    assert_memory_equal(out, "aaaaa\0\0\0", 8);
    assert_int_equal(lzss_decompress((Bytes){STREAM, sizeof STREAM}, out, 3), 3);
}

TEST(lzss_gives_back_what_it_packed) {
    static const size_t SIZES[] = {0, 1, 2, 3, 18, 19, 8190, 8191, 8192, 8193, 40000};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        for (uint32_t levels = 1; levels <= 256; levels *= 4) {
            Buffer plain = noise(SIZES[i], levels, levels);
            Buffer packed = {0};
            Buffer back = {0};
            lzss_compress(buffer_bytes(&plain), &packed);
            size_t room = plain.size + 9;
            assert_int_equal(
                lzss_decompress(buffer_bytes(&packed), buffer_extend(&back, room), room),
                plain.size);
            assert_memory_equal(back.data, plain.data, plain.size);
            assert_true(levels > 1 || packed.size <= plain.size / 7 + 8);
            buffer_free(&back);
            buffer_free(&packed);
            buffer_free(&plain);
        }
    }
}

TEST(members_survive_at_the_edges_of_every_cipher) {
    static const char *const NAMES[] = {"a.txt", "a.anm", "a.JPG", "a.ecl", "a.wav", "a.std", "a"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Cipher cipher = member_cipher_of_name(NAMES[i])->cipher;
        size_t sizes[] = {0,
                          1,
                          cipher.block / 4 - 1,
                          cipher.block / 4,
                          cipher.block + 1,
                          cipher.limit - 1,
                          cipher.limit + 777};
        for (int k = 0; k < COUNT_OF(sizes); k++) {
            Buffer contents = noise(sizes[k], 1, 256);
            ArchiveWriter writer = {0};
            Error error;
            assert_true(archive_writer_add(&writer, NAMES[i], buffer_bytes(&contents), &error));
            Buffer file = archive_writer_finish(&writer);
            Archive archive;
            Buffer back = {0};
            assert_true(archive_open(&archive, buffer_bytes(&file), &error));
            assert_true(archive_load(&archive, NAMES[i], &back, &error));
            assert_int_equal(archive_member_size(&archive.members[0]), contents.size);
            assert_int_equal(back.size, contents.size);
            assert_memory_equal(back.data, contents.data, contents.size);
            archive_close(&archive);
            buffer_free(&back);
            buffer_free(&file);
            buffer_free(&contents);
        }
    }
}

TEST(lookup_ignores_case_and_folders) {
    Buffer file = archive_of((const char *[]){"first.txt", "Thbgm.fmt"}, 2);
    Archive archive;
    Error error;
    assert_true(archive_open(&archive, buffer_bytes(&file), &error));
    assert_ptr_equal(archive_find(&archive, "bgm/THBGM.FMT"), &archive.members[1]);
    assert_ptr_equal(archive_find(&archive, "data\\end/first.txt"), &archive.members[0]);
    assert_false(archive_load(&archive, "first", &(Buffer){0}, &error));
    assert_string_equal(error.message, "The archive has no member named first.");
    archive_close(&archive);
    buffer_free(&file);
}

TEST(a_member_without_a_tag_is_plain) {
    Buffer packed = {0};
    Buffer out = {0};
    Error error;
    lzss_compress(text_bytes("edzQ stays"), &packed);
    assert_true(archive_unpack(&(ArchiveMember){"a", buffer_bytes(&packed), 10}, &out, &error));
    assert_int_equal(out.size, 10);
    assert_memory_equal(out.data, "edzQ stays", 10);
    assert_false(archive_unpack(&(ArchiveMember){"a", buffer_bytes(&packed), 11}, &out, &error));
    assert_non_null(strstr(error.message, "a is damaged"));
    assert_false(
        archive_unpack(&(ArchiveMember){"a", buffer_bytes(&packed), 1U << 31}, &out, &error));
    assert_non_null(strstr(error.message, "limit of 64 MiB"));
    buffer_free(&out);
    buffer_free(&packed);
}

static void assert_verdict(Bytes file, ArchiveVerdict verdict, const char *words) {
    Error error = {.message = ""};
    Archive archive;
    assert_int_equal(archive_identify(file, &error), verdict);
    assert_non_null(strstr(error.message, words));
    assert_int_equal(archive_open(&archive, file, &error), verdict == ARCHIVE_OK);
    archive_close(&archive);
}

TEST(versions_are_told_by_their_members) {
    static const struct {
        const char *names[2];
        ArchiveVerdict verdict;
        const char *words;
    } CASES[] = {
        {{"a.anm", "th08_0100d.ver"}, ARCHIVE_OK, ""},
        {{"th08_0100c.ver", "TH08_0100D.VER"}, ARCHIVE_OK, ""},
        {{"a.anm", "game.txt"}, ARCHIVE_OK, ""},
        {{"a.anm", "th08_0100a.ver"}, ARCHIVE_OLD_VERSION, "1.00d update"},
        {{"a.anm", "th08_0003a.ver"}, ARCHIVE_TRIAL, "trial"},
        {{"a.anm", "th09_0150a.ver"}, ARCHIVE_OTHER_GAME, "Phantasmagoria of Flower View"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Buffer file = archive_of(CASES[i].names, 2);
        assert_verdict(buffer_bytes(&file), CASES[i].verdict, CASES[i].words);
        Archive archive;
        Error error;
        assert_int_equal(archive_open_any_version(&archive, buffer_bytes(&file), &error),
                         CASES[i].verdict != ARCHIVE_OTHER_GAME);
        archive_close(&archive);
        buffer_free(&file);
    }
}

TEST(other_files_are_named) {
    assert_verdict(text_bytes("PBG3 and so on, and so on"), ARCHIVE_OTHER_GAME, "Scarlet Devil");
    assert_verdict(text_bytes("PBG4"), ARCHIVE_OTHER_GAME, "Cherry Blossom");
    assert_verdict(text_bytes("PBGX"), ARCHIVE_TRIAL, "trial");
    assert_verdict(text_bytes("ZWAV"), ARCHIVE_MUSIC_FILE, "thbgm.dat");
    assert_verdict(text_bytes("<!DOCTYPE html>"), ARCHIVE_NOT_AN_ARCHIVE, "not a game archive");
    assert_verdict((Bytes){0}, ARCHIVE_CUT_OFF, "empty");
    uint8_t later[16] = "THA1";
    cipher_encrypt((Cipher){0x1B, 0x37, sizeof later, sizeof later}, later, sizeof later);
    assert_verdict((Bytes){later, sizeof later}, ARCHIVE_OTHER_GAME, "later Touhou game");
}

TEST(a_cut_off_file_is_named) {
    Buffer file = test_read_file("tests/data/thtk/open.dat");
    size_t sizes[] = {4, 15, 16, file.size / 2};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        assert_verdict((Bytes){file.data, sizes[i]}, ARCHIVE_CUT_OFF, "cut off");
    for (size_t lost = 16; lost < 1500; lost++)
        assert_verdict((Bytes){file.data, file.size - lost}, ARCHIVE_CUT_OFF, "cut off");
    buffer_free(&file);
}

TEST(a_table_past_the_limit_is_refused) {
    Buffer file = archive_of((const char *[]){"a"}, 1);
    uint8_t *numbers = file.data + ARCHIVE_MAGIC_SIZE;
    cipher_decrypt(HEADER_CIPHER, numbers, HEADER_CIPHER.block);
    store_u32(numbers, COUNT_BIAS + ARCHIVE_MEMBER_COUNT_LIMIT + 1);
    cipher_encrypt(HEADER_CIPHER, numbers, HEADER_CIPHER.block);
    assert_verdict(buffer_bytes(&file), ARCHIVE_TOO_LARGE, "8192 members");
    buffer_free(&file);
}

TEST(the_writer_refuses_names_that_could_not_be_found_again) {
    ArchiveWriter writer = {0};
    Error error;
    assert_true(archive_writer_add(&writer, "a.anm", (Bytes){0}, &error));
    assert_false(archive_writer_add(&writer, "A.ANM", (Bytes){0}, &error));
    assert_false(archive_writer_add(&writer, "data/b.anm", (Bytes){0}, &error));
    assert_false(archive_writer_add(&writer, "", (Bytes){0}, &error));
    assert_int_equal(writer.count, 1);
    Buffer file = archive_writer_finish(&writer);
    buffer_free(&file);
}

TEST(damage_gives_a_message_or_members_of_the_listed_size) {
    Buffer file = archive_of((const char *[]){"a.anm", "b.txt", "c.ecl", "d"}, 4);
    Buffer out = {0};
    int unpacked = 0;
    for (uint32_t round = 0, seed = 1; round < 3000; round++) {
        Buffer damaged = damaged_copy(buffer_bytes(&file), &seed);
        Archive archive;
        Error error = {.message = ""};
        assert_true(archive_open(&archive, buffer_bytes(&damaged), &error) || error.message[0]);
        for (int i = 0; i < archive.count; i++) {
            if (!archive_unpack(&archive.members[i], &out, &error))
                continue;
            assert_int_equal(out.size, archive_member_size(&archive.members[i]));
            unpacked++;
        }
        archive_close(&archive);
        buffer_free(&damaged);
    }
    assert_true(unpacked > 1000);
    buffer_free(&out);
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lzss_copies_overlap_and_the_window_starts_empty),
        cmocka_unit_test(lzss_gives_back_what_it_packed),
        cmocka_unit_test(members_survive_at_the_edges_of_every_cipher),
        cmocka_unit_test(lookup_ignores_case_and_folders),
        cmocka_unit_test(a_member_without_a_tag_is_plain),
        cmocka_unit_test(versions_are_told_by_their_members),
        cmocka_unit_test(other_files_are_named),
        cmocka_unit_test(a_cut_off_file_is_named),
        cmocka_unit_test(a_table_past_the_limit_is_refused),
        cmocka_unit_test(the_writer_refuses_names_that_could_not_be_found_again),
        cmocka_unit_test(damage_gives_a_message_or_members_of_the_listed_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
