// What traces cannot see of the HUD and the banners.
#include "support/game.h"

#include "formats/sound_table.h"

static TestGame *start(void) {
    return test_game_start(EMPTY_SCENARIO, test_mode(SHOT_REIMU), STAGE_1);
}

TEST(the_countdown_sounds_once_for_each_of_its_last_seconds) {
    TestGame *game = start();
    BossBar *bar = &game->world->hud.boss_bar;
    bar->boss_present = true;
    for (bar->seconds = 11; bar->seconds >= 0; bar->seconds--) {
        test_game_play(game, 0, 1);
        assert_int_equal(test_game_heard(game, SOUND_TIMEOUT),
                         bar->seconds < 10 && bar->seconds >= 3);
        assert_int_equal(test_game_heard(game, SOUND_TIMEOUT_URGENT), bar->seconds < 3);
        test_game_play(game, 0, 1);
        assert_int_equal(game->events.sound_count, 0);
    }
    test_game_end(game);
}

TEST(the_bar_fills_slowly_and_drains_twice_as_fast) {
    TestGame *game = start();
    BossBar *bar = &game->world->hud.boss_bar;
    *bar = (BossBar){.boss_present = true, .phase = BAR_SHOWN, .life = 1.0F};
    test_game_play(game, 0, 50);
    assert_float_equal(bar->shown_life, 0.5F, 1e-4);
    assert_int_equal(bar->alpha, 200);
    bar->life = 0.25F;
    test_game_play(game, 0, 10);
    assert_float_equal(bar->shown_life, 0.3F, 1e-4);
    test_game_play(game, 0, 10);
    assert_same_float(bar->shown_life, 0.25F);
    test_game_end(game);
}

TEST(a_notice_slides_in_and_lasts_250_frames) {
    TestGame *game = start();
    const HudNotice *notice = &game->world->hud.bonus;
    hud_show_bonus(&game->world->hud, 1);
    test_game_play(game, 0, 2);
    assert_same_float(notice->x, 405.6F);
    test_game_play(game, 0, 248);
    assert_true(notice->shown);
    assert_same_float(notice->x, 104.0F);
    test_game_play(game, 0, 1);
    assert_false(notice->shown);
    test_game_end(game);
}

TEST(the_night_clock_fades_under_the_player_and_stops_at_dawn) {
    TestGame *game = start();
    AnmVm *clock = &game->world->hud.night_clock;
    game->world->stats.clock = 11;
    hud_show_night_clock(&game->sim);
    hud_advance_night_clock(&game->sim);
    hud_advance_night_clock(&game->sim);
    assert_int_equal(game->world->stats.clock, MAX_CLOCK);
    assert_int_equal(clock->interrupt, 2);
    anm_stop(clock);
    clock->color.a = 200;
    test_game_play(game, BUTTON_UP, 150);
    assert_in_range(clock->color.a, 61, 64);
    hud_hide_night_clock(&game->sim);
    test_game_play(game, BUTTON_DOWN, 100);
    assert_int_equal(clock->color.a, 0);
    test_game_end(game);
}

TEST(the_gauge_dims_while_the_player_covers_it) {
    TestGame *game = start();
    test_game_play(game, BUTTON_DOWN | BUTTON_LEFT, 80);
    assert_int_equal(game->world->hud.readouts.gauge_interrupt, 2);
    test_game_play(game, BUTTON_UP, 30);
    assert_int_equal(game->world->hud.readouts.gauge_interrupt, 3);
    test_game_end(game);
}

TEST(a_card_is_announced_counted_and_recorded) {
    TestGame *game = start();
    World *world = game->world;
    world->enemies.slots[3].timeout = 600;
    spell_start(&game->sim, 3, &(EclSpellCard){.id = 7, .bonus = 7000000, .name = "Test Sign"});
    assert_true(test_game_heard(game, SOUND_SPELL_DECLARE));
    assert_int_equal(world->spell.bonus_decay, 600000);
    assert_int_equal(world->spell.banners.boss_portrait.script_slot, ANM_FACE_ENEMY);
    assert_string_equal(world->anm_shared.texts[0].text, "Test Sign");
    spell_end(&game->sim);
    assert_int_equal(world->card_counts.attempts[7], 1);
    assert_int_equal(world->card_counts.captures[7], 1);
    assert_int_equal(game->events.records[1].kind, RECORD_CARD_CAPTURED);
    assert_int_equal(game->events.records[1].bonus, 7000000);
    assert_int_equal(world->spell.pending_time, 1000);
    test_game_end(game);
}

TEST(a_card_with_no_time_limit_or_a_wild_id_is_contained) {
    TestGame *game = start();
    spell_start(&game->sim, 0, &(EclSpellCard){.id = 30000, .face = -1});
    assert_int_equal(game->faults.count, 1);
    assert_int_equal(game->events.record_count, 0);
    test_game_play(game, 0, 1);
    assert_false(game->world->spell.active); // its boss is not alive
    test_game_end(game);
}

TEST(the_end_of_a_stage_captures_the_field_without_showing_the_copy_again) {
    TestGame *game = start();
    World *world = game->world;
    stage_clear_start(&game->sim);
    assert_true(world->hud.clear.capture.visible);
    uint32_t captures = world->anm_shared.capture.serial;
    world->hud.clear.capture.visible = false;
    world->game.stage_cleared = true;
    test_game_play(game, 0, 1);
    assert_int_equal(world->game.outcome, OUTCOME_STAGE_CLEARED);
    assert_int_equal(world->anm_shared.capture.serial, captures + 1);
    assert_false(world->hud.clear.capture.visible);
    test_game_end(game);
}

TEST(a_retry_shows_the_records_high_score_again) {
    GameMode mode = test_mode(SHOT_REIMU);
    mode.practice = true;
    TestGame *game = test_game_start(EMPTY_SCENARIO, mode, STAGE_1);
    Stats *stats = &game->world->stats;
    stats->record_score = 500;
    stats->score = 900;
    test_game_play(game, 0, 60);
    assert_int_equal(stats->high_score, 900);
    game->world->game.outcome = OUTCOME_RETRY_STAGE;
    Error error;
    assert_true(run_go_on(game->run, &game->events, &error));
    assert_int_equal(stats->high_score, 500);
    test_game_end(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_countdown_sounds_once_for_each_of_its_last_seconds),
        cmocka_unit_test(the_bar_fills_slowly_and_drains_twice_as_fast),
        cmocka_unit_test(a_notice_slides_in_and_lasts_250_frames),
        cmocka_unit_test(the_night_clock_fades_under_the_player_and_stops_at_dawn),
        cmocka_unit_test(the_gauge_dims_while_the_player_covers_it),
        cmocka_unit_test(a_card_is_announced_counted_and_recorded),
        cmocka_unit_test(a_card_with_no_time_limit_or_a_wild_id_is_contained),
        cmocka_unit_test(the_end_of_a_stage_captures_the_field_without_showing_the_copy_again),
        cmocka_unit_test(a_retry_shows_the_records_high_score_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
