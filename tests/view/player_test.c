#include "view/player.h"

#include "sim/player/rig.h"

static DrawList list;

static View draw(PlayerRig *rig) {
    View view = view_begin(&list, &rig->assets.anm, &rig->world.anm_shared);
    view.world = &rig->world;
    view.assets = &rig->assets;
    view_set_viewport(&view, (DrawRect){-1000, -1000, 3000, 3000}); // so that nothing is culled
    view_tint_on(&view, 0x80808080);
    view_player(&view);
    view_spent_shots(&view);
    return view;
}

static void assert_quad(int index, float field_x, float field_y, float depth) {
    const DrawVertex *corners = list.quads[index].corners;
    assert_float_equal((corners[0].x + corners[3].x) / 2, FIELD_LEFT + field_x, 0.51F);
    assert_float_equal((corners[0].y + corners[3].y) / 2, FIELD_TOP + field_y, 0.51F);
    assert_near(corners[0].z, depth);
}

TEST(draws_shots_then_the_player_then_options_then_hits) {
    PlayerRig *rig = rig_ready(SHOT_ALICE);
    rig_arm(rig)->interval = 5;
    rig_play(rig, BUTTON_SHOOT, 6);
    rig_damage(rig, 192, 334);
    assert_true(draw(rig).tinted);
    assert_int_equal(list.count, 4);
    assert_quad(0, 192, 384, 0.4F);
    assert_quad(1, 192, 384, 0.1F);
    assert_quad(2, 192, 352, 0.49F);
    assert_quad(3, 192, 334, 0.2F);

    rig->world.game.game_over = true;
    draw(rig);
    assert_int_equal(list.count, 3);
}

static PlayerRig *fire_red_trail(void) {
    PlayerRig *rig = rig_ready(SHOT_ALICE);
    ShtShot *entry = rig_arm(rig);
    entry->launch = SHT_LAUNCH_LASER;
    entry->flight = SHT_FLIGHT_OPTION_LASER;
    entry->look = SHT_LOOK_TRAIL;
    entry->kind = SHT_KIND_LASER_2;
    entry->interval = 2;
    rig->world.stats.gauge = 9000;
    rig_play(rig, BUTTON_SHOOT, 10);
    return rig;
}

TEST(a_lasers_trail_fades_and_reddens) {
    draw(fire_red_trail());
    assert_int_equal(list.count, 5);
    assert_int_equal(list.quads[0].corners[0].color.argb, 0xFFFFD0B0);
    assert_int_equal(list.quads[1].corners[0].color.argb, 0xFFFF4040);
    assert_int_equal(list.quads[2].corners[0].color.argb, 0x60FF4040);
    assert_quad(2, 192, 132, 0.44F);
}

TEST(each_bomb_draws_its_own_sprites_untinted) {
    // On frame 149, besides the player and her options. Alice's Last Spell has swapped her doll
    // for a veil.
    static const int QUADS[] = {16, 18, 0, 2, 5, 5, 0, 0, 96, 96, 0, 0, 1, 1, 64, 112};
    static const int OPTIONS[] = {0, 1, 0, 1, 0, 4, 1, 2};
    for (int id = 0; id < COUNT_OF(QUADS); id++) {
        PlayerRig *rig = rig_bomb((ShotType)(SHOT_REIMU + id / 2), id % 2);
        rig_bomb_to(rig, 149);
        assert_int_equal(draw(rig).tinted, id == BOMB_RETURN_INANIMATENESS);
        assert_int_equal(list.count, QUADS[id] + 1 + OPTIONS[id / 2]);
    }
}

TEST(marisas_beams_fan_out_from_her) {
    draw(rig_bomb(SHOT_MARISA, false));
    // Half a sprite away, 24 degrees either side of straight up.
    assert_quad(0, 192 - 3.254F, 384 - 7.308F, 0);
    assert_quad(2, 192, 384 - 8, 0);
    assert_quad(4, 192 + 3.254F, 384 - 7.308F, 0);
}

TEST(a_laser_turns_red_only_after_its_trail_was_drawn) {
    for (int drawn = 0; drawn < 2; drawn++) {
        PlayerRig *rig = fire_red_trail();
        Shot *shot = &rig->world.player.shots.slots[0];
        rig->world.dialogue.active = true; // lets it go, and playback then skips draw phases
        shots_update(&rig->sim);
        if (drawn)
            shots_draw_phase(&rig->sim);
        shots_update(&rig->sim);
        assert_int_equal(shot->vm.color.argb, drawn ? 0xFFFF4040 : 0xFFFFD0B0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(draws_shots_then_the_player_then_options_then_hits),
        cmocka_unit_test(a_lasers_trail_fades_and_reddens),
        cmocka_unit_test(each_bomb_draws_its_own_sprites_untinted),
        cmocka_unit_test(marisas_beams_fan_out_from_her),
        cmocka_unit_test(a_laser_turns_red_only_after_its_trail_was_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
