#include "audio/rig.h"
#include "audio/synth/synth.h"

#include <math.h>

enum { STEP_FRAMES = 44, MOST_STEPS = 3000, DRUMS = 9 };

static float samples[MOST_STEPS * STEP_FRAMES * 2];

// Gives the number of frames.
static int render(Synth *synth, int steps) {
    for (int step = 0; step < steps; step++)
        synth_render_step(synth, samples + step * STEP_FRAMES * 2, STEP_FRAMES);
    return steps * STEP_FRAMES;
}

static void reset_without_reverb(Synth *synth) {
    synth_reset(synth);
    render(synth, 40);
    synth_message(synth, 0xB0, 91, 0);
    synth_message(synth, 0xB0 + DRUMS, 91, 0);
}

static void play(Synth *synth, int program, int key) {
    reset_without_reverb(synth);
    synth_message(synth, 0xC0, (uint8_t)program, 0);
    synth_message(synth, 0x90, (uint8_t)key, 100);
}

// The strongest frequency within a semitone of `hertz`, in cents from it.
static int cents_off(int frames, float hertz) {
    int best = 0;
    float strongest = 0;
    for (int cents = -100; cents <= 100; cents += 5) {
        float amplitude = amplitude_at(samples, frames, hertz * exp2f((float)cents / 1200));
        best = amplitude > strongest ? cents : best;
        strongest = fmaxf(amplitude, strongest);
    }
    return best;
}

static float loudest_tenth_of_a_second(int frames) {
    float loudest = -200;
    for (int start = 0; start + 4400 <= frames; start += 2200)
        loudest = fmaxf(loudest, decibels_of(samples + start * 2, 4400));
    return loudest;
}

TEST(every_program_is_about_as_loud_as_the_rest_and_ends_when_released) {
    Synth *synth = synth_create();
    for (int program = 0; program < 128; program++) {
        play(synth, program, 60);
        float decibels = loudest_tenth_of_a_second(render(synth, program == 119 ? 1400 : 700));
        if (decibels < -29 || decibels > -20)
            fail_msg("program %d is at %.1f dB", program, (double)decibels);
        synth_message(synth, 0x80, 60, 0);
        for (int steps = 0; synth_voice_count(synth); steps += 100) {
            assert_true(steps < 7000);
            render(synth, 100);
        }
    }
    synth_destroy(synth);
}

TEST(every_pitched_program_is_in_tune) {
    Synth *synth = synth_create();
    for (int program = 0; program < 112; program++) {
        play(synth, program, 69);
        // Long enough to average out the beating of detuned oscillators.
        int cents = cents_off(render(synth, 800), 440);
        if (cents < -10 || cents > 10)
            fail_msg("program %d is %d cents off", program, cents);
    }
    synth_destroy(synth);
}

TEST(the_families_differ_in_their_spectra_or_envelopes) {
    static const int PROGRAMS[] = {0, 6, 11, 16, 24, 30, 45, 48, 56, 68, 71, 73, 81};
    enum { COUNT = sizeof PROGRAMS / sizeof *PROGRAMS, HARMONICS = 6 };
    float traits[COUNT][HARMONICS + 1];
    Synth *synth = synth_create();
    for (int i = 0; i < COUNT; i++) {
        play(synth, PROGRAMS[i], 57);
        int frames = render(synth, 150);
        for (int harmonic = 0; harmonic < HARMONICS; harmonic++) {
            float amplitude = amplitude_at(samples, frames, 220.0F * (float)(harmonic + 1));
            traits[i][harmonic] = 20 * log10f(amplitude + 1e-4F);
        }
        render(synth, 700);
        traits[i][HARMONICS] = decibels_of(samples, render(synth, 100));
        for (int other = 0; other < i; other++) {
            float widest = 0;
            for (int trait = 0; trait <= HARMONICS; trait++)
                widest = fmaxf(widest, fabsf(traits[i][trait] - traits[other][trait]));
            if (widest < 4)
                fail_msg("programs %d and %d sound alike", PROGRAMS[other], PROGRAMS[i]);
        }
    }
    synth_destroy(synth);
}

TEST(a_high_sawtooth_does_not_alias) {
    Synth *synth = synth_create();
    play(synth, 81, 105);
    int frames = render(synth, 150);
    float fundamental = amplitude_at(samples, frames, 3520);
    for (int harmonic = 9; harmonic <= 12; harmonic++) {
        float folded = (float)(AUDIO_RATE - 3520 * harmonic);
        assert_true(amplitude_at(samples, frames, folded) < fundamental / 1000);
    }
    synth_destroy(synth);
}

TEST(every_drum_sounds_and_dies_away_by_itself) {
    Synth *synth = synth_create();
    for (uint8_t key = 27; key <= 87; key++) {
        reset_without_reverb(synth);
        synth_message(synth, 0x90 + DRUMS, key, 100);
        float peak = peak_of(samples, render(synth, 200));
        if (peak < 0.04F || peak > 0.6F)
            fail_msg("drum %d peaks at %.2f", key, (double)peak);
        for (int steps = 0; synth_voice_count(synth); steps += 100) {
            assert_true(steps < 5000);
            render(synth, 100);
        }
    }
    synth_message(synth, 0x90 + DRUMS, 46, 100);
    synth_message(synth, 0x90 + DRUMS, 42, 100);
    render(synth, 40);
    assert_int_equal(synth_voice_count(synth), 1); // the closed hi-hat has stopped the open one
    synth_destroy(synth);
}

TEST(the_bend_range_is_a_registered_parameter_and_no_other) {
    static const uint8_t CONTROLS[][2] = {{101, 0}, {100, 0}, {6, 12}, {99, 1}, {98, 8}, {6, 3}};
    Synth *synth = synth_create();
    play(synth, 71, 69);
    for (int i = 0; i < 6; i++)
        synth_message(synth, 0xB0, CONTROLS[i][0], CONTROLS[i][1]);
    synth_message(synth, 0xE0, 0, 0);
    assert_int_equal(cents_off(render(synth, 200), 220), 0);
    synth_destroy(synth);
}

TEST(volume_pan_pedal_and_reverb_do_their_jobs) {
    Synth *synth = synth_create();
    play(synth, 71, 69);
    synth_message(synth, 0xB0, 64, 127);
    synth_message(synth, 0x80, 69, 0);
    render(synth, 500);
    float full = decibels_of(samples, render(synth, 100));
    synth_message(synth, 0xB0, 7, 50);
    synth_message(synth, 0xB0, 10, 127);
    render(synth, 1);
    int frames = render(synth, 100);
    assert_float_equal(decibels_of(samples, frames), full - 12, 0.3F);
    assert_true(amplitude_at(samples, frames, 440) < 1e-5F);

    synth_message(synth, 0xB0, 91, 127);
    synth_message(synth, 0xB0, 64, 0);
    render(synth, 500);
    assert_int_equal(synth_voice_count(synth), 0);
    float tail = decibels_of(samples, render(synth, 200));
    assert_true(tail > -75);
    render(synth, 800);
    assert_float_equal(decibels_of(samples, render(synth, 200)), tail - 29, 8);
    synth_destroy(synth);
}

TEST(a_gs_message_makes_a_second_drum_part_until_a_reset) {
    static const uint8_t DRUMS_ON_1[] = {0x41, 0x10, 0x42, 0x12, 0x40, 0x11, 0x15, 2, 0x18, 0xF7};
    static const uint8_t RESET[] = {0x41, 0x10, 0x42, 0x12, 0, 0, 0x7F, 0, 1, 0xF7};
    Synth *synth = synth_create();
    synth_system_exclusive(synth, DRUMS_ON_1, sizeof DRUMS_ON_1);
    synth_message(synth, 0x90, 100, 100); // no drum has this key
    assert_int_equal(synth_voice_count(synth), 0);
    synth_system_exclusive(synth, RESET, sizeof RESET);
    synth_message(synth, 0x90, 100, 100);
    assert_int_equal(synth_voice_count(synth), 1);
    synth_destroy(synth);
}

TEST(a_flood_of_loud_notes_never_clips) {
    Synth *synth = synth_create();
    for (int note = 0; note < 512; note++) {
        uint8_t channel = note % 16;
        synth_message(synth, 0xB0 + channel, 7, 127);
        synth_message(synth, 0xC0 + channel, (uint8_t)(note * 5), 0);
        synth_message(synth, 0x90 + channel, (uint8_t)(note * 37), 127);
        assert_true(peak_of(samples, render(synth, 2)) < 0.81F);
    }
    assert_true(decibels_of(samples, render(synth, 50)) > -20);
    assert_in_range(synth_voice_count(synth), 55, 64);
    synth_destroy(synth);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_program_is_about_as_loud_as_the_rest_and_ends_when_released),
        cmocka_unit_test(every_pitched_program_is_in_tune),
        cmocka_unit_test(the_families_differ_in_their_spectra_or_envelopes),
        cmocka_unit_test(a_high_sawtooth_does_not_alias),
        cmocka_unit_test(every_drum_sounds_and_dies_away_by_itself),
        cmocka_unit_test(the_bend_range_is_a_registered_parameter_and_no_other),
        cmocka_unit_test(volume_pan_pedal_and_reverb_do_their_jobs),
        cmocka_unit_test(a_gs_message_makes_a_second_drum_part_until_a_reset),
        cmocka_unit_test(a_flood_of_loud_notes_never_clips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
