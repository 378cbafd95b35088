#include <stdio.h>

#include "run/run.h"
#include "saves/drill_store.h"
#include "scenes/title/visit.h"
#include "scenes/training/training.h"

#define HERON "No Fish Sees It"
enum { HERON_LUNATIC = 9 };

static Profile profile;

static void await_sections(void) {
    for (int i = 0; visit_reads_string(STRING_TRAINING_FINDING); i++) {
        assert_in_range(i, 0, 1000);
        visit_hold(0, 10);
    }
}

static void open_training(void) {
    visit_start();
    visit_tap_label(string_in(STRING_TRAINING, visit.language));
    visit_await("training");
    await_sections();
}

static void tap_string(StringId id) {
    visit_tap_label(string_in(id, visit.language));
}

static Drills stored_drills(void) {
    Drills drills;
    profile.storage = &visit.saves.storage;
    assert_int_equal(drills_load(&drills, &profile), 0);
    return drills;
}

static DrillStart heron(void) {
    DrillStart start = usual_start();
    start.kind = SECTION_CARD;
    start.phase = HERON_LUNATIC;
    return start;
}

// Ninety attempts that get better, with hits near the foot of the field.
static void store_a_history(void) {
    Drills drills = stored_drills();
    DrillStart start = heron();
    Rng rng = {.state = 7};
    Error error;
    for (int i = 0; i < 90; i++) {
        bool captured = i >= 87 || (i != 86 && i * 37 % 100 < i);
        Vec2 hit = {90.0F + (float)(rng_next16(&rng) % 200),
                    330.0F + (float)(rng_next16(&rng) % 100)};
        Attempt attempt = {true, captured, .hits = !captured, .score = 1234500 + (uint32_t)i};
        assert_true(drills_note_attempt(&drills, &start, &attempt, &hit, !captured, &error));
    }
    assert_true(drills_note_start(&drills, &start, &error));
    drills_free(&drills);
}

static void expect_attempt_at_heron(void) {
    for (int i = 0; !app_game(visit.app); i++) {
        assert_in_range(i, 0, 10000);
        visit_hold(0, 1);
    }
    visit_hold(0, 30);
    const World *world = &app_game(visit.app)->world;
    assert_int_equal(world->game.mode.difficulty, DIFFICULTY_LUNATIC);
    assert_int_equal(boss_phase_of(world), HERON_LUNATIC);
}

static void restart(Opening opening) {
    app_destroy(visit.app);
    Error error;
    AppOptions options = {
        .archive = &visit.archive, .storage = &visit.saves.storage, .opening = opening};
    visit.app = app_create(&options, &error);
    assert_non_null(visit.app);
}

TEST(the_title_reaches_training_by_keys_and_comes_back) {
    visit_start();
    visit_photograph("title");
    visit_press(BUTTON_LEFT);
    visit_photograph("title-lit");
    visit_press(BUTTON_DOWN);
    assert_true(visit_reads_string(STRING_HELP_START));
    visit_press(BUTTON_RIGHT);
    visit_press(BUTTON_SHOOT);
    visit_await("training");
    await_sections();
    assert_true(visit_reads("Reedwater") && visit_reads("Wren & Umber"));
    visit_photograph("sections-new");
    visit_press(BUTTON_RIGHT);
    await_sections();
    assert_true(visit_reads("Mothwood"));
    visit_press(BUTTON_BOMB);
    visit_await("title");
}

TEST(a_new_player_is_in_a_lunatic_card_in_three_choices_and_back_in_it_with_one) {
    restart(OPENING_TRAINING);
    await_sections();
    visit.by_finger = true;
    visit_drag((Vec2){200, 420}, (Vec2){200, 180});
    visit_tap_label(HERON);
    visit_tap_label("Start");
    expect_attempt_at_heron();

    restart(OPENING_LAST_DRILL);
    expect_attempt_at_heron();
    visit_hold(BUTTON_SHOOT, 900);
    restart(OPENING_TRAINING);
    static Score untouched;
    score_init(&untouched);
    const Score *saved = visit_saved_score();
    assert_memory_equal(saved->cards, untouched.cards, sizeof saved->cards);
    assert_memory_equal(saved->rankings, untouched.rankings, sizeof saved->rankings);
    assert_memory_equal(saved->practice, untouched.practice, sizeof saved->practice);
    assert_int_equal(saved->statistics.total.plays + saved->statistics.total.practices, 0);
}

TEST(values_and_aids_that_are_chosen_hold_in_the_attempt) {
    store_a_history();
    open_training();
    visit_press(BUTTON_SHOOT);
    tap_string(STRING_TRAINING_FROM);
    visit_type("90");
    visit_photograph("number");
    visit_press(BUTTON_ENTER);
    assert_true(visit_reads("90 (1.5 s)"));
    tap_string(STRING_TRAINING_TAB_AIDS);
    tap_string(STRING_TRAINING_INVINCIBLE);
    visit_photograph("aids");
    tap_string(STRING_TRAINING_TAB_VALUES);
    visit_press(BUTTON_DOWN);
    visit_press_times(BUTTON_LEFT, 3);
    tap_string(STRING_TRAINING_GAUGE);
    visit_type("-400");
    visit_press(BUTTON_ENTER);
    assert_true(visit_reads("-100%"));
    tap_string(STRING_TRAINING_POWER);
    visit_type("\b\b\b");
    visit_press(BUTTON_ENTER);
    visit_press_times(BUTTON_RIGHT, 4);
    visit_photograph("values");
    visit_tap(200, 78);
    expect_attempt_at_heron();
    const World *world = &app_game(visit.app)->world;
    assert_int_equal(world->stats.lives, 5);
    assert_int_equal(world->start_values.numbers[START_POWER], 3);
    assert_int_equal(world->start_values.numbers[START_GAUGE], -10000);
    assert_true(world->start_values.numbers[START_INVINCIBLE]);
}

TEST(a_drill_is_named_listed_and_deleted_only_after_a_yes) {
    store_a_history();
    open_training();
    assert_true(visit_reads("12345890"));
    visit_photograph("sections");
    visit_press(BUTTON_SHOOT);
    tap_string(STRING_TRAINING_KEEP);
    assert_true(app_takes_text(visit.app));
    visit_type("100% 鷺 %s");
    visit_tap(40, 165);
    visit_photograph("name");
    tap_string(STRING_UI_DONE);
    visit_photograph("start");
    tap_string(STRING_UI_BACK);
    tap_string(STRING_TRAINING_DRILLS);
    visit_press_times(BUTTON_DOWN, 2);
    visit_photograph("drills");
    visit_tap_label("100% 鷺 %sA");
    tap_string(STRING_TRAINING_DELETE);
    visit_photograph("question");
    visit_press(BUTTON_SHOOT);
    Drills drills = stored_drills();
    assert_int_equal(drills.count, 1);
    assert_string_equal(drills.list[0].file.name, "100% 鷺 %sA");
    SaveName binned = {0};
    (void)snprintf(binned.text, sizeof binned.text, "bin/1-%.40s",
                   name_in_path(drill_store_path(drills.list[0].file.id).text));
    drills_free(&drills);

    tap_string(STRING_TRAINING_DELETE);
    visit_press(BUTTON_LEFT);
    visit_press(BUTTON_SHOOT);
    assert_int_equal(stored_drills().count, 0);
    assert_non_null(memory_storage_find(&visit.saves, binned.text));
    assert_true(visit_reads_string(STRING_TRAINING_NO_ATTEMPTS));
}

TEST(unmet_names_are_hidden_only_on_request_and_that_is_remembered) {
    store_a_history();
    open_training();
    assert_true(visit_reads("Whole Marsh"));
    tap_string(STRING_TRAINING_OPTIONS);
    tap_string(STRING_TRAINING_HIDE);
    restart(OPENING_TRAINING);
    await_sections();
    visit_press_times(BUTTON_UP, 2);
    visit_photograph("hidden");
    assert_false(visit_reads("Whole Marsh"));
    assert_true(visit_reads(HERON));
}

TEST(the_weakest_are_played_in_japanese_too) {
    visit.language = LANGUAGE_JAPANESE;
    visit.score.cards[HERON_LUNATIC].story.attempts[SHOT_REIMU_YUKARI] = 9;
    visit.score.cards[20].story.attempts[SHOT_REIMU_YUKARI] = 4;
    visit.score.cards[20].story.captures[SHOT_REIMU_YUKARI] = 3;
    open_training();
    visit_photograph("sections-ja");
    tap_string(STRING_TRAINING_WEAKEST);
    assert_true(visit_reads("0/9") && visit_reads("3/4"));
    visit_photograph("weakest-ja");
    tap_string(STRING_TRAINING_PLAY_WEAKEST);
    expect_attempt_at_heron();
}

TEST(a_stage_that_cannot_be_loaded_says_why) {
    visit_drop_member("ecldata1.ecl");
    open_training();
    assert_true(visit_reads_string(STRING_TRAINING_NO_STAGE) && visit_reads("ecldata1.ecl"));
    visit_press(BUTTON_RIGHT);
    await_sections();
    assert_true(visit_reads("Stage, part 1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        VISIT_TEST(the_title_reaches_training_by_keys_and_comes_back),
        VISIT_TEST(a_new_player_is_in_a_lunatic_card_in_three_choices_and_back_in_it_with_one),
        VISIT_TEST(values_and_aids_that_are_chosen_hold_in_the_attempt),
        VISIT_TEST(a_drill_is_named_listed_and_deleted_only_after_a_yes),
        VISIT_TEST(unmet_names_are_hidden_only_on_request_and_that_is_remembered),
        VISIT_TEST(the_weakest_are_played_in_japanese_too),
        VISIT_TEST(a_stage_that_cannot_be_loaded_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
