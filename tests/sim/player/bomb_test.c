// When bombs start, what they cost and how long they last.
#include "sim/player/rig.h"

TEST(each_bomb_has_its_length_safety_pace_and_tint) {
    static const struct {
        int duration, safety;
        float pace;
        uint32_t tint; // on frame 65
    } EXPECTED[] = {
        {200, 260, 1.0F, 0x80404040}, {200, 260, 1.0F, 0x802020D0}, {150, 200, 1.0F, 0x80404040},
        {250, 300, 1.0F, 0x802020D0}, {300, 350, 0.2F, 0x80404040}, {350, 380, 0.2F, 0x80404040},
        {210, 250, 1.0F, 0x80404040}, {230, 280, 1.0F, 0x802020D0}, {250, 290, 0.5F, 0x80404040},
        {320, 350, 0.5F, 0x80202080}, {240, 290, 0.0F, 0x80D02020}, {280, 320, 0.0F, 0x80F00000},
        {220, 270, 0.0F, 0x80404040}, {250, 300, 0.0F, 0x80404040}, {300, 350, 0.8F, 0x80404040},
        {300, 350, 0.8F, 0x80802020},
    };
    for (int id = 0; id < COUNT_OF(EXPECTED); id++) {
        PlayerRig *rig = rig_bomb((ShotType)(SHOT_REIMU + id / 2), id % 2);
        const Player *player = &rig->world.player;
        assert_int_equal(player->bomb.id, id);
        assert_int_equal(rig->world.stats.bombs, id % 2 ? 1 : 2);
        assert_int_equal(rig->world.stats.deathbombs, id % 2);
        assert_int_equal(player->state_timer.current, EXPECTED[id].safety - 1);
        assert_same_float(player->speed_factor, EXPECTED[id].pace);
        rig_bomb_to(rig, 65);
        assert_int_equal(rig->world.stage.tint.requested.argb, EXPECTED[id].tint);
        rig_bomb_to(rig, EXPECTED[id].duration - 1);
        assert_true(player->bomb.active);
        rig_play(rig, 0, 1);
        assert_false(player->bomb.active);
        assert_same_float(player->speed_factor, 1.0F);
    }
}

TEST(the_tint_fades_in_and_out_over_a_second) {
    PlayerRig *rig = rig_bomb(SHOT_REIMU, true);
    rig_bomb_to(rig, 29);
    assert_int_equal(rig->world.stage.tint.requested.argb, 0x805050A8);
    rig_bomb_to(rig, 184);
    assert_int_equal(rig->world.stage.tint.requested.argb, 0x80686894);
}

TEST(a_teams_deathbomb_is_the_partners_last_spell) {
    PlayerRig *rig = rig_bomb(SHOT_MARISA_ALICE, true);
    assert_int_equal(rig->world.player.bomb.id, BOMB_RETURN_INANIMATENESS);
    assert_true(player_focused(&rig->world.player));
    assert_int_equal(rig->world.stats.gauge, 0);
    rig_play(rig, 0, 2);
    assert_int_equal(rig->world.stats.gauge, 2 * (26000 / 230));
}

TEST(a_bomb_right_after_the_hit_is_an_ordinary_one) {
    PlayerRig *rig = rig_ready(SHOT_MARISA_ALICE);
    player_take_hit(&rig->sim);
    rig_play(rig, BUTTON_BOMB, 1);
    assert_int_equal(rig->world.player.bomb.id, BOMB_MASTER_SPARK);
    assert_int_equal(rig->world.player.state, PLAYER_INVULNERABLE);
    assert_int_equal(rig_count_effects(rig, EFFECT_DEATHBOMB_RING), 0);
    assert_false(rig->world.player.vm.use_color2);
}

TEST(a_bomb_on_a_stages_first_frame_is_a_cheap_last_spell) {
    PlayerRig *rig = rig_begin(SHOT_REIMU_YUKARI);
    rig_play(rig, BUTTON_BOMB, 1);
    assert_int_equal(rig->world.player.bomb.id, BOMB_FANTASY_SEAL_BLINK);
    assert_int_equal(rig->world.stats.bombs, 2);
}

TEST(the_cooldown_after_a_card_delays_a_bomb) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    rig->world.player.bomb_cooldown = 16;
    rig_play(rig, BUTTON_BOMB, 15);
    assert_false(rig->world.player.bomb.active);
    rig_play(rig, BUTTON_BOMB, 1);
    assert_true(rig->world.player.bomb.active);
}

TEST(shots_do_a_fifth_of_their_damage_during_a_bomb) {
    PlayerRig *rig = rig_bomb(SHOT_SAKUYA, false);
    rig_arm(rig);
    rig_play(rig, BUTTON_SHOOT, 1);
    assert_int_equal(rig_damage(rig, 192, 384), 6);
}

TEST(a_bosss_last_spell_refuses_bombs_with_one_buzz) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    rig->world.game.last_spell = LAST_SPELL_RUNNING;
    rig_play(rig, BUTTON_BOMB, 1);
    assert_true(rig_heard(rig, SOUND_INVALID));
    rig_play(rig, BUTTON_BOMB, 1);
    assert_false(rig_heard(rig, SOUND_INVALID));
    assert_false(rig->world.player.bomb.active);
}

TEST(a_hit_dissolves_a_bosss_last_spell) {
    for (int practice = 0; practice <= 1; practice++) {
        PlayerRig *rig = rig_ready(SHOT_REIMU);
        const Enemy *boss = rig_boss(rig, (Vec3){192, 100, 0});
        rig->world.game.mode.practice_card = practice ? 0 : NO_CARD;
        rig->world.game.last_spell = LAST_SPELL_RUNNING;
        player_take_hit(&rig->sim);
        rig_play(rig, 0, 2);
        assert_int_equal(rig->world.player.bomb.id, BOMB_DISSOLVE);
        assert_int_equal(rig_count_effects(rig, EFFECT_DISSOLVE_RING), 1);
        assert_false(boss->takes_shots);
        rig_bomb_to(rig, 29);
        assert_int_equal(rig->world.stage.tint.requested.argb, 0x80606060);
        rig_bomb_to(rig, practice ? 39 : 119);
        assert_int_equal(boss->life, 1000);
        rig_play(rig, 0, 1);
        assert_int_equal(boss->life, 0);
        assert_int_equal(rig->world.game.last_spell, LAST_SPELL_NONE);
        assert_int_equal(rig->world.stats.bombs, 3);
        assert_int_equal(rig->world.stats.lives, 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bomb_has_its_length_safety_pace_and_tint),
        cmocka_unit_test(the_tint_fades_in_and_out_over_a_second),
        cmocka_unit_test(a_teams_deathbomb_is_the_partners_last_spell),
        cmocka_unit_test(a_bomb_right_after_the_hit_is_an_ordinary_one),
        cmocka_unit_test(a_bomb_on_a_stages_first_frame_is_a_cheap_last_spell),
        cmocka_unit_test(the_cooldown_after_a_card_delays_a_bomb),
        cmocka_unit_test(shots_do_a_fifth_of_their_damage_during_a_bomb),
        cmocka_unit_test(a_bosss_last_spell_refuses_bombs_with_one_buzz),
        cmocka_unit_test(a_hit_dissolves_a_bosss_last_spell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
