// Attempts at drills of the free game's first stage, on Lunatic.
#include "checks/verify.h"
#include "saves/merge.h"
#include "scenes/shell.h"
#include "scenes/title/visit.h"
#include "support/screen.h"

enum { BOSS_CARD = 5, PATIENCE = 20000 };

static DrillStart card(void) {
    DrillStart start = {.difficulty = DIFFICULTY_LUNATIC,
                        .kind = SECTION_CARD,
                        .phase = BOSS_CARD,
                        .number = 1,
                        .speed_percent = 100};
    start_values_set(&start.values, START_POWER, MAX_POWER);
    return start;
}

// Nothing is fired in its first seconds.
static DrillStart opening(void) {
    DrillStart start = card();
    start.kind = SECTION_STAGE;
    start.phase = NO_BOSS_PHASE;
    return start;
}

// An App begins with its Shell.
static Shell *shell(void) {
    return (Shell *)visit.app;
}

static const World *world(void) {
    return &app_game(visit.app)->world;
}

static DrillTally tally(DrillStart start) {
    return drill_tally(drills_find(shell_drills(shell()), &start));
}

#define HOLD_UNTIL(buttons, condition)                                                             \
    for (int waited = 0; !(condition); waited++) {                                                 \
        assert_in_range(waited, 0, PATIENCE);                                                      \
        visit_hold(buttons, 1);                                                                    \
    }

static bool is_in(const char *scene) {
    return strcmp(app_status(visit.app).scene, scene) == 0;
}

static void enter(DrillStart start) {
    if (!visit.app)
        visit_start();
    attempt_enter(shell(), &start, NULL);
    visit_hold(0, 1);
    HOLD_UNTIL(0, is_in("play"));
}

static void press_command(Commands command) {
    events_clear(&visit.events);
    app_set_commands(visit.app, command);
    visit_hold(BUTTON_SHOOT, 1);
    app_set_commands(visit.app, 0);
}

static void quit_program(void) {
    app_destroy(visit.app);
    visit.app = NULL;
}

static const MemoryFile *saved_file(const char *name, int skipped) {
    for (int i = 0; i < visit.saves.count; i++)
        if (strstr(visit.saves.files[i]->path, name) && skipped-- == 0)
            return visit.saves.files[i];
    return NULL;
}

// The score that it ends on.
static uint32_t verify(const MemoryFile *file) {
    Replay replay;
    Verdict verdict;
    Error error;
    assert_non_null(file);
    assert_true(replay_read(&replay, buffer_bytes(&file->contents), &error));
    assert_true(replay.run.training);
    assert_true(replay_verify(&visit.archive, &replay, (VerifyObserver){0}, &verdict, &error));
    assert_true(verdict.in_sync);
    replay_free(&replay);
    return verdict.stages[STAGE_1].end.score;
}

TEST(a_retry_takes_one_frame_and_has_a_fresh_seed_unless_one_is_fixed) {
    DrillStart start = card();
    for (int fixed = 0; fixed < 2; fixed++) {
        enter(start);
        assert_true(world()->spell.active && world()->spell.card.id == BOSS_CARD);
        assert_int_equal(world()->stats.power, MAX_POWER);
        uint32_t frame = world()->game.frame;
        uint16_t seed = world()->rng.state;
        visit_hold(BUTTON_SHOOT, 70);
        press_command(COMMAND_RETRY);
        assert_int_equal(world()->game.frame, frame);
        assert_int_equal(world()->rng.state == seed, fixed);
        visit_hold(0, 1);
        assert_int_equal(world()->game.frame, frame + 1);
        // Neither a retry at once nor leaving is a failure.
        visit_command(COMMAND_RETRY, 1);
        visit_hold(0, 70);
        quit_program();
        visit_start();
        assert_int_equal(tally(start).attempts, 1);
        start_values_set(&start.values, START_SEED, 77);
    }
}

TEST(a_hit_under_an_aid_is_kept_with_its_place_and_is_no_capture) {
    DrillStart start = card();
    start_values_set(&start.values, START_INVINCIBLE, 1);
    enter(start);
    HOLD_UNTIL(0, world()->stats.hits);
    Vec2 place = world()->stats.last_hit;
    HOLD_UNTIL(BUTTON_SHOOT, !world()->spell.active);
    const DrillAttempt *attempt = drills_find(shell_drills(shell()), &start)->file.attempts;
    assert_true(attempt->finished && !attempt->captured);
    assert_int_equal(attempt->hits, world()->stats.hits);
    assert_int_equal(attempt->places[0][0], (int)place.x);

    uint32_t frame = world()->game.frame;
    visit_hold(BUTTON_SHOOT, 300);
    assert_int_equal(world()->game.frame, frame + 300);
    assert_int_equal(tally(start).attempts, 1);
}

TEST(a_hit_is_shown_and_then_retried_by_itself) {
    DrillStart start = card();
    start.retry = RETRY_ON_HIT;
    enter(start);
    uint32_t first = world()->game.frame;
    HOLD_UNTIL(0, world()->stats.hits);
    uint32_t frame = world()->game.frame;
    visit_hold(0, 20);
    assert_int_equal(world()->game.frame, frame);
    visit_photograph("attempt-hit");
    visit_hold(0, 10);
    assert_int_equal(world()->game.frame, first);
    assert_true(visit_reads("Captured 0 of 1"));
    assert_true(visit_reads("The Whole Marsh Bows"));
}

// From the card's last moments, which the stand-in has all but won.
static DrillStart easy_capture(void) {
    DrillStart start = card();
    start.frame = 6440;
    start_values_set(&start.values, START_SEED, 1);
    return start;
}

static void shoot_at_boss_until_counted(DrillStart start) {
    int attempts = tally(start).attempts;
    const Enemy *boss = &world()->enemies.slots[world()->enemies.bosses[0]];
    HOLD_UNTIL(BUTTON_SHOOT | BUTTON_FOCUS |
                   (boss->field_pos.x > world()->player.pos.x ? BUTTON_RIGHT : BUTTON_LEFT),
               tally(start).attempts > attempts);
}

TEST(captures_make_a_streak_and_a_rewound_attempt_is_none) {
    DrillStart start = easy_capture();
    start.retry = RETRY_AT_END;
    enter(start);
    for (int i = 0; i < 2; i++) {
        shoot_at_boss_until_counted(start);
        visit_photograph("attempt-captured");
        HOLD_UNTIL(0, world()->game.frame == start.frame);
    }
    assert_true(visit_reads("Captured 2 of 2, streak 2"));
    assert_true(tally(start).best_score > 100000);
    visit_hold(BUTTON_SHOOT, 5);
    visit_command(COMMAND_REWIND, 1);
    HOLD_UNTIL(BUTTON_SHOOT, !world()->spell.active);
    assert_true(world()->spell.captured);
    assert_int_equal(tally(start).captures, 2);
    assert_true(visit_reads("Not counted"));
}

TEST(the_automatic_bomb_saves_her_and_its_replay_plays) {
    DrillStart start = card();
    start.automatic_bomb = true;
    enter(start);
    HOLD_UNTIL(0, world()->stats.hits);
    visit_hold(0, 100);
    assert_int_equal(world()->stats.bombs_used, 1);
    assert_int_equal(world()->stats.deaths, 0);
    uint32_t score = world()->stats.score;
    press_command(COMMAND_SAVE_REPLAY);
    assert_int_equal(verify(saved_file("replay/th8_training", 0)), score);
}

TEST(speed_paces_the_game_and_loses_no_press) {
    DrillStart start = opening();
    start.speed_percent = FASTEST_PERCENT;
    enter(start);
    visit_hold(0, 40);
    assert_int_equal(world()->game.frame, 1 + 80);
    start.speed_percent = SLOWEST_PERCENT;
    enter(start);
    visit_hold(0, 40);
    assert_int_equal(world()->game.frame, 1 + 10);
    visit_hold(BUTTON_BOMB, 1);
    visit_hold(0, 3);
    assert_true(world()->player.bomb.active);
}

static uint32_t pixel_in_field(void) {
    app_draw(visit.app, &visit.list);
    screen_draw(&visit.list);
    return screen_pixel(300, 80);
}

TEST(the_menu_does_not_stay_painted_on_a_stage_that_has_not_begun) {
    enter(opening());
    uint32_t empty = pixel_in_field();
    visit_press(BUTTON_MENU);
    assert_int_not_equal(pixel_in_field(), empty);
    press_command(COMMAND_RETRY);
    assert_int_equal(pixel_in_field(), empty);
}

static bool music_started(void) {
    for (int i = 0; i < visit.events.music_count; i++)
        if (visit.events.music[i].action != MUSIC_RESUME)
            return true;
    return false;
}

TEST(dialogue_is_a_choice_and_music_can_carry_on_through_it) {
    DrillStart start = card();
    start.with_dialogue = true;
    for (int carries_on = 0; carries_on < 2; carries_on++) {
        start.music_carries_on = carries_on;
        enter(start);
        visit_hold(0, 1);
        press_command(COMMAND_RETRY);
        assert_int_equal(music_started(), !carries_on);
    }
    // The boss's first nonspell comes just before that card.
    visit_press(BUTTON_MENU);
    visit_press_times(BUTTON_DOWN, 5);
    visit_press(BUTTON_LEFT);
    assert_true(visit_reads("Boss, nonspell 1"));
    visit_press(BUTTON_MENU);
    assert_true(world()->dialogue.active);
    HOLD_UNTIL(BUTTON_SKIP, !world()->dialogue.active);
    visit_hold(0, 100);
    press_command(COMMAND_RETRY);
    assert_true(world()->dialogue.active);
    HOLD_UNTIL(BUTTON_SKIP, !world()->dialogue.active);
    assert_false(music_started());

    start = drills_last_started(shell_drills(shell()))->start;
    start.with_dialogue = false;
    enter(start);
    assert_false(world()->dialogue.active);
}

TEST(a_playlist_moves_on_across_stages_and_leaves_out_what_is_gone) {
    DrillStart starts[] = {easy_capture(), card(), opening()};
    starts[1].phase = 100;
    starts[2].stage = STAGE_2;
    starts[2].shot = SHOT_MARISA_ALICE;
    starts[2].retry = RETRY_ON_HIT;
    visit_start();
    attempt_enter_playlist(shell(), starts, 3, false);
    visit_hold(0, 4);
    visit_photograph("attempt-finding");
    HOLD_UNTIL(0, is_in("play"));
    shoot_at_boss_until_counted(starts[0]);
    HOLD_UNTIL(0, world()->game.stage == STAGE_2);
    assert_int_equal(world()->game.mode.shot, SHOT_MARISA_ALICE);
    Error notice;
    assert_true(app_take_notice(visit.app, &notice));
    assert_non_null(strstr(notice.message, "no such section"));
    HOLD_UNTIL(0, world()->game.stage == STAGE_1);
    assert_int_equal(tally(starts[0]).captures, 1);
    assert_int_equal(tally(starts[2]).attempts, 1);
}

TEST(replays_are_right_after_a_retry_and_after_rewinding_over_one) {
    enter(card());
    visit_hold(BUTTON_SHOOT | BUTTON_LEFT, 20);
    visit_hold(BUTTON_SHOOT, 100);
    uint32_t score = world()->stats.score;
    visit_command(COMMAND_RETRY, 1);
    visit_hold(BUTTON_RIGHT, 10);
    visit_command(COMMAND_SAVE_REPLAY, 1);
    assert_int_equal(verify(saved_file("replay/th8_training", 0)), score);

    visit_command(COMMAND_REWIND, 20);
    visit_hold(BUTTON_SHOOT, 200);
    score = world()->stats.score;
    press_command(COMMAND_SAVE_REPLAY);
    assert_int_equal(verify(saved_file("replay/th8_training", 1)), score);

    quit_program();
    visit_start();
    visit_choose(STRING_HELP_REPLAY);
    visit_hold(0, 60);
    assert_true(visit_reads("Train Training"));
    visit_photograph("attempt-replay-menu");
    visit_press_times(BUTTON_SHOOT, 3);
    visit_await("replay");
    assert_true(visit_reads("Training"));
    visit_photograph("attempt-theatre");
}

static void load_from_list(const char *label) {
    visit_start();
    attempt_enter_states(shell());
    visit_await("training");
    visit_photograph("attempt-states");
    visit_tap_label(label);
    HOLD_UNTIL(0, is_in("play"));
}

TEST(a_state_outlasts_the_program_and_a_restore) {
    enter(card());
    visit_hold(BUTTON_SHOOT | BUTTON_RIGHT, 100);
    press_command(COMMAND_SAVE_STATE);
    visit_hold(BUTTON_SHOOT, 199);
    Stats later = world()->stats;
    Rng rng = world()->rng;
    quit_program();

    // The other device has another state in that slot.
    MemoryStorage source;
    memory_storage_open(&source);
    memory_storage_put(&source, "replay/th8_state1.rpy",
                       buffer_bytes(&saved_file("th8_state1", 0)->contents));
    enter(opening());
    visit_hold(0, 20);
    press_command(COMMAND_SAVE_STATE);
    quit_program();
    Error error;
    assert_non_null(saved_file("bin/", 0));
    assert_true(saves_empty_bin(&visit.saves.storage, &error));
    FileSource files = memory_storage_source(&source);
    assert_int_equal(saves_merge(&visit.saves.storage, &files, MERGE_RESTORE).counts.added, 1);
    memory_storage_close(&source);

    load_from_list("5 Stage 1, Lunatic");
    visit_hold(0, 30);
    visit_hold(BUTTON_SHOOT, 200);
    assert_int_equal(world()->stats.score, later.score);
    assert_int_equal(world()->stats.graze, later.graze);
    assert_int_equal(world()->rng.state, rng.state);
}

static uint32_t frame_of_state(const char *name) {
    Replay replay;
    Error error;
    assert_non_null(saved_file(name, 0));
    assert_true(replay_read(&replay, buffer_bytes(&saved_file(name, 0)->contents), &error));
    uint32_t frame = replay.run.last_frame;
    replay_free(&replay);
    return frame;
}

TEST(the_state_that_was_last_saved_over_is_in_the_bin) {
    enter(opening());
    uint32_t replaced = 0;
    for (int saves = 0; saves < 4; saves++) {
        replaced = saves ? frame_of_state("replay/th8_state1") : 0;
        visit_hold(0, 20);
        press_command(COMMAND_SAVE_STATE);
    }
    assert_int_equal(frame_of_state("bin/"), replaced);
    assert_null(saved_file("bin/", 1));
}

TEST(a_state_of_another_game_is_refused_with_its_name) {
    enter(opening());
    visit_hold(0, 20);
    press_command(COMMAND_SAVE_STATE);
    quit_program();
    visit_drop_member("game.txt");
    visit_start();
    attempt_enter_states(shell());
    visit_await("training");
    visit_press(BUTTON_SHOOT);
    Error notice;
    assert_true(app_take_notice(visit.app, &notice));
    assert_non_null(strstr(notice.message, "th8_state1.rpy"));
    assert_true(visit_reads("Saved states"));
}

TEST(the_menu_works_by_finger_in_japanese) {
    visit.language = LANGUAGE_JAPANESE;
    visit.by_finger = true;
    enter(card());
    visit_hold(BUTTON_SHOOT, 120);
    visit_photograph("attempt-japanese");
    app_order(visit.app, ORDER_INTERRUPT, 0);
    uint32_t frame = world()->game.frame;
    visit_hold(0, 30);
    assert_int_equal(world()->game.frame, frame);
    visit_photograph("attempt-menu-japanese");
    visit_tap_label(string_in(STRING_MENU_STATES, visit.language));
    visit_tap(200, 120);
    assert_non_null(saved_file("th8_state1", 0));
    visit_photograph("attempt-states-japanese");
    visit_press(BUTTON_BOMB);
    visit_tap_label(string_in(STRING_MENU_AUTOMATIC_BOMB, visit.language));
    visit_tap_label(string_in(STRING_MENU_START_CHANGED, visit.language));
    assert_true(world()->game.frame < frame);
    assert_true(drills_last_started(shell_drills(shell()))->start.automatic_bomb);
}

TEST(whatever_is_pressed_every_saved_replay_is_in_sync) {
    static const Commands COMMANDS[] = {COMMAND_RETRY,      COMMAND_REWIND,      COMMAND_SAVE_STATE,
                                        COMMAND_LOAD_STATE, COMMAND_SAVE_REPLAY, COMMAND_REWIND};
    DrillStart start = easy_capture();
    start.speed_percent = 165;
    start.automatic_bomb = true;
    start_values_set(&start.values, START_LIVES, 0);
    start_values_set(&start.values, START_BOMBS, 1);
    enter(start);
    Rng hands = {.state = 5};
    for (int turn = 0; turn < 60; turn++) {
        visit_hold(rng_next16(&hands) >> 4 & (0xFF & ~BUTTON_MENU), rng_range16(&hands, 400));
        visit_command(COMMANDS[rng_next16(&hands) / 64 % COUNT_OF(COMMANDS)], 1 + turn);
    }
    int count = 0;
    while (saved_file("replay/", count))
        verify(saved_file("replay/", count++));
    assert_true(count > 5);
}

// The time that the program has run is all that may differ.
static Buffer saved_records(void) {
    visit_saved_score();
    visit.score.statistics.run_time = (Duration){0};
    Buffer file = {0};
    score_write(&visit.score, 1, 2, &file);
    return file;
}

TEST(training_leaves_records_and_ordinary_replays_as_they_were) {
    Buffer replay = visit_make_replay("OLD", NO_CARD, 0);
    memory_storage_put(&visit.saves, "replay/th8_01.rpy", buffer_bytes(&replay));
    visit_start();
    quit_program();
    Buffer before = saved_records();
    DrillStart start = easy_capture();
    enter(start);
    shoot_at_boss_until_counted(start);
    assert_int_equal(tally(start).captures, 1);
    visit_command(COMMAND_SAVE_STATE | COMMAND_SAVE_REPLAY, 1);
    start_values_set(&start.values, START_INVINCIBLE, 1);
    enter(start);
    visit_command(COMMAND_SHOW_INPUTS | COMMAND_SHOW_HITBOXES, 1);
    HOLD_UNTIL(waited % 2 ? BUTTON_SHOOT : 0, world()->game.stage == STAGE_2);
    visit_photograph("attempt-next-stage");
    visit_press(BUTTON_MENU);
    visit_photograph("attempt-menu");
    visit_press(BUTTON_QUIT);
    assert_false(is_in("play"));
    quit_program();

    Buffer after = saved_records();
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.data, before.data, before.size);
    assert_true(
        source_holds(&visit.saves.storage.files, "replay/th8_01.rpy", buffer_bytes(&replay)));
    buffer_free(&before);
    buffer_free(&after);
    buffer_free(&replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        VISIT_TEST(a_retry_takes_one_frame_and_has_a_fresh_seed_unless_one_is_fixed),
        VISIT_TEST(a_hit_under_an_aid_is_kept_with_its_place_and_is_no_capture),
        VISIT_TEST(a_hit_is_shown_and_then_retried_by_itself),
        VISIT_TEST(captures_make_a_streak_and_a_rewound_attempt_is_none),
        VISIT_TEST(the_automatic_bomb_saves_her_and_its_replay_plays),
        VISIT_TEST(speed_paces_the_game_and_loses_no_press),
        VISIT_TEST(the_menu_does_not_stay_painted_on_a_stage_that_has_not_begun),
        VISIT_TEST(dialogue_is_a_choice_and_music_can_carry_on_through_it),
        VISIT_TEST(a_playlist_moves_on_across_stages_and_leaves_out_what_is_gone),
        VISIT_TEST(replays_are_right_after_a_retry_and_after_rewinding_over_one),
        VISIT_TEST(a_state_outlasts_the_program_and_a_restore),
        VISIT_TEST(the_state_that_was_last_saved_over_is_in_the_bin),
        VISIT_TEST(a_state_of_another_game_is_refused_with_its_name),
        VISIT_TEST(the_menu_works_by_finger_in_japanese),
        VISIT_TEST(whatever_is_pressed_every_saved_replay_is_in_sync),
        VISIT_TEST(training_leaves_records_and_ordinary_replays_as_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
