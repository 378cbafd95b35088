#include "sim/player/rig.h"

static Shot *shot_at(PlayerRig *rig, int slot) {
    return &rig->world.player.shots.slots[slot];
}

static int live_shots(const PlayerRig *rig) {
    return slot_set_count(rig->world.player.shots.live, SHOT_CAPACITY);
}

static Shot *fire(PlayerRig *rig) {
    rig_play(rig, BUTTON_SHOOT, 1);
    assert_int_equal(shot_at(rig, 0)->state, SHOT_FLYING);
    return shot_at(rig, 0);
}

static ShtShot *arm_laser(PlayerRig *rig, ShtFlight flight) {
    ShtShot *entry = rig_arm(rig);
    entry->launch = SHT_LAUNCH_LASER;
    entry->flight = flight;
    entry->kind = SHT_KIND_LASER_2;
    entry->interval = 2;
    entry->origin = 1;
    return entry;
}

TEST(one_press_fires_a_whole_cycle) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    ShtShot *entry = rig_arm(rig);
    entry->interval = 5;
    entry->offset = (Vec2){3, -8};
    entry->script = 2;
    entry->sound = SOUND_PLAYER_SHOT;
    const Shot *shot = fire(rig);
    assert_at(shot->pos, 195, 376);
    assert_int_equal(shot->vm.script, 12);
    assert_same_float(shot->vm.rotation.z, -HALF_PI);
    assert_true(rig_heard(rig, SOUND_PLAYER_SHOT));
    rig_play(rig, 0, 30);
    assert_int_equal(live_shots(rig), 4);
    assert_near(shot->pos.y, 76);
    // Its 16-pixel sprite is last on the field at y = -4.
    rig_play(rig, 0, 8);
    assert_int_equal(shot->state, SHOT_FLYING);
    rig_play(rig, 0, 1);
    assert_int_equal(shot->state, SHOT_FREE);
}

TEST(a_full_pool_drops_new_shots) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    ShtShot *entry = rig_arm(rig);
    entry->interval = 1;
    entry->speed = 0;
    rig_play(rig, BUTTON_SHOOT, 200);
    assert_int_equal(live_shots(rig), SHOT_CAPACITY);
    assert_int_equal(shot_at(rig, SHOT_CAPACITY - 1)->age.current, 200 - SHOT_CAPACITY);
}

TEST(an_aimed_shot_goes_for_the_enemys_own_position) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    rig_arm(rig)->launch = SHT_LAUNCH_AT_ENEMY;
    rig_boss(rig, (Vec3){192 + 30, 384 - 40, 0})->field_pos = (Vec3){0};
    rig->world.player.aimed_enemy = 0;
    const Shot *shot = fire(rig);
    assert_at(shot->velocity, 9, -12);
}

TEST(some_launches_wait_for_the_bomb_to_end) {
    for (int launch = 0; launch < SHT_LAUNCH_COUNT; launch++) {
        bool waits = launch == 2 || launch == 3 || launch == 4 || launch == 8;
        PlayerRig *rig = rig_ready(SHOT_REIMU);
        rig_arm(rig)->launch = launch;
        fire(rig);
        rig = rig_bomb(SHOT_REIMU, false);
        rig_arm(rig)->launch = launch;
        rig_play(rig, BUTTON_SHOOT, 1);
        assert_int_equal(live_shots(rig), !waits);
    }
}

TEST(a_forward_shot_has_its_angle_wrapped) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    ShtShot *entry = rig_arm(rig);
    entry->launch = SHT_LAUNCH_FORWARD;
    entry->angle = 4.0F;
    assert_near(fire(rig)->angle, 4.0F - TWO_PI);
}

TEST(a_scattered_shot_draws_its_angle) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    rig_arm(rig)->launch = SHT_LAUNCH_SCATTERED;
    Rng rng = rig->world.rng;
    float expected = rng_signed(&rng) * PI / 48.0F - HALF_PI;
    assert_same_float(fire(rig)->angle, expected);
    rig_play(rig, 0, 19);
    assert_int_equal(rig->world.rng.draws, rng.draws);
}

TEST(the_phantom_fires_the_way_it_faces) {
    PlayerRig *rig = rig_ready(SHOT_YOUMU);
    ShtShot *entry = rig_arm(rig);
    entry->launch = SHT_LAUNCH_OPTION_FACING;
    entry->angle = 0;
    rig_play(rig, BUTTON_UP, 1);
    const Shot *shot = fire(rig);
    assert_at(shot->velocity, 0, 10);
}

TEST(a_homing_shot_bends_and_otherwise_speeds_up) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    ShtShot *entry = rig_arm(rig);
    entry->flight = SHT_FLIGHT_HOMING;
    entry->speed = 8;
    const Shot *shot = fire(rig);
    rig->world.player.homing_target = (Vec3){292, 384, 0};
    rig_play(rig, 0, 1);
    assert_at(shot->velocity, 2, -8);
    assert_near(shot->angle, -1.32582F);
    rig_play(rig, 0, 1);
    assert_near(shot->speed, 8.24621F + 1.0F / 3.0F);
    assert_at(shot->velocity, 2.08085F, -8.32338F);
}

TEST(a_missile_gains_speed_at_random) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    rig_arm(rig)->flight = SHT_FLIGHT_MISSILE;
    const Shot *shot = fire(rig);
    Rng rng = rig->world.rng;
    rig_play(rig, 0, 1);
    assert_same_float(shot->velocity.y, -10.0F - (rng_float(&rng) * 0.1F + 0.27F));
}

TEST(the_dolls_laser_follows_her_and_drags_a_trail) {
    PlayerRig *rig = rig_ready(SHOT_ALICE);
    arm_laser(rig, SHT_FLIGHT_OPTION_LASER);
    const Shot *laser = fire(rig);
    rig_play(rig, BUTTON_SHOOT | BUTTON_RIGHT, 10);
    assert_int_equal(live_shots(rig), 1);
    assert_at(laser->pos, 232, 384 - 32 - 208 - 10);
    assert_near(laser->size.y, 448);
    assert_int_equal(rig_count_areas(&rig->world.player.damage_areas), 2);
    assert_int_equal(rig_damage(rig, 232, 50), 30 + 2);
    rig_play(rig, BUTTON_SHOOT, 1);
    assert_int_equal(rig_damage(rig, 232, 50), 2);
}

TEST(focusing_renews_a_solo_laser) {
    PlayerRig *rig = rig_ready(SHOT_ALICE);
    arm_laser(rig, SHT_FLIGHT_OPTION_LASER);
    fire(rig);
    rig_play(rig, BUTTON_SHOOT | BUTTON_FOCUS, 1);
    assert_int_equal(live_shots(rig), 1);
    rig_play(rig, BUTTON_SHOOT | BUTTON_FOCUS, 1);
    assert_int_equal(live_shots(rig), 2);
    assert_int_equal(rig_interrupt(&shot_at(rig, 0)->vm), 1);
    assert_int_equal(shot_at(rig, 0)->flight, SHT_FLIGHT_STRAIGHT);
}

TEST(a_laser_ends_with_its_doll) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    arm_laser(rig, SHT_FLIGHT_OPTION_LASER);
    const Shot *laser = fire(rig);
    rig->assets.sht[0].levels[0].shot_count = 0;
    rig_play(rig, 0, 1);
    assert_int_equal(laser->state, SHOT_FREE);
}

TEST(a_timed_laser_reaches_the_top_and_is_cut_short_by_dialogue) {
    PlayerRig *rig = rig_ready(SHOT_ALICE);
    arm_laser(rig, SHT_FLIGHT_TIMED_LASER)->offset.x = 2;
    const Shot *laser = fire(rig);
    rig_play(rig, 0, 1);
    assert_at(laser->pos, -997, 352 / 2.0F - 10);
    assert_near(laser->size.y, 352);
    assert_near(laser->vm.scale.y, 352 / 14.0F);
    rig->world.dialogue.active = true;
    rig_play(rig, 0, 20);
    assert_int_equal(rig_interrupt(&laser->vm), 1);
    assert_int_equal(laser->state, SHOT_FLYING);
    rig_play(rig, 0, 1);
    assert_int_equal(laser->state, SHOT_FREE);
}

TEST(a_hit_spends_the_shot) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    rig_arm(rig);
    const Shot *shot = fire(rig);
    assert_int_equal(rig_damage(rig, 192 + 15.5F, 384), 0);
    assert_int_equal(rig_damage(rig, 192 + 15, 384), 30);
    assert_int_equal(shot->vm.script, 11);
    assert_near(shot->velocity.y, -1.25F);
    assert_int_equal(rig_count_effects(rig, EFFECT_SHOT_SPARK), 1);
    assert_int_equal(rig_damage(rig, 192, 384), 0);
}

TEST(an_explosion_grows_and_then_hurts_less_every_second_frame) {
    PlayerRig *rig = rig_ready(SHOT_MARISA);
    ShtShot *entry = rig_arm(rig);
    entry->impact = SHT_IMPACT_EXPLODE;
    entry->kind = SHT_KIND_PIERCING;
    entry->script = 4;
    const Shot *shot = fire(rig);
    Rng rng = rig->world.rng;
    Vec2 blown = vec2_from_polar(rng_float(&rng) * HALF_PI - 0.75F * PI, 6);
    assert_int_equal(rig_damage(rig, 192, 384), 30);
    assert_at(shot->size, 64, 64);
    assert_at(shot->velocity, blown.x, blown.y);
    static const int LATER[] = {0, 10, 0, 3};
    for (int i = 0; i < COUNT_OF(LATER); i++) {
        rig_play(rig, 0, 1);
        assert_int_equal(rig_damage(rig, shot->pos.x, shot->pos.y), LATER[i]);
    }
    rig->world.spell.active = true;
    rig_play(rig, 0, 2);
    assert_int_equal(rig_damage(rig, shot->pos.x, shot->pos.y), 0);
}

TEST(a_sparking_shot_sparks_at_every_eighth_hit) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    ShtShot *entry = rig_arm(rig);
    entry->impact = SHT_IMPACT_SPARKS;
    entry->kind = SHT_KIND_UNSTOPPED;
    fire(rig);
    for (int hit = 1; hit <= 16; hit++) {
        assert_int_equal(rig_damage(rig, 192, 384), 30);
        assert_int_equal(rig_count_effects(rig, EFFECT_SHOT_SPARK), hit / 8);
    }
}

TEST(an_extreme_human_earns_time_orbs_by_damage) {
    PlayerRig *rig = rig_ready(SHOT_REIMU);
    ShtShot *entry = rig_arm(rig);
    entry->side = -1;
    entry->damage = 70;
    fire(rig);
    rig->world.stats.gauge = -8000;
    int32_t tally = 2 * 27 + 5;
    int damage = player_damage_enemy(&rig->sim, (Vec3){192, 384, 0}, (Vec2){8, 8}, &tally, NULL);
    assert_int_equal(damage, 70);
    assert_int_equal(rig_count_items(rig, ITEM_TIME), 2);
    assert_int_equal(tally, 5 + 50);
}

TEST(an_extreme_youkai_fires_red_and_harder) {
    PlayerRig *rig = rig_ready(SHOT_YUKARI);
    ShtShot *entry = rig_arm(rig);
    entry->side = 1;
    entry->damage = 100;
    rig->world.stats.gauge = 9000;
    assert_int_equal(fire(rig)->vm.color.argb, 0xFFFF4040);
    assert_int_equal(rig_damage(rig, 192, 384), 106);
}

TEST(a_broken_table_is_reported_and_survived) {
    static const ShtShot BROKEN[] = {
        {.interval = 0},
        {.interval = 1, .origin = 9},
        {.interval = 1, .launch = 99},
        {.interval = 1, .flight = -1},
        {.interval = 1, .launch = SHT_LAUNCH_LASER, .phase = 3},
    };
    for (int i = 0; i < COUNT_OF(BROKEN); i++) {
        PlayerRig *rig = rig_ready(SHOT_REIMU);
        *rig_arm(rig) = BROKEN[i];
        rig_play(rig, BUTTON_SHOOT, 5);
        assert_int_equal(rig->faults.count, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_press_fires_a_whole_cycle),
        cmocka_unit_test(a_full_pool_drops_new_shots),
        cmocka_unit_test(an_aimed_shot_goes_for_the_enemys_own_position),
        cmocka_unit_test(some_launches_wait_for_the_bomb_to_end),
        cmocka_unit_test(a_forward_shot_has_its_angle_wrapped),
        cmocka_unit_test(a_scattered_shot_draws_its_angle),
        cmocka_unit_test(the_phantom_fires_the_way_it_faces),
        cmocka_unit_test(a_homing_shot_bends_and_otherwise_speeds_up),
        cmocka_unit_test(a_missile_gains_speed_at_random),
        cmocka_unit_test(the_dolls_laser_follows_her_and_drags_a_trail),
        cmocka_unit_test(focusing_renews_a_solo_laser),
        cmocka_unit_test(a_laser_ends_with_its_doll),
        cmocka_unit_test(a_timed_laser_reaches_the_top_and_is_cut_short_by_dialogue),
        cmocka_unit_test(a_hit_spends_the_shot),
        cmocka_unit_test(an_explosion_grows_and_then_hurts_less_every_second_frame),
        cmocka_unit_test(a_sparking_shot_sparks_at_every_eighth_hit),
        cmocka_unit_test(an_extreme_human_earns_time_orbs_by_damage),
        cmocka_unit_test(an_extreme_youkai_fires_red_and_harder),
        cmocka_unit_test(a_broken_table_is_reported_and_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
