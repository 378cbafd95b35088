// A copy of a World is all that it takes to go on elsewhere, and drawing leaves a World alone.
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/hash.h"
#include "checks/trace.h"
#include "disk/files.h"
#include "disk/game_files.h"
#include "run/run.h"
#include "support/game.h"
#include "support/screen.h"
#include "view/world.h"

#define SCENARIOS PROJECT_ROOT "/tests/conformance/scenarios/"
#define FREE_GAME PROJECT_ROOT "/build/freegame"
#define SNAPSHOT_PATH BUILD_ROOT "/snapshot_test.world"
#define OUTCOME_PATH BUILD_ROOT "/snapshot_test.outcome"

enum { FRAMES_AFTER = 300, PICTURE_PERIOD = 50 };

static const char *program;
static GameData data;
static Replay replay;
static Run *run;
static Events events;
static DrawList list;
static Error error;

static void require(bool done) {
    if (done)
        return;
    print_error("%s\n", error.message);
    abort();
}

// With an empty name for the replay, a game in which no key is pressed.
static void start(const char *folder, const char *replay_name) {
    Outputs outputs = {&events, NULL};
    require(game_data_open(&data, folder, &error));
    replay = (Replay){0};
    if (*replay_name) {
        char *path = path_join(folder, replay_name);
        require(replay_file_read(&replay, path, &error));
        free(path);
        run = run_start_replay(&data.archive, &replay, NULL, outputs, &error);
    } else {
        GameSetup setup = {.start = {.mode = test_mode(SHOT_REIMU_YUKARI), .seed = 1}};
        run = run_start_game(&data.archive, &setup, outputs, &error);
    }
    require(run != NULL);
}

static void finish(void) {
    run_destroy(run);
    replay_free(&replay);
    game_data_close(&data);
}

static bool step(void) {
    events_clear(&events);
    if (run->world.game.outcome != OUTCOME_PLAYING) {
        if (!run_goes_on(run))
            return false;
        require(run_go_on(run, &events, &error));
    }
    run_step(run, 0, &events);
    return true;
}

static Bytes world_bytes(void) {
    return (Bytes){(const uint8_t *)&run->world, sizeof run->world};
}

static void view(void) {
    view_world(&list, &run->world, &run->loaded.assets, EFFECT_LEVEL_ALL);
}

// Each frame's trace row and quads, and now and then its pixels, as text.
static Buffer play_on(void) {
    Buffer text = {0};
    for (uint32_t frame = 0; frame < FRAMES_AFTER; frame++) {
        TraceRow row = trace_row(&run->world, frame);
        trace_print_row(&text, &row);
        view();
        Bytes quads = {(const uint8_t *)list.quads, (size_t)list.count * sizeof *list.quads};
        buffer_printf(&text, "quads %llx\n", (unsigned long long)hash_bytes(quads));
        if (frame % PICTURE_PERIOD == 0)
            buffer_printf(&text, "pixels %llx\n",
                          (unsigned long long)hash_bytes(screen_draw(&list)));
        require(step());
    }
    return text;
}

static void continue_from_snapshot(const char *folder, const char *replay_name) {
    start(folder, replay_name);
    Buffer snapshot = test_read_file(SNAPSHOT_PATH);
    require(run_restore(run, (const World *)snapshot.data, &error));
    Buffer text = play_on();
    require(file_write(OUTCOME_PATH, buffer_bytes(&text), &error));
    buffer_free(&text);
    buffer_free(&snapshot);
    finish();
}

static void run_fresh_process(const char *folder, const char *replay_name) {
    pid_t child = fork();
    if (child == 0) {
        execl(program, program, folder, replay_name, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

// Copies the World at the first frame for which `ready` holds.
static void check_restore(const char *folder, const char *replay_name,
                          bool (*ready)(const World *)) {
    start(folder, replay_name);
    while (!ready(&run->world))
        assert_true(step());
    require(file_write(SNAPSHOT_PATH, world_bytes(), &error));
    // What no quad covers would otherwise be left from the test before.
    View blank = view_begin(&list, NULL, NULL);
    view_clear(&blank, 0);
    screen_draw(&list);
    Buffer expected = play_on();
    finish();

    run_fresh_process(folder, replay_name);
    Buffer actual = test_read_file(OUTCOME_PATH);
    assert_int_equal(actual.size, expected.size);
    assert_memory_equal(actual.data, expected.data, expected.size);
    buffer_free(&expected);
    buffer_free(&actual);
}

static bool in_a_later_stages_spell_card(const World *world) {
    return world->game.stage > STAGE_1 && world->stage.spell.phase == SPELL_BACKGROUND_ON;
}

static bool with_text_showing(const World *world) {
    return world->dialogue.active && world->anm_shared.texts[0].used;
}

TEST(a_copy_from_a_later_stage_goes_on_alike_in_a_fresh_process) {
    check_restore(SCENARIOS "95-mixed-full-game", "input.rpy", in_a_later_stages_spell_card);
}

TEST(a_copy_from_a_dialogue_goes_on_alike_in_a_fresh_process) {
    check_restore(SCENARIOS "80-dialogue-wait", "input.rpy", with_text_showing);
}

static bool after_the_first_waves(const World *world) {
    return world->game.frame == 800;
}

// The scenarios' textures are plain, so this is where the pixels tell most.
TEST(a_copy_from_the_free_game_goes_on_alike_in_a_fresh_process) {
    if (access(FREE_GAME "/th08.dat", R_OK) != 0)
        skip();
    check_restore(FREE_GAME, "", after_the_first_waves);
}

static uint64_t play_to_the_end(bool drawing) {
    start(SCENARIOS "90-mixed-stages-1-2", "input.rpy");
    uint64_t history = 0;
    for (uint32_t frame = 0; step(); frame++) {
        if (drawing)
            view();
        if (drawing && frame % (10 * PICTURE_PERIOD) == 0) {
            uint64_t before = hash_bytes(world_bytes());
            view();
            screen_draw(&list);
            assert_int_equal(hash_bytes(world_bytes()), before);
        }
        TraceRow row = trace_row(&run->world, frame);
        history = history * 31 + hash_bytes((Bytes){(const uint8_t *)&row, sizeof row});
    }
    finish();
    return history;
}

TEST(drawing_changes_nothing) {
    assert_int_equal(play_to_the_end(true), play_to_the_end(false));
    assert_true(list.count > 0);
}

int main(int count, char **arguments) {
    program = arguments[0];
    if (count == 3) {
        continue_from_snapshot(arguments[1], arguments[2]);
        return EXIT_SUCCESS;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_from_a_later_stage_goes_on_alike_in_a_fresh_process),
        cmocka_unit_test(a_copy_from_a_dialogue_goes_on_alike_in_a_fresh_process),
        cmocka_unit_test(a_copy_from_the_free_game_goes_on_alike_in_a_fresh_process),
        cmocka_unit_test(drawing_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
