#include "fuzz/seeds.h"

#include <glob.h>
#include <stb/stb_image_write.h>

#include "assembler/text.h"
#include "formats/archive.h"
#include "formats/cp932.h"
#include "formats/drill_file.h"
#include "formats/replay.h"
#include "formats/score.h"
#include "formats/score_container.h"
#include "fuzz/targets.h"
#include "support/test.h"

#define PATCH_FOLDER PROJECT_ROOT "/tests/data/patched-game/repos/thpatch/lang_de/"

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

// Each letter of `keys` is a press: Z, Down, Up, Right, Left or X.
static void sow_menu(Sower *sower, int kind, int screen, const char *keys, Bytes file) {
    static const char LETTERS[] = "zdurlx";
    Buffer rest = {0};
    buffer_u8(&rest, (uint8_t)screen);
    for (size_t i = 0; i < MENU_KEY_COUNT; i++)
        buffer_u8(&rest, (uint8_t)(strchr(LETTERS, keys[i % strlen(keys)]) - LETTERS));
    buffer_append(&rest, file.data, file.size);
    sow(sower, "menus", kind, 1, buffer_bytes(&rest));
    buffer_free(&rest);
}

static void sow_patch_file(Sower *sower, const char *path, Bytes file) {
    Buffer seed = {0};
    buffer_append(&seed, path, strlen(path) + 1);
    buffer_append(&seed, file.data, file.size);
    sow(sower, "patch", 0, 0, buffer_bytes(&seed));
    buffer_free(&seed);
}

static void sow_script(Sower *sower, int kind, Bytes file) {
    DisassembleJob job = {.format = text_format_named(SCRIPT_EXTENSIONS[kind]), .file = file};
    Buffer text = {0};
    Error error;
    sow(sower, "text", kind, 1, file);
    if (text_disassemble(&job, &text, &error))
        sow(sower, "text", kind, 1, buffer_bytes(&text));
    buffer_free(&text);
}

static void sow_member(Sower *sower, const char *name, Bytes file, bool with_common_files) {
    if (strstr(name, ".ecl")) {
        sow(sower, "enemies", sower->variety, 1, file);
        sow_script(sower, SCRIPT_ECL, file);
    } else if (strstr(name, ".std")) {
        sow(sower, "stage", PLAYED_SCENERY, 2, file);
        sow_script(sower, SCRIPT_STD, file);
    } else if (strstr(name, "msg")) {
        sow(sower, "stage", PLAYED_DIALOGUE, 2, file);
        sow_script(sower, SCRIPT_MSG, file);
    } else if (!with_common_files) {
        return;
    } else if (strstr(name, ".sht")) {
        sow(sower, "stage", PLAYED_SHOTS, 2, file);
        sow_script(sower, SCRIPT_SHT, file);
    } else if (strstr(name, ".anm")) {
        sow(sower, "stage",
            PLAYED_SPRITES + (strstr(name, "etama") ? ANM_BULLETS : sower->variety % ANM_TITLE), 2,
            file);
        sow_script(sower, SCRIPT_ANM, file);
    } else if (strstr(name, ".wav") || strstr(name, ".fmt")) {
        sow(sower, "audio", strstr(name, ".fmt") ? SOUND_TABLE : SOUND_EFFECT, 1, file);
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
    sow(sower, "saves", SAVE_AS_IT_IS, 1, buffer_bytes(&file));
    sow(sower, "saves", SAVE_DECODED_REPLAY, 1, buffer_bytes(&replay.image));
    if (with_common_files || replay.info.spell_card >= 0) {
        Bytes image = buffer_bytes(&replay.image);
        sow(sower, "stage", PLAYED_REPLAY, 2, image);
        sow_menu(sower, MENU_REPLAY, 0, "xdddzzzdzdz", image);
    }
    replay_free(&replay);
    buffer_free(&file);
}

// A few records of each kind, since a whole list is larger than an input may be.
static void sow_score(Sower *sower) {
    enum { CHUNKS_OF_A_KIND = 2 };
    static const char *const WALKS[] = {"z", "dz", "ddzzz", "dddz", "zzzr", "dzzzdr", "uuuzd"};
    static Score score;
    Buffer file = {0};
    Buffer chunks = {0};
    Buffer few = {0};
    Error error;
    score_init(&score);
    ranking_insert(&score.rankings[0][0], &(HighScore){.score = 1234567, .name = "Name"});
    memset(score.clears[0].without_continues, UINT8_MAX, sizeof score.clears[0].without_continues);
    memset(score.clears[0].with_continues, UINT8_MAX, sizeof score.clears[0].with_continues);
    score.cards[0].story.attempts[0] = score.cards[0].story.attempts[ALL_SHOTS] = 1;
    score_write(&score, 0, 0, &file);
    assert_true(score_unwrap(buffer_bytes(&file), &chunks, &error));
    Reader reader = reader_at(buffer_bytes(&chunks), 0);
    Chunk chunk;
    ChunkHeader last = {0};
    for (int run = 0; chunk_next(&reader, &chunk); last = chunk.header) {
        run = memcmp(last.tag, chunk.header.tag, sizeof last.tag) ? 0 : run + 1;
        if (run < CHUNKS_OF_A_KIND)
            buffer_append(&few, chunk.whole.data, chunk.whole.size);
    }
    sow(sower, "saves", SAVE_AS_IT_IS, 1, buffer_bytes(&file));
    sow(sower, "saves", SAVE_SCORE_CHUNKS, 1, buffer_bytes(&few));
    for (int i = 0; i < 2 * COUNT_OF(WALKS); i++)
        sow_menu(sower, MENU_SCORE, i % 2, WALKS[i / 2], buffer_bytes(&few));
    buffer_free(&few);
    buffer_free(&chunks);
    buffer_free(&file);
}

static void sow_drill(Sower *sower) {
    DrillAttempt attempts[] = {{.id = 1, .captured = true}, {.id = 2, .hits = 1, .place_count = 1}};
    DrillFile drill = {.name = "Heron",
                       .start =
                           "shot = 0\ndifficulty = 3\nstage = 0\nkind = 2\nphase = 9\nrank = 9\n",
                       .attempt_count = COUNT_OF(attempts),
                       .attempts = attempts};
    Buffer file = {0};
    drill_file_write(&drill, &file);
    sow(sower, "saves", SAVE_AS_IT_IS, 1, buffer_bytes(&file));
    buffer_free(&file);
}

static void sow_options(Sower *sower) {
    Buffer file = {0};
    Config config = config_default();
    config_write(&config, &file);
    sow(sower, "saves", SAVE_AS_IT_IS, 1, buffer_bytes(&file));
    sow_menu(sower, MENU_CONFIG, 0, "xuuzdrdrdrdrdz", buffer_bytes(&file));
    sow(sower, "saves", SAVE_SETTINGS, 1,
        text_bytes("version = 1\n# A comment\nscaling = integer\nflashes=full\r\n"
                   "key_shoot = Space KeyJ\nkey_bomb =\npad_rewind = 4 5\n"));
    buffer_free(&file);
}

static void append(void *buffer, void *bytes, int size) {
    buffer_append(buffer, bytes, (size_t)size);
}

static void sow_pictures(Sower *sower) {
    enum { SIDE = 12 };
    uint8_t pixels[SIDE * SIDE * 4];
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = (uint8_t)(i * i / SIDE);
    for (int channels = 1; channels <= 4; channels++) {
        Buffer file = {0};
        stbi_write_png_to_func(append, &file, SIDE, SIDE, channels, pixels, 0);
        sow_patch_file(sower, "th08/a.png", buffer_bytes(&file));
        file.size = 0;
        stbi_write_jpg_to_func(append, &file, SIDE, SIDE, channels, pixels, 25 * channels);
        sow_patch_file(sower, "th08/a.png", buffer_bytes(&file));
        buffer_free(&file);
    }
}

// Only the free game has songs, notes and a game.txt.
static void sow_free_game(Sower *sower) {
    static const char ENDING[] = "@R\n@bth08logo.jpg\0\n@c255\0\n@s2\0001\0\ntext\0\n@w9\0009\0\n"
                                 "@a1\0002\0003\0\n@V9\0009\0\n@v9\0\n@19\0\n@r9\0009\0\n"
                                 "@mth08_01.mid\0\n@M1\0\n@Fend00a.end\0\n@z\n";
    Buffer file = test_read_file(PROJECT_ROOT "/build/freegame/th08.dat");
    Buffer member = {0};
    Archive archive;
    Error error;
    assert_true(archive_open(&archive, buffer_bytes(&file), &error));
    assert_true(archive_load(&archive, "th08_16.mid", &member, &error));
    sow(sower, "audio", SOUND_MIDI, 1, buffer_bytes(&member));
    assert_true(archive_load(&archive, "init.mid", &member, &error));
    sow(sower, "audio", SOUND_MIDI, 1, buffer_bytes(&member));
    assert_true(archive_load(&archive, "game.txt", &member, &error));
    sow_menu(sower, MENU_GAME_INFO, 0, "xdzzzdr", buffer_bytes(&member));
    sow_menu(sower, MENU_GAME_INFO, 1, "dzzzdr", buffer_bytes(&member));
    assert_true(archive_load(&archive, "musiccmt.txt", &member, &error));
    sow_menu(sower, MENU_NOTES, 0, "dzz", buffer_bytes(&member));
    sow_menu(sower, MENU_ENDING, 0, "z", (Bytes){(const uint8_t *)ENDING, sizeof ENDING});
    archive_close(&archive);
    buffer_free(&member);
    buffer_free(&file);
}

static void sow_patch(Sower *sower, const char *path) {
    Buffer file = test_read_file("%s", path);
    sow_patch_file(sower, path + strlen(PATCH_FOLDER), buffer_bytes(&file));
    buffer_free(&file);
}

// The manual's examples use the whole language, which a disassembly does not.
static void sow_examples(Sower *sower) {
    static const char FENCE[] = "```";
    Buffer page = test_read_file(PROJECT_ROOT "/docs/making-games/scripting.md");
    buffer_u8(&page, 0);
    for (const char *start = (const char *)page.data; (start = strstr(start, FENCE));) {
        start = strchr(start, '\n');
        const char *end = strstr(start, FENCE);
        for (int kind = 0; kind < SCRIPT_KINDS; kind++)
            sow(sower, "text", kind, 1, (Bytes){(const uint8_t *)start, (size_t)(end - start)});
        start = end + strlen(FENCE);
    }
    buffer_free(&page);
}

void fuzz_visit_seeds(const char *scenarios, SeedVisitor *visit, void *context) {
    Sower sower = {visit, context, 0};
    Buffer pattern = {0};
    glob_t found;
    buffer_printf(&pattern, PROJECT_ROOT "/tests/conformance/scenarios/%s", scenarios);
    assert_int_equal(glob((const char *)pattern.data, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        sow_scenario(&sower, found.gl_pathv[i], i + 1 == found.gl_pathc);
    globfree(&found);
    buffer_free(&pattern);

    assert_int_equal(glob(PATCH_FOLDER "*.js", 0, NULL, &found), 0);
    assert_int_equal(glob(PATCH_FOLDER "th08/*.j*", GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        sow_patch(&sower, found.gl_pathv[i]);
    globfree(&found);
    sow_pictures(&sower);
    sow_score(&sower);
    sow_options(&sower);
    sow_drill(&sower);
    sow_free_game(&sower);
    sow_examples(&sower);
}
