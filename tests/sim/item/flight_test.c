#include "support/field.h"

static Item *spawn(Sim *sim, float x, float y, int type, ItemState item_state) {
    int slot = sim->world->items.cursor;
    item_spawn(sim, (Vec3){x, y, 0}, type, item_state);
    return &sim->world->items.slots[slot];
}

static int count_items(const Sim *sim) {
    return slot_set_count(sim->world->items.live, ITEM_CAPACITY);
}

TEST(an_item_rises_falls_and_costs_rank_when_lost) {
    Sim *sim = field_open();
    sim->world->stats.rank_progress = 50;
    const Item *item = spawn(sim, 20, 100, ITEM_POINT, ITEM_FALLING);
    field_run(sim, items_update, 2);
    assert_at(item->pos, 20, 100 - 2.2F - 2.17F);
    field_run(sim, items_update, 200);
    assert_near(item->vel.y, 3);
    field_run(sim, items_update, 100);
    assert_int_equal(count_items(sim), 0);
    assert_int_equal(sim->world->stats.rank_progress, 47);
}

TEST(focus_changes_the_falling_speed) {
    Sim *sim = field_open();
    sim->world->player.focus = FOCUS_ON;
    const Item *item = spawn(sim, 20, 100, ITEM_POINT, ITEM_FALLING);
    items_update(sim);
    assert_near(item->pos.y, 98.9F);
}

TEST(the_collection_line_needs_full_power_focus_or_marisa) {
    static const struct {
        int power;
        Focus focus;
        ShotType shot;
        ItemState state;
    } CASES[] = {
        {127, FOCUS_OFF, SHOT_ALICE, ITEM_FALLING},
        {128, FOCUS_OFF, SHOT_ALICE, ITEM_ATTRACTED},
        {0, FOCUS_ON, SHOT_ALICE, ITEM_ATTRACTED},
        {0, FOCUS_OFF, SHOT_MARISA, ITEM_ATTRACTED},
        {0, FOCUS_OFF, SHOT_MARISA_ALICE, ITEM_ATTRACTED},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Sim *sim = field_open();
        field_place_player(sim, 192, 100);
        sim->world->stats.power = CASES[i].power;
        sim->world->player.focus = CASES[i].focus;
        sim->world->game.mode.shot = CASES[i].shot;
        const Item *item = spawn(sim, 20, 100, ITEM_POINT, ITEM_FALLING);
        items_update(sim);
        assert_int_equal(item->state, CASES[i].state);
        assert_near(item->pos.x, CASES[i].state == ITEM_ATTRACTED ? 30 : 20);
    }
}

TEST(a_dying_player_lets_items_go) {
    Sim *sim = field_open();
    const Item *point = spawn(sim, 20, 100, ITEM_POINT, ITEM_FALLING);
    items_attract_all(sim);
    assert_int_equal(point->state, ITEM_ATTRACTED);
    items_drop_attracted(sim);
    assert_at(point->vel, 0, -0.9F);

    const Item *star = spawn(sim, 20, 100, ITEM_STAR, ITEM_ATTRACTED);
    const Item *orb = spawn(sim, 20, 100, ITEM_TIME, ITEM_FALLING);
    sim->world->player.state = PLAYER_DYING;
    assert_int_equal(spawn(sim, 20, 100, ITEM_TIME, ITEM_FALLING)->state, ITEM_FALLING);
    items_update(sim);
    assert_at(star->pos, 20, 99.3F);
    assert_at(orb->pos, 20, 99.3F);
}

TEST(scattered_items_reach_a_random_place_in_a_second) {
    Sim *sim = field_open();
    Rng rng = *sim->rng;
    float x = rng_float(&rng) * 288 + 48;
    float y = rng_float(&rng) * 192 - 64;
    const Item *item = spawn(sim, 100, 300, ITEM_POWER, ITEM_SCATTERING);
    field_run(sim, items_update, 31);
    assert_at(item->pos, (100 + x) / 2, (300 + y) / 2);
    field_run(sim, items_update, 30);
    assert_int_equal(item->state, ITEM_FALLING);
}

TEST(time_orbs_rise_until_their_peak_or_the_last_shot) {
    Sim *sim = field_open();
    const Item *rising = spawn(sim, 192, 400, ITEM_TIME, ITEM_FALLING);
    const Item *tossed = spawn(sim, 192, 400, ITEM_TOSSED_TIME, ITEM_FALLING);
    assert_int_equal(sim->rng->draws, 8);
    field_run(sim, items_update, 20);
    assert_int_equal(items_count_time_orbs(&sim->world->items), 2);
    assert_int_equal(rising->state, ITEM_RISING);
    sim->world->player.shot_timer.current = -1;
    items_update(sim);
    assert_int_equal(rising->state, ITEM_ATTRACTED);
    field_run(sim, items_update, 18);
    assert_int_equal(tossed->state, ITEM_TOSSED);
    field_run(sim, items_update, 6);
    assert_int_equal(tossed->state, ITEM_ATTRACTED);
}

TEST(a_time_orb_tries_one_slot_and_others_try_all) {
    Sim *sim = field_open();
    spawn(sim, 20, 100, ITEM_POINT, ITEM_FALLING);
    sim->world->items.cursor = 0;
    spawn(sim, 20, 100, ITEM_TIME, ITEM_FALLING);
    spawn(sim, -65, 100, ITEM_POINT, ITEM_FALLING);
    assert_int_equal(count_items(sim), 1);
    for (int i = 0; i < ITEM_CAPACITY + 5; i++)
        spawn(sim, 20, 100, ITEM_POINT, ITEM_FALLING);
    assert_int_equal(count_items(sim), ITEM_CAPACITY);
    assert_int_equal(sim->world->items.cursor, 0);
}

TEST(an_item_above_the_field_shows_as_an_arrow) {
    Sim *sim = field_open();
    Item *item = spawn(sim, 20, -56, ITEM_BOMB, ITEM_FALLING);
    const AnmVm *vm = &sim->world->items.vms[0];
    items_draw_phase(sim);
    assert_int_equal(vm->sprite, 185);
    assert_int_equal(vm->color.a, 128);
    item->pos.y = -8;
    items_draw_phase(sim);
    assert_int_equal(vm->sprite, 175);
    assert_int_equal(vm->color.a, 255);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_item_rises_falls_and_costs_rank_when_lost),
        cmocka_unit_test(focus_changes_the_falling_speed),
        cmocka_unit_test(the_collection_line_needs_full_power_focus_or_marisa),
        cmocka_unit_test(a_dying_player_lets_items_go),
        cmocka_unit_test(scattered_items_reach_a_random_place_in_a_second),
        cmocka_unit_test(time_orbs_rise_until_their_peak_or_the_last_shot),
        cmocka_unit_test(a_time_orb_tries_one_slot_and_others_try_all),
        cmocka_unit_test(an_item_above_the_field_shows_as_an_arrow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
