// Any live game, stored as its start and its inputs, comes back at the same moment.
#include <stdlib.h>

#include "checks/verify.h"
#include "sim/flow/stage_start.h"
#include "support/game.h"
#include "training/section_finder.h"

static Buffer file;
static Archive archive;
static Events events;
static Error error;
static Rng hands;

static GameSetup setup_for(StageId stage) {
    return (GameSetup){.start = {.mode = test_mode(SHOT_SAKUYA_REMILIA), .stage = stage}};
}

static Run *start(GameSetup setup) {
    Run *run = run_start_game(&archive, &setup, (Outputs){&events, NULL}, &error);
    assert_non_null(run);
    return run;
}

// Wanders and shoots, and says yes to "Try again?".
static void play(Run *run, int frames) {
    const World *world = &run->world;
    Buttons keys = 0;
    for (int frame = 0; frame < frames || world->game.game_over; frame++) {
        if (frame % 9 == 0)
            keys = BUTTON_SHOOT | (rng_next16(&hands) & (BUTTON_FOCUS | BUTTON_UP | BUTTON_DOWN |
                                                         BUTTON_LEFT | BUTTON_RIGHT));
        Buttons answer = world->continue_menu.yes ? BUTTON_SHOOT : BUTTON_UP;
        events_clear(&events);
        run_step(run, !world->game.game_over ? keys : frame % 2 ? answer : 0, &events);
        if (world->game.outcome != OUTCOME_PLAYING)
            assert_true(run_goes_on(run) && run_go_on(run, &events, &error));
    }
}

static Replay stored(const Run *run) {
    Buffer bytes = {0};
    Replay replay;
    ReplayLabel label = {.name = "", .time = "2026/03/04 05:06:07", .config = config_default()};
    recording_write(&run->recording, &run->world, &label, &bytes);
    assert_true(replay_read(&replay, buffer_bytes(&bytes), &error));
    buffer_free(&bytes);
    return replay;
}

static void assert_same_moment(const World *a, const World *b) {
    Carry carries[] = {stage_carry(a), stage_carry(b)};
    assert_int_equal(a->game.frame, b->game.frame);
    assert_int_equal(carries[0].seed, carries[1].seed);
    assert_int_equal(carries[0].score, carries[1].score);
    assert_int_equal(carries[0].clock, carries[1].clock);
    assert_int_equal(a->stats.hits, b->stats.hits);
    assert_memory_equal(&a->player.pos, &b->player.pos, sizeof a->player.pos);
}

// The copy also plays on alike, and can be stored again.
static void assert_comes_back(Run *run) {
    static Verdict verdict;
    Replay replay = stored(run);
    assert_true(replay_verify(&archive, &replay, (VerifyObserver){0}, &verdict, &error));
    assert_true(verdict.in_sync);
    Run *copy = run_start_replay(&archive, &replay, NULL, (Outputs){&events, NULL}, &error);
    for (bool arrived = false; !arrived;)
        assert_true(run_catch_up(copy, 1000, &arrived, &error));
    run_take_over(copy);
    replay_free(&replay);
    assert_same_moment(&copy->world, &run->world);
    play(copy, 300);
    replay = stored(copy);
    assert_true(replay_verify(&archive, &replay, (VerifyObserver){0}, &verdict, &error));
    assert_true(verdict.in_sync);
    replay_free(&replay);
    run_destroy(copy);
    run_destroy(run);
}

// At the first card of stage 2.
static Run *start_training(StartValue aid, int seed) {
    static SectionFinder *finder;
    static RunState state;
    GameSetup setup = setup_for(STAGE_2);
    if (!finder)
        finder = section_finder_create(&archive, &setup, &error);
    section_finder_advance(finder, INT32_MAX);
    const Section *card = finder->sections;
    while (card->kind != SECTION_CARD)
        card++;
    StartValues values = {0};
    start_values_set(&values, START_POWER, MAX_POWER);
    start_values_set(&values, START_SEED, seed);
    start_values_set(&values, aid, 1);
    const Run *led_in = section_finder_seek(finder, card->frame);
    run_state_hand_over(&state, led_in, &led_in->world, &values);
    Run *run = start(setup);
    assert_true(run_load_state(run, &state, &error));
    assert_true(run->world.spell.active);
    assert_false(run->world.hud.bonus.shown || run->world.hud.card_bonus.shown);
    return run;
}

static void hold(Run *run, Buttons keys, int frames) {
    for (int i = 0; i < frames; i++) {
        events_clear(&events);
        run_step(run, keys, &events);
    }
}

TEST(a_game_with_continues_and_a_stage_change_comes_back) {
    GameSetup setup = setup_for(STAGE_1);
    setup.start.mode.starting_lives = 3;
    Run *run = start(setup);
    while (run->world.game.stage == STAGE_1 || run->world.game.continues == 0)
        play(run, 500);
    assert_comes_back(run);
}

TEST(a_game_in_slow_mode_comes_back) {
    GameSetup setup = setup_for(STAGE_5);
    setup.start.mode.slow_mode = true;
    setup.start.mode.difficulty = DIFFICULTY_LUNATIC;
    Run *run = start(setup);
    play(run, 4000);
    assert_true(run->world.game.frame < 3900);
    assert_comes_back(run);
}

TEST(training_with_each_aid_comes_back_and_is_marked_as_practice) {
    for (StartValue aid = START_INVINCIBLE; aid <= START_IMMORTAL_BOSS; aid++) {
        Run *run = start_training(aid, (int)aid);
        play(run, 900);
        Replay replay = stored(run);
        assert_true(replay.run.training && replay.info.practice);
        replay_free(&replay);
        assert_comes_back(run);
    }
}

TEST(a_hit_on_an_invincible_player_counts_and_costs_the_capture) {
    Run *run = start_training(START_INVINCIBLE, 1);
    const World *world = &run->world;
    for (int frame = 0; !world->stats.hits; frame++) {
        assert_true(world->spell.active && world->spell.capturable);
        hold(run, frame % 120 < 60 ? BUTTON_UP : BUTTON_DOWN, 1);
    }
    assert_false(world->spell.capturable);
    hold(run, 0, 100);
    assert_int_equal(world->stats.deaths, 0);
    run_destroy(run);
}

TEST(the_aids_keep_what_they_promise) {
    Run *run = start_training(START_ENDLESS_LIVES, 1);
    while (run->world.stats.deaths < 4) {
        hold(run, run->world.game.frame % 200 < 120 ? BUTTON_UP : BUTTON_DOWN, 1);
        assert_false(run->world.game.game_over);
    }
    run_destroy(run);

    run = start_training(START_ENDLESS_BOMBS, 1);
    for (int i = 0; i < 1600; i++)
        hold(run, i % 2 ? BUTTON_BOMB : 0, 1);
    assert_true(run->world.stats.bombs_used > 3);
    run_destroy(run);

    run = start_training(START_TIMER_LOCK, 1);
    hold(run, 0, 5);
    int seconds = run->world.hud.boss_bar.seconds;
    hold(run, 0, 600);
    assert_int_equal(run->world.hud.boss_bar.seconds, seconds);
    run_destroy(run);

    for (int immortal = 0; immortal < 2; immortal++) {
        run = start_training(immortal ? START_IMMORTAL_BOSS : START_ENDLESS_POWER, 1);
        const Enemy *boss = &run->world.enemies.slots[run->world.spell.enemy];
        int life = boss->life;
        hold(run, BUTTON_SHOOT, 500);
        assert_int_equal(boss->life > life - 20, immortal);
        run_destroy(run);
    }
}

TEST(the_seed_decides_what_follows_a_lead_in) {
    uint16_t states[3];
    for (int i = 0; i < 3; i++) {
        Run *run = start_training(START_INVINCIBLE, i / 2);
        hold(run, 0, 100);
        states[i] = run->world.rng.state;
        run_destroy(run);
    }
    assert_int_equal(states[0], states[1]);
    assert_int_not_equal(states[0], states[2]);
}

TEST(notes_of_a_newer_version_are_not_guessed_at) {
    static const char NEWER[] = "{\"version\":2,\"lead_in\":5}";
    assert_true(run_notes_read((Bytes){(const uint8_t *)NEWER, strlen(NEWER)}).unreadable);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_with_continues_and_a_stage_change_comes_back),
        cmocka_unit_test(a_game_in_slow_mode_comes_back),
        cmocka_unit_test(training_with_each_aid_comes_back_and_is_marked_as_practice),
        cmocka_unit_test(a_hit_on_an_invincible_player_counts_and_costs_the_capture),
        cmocka_unit_test(the_aids_keep_what_they_promise),
        cmocka_unit_test(the_seed_decides_what_follows_a_lead_in),
        cmocka_unit_test(notes_of_a_newer_version_are_not_guessed_at),
    };
    file = test_read_file("%s/build/freegame/th08.dat", PROJECT_ROOT);
    if (!archive_open(&archive, buffer_bytes(&file), &error))
        return EXIT_FAILURE;
    return cmocka_run_group_tests(tests, NULL, NULL);
}
