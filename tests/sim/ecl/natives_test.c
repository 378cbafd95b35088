// Native routines, where traces cannot see them or the corpus does not reach.
#include "support/arena.h"

static Enemy *play_native(const char *setup, const char *name, int argument) {
    Buffer source = {0};
    buffer_printf(&source, "sub { %s\nnative native.%s, %d }", setup, name, argument);
    Enemy *enemy = arena_play((const char *)source.data);
    buffer_free(&source);
    return enemy;
}

TEST(darkness_takes_its_alpha_and_radius_from_variables) {
    play_native("$i0 = 200; $f0 = 96.5", "darkness", 0);
    assert_int_equal(arena.world->darkness.alpha, 200);
    assert_same_float(arena.world->darkness.radius, 96.5F);
}

static void assert_flashes(const char *name, int frames, int repeats, uint32_t color) {
    play_native("", name, 0);
    const ScreenEffect *flash = &arena.world->screen_effects.slots[0];
    assert_int_equal(flash->kind, SCREEN_FLASH);
    assert_int_equal(flash->duration, frames);
    assert_int_equal(flash->repeats, repeats);
    assert_int_equal(flash->color, color);
}

TEST(three_routines_flash) {
    assert_flashes("flash", 60, 1, 0xFFFFFFFF);
    assert_flashes("long_flash", 180, 1, 0xFFFFFFFF);
    assert_flashes("flash_and_rumble", 30, 5, 0x40FFFFFF);
    assert_int_equal(arena.world->screen_effects.slots[1].duration, 120 + 190 + 60);
}

TEST(screen_effects_can_be_cut_short) {
    play_native("", "cut_screen_effects", 4);
    assert_int_equal(arena.world->screen_effects.suppress_frames, 4);
}

TEST(the_stage_turns_red) {
    play_native("", "red_tint", 0);
    assert_int_equal(arena.world->stage.tint.requested.argb, 0xFFC03030);
    assert_false(arena.world->stage.tint.lasting_requested);
}

static void assert_barriers(const char *name, int type, int outer_script) {
    play_native("", name, 0);
    assert_int_equal(arena_count_effects(type), 2);
    assert_int_equal(effect_fixed(arena.sim, 9)->vm.script, outer_script - 1);
    assert_int_equal(effect_fixed(arena.sim, 10)->vm.script, outer_script);
    assert_true(arena.world->stage.spell.mirrored);
}

TEST(barriers_come_in_three_sizes) {
    assert_barriers("narrow_barrier", 56, 97);
    assert_barriers("wide_barrier", 58, 101);
    assert_barriers("medium_barrier", 65, 99);
    play_native("native native.narrow_barrier, 0", "barrier_off", 0);
    assert_int_equal(arena_count_effects(56), 0);
}

TEST(the_wide_warp_sends_back_a_bullet_that_stands_between_its_two_left_edges) {
    play_native("set_position -31.5, 224; fire_fan 1, 0, 1, 1, 0, 0, 0, 0, 0", "wide_warp", 0);
    const Bullet *bullet = &arena.world->bullets.slots[0];
    assert_at(bullet->pos, 56.5385F, 224.0F); // 192 - 223.5 * 135.7645 / 224
    assert_same_float(bullet->angle, PI);
    assert_int_equal(bullet->warp_cooldown, 2);
}

TEST(a_name_can_show_without_a_card) {
    play_native("", "show_resurrection", 0);
    assert_true(arena.world->spell.banners.name_only);
    assert_int_equal(arena_count_sounds(SOUND_SPELL_DECLARE), 1);
    play_native("", "hide_card_name", 0);
    assert_int_equal(arena.world->spell.banners.boss_plate.interrupt, 2);
}

TEST(scripts_can_ask_for_the_practice_card_and_the_captures) {
    arena_open("sub { native native.get_practice_card, 0; $i1 = $i0\n"
               "native native.get_captures, 0 }");
    arena.world->game.mode.practice_card = 143;
    arena.world->stats.cards_captured = 7;
    EclLocals *locals = arena_locals(arena_spawn(0));
    assert_int_equal(locals->ints[1], 143);
    assert_int_equal(locals->ints[0], 7);
}

TEST(stopped_time_halts_timers_and_tells_the_background) {
    Enemy *enemy = arena_play("sub { native native.stop_time, 1; +3: native native.stop_time, 0 }");
    arena_run(2);
    assert_int_equal(enemy->timer.current, 0);
    assert_int_equal(arena.world->stage.spell.vms[1].interrupt, 2);
    arena_run(1);
    assert_int_equal(enemy->timer.current, 1);
    assert_int_equal(arena.world->stage.spell.vms[1].interrupt, 1);
}

TEST(slowed_bullets_change_colour_and_get_it_back) {
    arena_play("sub { rank_influence 0, 0, 0, 0, 0, 0; fire_fan 6, 2, 1, 1, 4, 4, 0, 0, 0\n"
               "native native.slow_bullets, 4; +1: native native.restore_bullets, 1 }");
    const Bullet *bullet = &arena.world->bullets.slots[0];
    assert_same_float(bullet->vel.x, 1.0F);
    assert_int_equal(bullet->sprite, 111);
    arena_run(4);
    assert_same_float(bullet->vel.x, 4.0F);
    assert_int_equal(bullet->sprite, 98);
    assert_same_float(arena.world->tempo.speed, 1.0F);
    assert_false(arena.world->tempo.overstep);
}

TEST(restoring_bullets_with_a_factor_makes_timers_overstep) {
    play_native("", "restore_bullets", 2);
    assert_true(arena.world->tempo.overstep);
}

TEST(the_extend_is_a_bomb_during_a_bomb) {
    play_native("", "drop_extend", 0);
    assert_int_equal(arena_count_items(ITEM_EXTEND), 1);
    arena.world->player.bomb.active = true;
    arena_spawn(0);
    assert_int_equal(arena_count_items(ITEM_BOMB), 1);
}

static bool beam_hits(const char *name, float aside) {
    play_native("sprite_angle pi / 2; +1:", name, 0);
    field_place_player(arena.sim, 192.0F + aside, 400.0F);
    arena.world->player.state = PLAYER_NORMAL;
    arena_run(1);
    return arena.world->player.state == PLAYER_DYING;
}

// The player's box reaches one pixel to each side.
TEST(beams_have_three_widths) {
    assert_true(beam_hits("narrow_beam", 80.5F));
    assert_false(beam_hits("narrow_beam", 81.5F));
    assert_true(beam_hits("medium_beam", 120.5F));
    assert_false(beam_hits("medium_beam", 121.5F));
    assert_true(beam_hits("wide_beam", -144.5F));
    assert_false(beam_hits("wide_beam", -145.5F));
}

TEST(familiars_drift_a_fiftieth_of_the_way_to_even_spacing) {
    arena_play("sub { $f0 = 0.0; familiar ring, 0, 0, 9, -2, 0\n"
               "$f0 = 1.0; familiar ring, 0, 0, 9, -2, 0 }\n"
               "sub ring { orbit_here 0, $f0, 0, 0; native_each_frame native.space_familiars, 0 }");
    arena_run(1);
    assert_same_float(arena_enemy(1)->motion.orbit_angle, 0.0F);
    assert_near(arena_enemy(2)->motion.orbit_angle, 1.0F + (PI - 1.0F) / 50.0F);
    assert_int_equal(arena_locals(arena_enemy(2))->counts[1], 1);
    assert_int_equal(arena_locals(arena_enemy(2))->ints[6], 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(darkness_takes_its_alpha_and_radius_from_variables),
        cmocka_unit_test(three_routines_flash),
        cmocka_unit_test(screen_effects_can_be_cut_short),
        cmocka_unit_test(the_stage_turns_red),
        cmocka_unit_test(barriers_come_in_three_sizes),
        cmocka_unit_test(the_wide_warp_sends_back_a_bullet_that_stands_between_its_two_left_edges),
        cmocka_unit_test(a_name_can_show_without_a_card),
        cmocka_unit_test(scripts_can_ask_for_the_practice_card_and_the_captures),
        cmocka_unit_test(stopped_time_halts_timers_and_tells_the_background),
        cmocka_unit_test(slowed_bullets_change_colour_and_get_it_back),
        cmocka_unit_test(restoring_bullets_with_a_factor_makes_timers_overstep),
        cmocka_unit_test(the_extend_is_a_bomb_during_a_bomb),
        cmocka_unit_test(beams_have_three_widths),
        cmocka_unit_test(familiars_drift_a_fiftieth_of_the_way_to_even_spacing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
