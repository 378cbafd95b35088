#include "sim/player/rig.h"

static Contact test_bullet(PlayerRig *rig, float x, float y) {
    return player_test_bullet(&rig->sim, &rig->world.player, (Vec2){x, y}, (Vec2){4, 4});
}

static Contact test_graze(PlayerRig *rig, float x, float y) {
    return player_test_graze(&rig->sim, &rig->world.player, (Vec3){x, y, 0}, (Vec2){4, 4});
}

TEST(touching_edges_is_a_hit) {
    PlayerRig *rig = rig_ready(SHOT_MARISA);
    assert_int_equal(test_bullet(rig, 195.1F, 384), CONTACT_NONE);
    uint32_t draws = rig->world.rng.draws;
    assert_int_equal(test_bullet(rig, 195, 384), CONTACT_TOUCHED);
    assert_int_equal(rig->world.player.state, PLAYER_DYING);
    assert_true(rig_heard(rig, SOUND_PLAYER_HIT));
    // The scramble, the checksum and 16 sparks; a second hit draws nothing.
    assert_int_equal(test_bullet(rig, 195, 384), CONTACT_TOUCHED);
    assert_int_equal(rig->world.rng.draws - draws, 16 + 4 + 16 * 4);
}

TEST(the_deathbomb_window_depends_on_stock_time_card_and_team) {
    static const struct {
        ShotType shot;
        int bombs, time;
        bool card;
        int frames;
    } CASES[] = {{SHOT_MARISA, 0, 0, true, 2},      {SHOT_MARISA, 1, 0, false, 6},
                 {SHOT_MARISA, 1, 2000, false, 13}, {SHOT_MARISA, 3, 0, false, 15},
                 {SHOT_MARISA, 3, 0, true, 30},     {SHOT_YUKARI, 3, 0, true, 54}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        PlayerRig *rig = rig_ready(CASES[i].shot);
        rig->world.stats.bombs = CASES[i].bombs;
        rig->world.stats.time = CASES[i].time;
        rig->world.spell.active = CASES[i].card;
        player_take_hit(&rig->sim);
        assert_int_equal(rig->world.player.deathbomb_frames, CASES[i].frames);
        assert_int_equal(rig->world.game.death_freeze, CASES[i].card && CASES[i].bombs > 0);
    }
}

TEST(a_death_drops_power_and_she_returns_after_30_frames) {
    PlayerRig *rig = rig_ready(SHOT_SAKUYA);
    const Player *player = &rig->world.player;
    Stats *stats = &rig->world.stats;
    stats->power = 50;
    stats->time = 1225;
    rig_play(rig, BUTTON_LEFT, 5);
    player_take_hit(&rig->sim);
    rig_play(rig, 0, 15);
    assert_int_equal(stats->power, 34);
    assert_int_equal(stats->time, 900);
    assert_int_equal(rig_count_items(rig, ITEM_BIG_POWER), 1);
    assert_int_equal(rig_count_items(rig, ITEM_POWER), 5);
    assert_int_equal(rig_count_items(rig, ITEM_BOMB), 1);
    rig_play(rig, 0, 1);
    assert_at(player->vm.scale, 0.5F, 2.5F);
    assert_int_equal(player->vm.color.argb, 0x7FFFFFFF);
    rig_play(rig, 0, 15);
    assert_int_equal(player->state, PLAYER_RESPAWNING);
    assert_int_equal(stats->lives, 1);
    assert_at(player->pos, 192, 384);
    assert_true(rig_cancels(rig, 0, 0));
    assert_int_equal(player->cancel_item, CANCEL_TO_NOTHING);
    rig_play(rig, 0, 30 + 238);
    assert_int_equal(player->state, PLAYER_INVULNERABLE);
    assert_int_equal(player->vm.color.argb, 0xFFF02020);
    rig_play(rig, 0, 1);
    assert_int_equal(player->state, PLAYER_NORMAL);
}

TEST(the_last_life_ends_the_game_without_clearing_bullets) {
    PlayerRig *rig = rig_ready(SHOT_MARISA);
    rig->world.stats.lives = 0;
    rig->world.stats.bombs = 1;
    player_take_hit(&rig->sim);
    rig_play(rig, 0, 31);
    assert_true(rig->world.game.game_over);
    assert_int_equal(rig_count_items(rig, ITEM_FULL_POWER), 5);
    assert_int_equal(rig->world.stats.bombs, 1);
    assert_false(rig_cancels(rig, 0, 0));
}

TEST(spell_practice_gives_30_frames_of_safety) {
    PlayerRig *rig = rig_begin(SHOT_MARISA);
    rig->world.game.mode.practice_card = 0;
    player_begin_stage(&rig->sim);
    rig_play(rig, 0, 20 + 29);
    assert_int_equal(rig->world.player.state, PLAYER_INVULNERABLE);
    rig_play(rig, 0, 1);
    assert_int_equal(rig->world.player.state, PLAYER_NORMAL);
}

TEST(a_graze_counts_more_for_a_human) {
    PlayerRig *rig = rig_ready(SHOT_REIMU_YUKARI);
    assert_int_equal(test_graze(rig, 192 + 25.1F, 384), CONTACT_NONE);
    assert_int_equal(test_graze(rig, 192 + 25, 384), CONTACT_TOUCHED);
    rig->world.stats.gauge = -2000;
    test_graze(rig, 192, 384);
    rig->world.stats.gauge = -8000;
    test_graze(rig, 192, 384);
    assert_int_equal(rig->world.stats.graze, 1 + 2 + 3);
    assert_int_equal(rig->world.stats.score, 600);
}

TEST(an_extreme_youkai_grazes_time_orbs_off_a_boss) {
    static const struct {
        ShotType shot;
        bool card;
        int orbs;
    } CASES[] = {{SHOT_REIMU_YUKARI, false, 1},
                 {SHOT_REIMU_YUKARI, true, 3},
                 {SHOT_YUKARI, true, 2},
                 {SHOT_YOUMU, true, 3},
                 {SHOT_REIMU, true, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        PlayerRig *rig = rig_ready(CASES[i].shot);
        rig_boss(rig, (Vec3){0});
        rig->world.spell.active = CASES[i].card;
        rig->world.stats.gauge = 8000;
        test_graze(rig, 192, 384);
        assert_int_equal(rig_count_items(rig, ITEM_TIME), CASES[i].orbs);
    }
}

TEST(a_laser_is_tested_in_its_own_frame) {
    PlayerRig *rig = rig_ready(SHOT_MARISA);
    // Both point straight down: one 40 pixels beside her, and one through her.
    player_test_laser(&rig->sim, (Vec2){152 + 200, 0}, (Vec2){400, 8}, (Vec2){152, 0}, HALF_PI,
                      true);
    assert_int_equal(rig->world.stats.graze, 1);
    assert_int_equal(rig->world.player.state, PLAYER_NORMAL);
    player_test_laser(&rig->sim, (Vec2){192 + 200, 0}, (Vec2){400, 8}, (Vec2){192, 0}, HALF_PI,
                      true);
    assert_int_equal(rig->world.player.state, PLAYER_DYING);
    assert_false(player_test_item(&rig->world.player, (Vec2){192, 384}, (Vec2){8, 8}));
}

TEST(a_cancel_area_comes_before_the_hit_and_graze_tests) {
    PlayerRig *rig = rig_ready(SHOT_MARISA);
    cancel_circle(&rig->sim, (Vec2){192, 374}, 10, 5, 2, ITEM_TIME);
    assert_false(rig_cancels(rig, 192, 384));
    rig_play(rig, 0, 1);
    assert_int_equal(test_bullet(rig, 192, 384), CONTACT_CANCELLED);
    assert_int_equal(test_graze(rig, 192, 384), CONTACT_CANCELLED);
    assert_int_equal(rig->world.player.cancel_item, ITEM_TIME);
    rig_play(rig, 0, 1);
    assert_false(rig_cancels(rig, 192, 374));
}

TEST(a_full_area_pool_reuses_its_last_slot) {
    PlayerRig *rig = rig_ready(SHOT_MARISA);
    for (int i = 0; i <= AREA_CAPACITY; i++)
        cancel_circle(&rig->sim, (Vec2){(float)i * 10, 0}, 1, 0, 5, CANCEL_TO_STAR);
    assert_true(rig_cancels(rig, 1900, 0));
    assert_false(rig_cancels(rig, 1910, 0));
    assert_true(rig_cancels(rig, 1920, 0));
}

TEST(a_damage_area_stops_at_its_limit) {
    PlayerRig *rig = rig_ready(SHOT_MARISA);
    damage_circle(&rig->sim, (Vec2){100, 100}, 10, 0, 5, 30)->most_dealt = 50;
    assert_int_equal(rig_damage(rig, 111, 100), 0);
    assert_int_equal(rig_damage(rig, 110, 100), 30);
    assert_int_equal(rig_damage(rig, 100, 100), 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(touching_edges_is_a_hit),
        cmocka_unit_test(the_deathbomb_window_depends_on_stock_time_card_and_team),
        cmocka_unit_test(a_death_drops_power_and_she_returns_after_30_frames),
        cmocka_unit_test(the_last_life_ends_the_game_without_clearing_bullets),
        cmocka_unit_test(spell_practice_gives_30_frames_of_safety),
        cmocka_unit_test(a_graze_counts_more_for_a_human),
        cmocka_unit_test(an_extreme_youkai_grazes_time_orbs_off_a_boss),
        cmocka_unit_test(a_laser_is_tested_in_its_own_frame),
        cmocka_unit_test(a_cancel_area_comes_before_the_hit_and_graze_tests),
        cmocka_unit_test(a_full_area_pool_reuses_its_last_slot),
        cmocka_unit_test(a_damage_area_stops_at_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
