// No test can play a whole game by keys, so this one opens the scene as the results would leave it.
#include <stdlib.h>

#include "base/memory.h"
#include "scenes/shell.h"
#include "scenes/title/title_art.h"
#include "scenes/title/visit.h"

static Shell *shell;
static void *title;

static void hold(Buttons buttons, int frames) {
    for (int i = 0; i < frames; i++) {
        input_advance(&shell->keys, buttons);
        TITLE_SCENE.step(title, shell);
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

TEST(each_new_unlock_is_announced_before_the_title) {
    Error error;
    shell = memory_allocate(1, sizeof *shell);
    shell->archive = &visit.archive;
    shell->events = &visit.events;
    shell->previous = &RESULTS_SCENE;
    ClearRecord *clears = shell->profile.score.clears;
    clears[0].with_continues[DIFFICULTY_EASY] = CLEAR_FINAL_A;
    memcpy(shell->game.clears_before, clears, sizeof shell->game.clears_before);
    for (int team = 0; team < TEAM_COUNT; team++)
        clears[team].without_continues[DIFFICULTY_EASY] = CLEAR_FINAL_B;
    shell->profile.storage = &visit.saves.storage;
    assert_true(menu_art_open(&shell->art, &visit.archive, 0, NULL, &error));
    title = TITLE_SCENE.open(shell, &error);
    assert_non_null(title);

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

    TITLE_SCENE.close(title, shell);
    menu_art_close(&shell->art);
    free(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        VISIT_TEST(each_new_unlock_is_announced_before_the_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
