// Scripts that would crash or hang the original are contained and reported.
#include "support/arena.h"

#include "sim/assets.h"

// The script goes on after the fault.
static void assert_skipped(const char *statements, const char *fault) {
    Buffer source = {0};
    buffer_printf(&source, "sub { %s; $enemy_i7 = 1 }\nsub other { }", statements);
    Enemy *enemy = arena_play((const char *)source.data);
    buffer_free(&source);
    arena_run(3);
    assert_fault(fault);
    assert_int_equal(enemy->script.ints[7], 1);
}

TEST(bad_indices_skip_one_instruction) {
    assert_skipped("thread 4, other", "no such thread");
    assert_skipped("thread 0, 9", "no such sub");
    assert_skipped("on_interrupt other, 32", "no such interrupt");
    assert_skipped("interrupt -1", "no such interrupt");
    assert_skipped("boss 8", "no such boss slot");
    assert_skipped("call_boss 0, other", "there is no such boss");
    assert_skipped("on_life_below 4, 10, other", "no such threshold");
    assert_skipped("bar_segment 8, 0, 1, 0", "no such segment of the life bar");
    assert_skipped("bullet_command 18, 0, 0, 0, 0, 0, 0", "no such bullet command");
    assert_skipped("laser_turn 32, 1", "no such laser slot");
    assert_skipped("laser_slot -1; laser 0, 0, 0, 0, 0, 9, 9, 9, 9, 9, 9, 0, 0, 0",
                   "no such laser slot");
    assert_skipped("extra_sprite 2, 0", "no such extra sprite");
    assert_skipped("extra_sprite_interrupt -1, 1", "no such extra sprite");
    assert_skipped("layer 4", "no such layer");
    assert_skipped("sound 46", "no such sound");
    assert_skipped("native 32, 0", "no such native routine");
    assert_skipped("$difficulty = 5", "no such difficulty");
    assert_skipped("spell_card 0, 222, 0, \"\", \"\", \"\", \"\"", "no such spell card");
    assert_skipped("raw 185, \"\"", "unknown opcode");
}

TEST(impossible_values_skip_one_instruction) {
    assert_skipped("idiv $i0, 0", "impossible division");
    assert_skipped("$i0 = 0x7fffffff; inc $i0; imod $i0, -1", "impossible division");
    assert_skipped("native native.slow_motion, 0", "the game cannot run at this speed");
    assert_skipped("trail 1, 97, 200, 0", "there is no room for a trail of this length");
    assert_skipped("repeat 25 { orbit_effect 0, 0, 0, 1, 9 }",
                   "too many effects circle this enemy");
}

TEST(an_endless_loop_stops_only_its_own_script) {
    Enemy *enemy = arena_play("sub { thread 0, stuck; spawn stuck, 0, 0, 0, 1, -2, 0\n"
                              "+1: $enemy_i0 = 1 }\n"
                              "sub stuck { again: jump again }");
    arena_run(2);
    assert_fault("endless loop");
    assert_int_equal(arena.sim->faults->faults[0].script, 1);
    assert_int_equal(enemy->script.ints[0], 1);
}

TEST(an_endless_shower_of_items_is_stopped_by_their_number) {
    Enemy *enemy = arena_play("sub { again: scatter_points 2048; inc $enemy_i0; jump again }");
    arena_run(1);
    assert_fault("endless loop");
    assert_int_equal(enemy->script.ints[0], (1 << 19) / (2048 + 3));
}

TEST(enemies_that_spawn_each_other_without_end_are_stopped) {
    arena_open("sub both { spawn both, 0, 0, 0, 1, -2, 0; spawn both, 0, 0, 0, 1, -2, 0; delete }");
    arena_spawn(0);
    assert_string_equal(arena.sim->faults->faults[0].what, "endless loop");
    assert_int_equal(arena.enemies->ecl.nesting, 0);
}

TEST(phases_that_follow_each_other_without_end_remove_the_enemy) {
    arena_play("sub again { boss 0; timeout 0, again }");
    arena_run(1);
    assert_fault("phases follow each other without end");
    assert_int_equal(arena_count_enemies(), 0);
}

TEST(returns_without_a_caller_are_reported) {
    arena_play("sub { return }");
    assert_fault("return without a call");
    arena_play("sub { no_call_stack 1; on_interrupt back, 0; interrupt 0 }\nsub back { return }");
    assert_fault("return to a caller that was not saved");
}

TEST(a_jump_out_of_the_file_stops_the_script) {
    arena_play("sub { raw 4, \"0000000000000070\" }");
    arena_run(2);
    assert_fault("the instruction does not fit in the file");
}

TEST(full_pools_are_reported) {
    // Each enemy takes 16 callers and then a thread, so the pool ends among the callers.
    arena_open("sub deep { inc $i0; ijump_gt $i0, 16, bottom; call deep\n"
               "bottom: thread 0, idle }\nsub idle { }");
    for (int i = 0; i < ENEMY_CAPACITY; i++)
        assert_non_null(arena_spawn(0));
    assert_null(arena_spawn(0));
    assert_string_equal(arena.sim->faults->faults[0].what, "too many calls are open at once");
    assert_string_equal(arena.sim->faults->faults[1].what, "too many threads are running at once");

    arena_open("sub { for i in 0..4 { thread i, glide } }\n"
               "sub glide { for v in [$f0, $f1, $f2, $f3, $f4, $f5, $f6] {\n"
               "interpolate v, 9, 0, 0, 0, 1, 0, 0 } }");
    for (int i = 0; i < ENEMY_CAPACITY; i++)
        arena_spawn(0);
    assert_string_equal(arena.sim->faults->faults[0].what, "too many scripts interpolate at once");

    arena_play("sub { for i in 0..1024 { inc 0 } }");
    assert_fault("too many instructions write to their own operands");
}

TEST(bad_timelines_are_reported) {
    arena_open("sub { }\ntimeline { interrupt_boss 0, 1; spawn 0, 0, 0, 1, -2, 0 }");
    arena_run(1);
    assert_fault("a timeline interrupts a boss that is not there");
    assert_int_equal(arena_count_enemies(), 1);

    arena_open("timeline { raw 17, \"\" }");
    arena_run(1);
    assert_fault("unknown timeline opcode");

    arena_open("timeline { end_game }");
    arena_script()->data[arena.sim->assets->ecl.timeline_offsets[0] + 6] = 0; // its size
    arena_run(1);
    assert_fault("the timeline's instruction does not fit in the file");
}

static void append_random_instruction(Buffer *source, Rng *rng) {
    int opcode = (int)rng_range(rng, ECL_OPCODE_COUNT);
    buffer_printf(source, "+%u: raw %d, \"", rng_range(rng, 8) / 7, opcode);
    for (int word = 0; word < 14; word++) {
        int id = ECL_VAR_FIRST + (int)rng_range(rng, ECL_VARIABLE_COUNT);
        uint32_t junk = rng_next32(rng);
        uint32_t small = rng_range(rng, 6);
        uint32_t choices[] = {small,
                              small,
                              small,
                              (uint32_t)id,
                              float_bits((float)id),
                              float_bits((float)small * 40.0F),
                              UINT32_MAX,
                              junk};
        buffer_printf(source, "%08x",
                      __builtin_bswap32(choices[rng_range(rng, COUNT_OF(choices))]));
    }
    buffer_printf(source, "\", extra_mask = %u\n", rng_next16(rng));
}

// The sanitizers judge this one too.
TEST(random_scripts_leave_the_pools_in_order) {
    for (int seed = 0; seed < 60; seed++) {
        Rng rng = {.state = (uint16_t)(seed * 1009)};
        Buffer source = {0};
        for (int sub = 0; sub < 6; sub++) {
            buffer_printf(&source, "sub {\n");
            for (int i = 0; i < 60; i++)
                append_random_instruction(&source, &rng);
            buffer_printf(&source, "}\n");
        }
        arena_open((const char *)source.data);
        buffer_free(&source);
        for (int frame = 0; frame < 18; frame++) {
            arena_spawn(frame % 6);
            arena_hit(70);
            bullets_update(arena.sim);
            effects_update(arena.sim);
        }
        for (int slot = 0; slot < arena.enemies->slots_used; slot++)
            ecl_script_release(&arena.enemies->ecl, &arena_enemy(slot)->script);
        const EclMemory *memory = &arena.enemies->ecl;
        assert_int_equal(slot_set_count(memory->used_contexts, ECL_CONTEXT_CAPACITY), 0);
        assert_int_equal(slot_set_count(memory->used_interpolations, ECL_INTERPOLATION_CAPACITY),
                         0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_indices_skip_one_instruction),
        cmocka_unit_test(impossible_values_skip_one_instruction),
        cmocka_unit_test(an_endless_loop_stops_only_its_own_script),
        cmocka_unit_test(an_endless_shower_of_items_is_stopped_by_their_number),
        cmocka_unit_test(enemies_that_spawn_each_other_without_end_are_stopped),
        cmocka_unit_test(phases_that_follow_each_other_without_end_remove_the_enemy),
        cmocka_unit_test(returns_without_a_caller_are_reported),
        cmocka_unit_test(a_jump_out_of_the_file_stops_the_script),
        cmocka_unit_test(full_pools_are_reported),
        cmocka_unit_test(bad_timelines_are_reported),
        cmocka_unit_test(random_scripts_leave_the_pools_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
