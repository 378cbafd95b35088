#include "scenes/results/end_panel.h"

#include "support/game.h"

// The column in which the line about the share of the game starts.
static int share_column(TestGame *game) {
    static DrawList list;
    static ResultScreen screen;
    screen.vms[SCRIPT_END_PANEL].color.argb = UINT32_MAX;
    View view = view_begin(&list, &game->assets->anm, &game->world->anm_shared);
    view_end_panel(&view, &screen, &(CurrentGame){.run = game->run});
    for (int i = 0; i < list.count; i++)
        if (list.quads[i].corners[0].y == 32 + 2 * 22)
            return ((int)list.quads[i].corners[0].x - 223) / 13;
    return -1;
}

TEST(a_share_follows_four_spaces_and_a_clear_six) {
    TestGame *game = test_game_start(EMPTY_SCENARIO, test_mode(SHOT_REIMU), STAGE_1);
    assert_int_equal(share_column(game), 4);
    game->world->stats.play_frames = 100000;
    assert_int_equal(share_column(game), 4);
    game->world->game.stage = STAGE_6A;
    game->world->game.outcome = OUTCOME_STAGE_CLEARED;
    assert_int_equal(share_column(game), 6);
    test_game_end(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_share_follows_four_spaces_and_a_clear_six)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
