#include "audio/fade.h"
#include "audio/rig.h"

#include <math.h>

static Rig *playing_rig(int read_delay) {
    Rig *rig = rig_create();
    rig->read_delay = read_delay;
    rig_start(rig, true);
    events_play_music(&rig->events, "bgm/song.mid");
    rig_run(rig, read_delay);
    return rig;
}

// Plays on from `frame` of the track, sample for sample, and gives the frame that comes next.
static uint32_t expect_track(Rig *rig, uint32_t frame, int steps) {
    for (int step = 0; step < steps; step++) {
        rig_step(rig);
        for (int i = 0; i < RIG_STEP_FRAMES; i++, frame++) {
            assert_same_float(rig->samples[i * 2], rig_track_sample(frame, 0));
            assert_same_float(rig->samples[i * 2 + 1], rig_track_sample(frame, 1));
        }
    }
    return frame;
}

static void expect_silence(Rig *rig, int steps) {
    for (int step = 0; step < steps; step++) {
        rig_step(rig);
        assert_true(peak_of(rig->samples, RIG_STEP_FRAMES) == 0);
    }
}

// At the end of the `step`th step of unbroken playing, counted from 1.
static long level_after(const Rig *rig, int step) {
    float full = rig_track_sample((uint32_t)step * RIG_STEP_FRAMES - 1, 0);
    return lroundf(2000 * log10f(rig->samples[RIG_STEP_FRAMES * 2 - 2] / full));
}

TEST(a_track_is_unbroken_across_chunks_and_loops_even_on_a_slow_disk) {
    for (int delay = 0; delay <= 12; delay += 12) {
        Rig *rig = playing_rig(delay);
        assert_true(expect_track(rig, 0, 900) > 4 * RIG_LOOP_END);
        assert_int_equal(audio_stats(rig->audio).music_waits, 0);
        rig_destroy(rig);
    }
}

TEST(a_track_can_start_past_the_end_of_its_loop) {
    Rig *rig = playing_rig(0);
    events_play_music_from(&rig->events, "bgm/song.mid", 5.0F);
    rig_step(rig);
    expect_track(rig, 5 * AUDIO_RATE + RIG_STEP_FRAMES, 10);
    rig_destroy(rig);
}

TEST(pausing_and_suspending_keep_the_place) {
    Rig *rig = playing_rig(0);
    uint32_t frame = expect_track(rig, 0, 10);
    events_control_music(&rig->events, MUSIC_PAUSE, 0);
    expect_silence(rig, 5);
    events_control_music(&rig->events, MUSIC_RESUME, 0);
    frame = expect_track(rig, frame, 10);
    audio_suspend(rig->audio, true);
    expect_silence(rig, 5);
    audio_suspend(rig->audio, false);
    expect_track(rig, frame, 10);
    rig_destroy(rig);
}

TEST(a_read_for_the_last_track_is_not_heard_in_the_next) {
    Rig *rig = playing_rig(5);
    expect_track(rig, 0, 2);
    assert_non_null(rig->pending);
    events_play_music(&rig->events, "bgm/song.mid");
    expect_silence(rig, 8);
    expect_track(rig, 0, 200);
    rig_destroy(rig);
}

TEST(unpausing_after_a_stop_brings_the_song_back_at_the_next_four_seconds) {
    Rig *rig = playing_rig(0);
    expect_track(rig, 0, 60);
    events_control_music(&rig->events, MUSIC_STOP, 0);
    expect_silence(rig, 5);
    events_control_music(&rig->events, MUSIC_RESUME, 0);
    expect_track(rig, 4 * AUDIO_RATE, 10);
    rig_destroy(rig);
}

TEST(a_fade_out_falls_evenly_for_its_whole_seconds_and_a_new_track_undoes_it) {
    Rig *rig = playing_rig(0);
    events_control_music(&rig->events, MUSIC_FADE_OUT, 2.9F);
    rig_run(rig, 61);
    assert_int_equal(level_after(rig, 61), -2500);
    rig_run(rig, 59);
    assert_int_equal(level_after(rig, 120), -4959);
    expect_silence(rig, 5);
    events_play_music(&rig->events, "bgm/song.mid");
    expect_track(rig, 0, 5);
    rig_destroy(rig);
}

TEST(fades_end_where_the_originals_do) {
    static const struct {
        FadeKind kind;
        float seconds;
        int level;
    } CASES[] = {
        {FADE_OUT, 4, -4980}, {FADE_IN, 2, -41}, {FADE_DIP, 1, -984}, {FADE_UNDIP, 1, -16}};
    for (int i = 0; i < 4; i++) {
        Fade fade = {0};
        fade_start(&fade, CASES[i].kind, CASES[i].seconds);
        for (int step = 1; step < 300; step++)
            assert_int_equal(fade_step(&fade), CASES[i].kind == FADE_OUT && step == 240);
        assert_int_equal(fade.level, CASES[i].level);
    }
}

TEST(the_volume_follows_a_square_curve_and_off_is_silent) {
    Rig *rig = playing_rig(0);
    rig_step(rig);
    rig->settings.music_volume = 50;
    rig_step(rig);
    assert_int_equal(level_after(rig, 2), -1250);
    rig->settings.music = AUDIO_MUSIC_OFF;
    events_play_music(&rig->events, "bgm/song.mid");
    expect_silence(rig, 5);
    rig_destroy(rig);
}

TEST(failed_reads_are_reported_and_tried_again) {
    Rig *rig = playing_rig(0);
    rig->reads_fail = true;
    expect_silence(rig, 29);
    assert_int_equal(audio_stats(rig->audio).music_read_failures, 1);
    Error notice;
    assert_true(audio_take_notice(rig->audio, &notice));
    rig->reads_fail = false;
    expect_silence(rig, 1);
    expect_track(rig, 0, 100);
    assert_false(audio_take_notice(rig->audio, &notice));
    rig_destroy(rig);
}

TEST(a_cut_off_file_loops_what_it_has_or_says_so) {
    Rig *rig = playing_rig(0);
    rig->music_file.size = RIG_TRACK_OFFSET + RIG_STEP_FRAMES * 4 * 10 + 1;
    expect_track(rig, 0, 10);
    expect_track(rig, 0, 10);

    rig->music_file.size = 1000;
    events_play_music(&rig->events, "bgm/song.mid");
    events_control_music(&rig->events, MUSIC_RESUME, 0);
    expect_silence(rig, 5);
    Error notice;
    assert_true(audio_take_notice(rig->audio, &notice));
    assert_non_null(strstr(notice.message, "thbgm.dat ends before song.wav"));
    rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_track_is_unbroken_across_chunks_and_loops_even_on_a_slow_disk),
        cmocka_unit_test(a_track_can_start_past_the_end_of_its_loop),
        cmocka_unit_test(pausing_and_suspending_keep_the_place),
        cmocka_unit_test(a_read_for_the_last_track_is_not_heard_in_the_next),
        cmocka_unit_test(unpausing_after_a_stop_brings_the_song_back_at_the_next_four_seconds),
        cmocka_unit_test(a_fade_out_falls_evenly_for_its_whole_seconds_and_a_new_track_undoes_it),
        cmocka_unit_test(fades_end_where_the_originals_do),
        cmocka_unit_test(the_volume_follows_a_square_curve_and_off_is_silent),
        cmocka_unit_test(failed_reads_are_reported_and_tried_again),
        cmocka_unit_test(a_cut_off_file_loops_what_it_has_or_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
