// A live game, recorded and played back.
#include "support/game.h"

#include "checks/verify.h"

// Wanders and shoots, bombs now and then, and pauses once in a while.
static Buttons restless_keys(Rng *rng, uint32_t step, Buttons held) {
    if (step % 1500 == 700 || step % 1500 == 720)
        return BUTTON_MENU;
    if (step % 9)
        return held & (Buttons)~BUTTON_MENU;
    Buttons keys =
        rng_next16(rng) & (BUTTON_FOCUS | BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT);
    return keys | (step % 90 ? BUTTON_SHOOT : 0) | (step % 999 ? 0 : BUTTON_BOMB);
}

static void play_to_the_end(TestGame *game) {
    Rng rng = {.state = 7};
    Buttons keys = 0;
    Error error;
    for (uint32_t step = 0;; step++) {
        assert_in_range(step, 0, 100000);
        // Of the continue menu's answers, "no" is selected.
        keys = game->world->game.game_over ? (Buttons)(step & BUTTON_SHOOT)
                                           : restless_keys(&rng, step, keys);
        test_game_play(game, keys, 1);
        if (game->world->game.outcome == OUTCOME_PLAYING)
            continue;
        if (!run_goes_on(game->run))
            return;
        assert_true(run_go_on(game->run, &game->events, &error));
    }
}

TEST(a_recorded_game_plays_back_to_the_same_scores) {
    GameMode mode = test_mode(SHOT_YOUMU_YUYUKO);
    mode.difficulty = DIFFICULTY_EASY;
    mode.starting_lives = 6;
    TestGame *game = test_game_start("83-stage-final-a", mode, STAGE_1);
    play_to_the_end(game);
    assert_true(game->world->game.stage > STAGE_2);
    assert_true(game->world->stats.pauses > 2);
    assert_true(recording_can_be_saved(game->world));

    Buffer file = {0};
    ReplayLabel label = {
        .name = "TESTER", .time = "2026/03/04 05:06:07", .config = config_default()};
    recording_write(&game->run->recording, game->world, &label, &file);
    Replay replay;
    Error error;
    assert_true(replay_read(&replay, buffer_bytes(&file), &error));
    assert_string_equal(replay.info.date, "03/04");
    assert_int_equal(replay.info.score, game->world->stats.score);

    static Verdict verdict;
    assert_true(replay_verify(&game->archive, &replay, (VerifyObserver){0}, &verdict, &error));
    assert_true(verdict.in_sync);

    // From its second stage, too.
    Run *run = run_start_replay(&game->archive, &replay, &(GameSetup){.start.stage = STAGE_2},
                                (Outputs){&game->events, NULL}, &error);
    assert_int_equal(run->world.stats.score, replay.stages[STAGE_1].record.end_score);
    assert_int_equal(run_steps_due(run, PLAYBACK_FAST, 0), 5);
    assert_int_equal(run_steps_due(run, PLAYBACK_WITH_SLOWDOWN, 0), 1);
    while (run_advance(run, &game->events, &error))
        continue;
    assert_int_equal(run->world.stats.score, replay.info.score);

    run_destroy(run);
    replay_free(&replay);
    buffer_free(&file);
    test_game_end(game);
}

static void assert_files(int shot, int card, StageId stage, const char *ecl, const char *face,
                         const char *msg) {
    StageFiles files;
    stage_files_name(&files, &(GameMode){.shot = (ShotType)shot, .practice_card = card}, stage);
    assert_string_equal(files.ecl, ecl);
    assert_string_equal(files.anm[ANM_FACE_ENEMY], face);
    assert_string_equal(files.msg, msg);
    assert_true(card == NO_CARD || card_stage(card) == stage);
}

TEST(stages_name_their_files) {
    assert_files(SHOT_ALICE, NO_CARD, STAGE_4A, "ecldata4a.ecl", "face_st04a.anm", "msg4ab.dat");
    assert_files(SHOT_ALICE, NO_CARD, STAGE_4B, "ecldata4b.ecl", "face_st04b.anm", "msg4dm.dat");
    assert_files(SHOT_YOUMU, NO_CARD, STAGE_EXTRA, "ecldata8.ecl", "face_st08m.anm", "msg8d.dat");
    assert_files(0, 100, STAGE_5, "ecldata5sp.ecl", "face_st05sp.anm", "");
    assert_files(0, 119, STAGE_6A, "ecldata6sp.ecl", "face_st06sp.anm", "");
    assert_files(0, 150, STAGE_6B, "ecldata7sp.ecl", "face_st06sp.anm", "");
    assert_files(0, 151, STAGE_6B, "ecldata7sp.ecl", "face_st07sp.anm", "");
    assert_files(0, 212, STAGE_5, "ecldata5sp.ecl", "face_st05msp.anm", "");
    assert_files(0, 213, STAGE_EXTRA, "ecldata8sp.ecl", "face_st08msp.anm", "");
    assert_files(0, 215, STAGE_4B, "ecldata4bsp.ecl", "face_st04bsp.anm", "");
    assert_files(0, 219, STAGE_4A, "ecldata_rm.ecl", "face_rssp.anm", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recorded_game_plays_back_to_the_same_scores),
        cmocka_unit_test(stages_name_their_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
