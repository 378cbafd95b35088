// Instructions that change only the picture or the sound, which traces cannot see.
#include "support/arena.h"

#define assert_shows(vm, file, number)                                                             \
    do {                                                                                           \
        assert_int_equal((vm).sprite_slot, file);                                                  \
        assert_int_equal((vm).sprite, number);                                                     \
    } while (0)

TEST(sprites_come_from_either_file) {
    Enemy *enemy = arena_play("sub { sprite 3; +1: stage_sprite 4 }");
    assert_shows(enemy->look.vm, ANM_ENEMY, 3);
    arena_run(1);
    assert_shows(enemy->look.vm, ANM_STAGE_ENEMY, 4);
}

static void assert_poses(const char *statement, AnmSlot file, const int expected[6]) {
    Buffer source = {0};
    buffer_printf(&source,
                  "sub { %s\n+1: set_velocity pi, 1\n+1: set_velocity 0, 1\n"
                  "+1: set_velocity 0, 0.01\n+1: set_velocity pi, 1\n+1: set_velocity 0, 0\n"
                  "+1: pose }",
                  statement);
    Enemy *enemy = arena_play((const char *)source.data);
    buffer_free(&source);
    const EnemyPose order[] = {POSE_IDLE, POSE_LEFT,         POSE_RIGHT,  POSE_RIGHT_TO_IDLE,
                               POSE_LEFT, POSE_LEFT_TO_IDLE, POSE_SPECIAL};
    for (int i = 0; i < COUNT_OF(order); i++) {
        assert_shows(enemy->look.vm, file, expected[order[i]]);
        arena_run(1);
    }
}

TEST(a_sprite_set_follows_the_sideways_speed) {
    assert_poses("sprite_set 2", ANM_ENEMY, (int[]){2, 3, 4, 5, 6, 7});
    assert_poses("stage_sprite_set 1", ANM_STAGE_ENEMY, (int[]){1, 2, 3, 4, 5, 6});
    assert_poses("sprite_list 5, 3, 1, 0, 2, 4", ANM_ENEMY, (int[]){5, 3, 1, 0, 2, 4});
    assert_poses("stage_sprite_list 9, 8, 7, 6, 5, 4", ANM_STAGE_ENEMY, (int[]){9, 8, 7, 6, 5, 4});
}

TEST(a_mirrored_enemy_leans_the_way_it_is_seen_to_go) {
    arena_open("sub { sprite_set 0; set_velocity 0, 1 }\n"
               "timeline { spawn_mirrored 0, 99, 99, 1, -2, 0 }");
    arena_run(1);
    assert_int_equal(arena_enemy(0)->look.vm.sprite, POSE_LEFT);
}

TEST(a_plain_extra_sprite_comes_from_the_file_last_used) {
    Enemy *enemy = arena_play("sub { stage_extra_sprite 0, 2; extra_sprite 1, 3\n"
                              "+1: extra_sprite 1, 4; +1: extra_sprite 0, -1 }");
    assert_shows(enemy->look.extras[0], ANM_STAGE_ENEMY, 2);
    assert_shows(enemy->look.extras[1], ANM_STAGE_ENEMY, 3);
    arena_run(2);
    assert_shows(enemy->look.extras[1], ANM_ENEMY, 4);
    assert_false(enemy->look.has_extra[0]);
    assert_true(enemy->look.has_extra[1]);
}

TEST(an_extra_sprite_goes_when_its_script_ends) {
    Enemy *enemy = arena_play("sub { sprite 0; extra_sprite 0, 14 }");
    arena_run(1);
    assert_true(enemy->look.has_extra[0]);
    arena_run(1);
    assert_false(enemy->look.has_extra[0]);
}

TEST(sprites_take_interrupts) {
    Enemy *enemy = arena_play("sub { sprite 0; extra_sprite 1, 0\n"
                              "+1: sprite_interrupt 1; +1: extra_sprite_interrupt 1, 1 }");
    arena_run(1);
    assert_int_equal(enemy->look.vm.sprite, 15);
    assert_int_equal(enemy->look.extras[1].sprite, 0);
    arena_run(1);
    assert_int_equal(enemy->look.extras[1].sprite, 15);
}

TEST(the_colour_outlives_the_sprite_script) {
    Enemy *enemy = arena_play("sub { sprite 11; +2: sprite 0 }");
    arena_run(3);
    assert_int_equal(enemy->look.vm.sprite, 0);
    assert_int_equal(enemy->look.vm.color.a, 128);
}

TEST(the_sprite_turns_as_told_or_with_the_movement) {
    Enemy *enemy = arena_play("sub { sprite 0; sprite_angle 0.5; set_velocity 1, 0\n"
                              "+2: face_movement 1 }");
    arena_run(1);
    assert_same_float(enemy->look.vm.rotation.z, 0.5F);
    arena_run(1);
    assert_same_float(enemy->look.vm.rotation.z, 1.0F);
}

TEST(a_sound_is_panned_by_the_enemy) {
    arena_play("sub { set_position 50, 0; sound sound.charge }");
    assert_int_equal(arena.sim->events->sound_count, 1);
    assert_int_equal(arena.sim->events->sounds[0].sound, 5);
    assert_same_float(arena.sim->events->sounds[0].x, 50.0F);
}

TEST(bullet_sounds_can_be_chosen_and_silenced) {
    Enemy *enemy =
        arena_play("sub { fire_fan 1, 0, 1, 1, 1, 1, 0, 0, 0x200\n"
                   "bullet_sounds 9, 26; fire_again; bullet_sounds -1, 27; fire_again }");
    assert_int_equal(arena_count_bullets(), 3);
    assert_int_equal(arena.sim->events->sound_count, 2);
    assert_int_equal(arena_count_sounds(7), 1);
    assert_int_equal(arena_count_sounds(9), 1);
    assert_int_equal(enemy->gun.pattern.command_sound, 27);
}

TEST(a_laser_can_hide_its_flare) {
    arena_play("sub { laser_slot 3; laser 0, 0, 0, 0, 0, 9, 9, 9, 9, 9, 9, 0, 0, 0\n"
               "laser_hide_flare 3, 1 }");
    assert_true(arena.world->lasers.slots[0].hide_glow_while_starting);
}

TEST(effects_take_a_colour_from_a_variable) {
    arena_play("sub { $i0 = 0x40102030; effect 12, 3, $i0 }");
    assert_int_equal(arena_count_effects(12), 3);
    assert_int_equal(arena.world->effects.slots[0].vm.color.argb, 0x40102030);
}

TEST(orbit_effects_grow_follow_and_are_released) {
    arena_play("sub { sprite 0; boss 0; orbit_effect 0, 0.25, 0.5, 0.75, 0.5; set_velocity 0, 2\n"
               "+4: disable 8; +1: boss -1 }");
    const Effect *effect = &arena.world->effects.slots[0];
    arena_run(2);
    assert_same_float(effect->orbit.axis.y, 0.5F);
    assert_near(effect->orbit.radius, 0.6F);
    assert_near(effect->orbit.angle, 0.0628F);
    assert_at(effect->center, 196.0F, 100.0F);
    arena_run(1);
    assert_same_float(effect->orbit.radius, 0.5F);
    assert_true(effect->vm.enabled);
    arena_run(1);
    assert_false(effect->vm.enabled);
    assert_false(effect->orbit.released);
    arena_run(1);
    assert_true(effect->orbit.released);
}

TEST(an_aura_is_replaced_reddened_and_ended) {
    Enemy *enemy = arena_play("sub { aura 0; aura 2; enable 2; +1: disable 2; +1: delete }");
    const AnmVm *aura = &effect_at(arena.sim, enemy->look.aura)->vm;
    assert_int_equal(arena_count_effects(32), 0);
    assert_int_equal(arena_count_effects(34), 1);
    assert_int_equal(aura->interrupt, 1);
    assert_true(aura->use_color2);
    arena_run(2);
    assert_false(aura->use_color2);
    assert_int_equal(aura->interrupt, 3);
}

TEST(the_life_bar_shows_what_the_boss_says) {
    arena_play("sub { sprite 0; boss 0; set_life 400; bars_left 3; timeout 659, 0\n"
               "bar_segment 2, 100, 300, 0xff8080; +2: set_life 10 }");
    const BossBar *bar = &arena.world->hud.boss_bar;
    assert_true(bar->boss_present);
    assert_int_equal(bar->bars_left, 3);
    assert_int_equal(arena.world->stats.play_frames, 1800);
    assert_same_float(bar->segments[2].start, 0.25F);
    assert_same_float(bar->segments[2].end, 0.75F);
    assert_int_equal(bar->segments[2].color, 0xff8080);
    arena_hit(50);
    assert_same_float(bar->life, 0.875F);
    assert_int_equal(bar->seconds, 10);
    arena_run(1);
    assert_same_float(bar->segments[2].end, 0.0F);
}

TEST(the_spell_ring_can_be_pinned_and_placed) {
    arena_play("sub { pin_spell_ring 1, 5, 6, 7; +1: pin_spell_ring 0, 50, 60, 0 }");
    const Effect *ring = effect_fixed(arena.sim, FIXED_SPELL_RING);
    assert_true(arena.world->spell.ring_fixed);
    assert_at(ring->pos, 0.0F, 0.0F);
    arena_run(1);
    assert_false(arena.world->spell.ring_fixed);
    assert_at(ring->pos, 50.0F, 60.0F);
}

TEST(the_bonus_can_be_frozen) {
    arena_play("sub { freeze_bonus 1; +1: freeze_bonus 2 }");
    assert_true(arena.world->spell.bonus_frozen);
    arena_run(1);
    assert_false(arena.world->spell.bonus_frozen);
}

TEST(the_night_clock_shows_advances_and_hides) {
    arena_play("sub { clock_show; +1: clock_advance; +1: clock_hide }");
    const AnmVm *clock = &arena.world->hud.night_clock;
    assert_true(anm_shows(clock));
    arena_run(1);
    assert_shows(*clock, ANM_TIMES, 1);
    arena_run(1);
    assert_false(anm_shows(clock));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sprites_come_from_either_file),
        cmocka_unit_test(a_sprite_set_follows_the_sideways_speed),
        cmocka_unit_test(a_mirrored_enemy_leans_the_way_it_is_seen_to_go),
        cmocka_unit_test(a_plain_extra_sprite_comes_from_the_file_last_used),
        cmocka_unit_test(an_extra_sprite_goes_when_its_script_ends),
        cmocka_unit_test(sprites_take_interrupts),
        cmocka_unit_test(the_colour_outlives_the_sprite_script),
        cmocka_unit_test(the_sprite_turns_as_told_or_with_the_movement),
        cmocka_unit_test(a_sound_is_panned_by_the_enemy),
        cmocka_unit_test(bullet_sounds_can_be_chosen_and_silenced),
        cmocka_unit_test(a_laser_can_hide_its_flare),
        cmocka_unit_test(effects_take_a_colour_from_a_variable),
        cmocka_unit_test(orbit_effects_grow_follow_and_are_released),
        cmocka_unit_test(an_aura_is_replaced_reddened_and_ended),
        cmocka_unit_test(the_life_bar_shows_what_the_boss_says),
        cmocka_unit_test(the_spell_ring_can_be_pinned_and_placed),
        cmocka_unit_test(the_bonus_can_be_frozen),
        cmocka_unit_test(the_night_clock_shows_advances_and_hides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
