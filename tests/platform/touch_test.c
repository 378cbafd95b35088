#include "platform/touch.h"
#include "support/game.h"

static TestGame *game;
static Finger finger;
static Touch touch;

static Buttons play(Buttons held, int steps) {
    Buttons seen = 0;
    for (int i = 0; i < steps; i++) {
        Steering steering = player_steering(game->world, game->assets, held);
        Buttons buttons = touch_step(&touch, &finger, &steering);
        test_game_play(game, buttons | held, 1);
        seen |= buttons;
    }
    return seen;
}

static Buttons in_menu(void) {
    return touch_step(&touch, &finger, &(Steering){0});
}

static Vec2 place(void) {
    return vec3_xy(game->world->player.pos);
}

static int set_up(__attribute__((unused)) void **state) {
    game = test_game_start(EMPTY_SCENARIO, test_mode(SHOT_REIMU), STAGE_1);
    touch = (Touch){0};
    while (game->world->game.frame < 2 || !player_in_play(&game->world->player))
        play(0, 1);
    finger_set_down(&finger, true);
    play(0, 1);
    return 0;
}

static int tear_down(__attribute__((unused)) void **state) {
    finger_set_down(&finger, false);
    test_game_end(game);
    return 0;
}

TEST(she_walks_as_far_as_the_finger_moved_and_then_stands_still) {
    static const Buttons HELD[] = {0, BUTTON_FOCUS};
    for (int i = 0; i < 2; i++) {
        Vec2 goal = vec2_add(place(), (Vec2){-61, -23});
        float step =
            player_next_place(game->world, game->assets, HELD[i] | BUTTON_RIGHT).x - place().x;
        finger_move(&finger, -61, -23);
        assert_int_equal(play(HELD[i], 50), BUTTON_LEFT | BUTTON_UP);
        assert_float_equal(place().x, goal.x, step);
        assert_float_equal(place().y, goal.y, step);
        assert_int_equal(play(HELD[i], 5), 0);
    }
}

TEST(a_slow_drag_adds_up) {
    float start = place().x;
    for (int i = 0; i < 100; i++) {
        finger_move(&finger, 0.3F, 0);
        assert_false(play(0, 1) & BUTTON_LEFT);
    }
    assert_float_equal(place().x, start + 30, 3);
}

TEST(dragging_past_the_edge_is_forgotten) {
    finger_move(&finger, 0, 1000);
    play(0, 30);
    float edge = place().y;
    finger_move(&finger, 0, -40);
    play(0, 30);
    assert_float_equal(place().y, edge - 40, 3);
}

TEST(she_shoots_and_walks_until_the_finger_lifts) {
    float start = place().x;
    touch.shoots = true;
    assert_int_equal(play(0, 1), BUTTON_SHOOT);
    finger_move(&finger, 150, 0);
    finger_set_down(&finger, false);
    assert_int_equal(play(0, 60), BUTTON_RIGHT);
    assert_float_equal(place().x, start + 24, 3);
}

TEST(a_stroke_that_began_in_play_does_nothing_to_a_menu) {
    finger_move(&finger, 0, 200);
    assert_int_equal(in_menu(), 0);
    finger_set_down(&finger, false);
    assert_int_equal(in_menu(), 0);
}

TEST(in_a_menu_a_swipe_moves_and_a_tap_confirms) {
    static const Buttons SWIPED[] = {BUTTON_DOWN, 0, BUTTON_DOWN, 0, 0};
    in_menu();
    finger_set_down(&finger, true);
    finger_move(&finger, 20, 130);
    finger_set_down(&finger, false);
    for (int step = 0; step < 5; step++)
        assert_int_equal(in_menu(), SWIPED[step]);
    finger_set_down(&finger, true);
    finger_move(&finger, 3, 3);
    finger_set_down(&finger, false);
    assert_int_equal(in_menu(), BUTTON_SHOOT);
    assert_int_equal(in_menu(), 0);
    assert_int_equal(in_menu(), 0);
}

#define TOUCH_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TOUCH_TEST(she_walks_as_far_as_the_finger_moved_and_then_stands_still),
        TOUCH_TEST(a_slow_drag_adds_up),
        TOUCH_TEST(dragging_past_the_edge_is_forgotten),
        TOUCH_TEST(she_shoots_and_walks_until_the_finger_lifts),
        TOUCH_TEST(a_stroke_that_began_in_play_does_nothing_to_a_menu),
        TOUCH_TEST(in_a_menu_a_swipe_moves_and_a_tap_confirms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
