// The doctor as a library. tests/tool/doctor.test.mjs plants each kind of fault.
#include "checks/doctor/doctor.h"

#include "assembler/sources.h"
#include "support/damage.h"

typedef struct Notes {
    Buffer text;
    int done, total;
} Notes;

static void note_finding(void *context, const Finding *finding) {
    if (!strstr(finding->message, "is missing"))
        buffer_printf(&((Notes *)context)->text, "%s %s: %s\n",
                      finding->severity == SEVERITY_FAULT ? "fault" : "note", finding->member,
                      finding->message);
}

static bool note_progress(void *context, int done, int total) {
    Notes *notes = context;
    assert_int_equal(done, notes->done + 1);
    notes->done = done;
    notes->total = total;
    return true;
}

static Notes examine(const char *name, Bytes member, bool is_retail) {
    ArchiveWriter writer = {0};
    Error error;
    assert_true(archive_writer_add(&writer, name, member, &error));
    assert_true(archive_writer_add(&writer, "readme", (Bytes){0}, &error));
    Buffer file = archive_writer_finish(&writer);
    Archive archive;
    assert_true(archive_open(&archive, buffer_bytes(&file), &error));
    Notes notes = {0};
    buffer_printf(&notes.text, "%s", "");
    doctor_examine(&(Examination){.archive = &archive,
                                  .is_retail = is_retail,
                                  .context = &notes,
                                  .report = note_finding,
                                  .progress = note_progress});
    assert_int_equal(notes.done, 2);
    assert_int_equal(notes.total, 2);
    archive_close(&archive);
    buffer_free(&file);
    return notes;
}

TEST(a_mistake_in_the_retail_scripts_is_only_a_note) {
    Buffer script = assembled("ecl", "sub { call 9 }");
    for (int is_retail = 0; is_retail < 2; is_retail++) {
        Notes notes = examine("a.ecl", buffer_bytes(&script), is_retail);
        assert_string_equal(
            (char *)notes.text.data,
            is_retail ? "note a.ecl: sub 0, offset 0x4c: there is no sub 9; the file has 1\n"
                      : "fault a.ecl: sub 0, offset 0x4c: there is no sub 9; the file has 1\n");
        buffer_free(&notes.text);
    }
    buffer_free(&script);
}

TEST(damaged_members_give_a_short_report) {
    static const char *const NAMES[] = {"allops.ecl", "allops.anm", "allops.std", "allops.msg"};
    Buffer file = test_read_file("tests/data/thtk/open.dat");
    Archive archive;
    Error error;
    Buffer member = {0};
    assert_true(archive_open(&archive, buffer_bytes(&file), &error));
    for (uint32_t round = 0, seed = 6; round < 200; round++) {
        assert_true(archive_load(&archive, NAMES[round % 4], &member, &error));
        Buffer damaged = damaged_copy(buffer_bytes(&member), &seed);
        Notes notes = examine(NAMES[round % 4], buffer_bytes(&damaged), false);
        assert_true(notes.text.size < 2000);
        buffer_free(&notes.text);
        buffer_free(&damaged);
    }
    archive_close(&archive);
    buffer_free(&member);
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_in_the_retail_scripts_is_only_a_note),
        cmocka_unit_test(damaged_members_give_a_short_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
