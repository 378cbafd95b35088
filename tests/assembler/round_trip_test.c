#include <glob.h>

#include "assembler/sources.h"
#include "base/hash.h"
#include "base/util.h"
#include "formats/archive.h"
#include "support/damage.h"

static const char *const KINDS[] = {"ecl", "anm", "std", "msg", "sht"};

static const char *kind_of(const char *name) {
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (text_format_of_path(name) == text_format_named(KINDS[i]))
            return KINDS[i];
    return NULL;
}

static Buffer member_of(const char *path, const char *name) {
    Buffer file = test_read_file("%s", path);
    Buffer member = {0};
    Archive archive;
    Error error;
    assert_true(archive_open(&archive, buffer_bytes(&file), &error));
    assert_true(archive_load(&archive, name, &member, &error));
    archive_close(&archive);
    buffer_free(&file);
    return member;
}

TEST(kinds_are_told_by_name) {
    assert_string_equal(kind_of("a.std/Stage1.ECL.TXT"), "ecl");
    assert_string_equal(kind_of("data/msg1a.dat.txt"), "msg");
    assert_string_equal(kind_of("ply00a.sht.txt.txt"), "sht");
    assert_null(kind_of("th08.dat"));
    assert_null(kind_of("anm"));
}

// Scenarios share most members, so each is taken only once.
TEST(every_script_of_the_conformance_corpus_survives) {
    glob_t found;
    assert_int_equal(glob("tests/conformance/scenarios/*/th08.dat", 0, NULL, &found), 0);
    Buffer seen = {0};
    Buffer member = {0};
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Buffer file = test_read_file("%s", found.gl_pathv[i]);
        Archive archive;
        Error error;
        assert_true(archive_open(&archive, buffer_bytes(&file), &error));
        for (const ArchiveMember *at = archive.members; at < archive.members + archive.count;
             at++) {
            uint64_t hash = hash_bytes(at->packed);
            bool is_new = kind_of(at->name) != NULL;
            for (size_t k = 0; is_new && k < seen.size; k += sizeof hash)
                is_new = memcmp(seen.data + k, &hash, sizeof hash) != 0;
            if (!is_new)
                continue;
            buffer_append(&seen, &hash, sizeof hash);
            assert_true(archive_unpack(at, &member, &error));
            assert_round_trip(kind_of(at->name), buffer_bytes(&member));
        }
        archive_close(&archive);
        buffer_free(&file);
    }
    assert_true(seen.size / sizeof(uint64_t) > 200);
    buffer_free(&member);
    buffer_free(&seen);
    globfree(&found);
}

TEST(oddities_survive_and_are_spelled_plainly) {
    static const char *const CASES[][3] = {
        {"ecl", "sub { aim -0.0, bits(0x7fc00001); aim 3.4028234e38, 1e-45 }",
         "aim -0.0, bits(0x7fc00001)"},
        {"ecl", "sub { interpolate 10016, 1, 0, 0, 0, 1, 0, 0; a: loop a, 3 }",
         "interpolate 10016.0, 1"},
        {"ecl", "sub { [0x3f] raw 999, \"01020304\", extra_mask = 1; raw 2 }",
         "[0x3f] raw 999, \"01020304\""},
        {"ecl", "sub { [H human] nop }; timeline { end_bytes \"ffffffff\" }", "[H human] nop"},
        {"ecl", "sub { spell_card 0, 1, 2, \"蛍符\\x00junk\", \"\\xed\\x40\", \"\", \"\" }",
         "\"蛍符\\x00"},
        {"msg", "dialogue a { 9: halt; @0: end }; dialogue = a", "= dialogue0"},
        {"msg", "dialogue { speaker 1, -2; say \"表\\\\\"; end_bytes \"\" }", "say \"表\\\\\""},
        {"std", "script { halt; end_bytes \"ffffffffffffffffffffffffffffffffffffffffffffffff\" }",
         "end_bytes"},
        {"std", "object { object_id 7 }; place 5, 0, 0, 0", "place 5,"},
        {"anm", "inline_texture 1, 1, rgb888, 8, 8, declared_format = 0; pixels \"010203\"",
         "width = 8"},
        {"anm", "blank 8, 8, name_size = 4; sprite = 0, 0, 1, 1, id = 9; script_id -1; script { }",
         "script_id -1"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Buffer file = assembled(CASES[i][0], CASES[i][1]);
        Buffer text = disassembled(CASES[i][0], buffer_bytes(&file));
        if (!strstr((char *)text.data, CASES[i][2]))
            fail_msg("no %s in %s", CASES[i][2], (char *)text.data);
        assert_round_trip(CASES[i][0], buffer_bytes(&file));
        buffer_free(&text);
        buffer_free(&file);
    }
}

static void assert_text_assembles(const char *kind, Bytes original, uint32_t seed) {
    int printed = 0;
    for (int round = 0; round < 250; round++) {
        Buffer damaged = damaged_copy(original, &seed);
        Buffer text = {0};
        Error error = {.message = ""};
        DisassembleJob job = {.format = text_format_named(kind), .file = buffer_bytes(&damaged)};
        if (text_disassemble(&job, &text, &error)) {
            Buffer again = assembled(kind, (char *)text.data);
            buffer_free(&again);
            printed++;
        } else {
            assert_true(error.message[0]);
        }
        buffer_free(&text);
        buffer_free(&damaged);
    }
    assert_in_range(printed, 50, 249);
}

TEST(a_damaged_file_gives_an_error_or_text_that_assembles) {
    static const char *const MEMBERS[] = {"allops.ecl", "allops.anm", "allops.std", "allops.msg"};
    for (int i = 0; i <= COUNT_OF(MEMBERS); i++) {
        Buffer file =
            i < COUNT_OF(MEMBERS)
                ? member_of("tests/data/thtk/open.dat", MEMBERS[i])
                : member_of("tests/conformance/scenarios/01-idle-empty/th08.dat", "ply00a.sht");
        assert_round_trip(KINDS[i], buffer_bytes(&file));
        assert_text_assembles(KINDS[i], buffer_bytes(&file), (uint32_t)i);
        buffer_free(&file);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kinds_are_told_by_name),
        cmocka_unit_test(every_script_of_the_conformance_corpus_survives),
        cmocka_unit_test(oddities_survive_and_are_spelled_plainly),
        cmocka_unit_test(a_damaged_file_gives_an_error_or_text_that_assembles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
