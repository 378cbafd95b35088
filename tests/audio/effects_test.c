#include "audio/rig.h"
#include "audio/wav.h"

#include <math.h>

// In hundredths of a decibel below the rig's effect, and so comparable with the original's table.
static long level_of(const Rig *rig, int channel) {
    return lroundf(2000 * log10f(rig->samples[20 + channel] / 0.5F));
}

static Rig *started_rig(void) {
    Rig *rig = rig_create();
    rig_start(rig, false);
    return rig;
}

static void play_at(Rig *rig, int sound, float x) {
    events_add_sound(&rig->events, (SoundEvent){(uint8_t)sound, true, x});
}

TEST(the_volume_follows_the_table_and_a_cubic_curve) {
    static const int CASES[][3] = {{0, 100, -1900}, {42, 100, 0}, {0, 80, -1925}, {4, 50, -1588}};
    Rig *rig = started_rig();
    for (int i = 0; i < 4; i++) {
        rig->settings.effects_volume = CASES[i][1];
        events_play_sound(&rig->events, CASES[i][0]);
        rig_step(rig);
        assert_int_equal(level_of(rig, 0), CASES[i][2]);
        assert_int_equal(level_of(rig, 1), CASES[i][2]);
        rig_run(rig, 6);
    }
    rig_destroy(rig);
}

TEST(sounds_can_be_turned_off_or_right_down) {
    Rig *rig = started_rig();
    for (int on = 0; on < 2; on++) {
        rig->settings.effects_on = on;
        rig->settings.effects_volume = on ? 0 : 100;
        events_play_sound(&rig->events, 42);
        rig_step(rig);
        assert_true(peak_of(rig->samples, RIG_STEP_FRAMES) == 0);
    }
    rig_destroy(rig);
}

TEST(a_sound_plays_once_a_step_at_the_average_place) {
    Rig *rig = started_rig();
    play_at(rig, 42, 384);
    events_play_sound(&rig->events, 42);
    rig_step(rig);
    assert_int_equal(level_of(rig, 0), -500);
    assert_int_equal(level_of(rig, 1), 0);

    for (int i = 0; i < 200; i++)
        play_at(rig, 42, i < 128 ? 0 : 384);
    rig_step(rig);
    assert_int_equal(level_of(rig, 0), 0);
    assert_int_equal(level_of(rig, 1), -1000);
    rig_destroy(rig);
}

TEST(the_thirteenth_different_sound_is_dropped) {
    Rig *rig = started_rig();
    for (int sound = 0; sound < 12; sound++)
        play_at(rig, sound, 1e30F);
    events_play_sound(&rig->events, 42);
    rig_step(rig);
    assert_true(rig->samples[20] == 0);
    assert_true(rig->samples[21] > 0.5F);
    assert_true(peak_of(rig->samples, RIG_STEP_FRAMES) <= 1);
    rig_destroy(rig);
}

TEST(a_sound_keeps_its_length_and_starts_over_when_asked_again) {
    Rig *rig = started_rig();
    events_play_sound(&rig->events, 42);
    rig_run(rig, 4);
    play_at(rig, 42, NAN);
    events_play_sound(&rig->events, 200);
    rig_run(rig, 6);
    assert_int_equal(level_of(rig, 0), 0);
    rig_step(rig);
    assert_true(peak_of(rig->samples, RIG_STEP_FRAMES) == 0);
    rig_destroy(rig);
}

TEST(a_damaged_sound_is_silent_and_named) {
    Rig *rig = rig_create();
    rig->effect.size = 30;
    rig_start(rig, false);
    events_play_sound(&rig->events, 0);
    rig_step(rig);
    assert_true(peak_of(rig->samples, RIG_STEP_FRAMES) == 0);
    Error notice;
    assert_true(audio_take_notice(rig->audio, &notice));
    assert_non_null(strstr(notice.message, "se_plst00.wav"));
    assert_false(audio_take_notice(rig->audio, &notice));
    rig_destroy(rig);
}

TEST(a_wave_file_gives_what_it_holds_however_it_is_cut) {
    static const int16_t SAMPLES[] = {16384, -32768, 0, 8192};
    Buffer file = wav_of((Bytes){(const uint8_t *)SAMPLES, sizeof SAMPLES}, 2, 44100, 16);
    Wav wav;
    Error error;
    assert_true(wav_read(buffer_bytes(&file), &wav, &error));
    assert_true(wav_sample(&wav, 0, 0) == 0.5F && wav_sample(&wav, 0, 1) == -1);
    assert_true(wav_sample(&wav, 1, 1) == 0.25F && wav_sample(&wav, 2, 0) == 0);
    size_t header_size = file.size - sizeof SAMPLES;
    for (size_t size = 0; size < file.size; size++) {
        wav_read((Bytes){file.data, size}, &wav, &error);
        assert_int_equal(wav.frames, size < header_size ? 0 : (size - header_size) / 4);
    }
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_volume_follows_the_table_and_a_cubic_curve),
        cmocka_unit_test(sounds_can_be_turned_off_or_right_down),
        cmocka_unit_test(a_sound_plays_once_a_step_at_the_average_place),
        cmocka_unit_test(the_thirteenth_different_sound_is_dropped),
        cmocka_unit_test(a_sound_keeps_its_length_and_starts_over_when_asked_again),
        cmocka_unit_test(a_damaged_sound_is_silent_and_named),
        cmocka_unit_test(a_wave_file_gives_what_it_holds_however_it_is_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
