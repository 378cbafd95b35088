#include "sim/player/rig.h"

TEST(the_shikigami_trails_her_and_turns_to_face_its_way) {
    PlayerRig *rig = rig_ready(SHOT_YUKARI);
    const Option *option = &rig->world.player.options[0];
    assert_int_equal(option->vm.script, 18);
    assert_at(option->pos, 192, 288);
    rig_play(rig, BUTTON_RIGHT, 2);
    // Speeds of 4 / 16 * 0.2, then that plus (7.95 / 16 - 0.05) * 0.2.
    assert_near(option->pos.x, 192 + 0.05F + 0.139375F);
    assert_int_equal(rig_interrupt(&option->vm), 2);
    assert_near(option->vm.scale.x, -1);
    rig_play(rig, 0, 200);
    assert_int_equal(rig_interrupt(&option->vm), 1);
    assert_near(option->vm.scale.x, 1);
}

TEST(the_shikigami_hunts_while_she_shoots) {
    PlayerRig *rig = rig_ready(SHOT_YUKARI);
    Player *player = &rig->world.player;
    rig_boss(rig, (Vec3){200, 100, 0});
    rig_play(rig, BUTTON_SHOOT, 1);
    player->aimed_enemy = 0;
    rig_play(rig, BUTTON_SHOOT, 300);
    assert_int_equal(rig_interrupt(&player->options[0].vm), 3);
    assert_near(player->options[0].pos.y, 132);
    rig_play(rig, 0, 21);
    assert_int_equal(player->aimed_enemy, PLAYER_AIMS_AT_NOTHING);
}

TEST(the_doll_stays_above_her_and_lingers_for_17_frames) {
    PlayerRig *rig = rig_ready(SHOT_MARISA_ALICE);
    const Option *doll = &rig->world.player.options[0];
    rig_play(rig, BUTTON_FOCUS, 1);
    assert_int_equal(doll->vm.script, 29);
    assert_at(doll->pos, 192, 352);
    rig_play(rig, BUTTON_LEFT, 17);
    assert_at(doll->pos, 124, 352);
    assert_int_equal(rig_interrupt(&doll->vm), 5);
    assert_int_equal(doll->kind, OPTION_DOLL);
    rig_play(rig, 0, 1);
    assert_int_equal(doll->kind, OPTION_NONE);
}

TEST(a_teams_bats_stay_put_and_circle_from_their_14th_frame) {
    PlayerRig *rig = rig_ready(SHOT_SAKUYA_REMILIA);
    const Option *bats = rig->world.player.options;
    rig_play(rig, BUTTON_FOCUS, 1);
    rig_play(rig, BUTTON_FOCUS | BUTTON_UP, 12);
    assert_at(bats[0].pos, 192 - 30 + 8, 368);
    assert_at(bats[1].pos, 192 - 10 - 8, 352);
    assert_at(bats[2].pos, 192 + 10 + 8, 352);
    assert_at(bats[3].pos, 192 + 30 - 8, 368);
    rig_play(rig, BUTTON_FOCUS, 1);
    assert_int_equal(float_bits(bats[0].orbit), 0x3CD67750);
    assert_int_equal(float_bits(bats[2].orbit), 0x3D0EFA35);
    assert_int_equal(rig_count_effects(rig, EFFECT_OPTION_SPARKLE), 0);
}

TEST(solo_bats_follow_until_she_focuses) {
    PlayerRig *rig = rig_ready(SHOT_REMILIA);
    const Option *bat = &rig->world.player.options[0];
    rig_play(rig, BUTTON_RIGHT, 1);
    assert_at(bat->anchor, 162.8F, 368);
    assert_int_equal(bat->vm.color.argb, 0xFF80FFFF);
    rig_play(rig, BUTTON_RIGHT | BUTTON_FOCUS, 1);
    assert_at(bat->anchor, 162.8F, 368);
    assert_int_equal(bat->vm.color.argb, 0xFFFF8080);
    assert_int_equal(rig_count_effects(rig, EFFECT_OPTION_SPARKLE), 8);
}

TEST(the_phantom_turns_away_from_her_motion) {
    PlayerRig *rig = rig_ready(SHOT_YOUMU_YUYUKO);
    const Option *phantom = &rig->world.player.options[2];
    rig_play(rig, 0, 1);
    assert_int_equal(rig_count_effects(rig, EFFECT_OPTION_SPARKLE), 1);
    rig_play(rig, BUTTON_LEFT, 1);
    assert_near(phantom->facing, -HALF_PI * 0.93F);
    rig_play(rig, BUTTON_UP, 1);
    assert_near(phantom->facing, HALF_PI);
    // It heads for where she was 16 moves ago.
    rig_play(rig, BUTTON_UP, 14);
    assert_at(phantom->anchor, 192, 384);
    rig_play(rig, 0, 1);
    assert_at(phantom->anchor, 191.8F, 384);
    rig_play(rig, BUTTON_FOCUS, 1);
    assert_int_equal(phantom->kind, OPTION_NONE);
}

TEST(the_solo_phantom_holds_its_aim_while_she_focuses) {
    PlayerRig *rig = rig_ready(SHOT_YOUMU);
    const Option *phantom = &rig->world.player.options[2];
    rig_play(rig, 0, 5);
    assert_int_equal(rig_count_effects(rig, EFFECT_OPTION_SPARKLE), 0);
    rig_play(rig, BUTTON_UP | BUTTON_FOCUS, 1);
    assert_near(phantom->facing, -HALF_PI);
    assert_int_equal(phantom->vm.color.argb, 0xFFFF8080);
    rig_play(rig, BUTTON_RIGHT, 1);
    assert_near(phantom->facing, -HALF_PI * 1.07F);
    assert_int_equal(rig_count_effects(rig, EFFECT_OPTION_SPARKLE), 2);
}

TEST(the_spirits_spread_out_to_either_side) {
    PlayerRig *rig = rig_ready(SHOT_YOUMU_YUYUKO);
    const Option *spirits = rig->world.player.options;
    rig_play(rig, BUTTON_FOCUS, 1);
    // 9% of 32 pixels, and 3 degrees round a circle of 6.
    assert_at(spirits[0].pos, 192 - 2.88F + 5.99178F, 384 + 0.31402F);
    assert_at(spirits[1].pos, 192 + 2.88F - 5.99178F, 384 + 0.31402F);
    assert_int_equal(float_bits(spirits[0].orbit), 0x3D567750);
    assert_int_equal(rig_count_effects(rig, EFFECT_OPTION_SPARKLE), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shikigami_trails_her_and_turns_to_face_its_way),
        cmocka_unit_test(the_shikigami_hunts_while_she_shoots),
        cmocka_unit_test(the_doll_stays_above_her_and_lingers_for_17_frames),
        cmocka_unit_test(a_teams_bats_stay_put_and_circle_from_their_14th_frame),
        cmocka_unit_test(solo_bats_follow_until_she_focuses),
        cmocka_unit_test(the_phantom_turns_away_from_her_motion),
        cmocka_unit_test(the_solo_phantom_holds_its_aim_while_she_focuses),
        cmocka_unit_test(the_spirits_spread_out_to_either_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
