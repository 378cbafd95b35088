#include "formats/sound_table.h"
#include "support/field.h"

// Takes an item at this height, and returns the points gained.
static int collect(Sim *sim, int type, float y) {
    uint32_t before = sim->world->stats.score;
    field_place_player(sim, 192, y);
    Item *item = &sim->world->items.slots[sim->world->items.cursor];
    item_spawn(sim, sim->world->player.pos, type, ITEM_FALLING);
    item->state = ITEM_FALLING;
    item->vel = (Vec2){0};
    items_update(sim);
    return (int)(sim->world->stats.score - before) * 10;
}

TEST(power_announces_each_new_level) {
    Sim *sim = field_open();
    assert_int_equal(collect(sim, ITEM_POWER, 400), 10);
    assert_int_equal(sim->world->popups.slots[0].value, 10);
    assert_int_equal(field_count_sounds(sim, SOUND_POWER_UP), 0);
    assert_int_equal(collect(sim, ITEM_BIG_POWER, 400), 10);
    assert_int_equal(sim->world->stats.power, 9);
    assert_int_equal(sim->world->stats.rank_progress, 1);
    assert_int_equal(sim->world->popups.slots[1].value, POPUP_POWER_UP);
    assert_int_equal(field_count_sounds(sim, SOUND_POWER_UP), 1);
    assert_int_equal(field_count_sounds(sim, SOUND_ITEM), 2);
}

TEST(reaching_full_power_converts_items_and_cancels_outside_spell_cards) {
    static const struct {
        int type;
        bool in_spell;
        BulletState bullet;
    } CASES[] = {{ITEM_BIG_POWER, false, BULLET_FREE},
                 {ITEM_BIG_POWER, true, BULLET_FLYING},
                 {ITEM_FULL_POWER, true, BULLET_FREE}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Sim *sim = field_open();
        World *world = sim->world;
        world->stats.power = 125;
        world->spell.active = CASES[i].in_spell;
        BulletPattern pattern = field_pattern(0, 0);
        bullet_fire(sim, &pattern);
        item_spawn(sim, (Vec3){20, 100, 0}, ITEM_POWER, ITEM_FALLING);
        collect(sim, CASES[i].type, 400);
        assert_int_equal(world->stats.power, 128);
        assert_int_equal(world->bullets.slots[0].state, CASES[i].bullet);
        assert_int_equal(world->items.slots[0].type, ITEM_SMALL_POINT);
        assert_int_equal(world->items.vms[0].sprite, 180);
        assert_true(world->hud.message.shown);
        assert_true(effect_is_live(sim, effect_at(sim, 0)));
        assert_int_equal(collect(sim, ITEM_FULL_POWER, 400), 1000);
    }
}

TEST(points_are_worth_less_below_the_line) {
    Sim *sim = field_open();
    assert_int_equal(collect(sim, ITEM_POINT, 228), 50000 - 100 * 100);
    assert_int_equal(collect(sim, ITEM_SMALL_POINT, 228), 4000);
    assert_int_equal(field_count_sounds(sim, SOUND_ITEM_MAX_VALUE), 0);
    assert_int_equal(collect(sim, ITEM_POINT, 127), 100000);
    assert_int_equal(collect(sim, ITEM_SMALL_POINT, 127), 10000);
    assert_int_equal(field_count_sounds(sim, SOUND_ITEM_MAX_VALUE), 2);
    assert_int_equal(sim->world->popups.slots[3].color, POPUP_YELLOW);
    assert_int_equal(sim->world->stats.point_items, 2);
    assert_int_equal(sim->world->stats.rank_progress, 13);
    sim->world->stats.gauge = -8000;
    assert_int_equal(collect(sim, ITEM_POINT, 228), 80000);
}

TEST(point_items_earn_every_extend_that_is_due) {
    Sim *sim = field_open();
    Stats *stats = &sim->world->stats;
    stats->point_items = 249;
    collect(sim, ITEM_POINT, 400);
    assert_int_equal(stats->lives, 2);
    assert_int_equal(stats->next_extend, 500);
    stats->point_items = 499;
    stats->extends = EXTENDS_DISABLED;
    collect(sim, ITEM_POINT, 400);
    assert_int_equal(stats->lives, 2);
}

TEST(stock_items_stop_at_eight) {
    Sim *sim = field_open();
    Stats *stats = &sim->world->stats;
    stats->bombs = 7;
    collect(sim, ITEM_BOMB, 400);
    collect(sim, ITEM_BOMB, 400);
    assert_int_equal(stats->bombs, 8);
    assert_int_equal(stats->rank_progress, 10);
    collect(sim, ITEM_EXTEND, 400);
    assert_int_equal(stats->lives, 1);
    assert_int_equal(collect(sim, ITEM_NOTHING, 400), 0);
}

TEST(stars_grow_with_graze_and_time_orbs_with_point_items) {
    Sim *sim = field_open();
    Stats *stats = &sim->world->stats;
    stats->graze = 479;
    assert_int_equal(collect(sim, ITEM_STAR, 400), 410);
    assert_int_equal(collect(sim, ITEM_TIME, 400), 100);
    stats->point_items = 301;
    assert_int_equal(collect(sim, ITEM_TIME, 400), 1500);
    stats->stage_point_items = 2000;
    assert_int_equal(collect(sim, ITEM_TIME, 400), 10000);
    sim->world->player.bomb_latch = true;
    assert_int_equal(collect(sim, ITEM_STAR, 400), 100);
    assert_int_equal(collect(sim, ITEM_TIME, 400), 100);
    assert_int_equal(stats->time, 4);
    assert_int_equal(slot_set_count(sim->world->popups.live, POPUP_CAPACITY), 3);
}

TEST(time_orbs_move_the_gauge_unless_it_is_locked) {
    Sim *sim = field_open();
    timer_set(&sim->world->player.gauge_lock, 1);
    collect(sim, ITEM_TIME, 400);
    assert_int_equal(sim->world->stats.gauge, 0);
    collect(sim, ITEM_TIME, 400);
    assert_int_equal(sim->world->stats.gauge, -111);
    sim->world->player.focus = FOCUS_ON;
    collect(sim, ITEM_TIME, 400);
    assert_int_equal(sim->world->stats.gauge, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(power_announces_each_new_level),
        cmocka_unit_test(reaching_full_power_converts_items_and_cancels_outside_spell_cards),
        cmocka_unit_test(points_are_worth_less_below_the_line),
        cmocka_unit_test(point_items_earn_every_extend_that_is_due),
        cmocka_unit_test(stock_items_stop_at_eight),
        cmocka_unit_test(stars_grow_with_graze_and_time_orbs_with_point_items),
        cmocka_unit_test(time_orbs_move_the_gauge_unless_it_is_locked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
