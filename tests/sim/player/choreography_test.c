// Where and when each bomb hurts and erases. The player starts at (192, 384).
#include "sim/player/rig.h"

static const BombPiece *piece(const PlayerRig *rig, int index) {
    return &rig->world.player.bomb.pieces[index];
}

static int damage_areas(const PlayerRig *rig) {
    return rig_count_areas(&rig->world.player.damage_areas);
}

static float reach(const BombPiece *of) {
    return vec3_length(vec3_sub(of->pos, of->centre));
}

TEST(reimus_orbs_spiral_out_and_burst_once_they_have_dealt_enough) {
    PlayerRig *rig = rig_bomb(SHOT_REIMU, false);
    assert_true(rig_heard(rig, SOUND_GUN));
    assert_int_equal(rig_damage(rig, 192, 384), 16 * 5);
    rig_bomb_to(rig, 39);
    assert_near(reach(piece(rig, 0)), 39 * 3.2F);
    rig->world.player.damage_areas.slots[piece(rig, 3)->damage_slot].dealt = 200;
    rig_bomb_to(rig, 40);
    assert_int_equal(piece(rig, 2)->state, PIECE_FLYING);
    assert_int_equal(rig_interrupt(&piece(rig, 3)->vm), 1);
    assert_true(rig_damage(rig, piece(rig, 3)->pos.x, piece(rig, 3)->pos.y) >= 500);
    rig_bomb_to(rig, 169);
    assert_int_equal(piece(rig, 3)->state, PIECE_FREE);
    assert_int_equal(piece(rig, 2)->state, PIECE_FLYING);
    rig_bomb_to(rig, 170);
    assert_int_equal(piece(rig, 2)->state, PIECE_BURST);
}

TEST(reimus_last_spell_blasts_the_target_and_bursts_its_orbs_in_turn) {
    PlayerRig *rig = rig_bomb(SHOT_REIMU, true);
    rig_bomb_to(rig, 39);
    rig->world.player.homing_target = (Vec3){50, 60, 0};
    rig_bomb_to(rig, 40);
    assert_near(reach(piece(rig, 0)), 96);
    assert_near(reach(piece(rig, 1)), 48);
    assert_true(rig_cancels(rig, 50, 60));
    rig_bomb_to(rig, 41);
    assert_int_equal(rig_damage(rig, 50, 60), 400);
    rig_bomb_to(rig, 145);
    assert_int_equal(rig_count_effects(rig, EFFECT_SEAL_RING), 6);
    assert_int_equal(piece(rig, 15)->state, PIECE_BURST);
    assert_int_equal(piece(rig, 14)->state, PIECE_FLYING);
}

TEST(slow_motion_repeats_reimus_blasts) {
    PlayerRig *rig = rig_bomb(SHOT_REIMU, true);
    rig_bomb_to(rig, 39);
    rig->world.tempo.speed = 0.25F;
    rig_play(rig, 0, 8);
    assert_int_equal(rig_count_effects(rig, EFFECT_SEAL_RING), 4);
}

TEST(yukari_raises_four_barriers) {
    for (int last = 0; last <= 1; last++) {
        PlayerRig *rig = rig_bomb(SHOT_YUKARI, last);
        assert_true(rig_heard(rig, SOUND_GUN));
        rig_play(rig, BUTTON_LEFT, 30);
        assert_int_equal(damage_areas(rig), 4);
        assert_int_equal(rig_damage(rig, 150, 384), 4 * 70);
        const Effect *fourth = effect_fixed(&rig->sim, FIXED_BOMB + 3);
        assert_int_equal(fourth->vm.script, last ? 95 : 91);
        assert_near(fourth->ring.angle, 5 * PI / 8);
        assert_near(fourth->center.x, last ? 192 : 192 - 29 * 4);
        assert_int_equal(rig->world.player.bomb.sprites[1].script, last ? 22 : 0);
    }
}

TEST(a_closed_barrier_has_four_sides) {
    PlayerRig *rig = rig_ready(SHOT_YUKARI);
    // An upright square whose sides are 100 from its middle and 40 thick.
    bomb_close_barrier(&rig->sim, (Vec2){200, 200}, PI / 4, 141.4214F, 10, true);
    assert_false(rig_cancels(rig, 200, 200));
    assert_true(rig_cancels(rig, 200, 319));
    assert_false(rig_cancels(rig, 200, 321));
    assert_true(rig_cancels(rig, 100, 399));
    assert_false(rig_cancels(rig, 100, 401));
    assert_int_equal(rig_damage(rig, 100, 500), 60);
    assert_int_equal(rig_damage(rig, 300, 100), 120);
}

TEST(marisa_burns_everything_above_her_on_three_frames_in_four) {
    for (int last = 0; last <= 1; last++) {
        PlayerRig *rig = rig_bomb(SHOT_MARISA, last);
        assert_true(rig_heard(rig, SOUND_MASTER_SPARK));
        assert_int_equal(rig->world.player.bomb.sprites[4].script, last ? 39 : 34);
        assert_int_equal(rig_damage(rig, 192, 100), 0);
        rig_bomb_to(rig, 11);
        assert_int_equal(rig_damage(rig, 192, 100), 18 + last);
        assert_int_equal(rig_damage(rig, 20, 100), 6 + last);
        assert_true(rig_cancels(rig, 0, 384));
        assert_false(rig_cancels(rig, 192, 385));
        assert_int_equal(rig_count_effects(rig, EFFECT_SHOCK_RING), 2 * last);
        assert_int_equal(effect_fixed(&rig->sim, FIXED_BOMB + 1)->vm.script, last ? 92 : 0);
    }
}

TEST(alices_doll_flies_to_the_middle_and_explodes) {
    for (int last = 0; last <= 1; last++) {
        PlayerRig *rig = rig_bomb(SHOT_ALICE, last);
        const Option *doll = &rig->world.player.options[0];
        rig_bomb_to(rig, 30);
        assert_at(doll->pos, 192, last ? 344 : 320);
        assert_int_equal(rig_damage(rig, 192, 330), 40);
        rig_bomb_to(rig, last ? 119 : 89);
        assert_int_equal(rig_count_effects(rig, EFFECT_DOLL_RING), 5);
        assert_int_equal(damage_areas(rig), 0);
        rig_bomb_to(rig, last ? 130 : 100);
        assert_int_equal(rig_damage(rig, 192 + 50, 224), 70);
        assert_int_equal(rig_damage(rig, 192 + 52, 224), 0);
        rig_bomb_to(rig, 180);
        assert_int_equal(rig_count_effects(rig, EFFECT_BLAST_OCTAGON), last ? 8 : 4);
        assert_int_equal(doll->vm.color.a, 0);
        assert_int_equal(rig->world.player.bomb.veil, last ? 0x70FFFFFF : 0);
        rig_bomb_to(rig, 229);
        assert_int_equal(doll->vm.color.a, 255);
    }
}

TEST(sakuyas_knives_hang_and_then_strike_once) {
    for (int last = 0; last <= 1; last++) {
        PlayerRig *rig = rig_bomb(SHOT_SAKUYA, last);
        const BombPiece *knife = piece(rig, 0);
        assert_true(rig_heard(rig, SOUND_CHARGE));
        rig_bomb_to(rig, 19);
        uint32_t draws = rig->world.rng.draws;
        rig_bomb_to(rig, 20);
        assert_int_equal(rig->world.rng.draws - draws, 2 * 5);
        assert_int_equal(piece(rig, last ? 64 : 48)->state, PIECE_FLYING);
        assert_at(knife->pos, 192 - 24 - knife->speed, 384);
        rig_bomb_to(rig, 89);
        assert_at(knife->velocity, 0, 0);
        rig->world.player.homing_target = (Vec3){knife->pos.x, 0, 0};
        rig_bomb_to(rig, 90);
        assert_at(knife->velocity, 0, -14 - knife->acceleration);
        assert_int_equal(rig_count_effects(rig, EFFECT_KNIFE_RING), 2 * last);
        rig_bomb_to(rig, 105);
        // The Last Spell's knives fly in twos.
        assert_int_equal(rig_damage(rig, knife->pos.x, knife->pos.y), last ? 2 * 30 : 20);
        rig_bomb_to(rig, 106);
        assert_int_equal(knife->vm.script, last ? 21 : 23);
        assert_true(rig_heard(rig, SOUND_SLASH_SOFT));
        rig_bomb_to(rig, last ? 266 : 234);
        assert_int_equal(damage_areas(rig), 0);
    }
}

TEST(remilias_bats_form_a_cross_and_fire_her_bombs_shots) {
    for (int last = 0; last <= 1; last++) {
        PlayerRig *rig = rig_ready(SHOT_REMILIA);
        const Player *player = &rig->world.player;
        rig_arm(rig);
        Sht *table = &rig->assets.sht[0];
        table->level_count = 8;
        table->levels[0] = (ShtLevel){.power_below = 999};
        table->levels[6 + last].shot_count = 1;
        // Both ways leave her focused, so that the bats do not also drift towards their perches.
        if (last)
            player_take_hit(&rig->sim);
        rig_play(rig, last ? 0 : BUTTON_FOCUS, 1);
        rig_play(rig, BUTTON_BOMB, 1);
        rig_bomb_to(rig, 30);
        assert_at(player->options[2].anchor, 199.5F, 368);
        rig_bomb_to(rig, 60);
        assert_at(player->options[0].anchor, 160, 384);
        assert_at(player->options[1].anchor, 192, 352);
        assert_int_equal(rig_interrupt(&player->options[3].vm), 2);
        assert_same_float(player->speed_factor, last ? 3.0F : 2.0F);
        assert_near(effect_fixed(&rig->sim, FIXED_BOMB)->vm.scale_to.x, last ? 128 : 64);
        assert_true(rig_cancels(rig, 192, 384 - 95));
        assert_false(rig_cancels(rig, 192, 0));
        rig_play(rig, BUTTON_SHOOT, 6);
        assert_true(rig_cancels(rig, 192, 0));
        assert_int_equal(player->shots.slots[0].state, SHOT_FLYING);
    }
}

TEST(youmu_cuts_across_the_field_and_returns) {
    for (int last = 0; last <= 1; last++) {
        PlayerRig *rig = rig_bomb(SHOT_YOUMU, last);
        const Player *player = &rig->world.player;
        rig_bomb_to(rig, 20);
        assert_at(player->pos, 192, 384 + 32 * 0.75F);
        rig_bomb_to(rig, 70);
        assert_at(player->pos, 192, 32);
        assert_int_equal(rig_damage(rig, 192, 400), last ? 600 : 380);
        assert_int_equal(player->bomb.veil, last ? 0xFFFF0000 : 0xFFFFFFFF);
        assert_int_equal(rig->world.stage.tint.requested.argb & 0xFFFFFF, 0x202038);
        rig_bomb_to(rig, 100);
        assert_true(rig_cancels(rig, 192 - 96 - 48, 0));
        assert_false(rig_cancels(rig, 192 + 96 + 49, 0));
        assert_int_equal(rig_damage(rig, 192 - 140, 200), 80);
        rig_bomb_to(rig, last ? 165 : 135);
        assert_int_equal(rig_count_effects(rig, EFFECT_SLASH), last ? 13 : 7);
        assert_at(player->pos, 192, 32 + 352 * 0.75F);
        rig_bomb_to(rig, last ? 180 : 150);
        assert_same_float(player->speed_factor, 1.0F);
    }
}

TEST(yuyukos_butterflies_spiral_out_to_500) {
    PlayerRig *rig = rig_bomb(SHOT_YUYUKO, false);
    assert_int_equal(rig_damage(rig, 192, 384), 64 * 50);
    rig_bomb_to(rig, 119);
    // A quarter turn from the left, either way.
    assert_at(piece(rig, 0)->pos, 192, 384 - 240);
    assert_at(piece(rig, 16)->pos, 192, 384 + 240);
    assert_near(reach(piece(rig, 32)), 180);
    rig_bomb_to(rig, 249);
    assert_int_equal(damage_areas(rig), 32);
}

TEST(yuyukos_last_spell_adds_waves_of_large_butterflies) {
    PlayerRig *rig = rig_bomb(SHOT_YUYUKO, true);
    rig_bomb_to(rig, 59);
    Rng rng = rig->world.rng;
    rig_bomb_to(rig, 60);
    assert_int_equal(damage_areas(rig), 80);
    assert_int_equal(piece(rig, 64)->vm.script, 20);
    assert_near(piece(rig, 64)->angle, rng_signed(&rng) * PI);
    assert_near(reach(piece(rig, 64)), 8);
    assert_int_equal(rig_damage(rig, 192, 384), 16 * 100);
}

TEST(sakuyas_shakes_pile_up_in_slow_motion) {
    PlayerRig *rig = rig_bomb(SHOT_SAKUYA, false);
    rig->world.tempo.speed = 0.25F;
    rig_play(rig, 0, 4 * 120);
    assert_int_equal(rig->world.screen_effects.count, 4 * 96);
    assert_int_equal(rig->faults.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reimus_orbs_spiral_out_and_burst_once_they_have_dealt_enough),
        cmocka_unit_test(reimus_last_spell_blasts_the_target_and_bursts_its_orbs_in_turn),
        cmocka_unit_test(slow_motion_repeats_reimus_blasts),
        cmocka_unit_test(yukari_raises_four_barriers),
        cmocka_unit_test(a_closed_barrier_has_four_sides),
        cmocka_unit_test(marisa_burns_everything_above_her_on_three_frames_in_four),
        cmocka_unit_test(alices_doll_flies_to_the_middle_and_explodes),
        cmocka_unit_test(sakuyas_knives_hang_and_then_strike_once),
        cmocka_unit_test(remilias_bats_form_a_cross_and_fire_her_bombs_shots),
        cmocka_unit_test(youmu_cuts_across_the_field_and_returns),
        cmocka_unit_test(yuyukos_butterflies_spiral_out_to_500),
        cmocka_unit_test(yuyukos_last_spell_adds_waves_of_large_butterflies),
        cmocka_unit_test(sakuyas_shakes_pile_up_in_slow_motion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
