// Damage, phases and death.
#include "support/arena.h"

#define CARD "timeout 600, 0; spell_card 0, 1, 100000, \"\", \"\", \"\", \"\"\n"

static int damage_taken(Enemy *enemy, int damage) {
    int32_t before = enemy->life;
    arena_hit(damage);
    return before - enemy->life;
}

TEST(damage_is_capped_and_scored) {
    Enemy *enemy = arena_play("sub { sprite 0 }");
    assert_int_equal(damage_taken(enemy, 99), 70);
    assert_int_equal(arena.world->stats.score, 14);
}

TEST(a_card_divides_damage) {
    Enemy *boss = arena_play("sub { sprite 0; boss 0; " CARD "}");
    assert_int_equal(damage_taken(boss, 6), 1);
    assert_int_equal(damage_taken(boss, 69), 9);
    arena.world->player.bomb.active = true;
    assert_int_equal(damage_taken(boss, 69), 0);
    spell_note_bomb(&arena.world->spell);
    assert_int_equal(damage_taken(boss, 69), 27);
    assert_int_equal(damage_taken(boss, 2), 1);
}

TEST(armour_leaves_a_boss_a_ninth_and_others_nothing) {
    Enemy *enemy = arena_play("sub { sprite 0; armour 1 }\nsub { sprite 0; boss 0; armour 1 }");
    Enemy *boss = arena_spawn(1);
    assert_int_equal(damage_taken(boss, 70), 7);
    assert_int_equal(enemy->life, 1000);
    assert_int_equal(damage_taken(enemy, 70), 70);
}

TEST(the_shot_box_counts_less_and_for_yuyuko_much_less) {
    Enemy *enemy = arena_play("sub { sprite 0; shot_box 64, 64 }");
    assert_int_equal(damage_taken(enemy, 20), 31);
    arena.world->game.mode.shot = SHOT_YUYUKO;
    assert_int_equal(damage_taken(enemy, 20), 23);
}

TEST(a_bomb_proof_enemy_is_safe_only_during_bombs) {
    Enemy *enemy = arena_play("sub { sprite 0; bomb_proof 1 }");
    assert_int_equal(damage_taken(enemy, 20), 20);
    arena.world->player.bomb.active = true;
    assert_int_equal(damage_taken(enemy, 20), 0);
}

TEST(an_enemy_can_rest_while_the_player_is_not_in_her_normal_state) {
    Enemy *enemy = arena_play("sub { sprite 0; rest_with_player 1; set_velocity 0, 1 }");
    arena_run(3);
    assert_at(enemy->pos, 192.0F, 100.0F);
    assert_int_equal(enemy->timer.current, 0);
    arena.world->player.state = PLAYER_NORMAL;
    arena_run(3);
    assert_at(enemy->pos, 195.0F, 100.0F);
}

TEST(steady_hits_flash_and_sound_every_other_frame) {
    Enemy *enemy = arena_play("sub { sprite 0; disable 4 }");
    for (int frame = 0; frame < 4; frame++) {
        arena_hit(10);
        assert_int_equal(enemy->look.vm.use_color2, frame % 2 == 0);
    }
    assert_int_equal(enemy->look.vm.color2.argb, 0xFFFF6080);
    assert_int_equal(arena_count_sounds(20), 2);
    enemy->life = 49;
    arena_hit(10);
    assert_int_equal(arena_count_sounds(37), 1);
}

static int marker_mode_at(Enemy *boss, int life) {
    boss->life = life;
    arena_run(1);
    return arena.world->hud.readouts.marker_modes[2];
}

TEST(the_marker_warns_as_a_phase_runs_out) {
    Enemy *boss = arena_play("sub { sprite 0; boss 2 }");
    assert_int_equal(marker_mode_at(boss, 2400), 0);
    assert_int_equal(marker_mode_at(boss, 2399), 2);
    assert_int_equal(marker_mode_at(boss, 1599), 3);
    assert_int_equal(marker_mode_at(boss, 599), 4);
    assert_at(arena.world->hud.readouts.markers[2].pos, 224.0F, 472.0F);

    boss = arena_play(
        "sub { sprite 0; boss 2; on_life_below 0, 100, 0; on_life_below 3, 500, 0\n" CARD "}");
    assert_int_equal(marker_mode_at(boss, 800), 0);
    assert_int_equal(marker_mode_at(boss, 799), 2);
    assert_int_equal(marker_mode_at(boss, 699), 3);
    assert_int_equal(marker_mode_at(boss, 619), 4);
}

TEST(a_threshold_starts_its_phase_in_the_frame_after_the_hit) {
    Enemy *boss = arena_play("sub { sprite 0; boss 0; on_life_below 1, 990, next }\n"
                             "sub next { $enemy_i0 = $life }");
    arena.world->player.state = PLAYER_NORMAL;
    arena_hit(30);
    assert_int_equal(boss->script.ints[0], 0);
    arena_run(1);
    assert_int_equal(boss->script.ints[0], 990);
    assert_int_equal(arena.world->player.state_timer.current, 70);
}

TEST(a_timeout_can_take_the_death_sub) {
    Enemy *boss =
        arena_play("sub { boss 0; timeout 5, wrong; on_death right; +2: timeout_as_death }\n"
                   "sub wrong { $enemy_i0 = 1 }\nsub right { $enemy_i0 = 2 }");
    arena_run(6);
    assert_int_equal(boss->script.ints[0], 0);
    arena_run(1);
    assert_int_equal(boss->script.ints[0], 2);
}

TEST(a_practised_last_spell_keeps_its_ending) {
    arena_open("sub { on_death 1; timeout 9, 1; on_life_below 0, 5, 1; last_spell 0\n"
               "death_mode 3; on_death 2; timeout 99, 2; on_life_below 0, 50, 2 }\nsub {}\nsub {}");
    arena.world->game.mode.practice_card = 12;
    Enemy *enemy = arena_spawn(0);
    assert_int_equal(enemy->death_mode, 0);
    assert_int_equal(enemy->death_sub, 1);
    assert_int_equal(enemy->timeout, 99);
    assert_int_equal(enemy->timeout_sub, 1);
    assert_int_equal(enemy->thresholds[0], 50);
    assert_int_equal(enemy->threshold_subs[0], 1);
}

TEST(death_sounds_alternate_by_slot) {
    arena_play("sub { sprite 0; set_life 1 }");
    arena_spawn(0);
    arena_spawn(0);
    arena_hit(1);
    assert_int_equal(arena_count_sounds(2), 2);
    assert_int_equal(arena_count_sounds(3), 1);
}

TEST(death_effects_can_be_chosen_or_left_out) {
    arena_play("sub { sprite 0; set_life 1; death_effects 2, 3, 0 }\n"
               "sub { sprite 0; set_life 1; death_effects -1, 0, 0 }");
    arena_spawn(1);
    arena_hit(1);
    assert_int_equal(arena_count_effects(2), 1);
    assert_int_equal(arena_count_effects(7), 4);
    assert_int_equal(arena_count_effects(0) + arena_count_effects(4), 0);
}

TEST(a_drop_set_after_the_spawn_counts) {
    arena_play("sub { sprite 0; set_life 1; +1: set_drop 3; extra_drops 2, 4 }");
    arena_hit(1);
    assert_int_equal(arena_count_items(ITEM_BOMB), 1);
    assert_int_equal(arena_count_items(ITEM_POINT), 2);
    assert_int_equal(arena_count_items(ITEM_POWER), 4);
}

TEST(an_unknown_death_mode_only_bursts) {
    Enemy *enemy = arena_play("sub { sprite 0; set_life 1; death_mode 5; +1: set_drop 3 }");
    arena_hit(4);
    arena_run(2);
    assert_int_equal(enemy->life, -3);
    assert_int_equal(arena_count_enemies(), 1);
    assert_int_equal(arena_count_items(ITEM_BOMB), 0);
    assert_int_equal(arena_count_sounds(SOUND_ENEMY_DEATH), 1);
}

TEST(a_cleared_trail_pays_for_every_sixth_sample) {
    arena_play("sub { sprite 0; bullet_like 1; trail 1, 13, 0, 1 }");
    arena_run(13);
    assert_int_equal(enemies_kill_all(arena.sim, 2070, 5), 5 + 2000 + 2030 + 2060 + 2070);
    assert_int_equal(arena_count_items(ITEM_STAR), 4);
}

TEST(a_trail_keeps_its_enemy_until_the_tail_is_out) {
    arena_play("sub { sprite 0; trail 1, 5, 0, 1; set_velocity -pi / 2, 10 }");
    arena_run(14); // the sprite is out from frame 11
    assert_int_equal(arena_count_enemies(), 1);
    arena_run(1);
    assert_int_equal(arena_count_enemies(), 0);
}

TEST(a_solid_trail_hurts_the_player) {
    Enemy *enemy = arena_play("sub { sprite 0; trail 3, 9, 8, 1; set_velocity 0, 20 }");
    field_place_player(arena.sim, 212.0F, 100.0F);
    arena_run(7); // the enemy itself, then sample 1
    assert_int_equal(enemy->life, 980);
    arena_run(1); // sample 7
    assert_int_equal(enemy->life, 970);
}

TEST(a_trail_that_grows_again_finds_its_old_samples) {
    Trail trail = {.length = 3};
    for (int x = 1; x <= 5; x++) {
        trail.length = x <= 3 ? 3 : x == 4 ? 1 : 6;
        trail_record(&trail, (TrailSample){.pos.x = (float)x});
    }
    const float expected[] = {5, 4, 2, 1};
    for (int age = 0; age < COUNT_OF(expected); age++)
        assert_same_float(trail_sample(&trail, age).pos.x, expected[age]);
    assert_false(trail_sample_exists(trail_sample(&trail, 4)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_is_capped_and_scored),
        cmocka_unit_test(a_card_divides_damage),
        cmocka_unit_test(armour_leaves_a_boss_a_ninth_and_others_nothing),
        cmocka_unit_test(the_shot_box_counts_less_and_for_yuyuko_much_less),
        cmocka_unit_test(a_bomb_proof_enemy_is_safe_only_during_bombs),
        cmocka_unit_test(an_enemy_can_rest_while_the_player_is_not_in_her_normal_state),
        cmocka_unit_test(steady_hits_flash_and_sound_every_other_frame),
        cmocka_unit_test(the_marker_warns_as_a_phase_runs_out),
        cmocka_unit_test(a_threshold_starts_its_phase_in_the_frame_after_the_hit),
        cmocka_unit_test(a_timeout_can_take_the_death_sub),
        cmocka_unit_test(a_practised_last_spell_keeps_its_ending),
        cmocka_unit_test(death_sounds_alternate_by_slot),
        cmocka_unit_test(death_effects_can_be_chosen_or_left_out),
        cmocka_unit_test(a_drop_set_after_the_spawn_counts),
        cmocka_unit_test(an_unknown_death_mode_only_bursts),
        cmocka_unit_test(a_cleared_trail_pays_for_every_sixth_sample),
        cmocka_unit_test(a_trail_keeps_its_enemy_until_the_tail_is_out),
        cmocka_unit_test(a_solid_trail_hurts_the_player),
        cmocka_unit_test(a_trail_that_grows_again_finds_its_old_samples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
