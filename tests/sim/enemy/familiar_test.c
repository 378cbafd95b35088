#include "support/arena.h"

#define SERVANT "\nsub servant { sprite 0 }"

TEST(a_familiar_phases_out_for_a_youkai) {
    arena_play("sub { familiar servant, 50, 50, 100, -2, 0 }" SERVANT);
    Enemy *familiar = arena_enemy(1);
    const AnmVm *aura = &effect_at(arena.sim, familiar->look.aura)->vm;
    assert_int_equal(arena_count_sounds(36), 1);
    assert_int_equal(familiar->look.layer, 2);

    arena.world->player.is_youkai = true;
    arena_hit(10);
    assert_int_equal(familiar->life, 100);
    assert_int_equal(familiar->look.layer, 0);
    assert_int_equal(familiar->look.vm.color2.argb, 0x7F2020C0);
    assert_int_equal(aura->interrupt, 2);
    assert_int_equal(arena_count_sounds(40), 1);

    arena.world->player.is_youkai = false;
    arena_run(1);
    assert_false(familiar->look.vm.use_color2);
    assert_int_equal(aura->interrupt, 1);
    assert_int_equal(arena_count_sounds(39), 1);
}

TEST(a_dead_master_makes_the_sound_but_no_familiar) {
    arena_play("sub { $life = 0; familiar servant, $random, 0, 1, -2, 0 }" SERVANT);
    assert_int_equal(arena_count_enemies(), 1);
    assert_int_equal(arena_count_sounds(36), 1);
    assert_int_equal(arena.world->rng.draws, 0);
}

TEST(the_master_takes_half_down_to_its_threshold) {
    Enemy *master = arena_play("sub { boss 0; on_life_below 0, 950, 0\n"
                               "familiar servant, 50, 50, 500, -2, 0 }" SERVANT);
    arena_hit(61);
    assert_int_equal(master->life, 970);
    arena_hit(61);
    assert_int_equal(master->life, 950);
}

TEST(a_familiars_own_familiar_cuts_the_list) {
    Enemy *master = arena_play("sub { familiar breeder, 0, 0, 9, -2, 0\n"
                               "repeat 3 { familiar servant, 0, 0, 9, -2, 0 } }\n"
                               "sub breeder { +1: familiar servant, 0, 0, 9, -2, 0 }" SERVANT);
    assert_int_equal(enemy_count_familiars(arena.enemies, master), 4);
    arena_run(1);
    assert_int_equal(enemy_count_familiars(arena.enemies, master), 2);
}

static int orbs_for_three_familiars(ShotType shot, bool bombing) {
    Enemy *master = arena_play("sub { repeat 3 { familiar servant, 190, 50, 9, -2, 0 } }" SERVANT);
    arena.world->game.mode.shot = shot;
    arena.world->player.bomb.active = bombing;
    enemy_dismiss_familiars(arena.sim, master, true);
    return arena_count_items(ITEM_TIME) - 2 * 3; // less the master's own
}

TEST(a_chain_pays_by_character_and_less_in_a_bomb) {
    assert_int_equal(orbs_for_three_familiars(SHOT_REIMU_YUKARI, false), 3 * 16);
    assert_int_equal(orbs_for_three_familiars(SHOT_MARISA, false), 3 * 34);
    assert_int_equal(orbs_for_three_familiars(SHOT_ALICE, false), 3 * 12);
    assert_int_equal(orbs_for_three_familiars(SHOT_REIMU_YUKARI, true), 16 + 12 + 10);
    assert_int_equal(arena_count_sounds(2), 2);
    assert_int_equal(arena_count_sounds(3), 1);
}

TEST(a_chain_shows_its_length_and_the_tally) {
    Enemy *master = arena_play("sub { repeat 6 { familiar servant, 0, 0, 9, -2, 0 } }" SERVANT);
    enemy_dismiss_familiars(arena.sim, master, true);
    const Popup *popups = &arena.world->popups.slots[POPUP_FIRST_LARGE];
    assert_int_equal(popups[0].value, 6);
    assert_int_equal(popups[0].color, 0xFFFFFFB0);
    assert_int_equal(popups[6].color, 0xFFF0F00F);
    assert_same_float(popups[6].scale, 2.0F);
}

TEST(a_list_that_runs_in_a_circle_still_ends) {
    Enemy *master = arena_play("sub { repeat 2 { familiar servant, 0, 0, 9, -2, 0 } }" SERVANT);
    arena_enemy(2)->next_familiar = 1;
    assert_int_equal(enemy_count_familiars(arena.enemies, master), ENEMY_CAPACITY);
    enemy_dismiss_familiars(arena.sim, master, false);
    arena_run(1);
    assert_int_equal(arena_count_enemies(), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_familiar_phases_out_for_a_youkai),
        cmocka_unit_test(a_dead_master_makes_the_sound_but_no_familiar),
        cmocka_unit_test(the_master_takes_half_down_to_its_threshold),
        cmocka_unit_test(a_familiars_own_familiar_cuts_the_list),
        cmocka_unit_test(a_chain_pays_by_character_and_less_in_a_bomb),
        cmocka_unit_test(a_chain_shows_its_length_and_the_tally),
        cmocka_unit_test(a_list_that_runs_in_a_circle_still_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
