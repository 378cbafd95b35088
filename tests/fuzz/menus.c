// The screens outside a game, each worked by a few keys and drawn, with one of its files replaced.
#include <stdlib.h>

#include "base/memory.h"
#include "formats/score_container.h"
#include "fuzz/targets.h"
#include "render/batch.h"
#include "scenes/ending/ending_player.h"
#include "support/game.h"
#include "support/memory_storage.h"

enum { FRAMES_A_KEY = 32, MEMBER_LIMIT = 128 };

static const struct {
    const char *name, *stand_in;
} MISSING[] = {{"result00.anm", "title01.anm"}, {"music00.anm", "title01.anm"},
               {"staff01.anm", "title01.anm"},  {"result.jpg", "th08logo.jpg"},
               {"music.jpg", "th08logo.jpg"},   {"musiccmt.txt", "th08_0100d.ver"}};

static TestGame *game;
static DrawList list;
static Batches batches;
static MemoryStorage saves;

// A scenario's archive loads far sooner than the free game's. Its first member may be replaced.
static Archive small_archive(void) {
    static ArchiveMember members[MEMBER_LIMIT];
    if (!game)
        game = test_game_start("90-mixed-stages-1-2", test_mode(SHOT_REIMU_YUKARI), STAGE_1);
    Archive archive = {.count = 1, .members = members};
    members[0] = (ArchiveMember){.name = "unused"};
    for (int i = 0; i < game->archive.count; i++)
        members[archive.count++] = game->archive.members[i];
    for (int i = 0; i < COUNT_OF(MISSING); i++) {
        members[archive.count] = *archive_find(&game->archive, MISSING[i].stand_in);
        members[archive.count++].name = MISSING[i].name;
    }
    return archive;
}

static Buffer pack(const char *name, Bytes contents, Archive *archive) {
    ArchiveWriter writer = {0};
    Error error;
    assert_true(archive_writer_add(&writer, name, contents, &error));
    Buffer file = archive_writer_finish(&writer);
    assert_true(archive_open_any_version(archive, buffer_bytes(&file), &error));
    return file;
}

static void load_saves(Shell *shell, int kind, Bytes file) {
    Buffer sealed = {0};
    Error error;
    memory_storage_open(&saves);
    if (kind == MENU_CONFIG)
        memory_storage_put(&saves, "th08.cfg", file);
    if (kind == MENU_REPLAY) {
        fuzz_seal_replay(file, &sealed);
        memory_storage_put(&saves, "replay/th8_01.rpy", buffer_bytes(&sealed));
    }
    profile_load(&shell->profile, &saves.storage, "000000");
    shell->profile.score_file = (ScoreFile){true, true}; // Saving it would take most of the time.
    if (kind == MENU_SCORE) {
        score_wrap(file, 0, 0, &sealed);
        score_free(&shell->profile.score);
        if (!score_read(&shell->profile.score, buffer_bytes(&sealed), &error))
            shell->quit = true;
    }
    buffer_free(&sealed);
}

static bool open_ending(void *state, Shell *shell, Error *error) {
    EndingPlayer *player = state;
    player->skippable = true;
    return ending_player_open(player, shell, "end00a.end", error);
}

static void step_ending(void *player, Shell *shell) {
    shell->quit = !ending_player_step(player, shell);
}

static View draw_ending(const void *player, const Shell *shell, DrawList *into) {
    return ending_player_view(player, shell, into);
}

static void close_ending(void *player, Shell *shell) {
    (void)shell;
    ending_player_free(player);
}

static void enter_scene(Shell *shell, int kind, uint8_t choice) {
    // The real one needs a finished game.
    static const Scene ENDING = {.state_size = sizeof(EndingPlayer),
                                 .open = open_ending,
                                 .step = step_ending,
                                 .draw = draw_ending,
                                 .close = close_ending};
    if (kind == MENU_ENDING)
        shell_enter(shell, &ENDING);
    else if (kind == MENU_NOTES || choice % 3 == 2)
        music_room_enter(shell);
    else if (choice % 3 == 1)
        records_enter(shell);
    else
        title_enter(shell, TITLE_AS_LEFT);
}

static void visit(Shell *shell, const uint8_t *keys) {
    static const Buttons BUTTONS[] = {BUTTON_SHOOT, BUTTON_DOWN, BUTTON_UP,   BUTTON_RIGHT,
                                      BUTTON_LEFT,  BUTTON_BOMB, BUTTON_SKIP, BUTTON_FOCUS};
    Error error;
    SceneInstance instance = shell->next;
    shell->next = (SceneInstance){0};
    bool opened = instance.scene->open(instance.state, shell, &error);
    for (int frame = 1; opened && frame < (MENU_KEY_COUNT + 1) * FRAMES_A_KEY; frame++) {
        bool presses = frame % FRAMES_A_KEY == 0;
        events_clear(shell->events);
        input_advance(&shell->keys, presses ? BUTTONS[*keys++ % COUNT_OF(BUTTONS)] : 0);
        instance.scene->step(instance.state, shell);
        if (shell_is_leaving(shell) || shell->quit)
            break;
        if (presses) {
            instance.scene->draw(instance.state, shell, &list);
            batches_build(&batches, &list);
        }
    }
    shell_close_scene(shell, &instance);
}

void fuzz_menus(Bytes input) {
    static const char *const MEMBERS[MENU_KINDS] = {[MENU_GAME_INFO] = GAME_INFO_MEMBER,
                                                    [MENU_NOTES] = "musiccmt.txt",
                                                    [MENU_ENDING] = "end00a.end"};
    if (input.size < 2 + MENU_KEY_COUNT)
        return;
    int kind = fuzz_kind(input, MENU_KINDS);
    Bytes file = bytes_from(input, 2 + MENU_KEY_COUNT);
    Archive archive = small_archive();
    Archive added = {0};
    Buffer added_file = {0};
    if (MEMBERS[kind]) {
        added_file = pack(MEMBERS[kind], file, &added);
        archive.members[0] = added.members[0];
    }
    Shell *shell = memory_allocate(1, sizeof *shell);
    shell->archive = &archive;
    shell->events = &game->events;
    shell->language = (Language)(input.data[1] * LANGUAGE_COUNT / (UINT8_MAX + 1));
    shell->has_menus = true;
    load_saves(shell, kind, file);
    enter_scene(shell, kind, input.data[1]);
    Error error;
    if (!shell->quit && game_info_load(&shell->info, &shell->info_bytes, &archive, &error) &&
        menu_art_open(&shell->art, &archive, 1, &shell->faults, &error))
        visit(shell, input.data + 2);

    shell_free(shell);
    free(shell);
    memory_storage_close(&saves);
    archive_close(&added);
    buffer_free(&added_file);
}
