#include "fuzz/seeds.h"

#include <glob.h>

#include "formats/archive.h"
#include "formats/replay.h"
#include "formats/score.h"
#include "formats/score_container.h"
#include "formats/text/text.h"
#include "sim/anm/anm_context.h"
#include "support/test.h"

typedef struct Sower {
    SeedVisitor *visit;
    void *context;
    uint8_t variety;
} Sower;

// A seed is `kinds` leading bytes, and a file.
static void sow(Sower *sower, const char *target, int kind, int kinds, Bytes file) {
    const uint8_t leading[] = {(uint8_t)kind, sower->variety++};
    Buffer seed = {0};
    buffer_append(&seed, leading, (size_t)kinds);
    buffer_append(&seed, file.data, file.size);
    sower->visit(sower->context, target, buffer_bytes(&seed));
    buffer_free(&seed);
}

static void sow_script(Sower *sower, const char *extension, int kind, Bytes file) {
    Buffer text = {0};
    Error error;
    sow(sower, "text", kind, 1, file);
    if (text_disassemble(&(DisassembleJob){.format = text_format_named(extension), .file = file},
                         &text, &error))
        sow(sower, "text", kind, 1, buffer_bytes(&text));
    buffer_free(&text);
}

static void sow_member(Sower *sower, const char *name, Bytes file, bool with_common_files) {
    enum { SCENERY, DIALOGUE, SHOTS, FIRST_SPRITE_FILE };
    if (strstr(name, ".ecl")) {
        sow(sower, "enemies", sower->variety, 1, file);
        sow_script(sower, "ecl", 0, file);
    } else if (strstr(name, ".std")) {
        sow(sower, "stage", SCENERY, 2, file);
        sow_script(sower, "std", 2, file);
    } else if (strstr(name, "msg")) {
        sow(sower, "stage", DIALOGUE, 2, file);
        sow_script(sower, "msg", 3, file);
    } else if (!with_common_files) {
        return;
    } else if (strstr(name, ".sht")) {
        sow(sower, "stage", SHOTS, 2, file);
        sow_script(sower, "sht", 4, file);
    } else if (strstr(name, ".anm")) {
        sow(sower, "stage",
            FIRST_SPRITE_FILE + (strstr(name, "etama") ? ANM_BULLETS : sower->variety % ANM_TITLE),
            2, file);
        sow_script(sower, "anm", 1, file);
    } else {
        sow(sower, "audio", strstr(name, ".mid") != NULL, 1, file);
    }
}

static void sow_scenario(Sower *sower, const char *folder, bool with_common_files) {
    Buffer file = test_read_file("%s/th08.dat", folder);
    Buffer member = {0};
    Archive archive;
    Replay replay;
    Error error;
    assert_true(archive_open(&archive, buffer_bytes(&file), &error));
    if (with_common_files)
        sow(sower, "archive", 0, 0, buffer_bytes(&file));
    for (int i = 0; i < archive.count; i++)
        if (archive_unpack(&archive.members[i], &member, &error))
            sow_member(sower, archive.members[i].name, buffer_bytes(&member), with_common_files);
    archive_close(&archive);
    buffer_free(&member);
    buffer_free(&file);

    file = test_read_file("%s/input.rpy", folder);
    assert_true(replay_read(&replay, buffer_bytes(&file), &error));
    sow(sower, "saves", 0, 1, buffer_bytes(&file));
    sow(sower, "saves", 1, 1, buffer_bytes(&replay.image));
    replay_free(&replay);
    buffer_free(&file);
}

static void sow_new_files(Sower *sower) {
    static Score score;
    static const char ENDING[] = "@R\n@bdata/end00.jpg\0\n@w120\000120\0\ntext\0\n@z\n";
    Buffer file = {0};
    Buffer chunks = {0};
    Error error;
    score_init(&score);
    ranking_insert(&score.rankings[0][0], &(HighScore){.score = 1234567});
    score_write(&score, 0, 0, &file);
    assert_true(score_unwrap(buffer_bytes(&file), &chunks, &error));
    sow(sower, "saves", 0, 1, buffer_bytes(&file));
    sow(sower, "saves", 2, 1, buffer_bytes(&chunks));
    sow(sower, "archive", 0, 0, (Bytes){(const uint8_t *)ENDING, sizeof ENDING});
    buffer_free(&chunks);
    buffer_free(&file);
}

void fuzz_visit_seeds(const char *scenarios, SeedVisitor *visit, void *context) {
    Sower sower = {visit, context, 0};
    Buffer pattern = {0};
    glob_t folders;
    buffer_printf(&pattern, PROJECT_ROOT "/tests/conformance/scenarios/%s", scenarios);
    assert_int_equal(glob((const char *)pattern.data, 0, NULL, &folders), 0);
    for (size_t i = 0; i < folders.gl_pathc; i++)
        sow_scenario(&sower, folders.gl_pathv[i], i + 1 == folders.gl_pathc);
    sow_new_files(&sower);
    globfree(&folders);
    buffer_free(&pattern);
}
