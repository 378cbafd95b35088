#include "sim/player/rig.h"

TEST(walks_at_the_tables_speeds) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    const Player *player = &rig->world.player;
    rig_play(rig, BUTTON_LEFT, 10);
    assert_at(player->pos, 152, 384);
    rig_play(rig, BUTTON_UP | BUTTON_RIGHT, 10);
    assert_at(player->pos, 182, 354);
    rig_play(rig, BUTTON_UP | BUTTON_FOCUS, 10);
    assert_at(player->pos, 182, 334);
    rig_play(rig, BUTTON_DOWN | BUTTON_LEFT | BUTTON_FOCUS, 10);
    assert_at(player->pos, 167, 349);
    assert_at(player->hit_box.min, 166, 348);
    assert_at(player->graze_box.max, 170, 352);
    assert_at(player->item_box.max, 179, 361);
}

TEST(stays_inside_the_field) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    rig_play(rig, BUTTON_UP | BUTTON_LEFT, 200);
    assert_at(rig->world.player.pos, 8, 16);
    rig_play(rig, BUTTON_DOWN | BUTTON_RIGHT, 200);
    assert_at(rig->world.player.pos, 376, 432);
}

TEST(down_and_left_beat_their_opposites) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    rig_play(rig, BUTTON_UP | BUTTON_DOWN, 1);
    rig_play(rig, BUTTON_LEFT | BUTTON_RIGHT, 1);
    assert_at(rig->world.player.pos, 188, 388);
}

TEST(leans_with_the_scripts_of_the_character_in_play) {
    static const struct {
        Buttons held;
        int script;
    } STEPS[] = {{BUTTON_LEFT, 1},  {0, 2},
                 {BUTTON_RIGHT, 3}, {0, 4},
                 {BUTTON_FOCUS, 5}, {BUTTON_FOCUS | BUTTON_LEFT, 6},
                 {BUTTON_FOCUS, 7}, {BUTTON_FOCUS | BUTTON_RIGHT, 8},
                 {BUTTON_RIGHT, 3}};
    PlayerRig *rig = rig_ready(SHOT_REIMU_YUKARI);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        rig_play(rig, STEPS[i].held, 1);
        assert_int_equal(rig->world.player.vm.script, STEPS[i].script);
    }
    rig = rig_ready(SHOT_YUKARI);
    rig_play(rig, BUTTON_LEFT, 1);
    assert_int_equal(rig->world.player.vm.script, 6);
}

TEST(the_youkai_takes_over_on_the_eighth_focused_frame) {
    PlayerRig *rig = rig_ready(SHOT_REIMU_YUKARI);
    rig_play(rig, BUTTON_FOCUS, 7);
    assert_false(rig->world.player.is_youkai);
    assert_int_equal(rig_count_effects(rig, EFFECT_PLAYER_TO_YOUKAI), 1);
    rig_play(rig, BUTTON_FOCUS, 1);
    assert_true(rig->world.player.is_youkai);
    rig_play(rig, 0, 1);
    assert_int_equal(effect_fixed(&rig->sim, FIXED_FOCUS_AURA)->vm.interrupt, 1);
}

TEST(stopped_time_holds_her_and_her_marker) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    rig_play(rig, BUTTON_FOCUS, 1);
    rig->world.game.time_stopped = true;
    rig_play(rig, BUTTON_FOCUS | BUTTON_LEFT, 5);
    assert_at(rig->world.player.pos, 192, 384);
    assert_true(effect_fixed(&rig->sim, FIXED_FOCUS_AURA)->vm.paused);
    rig->world.game.time_stopped = false;
    rig_play(rig, BUTTON_FOCUS, 1);
    assert_false(effect_fixed(&rig->sim, FIXED_FOCUS_AURA)->vm.paused);
}

TEST(shooting_pushes_the_gauge_faster_and_faster) {
    PlayerRig *rig = rig_ready(SHOT_REIMU_YUKARI);
    // 30 frames use up her rest; then 15 frames each of 0, 1 and 2.
    rig_play(rig, BUTTON_SHOOT, 30 + 45);
    assert_int_equal(rig->world.stats.gauge, -45);
    rig_play(rig, BUTTON_SHOOT, 300);
    int before = rig->world.stats.gauge;
    rig_play(rig, BUTTON_SHOOT, 1);
    assert_int_equal(rig->world.stats.gauge, before - 21);
}

TEST(resting_draws_the_gauge_back) {
    static const int16_t CASES[][2] = {{9000, 8995},   {3000, 2997},   {100, 98},   {9, 0},
                                       {-9000, -8995}, {-3000, -2997}, {-100, -98}, {-9, 0}};
    PlayerRig *rig = rig_ready(SHOT_REIMU_YUKARI);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        rig->world.stats.gauge = CASES[i][0];
        rig_play(rig, 0, 1);
        assert_int_equal(rig->world.stats.gauge, CASES[i][1]);
        assert_int_equal(rig_count_effects(rig, EFFECT_GAUGE_AURA), i % 4 == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walks_at_the_tables_speeds),
        cmocka_unit_test(stays_inside_the_field),
        cmocka_unit_test(down_and_left_beat_their_opposites),
        cmocka_unit_test(leans_with_the_scripts_of_the_character_in_play),
        cmocka_unit_test(the_youkai_takes_over_on_the_eighth_focused_frame),
        cmocka_unit_test(stopped_time_holds_her_and_her_marker),
        cmocka_unit_test(shooting_pushes_the_gauge_faster_and_faster),
        cmocka_unit_test(resting_draws_the_gauge_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
