#include "sim/bullet/cancel.h"
#include "support/field.h"

static Bullet *fire(Sim *sim, BulletPattern pattern) {
    int slot = sim->world->bullets.cursor;
    bullet_fire(sim, &pattern);
    return &sim->world->bullets.slots[slot];
}

static int count_items(const Sim *sim, int type) {
    int count = 0;
    ITEMS_EACH (slot, &sim->world->items)
        count += sim->world->items.slots[slot].type == type;
    return count;
}

static void cover_origin(Sim *sim, int item) {
    cancel_circle(sim, (Vec2){192, 100}, 50, 0, 100, item);
}

TEST(a_bullet_grazes_once_and_then_hits) {
    Sim *sim = field_open();
    const Bullet *bullet = fire(sim, field_pattern(HALF_PI, 5));
    // It grazes from 400 - 2 - 20 - 3, and hits from 400 - 1 - 3.
    field_run(sim, bullets_update, 54);
    assert_int_equal(sim->world->stats.graze, 0);
    bullets_update(sim);
    assert_true(bullet->grazed);
    int grazes = sim->world->stats.graze;
    field_run(sim, bullets_update, 4);
    assert_int_equal(sim->world->stats.graze, grazes);
    assert_int_equal(bullet->state, BULLET_FLYING);
    bullets_update(sim);
    assert_int_equal(bullet->state, BULLET_VANISHING);
}

TEST(a_young_bullet_hits_without_grazing) {
    Sim *sim = field_open();
    const Bullet *bullet = fire(sim, field_pattern(HALF_PI, 20));
    field_run(sim, bullets_update, 15);
    assert_int_equal(bullet->state, BULLET_VANISHING);
    assert_false(bullet->grazed);
}

TEST(a_bullet_ends_when_its_whole_sprite_has_left) {
    Sim *sim = field_open();
    const Bullet *bullet = fire(sim, field_pattern(0, 2));
    field_run(sim, bullets_update, 100);
    assert_int_equal(bullet->state, BULLET_FLYING);
    bullets_update(sim);
    assert_int_equal(bullet->state, BULLET_FREE);
    assert_int_equal(sim->world->bullets.counted, 1);
}

TEST(its_script_can_change_its_size) {
    Sim *sim = field_open();
    BulletPattern pattern = field_pattern(0, 1);
    pattern.type = FIELD_SHRINKING_TYPE;
    const Bullet *bullet = fire(sim, pattern);
    assert_at(bullet->half_size, 16, 16);
    field_run(sim, bullets_update, 5);
    assert_at(bullet->half_size, 4, 4);
}

TEST(stopped_time_and_the_death_freeze_hold_bullets_still) {
    Sim *sim = field_open();
    const Bullet *bullet = fire(sim, field_pattern(0, 1));
    field_run(sim, bullets_update, 30);
    sim->world->game.time_stopped = true;
    bullets_update(sim);
    sim->world->game = (Game){.death_freeze = true};
    bullets_update(sim);
    assert_near(bullet->pos.x, 222);
}

TEST(a_cancel_area_turns_bullets_into_its_item) {
    static const struct {
        int item, type, count;
    } CASES[] = {{ITEM_STAR, ITEM_STAR, 1}, {ITEM_TIME_PAIR, ITEM_TIME, 2}, {-1, -1, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Sim *sim = field_open();
        BulletPattern pattern = field_pattern(0, 0);
        const Bullet *plain = fire(sim, pattern);
        pattern.flags = BULLET_CANCEL_PROOF;
        const Bullet *proof = fire(sim, pattern);
        field_run(sim, bullets_update, 30);
        cover_origin(sim, CASES[i].item);
        bullets_update(sim);
        assert_int_equal(plain->state, BULLET_VANISHING);
        assert_int_equal(proof->state, BULLET_FLYING);
        assert_int_equal(count_items(sim, CASES[i].type), CASES[i].count);
    }
}

TEST(a_bullet_cancelled_while_appearing_drops_an_item_and_flies_on) {
    Sim *sim = field_open();
    BulletPattern pattern = field_pattern(0, 0);
    pattern.flags = BULLET_APPEAR_FAST;
    const Bullet *bullet = fire(sim, pattern);
    cover_origin(sim, ITEM_TIME);
    bullets_update(sim);
    sim->world->player.cancel_areas = (AreaPool){0};
    field_run(sim, bullets_update, FIELD_APPEAR_FRAMES - 1);
    assert_int_equal(bullet->state, BULLET_FLYING);
    assert_int_equal(count_items(sim, ITEM_TIME), 1);
}

TEST(cancelling_to_items_guards_the_next_ten_frames) {
    Sim *sim = field_open();
    const Bullet *bullet = fire(sim, field_pattern(0, 0));
    cover_origin(sim, ITEM_NOTHING);
    bullets_cancel_to_items(sim);
    assert_int_equal(bullet->state, BULLET_FREE);
    assert_int_equal(count_items(sim, ITEM_NOTHING), 1);
    field_run(sim, bullets_update, 9);
    assert_int_equal(fire(sim, field_pattern(0, 0))->state, BULLET_VANISHING);
    bullets_update(sim);
    assert_int_equal(fire(sim, field_pattern(0, 0))->state, BULLET_FLYING);
}

TEST(a_quiet_cancel_leaves_items_only_in_cancel_areas) {
    Sim *sim = field_open();
    const Bullet *inside = fire(sim, field_pattern(0, 0));
    const Bullet *outside = fire(sim, field_pattern(0, 100));
    bullets_update(sim);
    cover_origin(sim, ITEM_TIME_PAIR);
    bullets_cancel_quietly(sim);
    assert_int_equal(inside->state, BULLET_FREE);
    assert_int_equal(outside->state, BULLET_VANISHING);
    assert_int_equal(count_items(sim, ITEM_TIME_PAIR), 1);
    assert_int_equal(count_items(sim, ITEM_STAR), 0);
}

TEST(the_bonus_rises_by_twenty_up_to_its_limit) {
    Sim *sim = field_open();
    BulletPattern pattern = field_pattern(0, 0);
    pattern.count = 4;
    fire(sim, pattern);
    assert_int_equal(bullets_cancel_for_bonus(sim, 2030), 2000 + 2020 + 2030 + 2030);
    assert_int_equal(count_items(sim, ITEM_STAR), 4);
    assert_int_equal(sim->world->popups.slots[1].color, POPUP_WHITE);
    assert_int_equal(sim->world->popups.slots[2].color, POPUP_YELLOW);
}

TEST(cancelling_within_a_radius_counts_depth) {
    Sim *sim = field_open();
    const Bullet *bullet = fire(sim, field_pattern(0, 0));
    bullets_cancel_within(sim, (Vec3){192, 90, 0}, 10);
    assert_int_equal(bullet->state, BULLET_FLYING);
    bullets_cancel_within(sim, (Vec3){192, 90, BULLET_Z}, 10);
    assert_int_equal(bullet->state, BULLET_FREE);
    assert_int_equal(sim->world->bullets.cancel_guard, 0);
}

TEST(a_ghost_cannot_hit_and_fades_back_in) {
    Sim *sim = field_open();
    BulletPattern pattern = field_pattern(0, 0);
    pattern.type = FIELD_SPINNING_TYPE;
    pattern.flags = BULLET_APPEAR_FAST;
    const Bullet *bullet = fire(sim, pattern);
    const AnmVm *vm = &sim->world->bullets.looks[0].vm;
    bullet_make_ghost(sim, 0, true);
    assert_int_equal(vm->sprite, FIELD_APPEAR_SPRITE);
    field_place_player(sim, 192, 100);
    field_run(sim, bullets_update, 30);
    assert_int_equal(bullet->state, BULLET_FLYING);
    assert_int_equal(vm->sprite, 256);
    assert_int_equal(vm->blend, ANM_BLEND_ADDITIVE);
    assert_int_equal(vm->color.a, 0);

    bullet_make_returning(sim, 0);
    field_run(sim, bullets_update, 5);
    assert_int_equal(vm->color.a, 85);
    assert_int_equal(bullet->tag, BULLET_TAG_RETURNING);

    bullet_make_solid(sim, 0);
    assert_int_equal(vm->sprite, 240);
    assert_int_equal(vm->blend, ANM_BLEND_NORMAL);
    bullets_update(sim);
    assert_int_equal(bullet->state, BULLET_VANISHING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bullet_grazes_once_and_then_hits),
        cmocka_unit_test(a_young_bullet_hits_without_grazing),
        cmocka_unit_test(a_bullet_ends_when_its_whole_sprite_has_left),
        cmocka_unit_test(its_script_can_change_its_size),
        cmocka_unit_test(stopped_time_and_the_death_freeze_hold_bullets_still),
        cmocka_unit_test(a_cancel_area_turns_bullets_into_its_item),
        cmocka_unit_test(a_bullet_cancelled_while_appearing_drops_an_item_and_flies_on),
        cmocka_unit_test(cancelling_to_items_guards_the_next_ten_frames),
        cmocka_unit_test(a_quiet_cancel_leaves_items_only_in_cancel_areas),
        cmocka_unit_test(the_bonus_rises_by_twenty_up_to_its_limit),
        cmocka_unit_test(cancelling_within_a_radius_counts_depth),
        cmocka_unit_test(a_ghost_cannot_hit_and_fades_back_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
