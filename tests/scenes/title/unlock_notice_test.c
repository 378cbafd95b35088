// No test can play a whole game by keys, so this one leaves the title for a game and returns with
// its clears.
#include <stdlib.h>

#include "base/memory.h"
#include "scenes/title/title.h"
#include "scenes/title/visit.h"

static Shell *shell;
static SceneInstance title;

static void hold(Buttons buttons, int frames) {
    for (int i = 0; i < frames; i++) {
        input_advance(&shell->keys, buttons);
        title.scene->step(title.state, shell);
    }
}

static void assert_picture(const char *member) {
    Buffer file = {0};
    Error error;
    assert_true(archive_load(&visit.archive, member, &file, &error));
    assert_int_equal(shell->art.picture_bytes.size, file.size);
    assert_memory_equal(shell->art.picture_bytes.data, file.data, file.size);
    buffer_free(&file);
}

static void open_title(void) {
    Error error;
    shell_close_scene(shell, &title);
    title_enter(shell, TITLE_AS_LEFT);
    title = shell->next;
    shell->next = (SceneInstance){0};
    events_clear(&visit.events);
    assert_true(title.scene->open(title.state, shell, &error));
}

TEST(each_new_unlock_is_announced_before_the_title) {
    Error error;
    shell = memory_allocate(1, sizeof *shell);
    shell->archive = &visit.archive;
    shell->events = &visit.events;
    shell->has_menus = true;
    ClearRecord *clears = shell->profile.score.clears;
    clears[0].with_continues[DIFFICULTY_EASY] = CLEAR_FINAL_A;
    shell->profile.storage = &visit.saves.storage;
    assert_true(menu_art_open(&shell->art, &visit.archive, 0, NULL, &error));
    open_title();
    title_start_game(title.state, DIFFICULTY_EASY, STAGE_1);
    for (int team = 0; team < TEAM_COUNT; team++)
        clears[team].without_continues[DIFFICULTY_EASY] = CLEAR_FINAL_B;
    open_title();

    hold(BUTTON_SHOOT, 170);
    hold(0, 100);
    assert_picture("info00.jpg");
    assert_int_equal(visit.events.music_count, 0);
    hold(BUTTON_SHOOT, 1);
    hold(0, 21);
    assert_picture("info01.jpg");
    hold(0, 6000);
    assert_picture(TITLE_PICTURE);
    assert_int_equal(visit.events.music_count, 1);

    shell_close_scene(shell, &title);
    shell_free(shell);
    free(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        VISIT_TEST(each_new_unlock_is_announced_before_the_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
