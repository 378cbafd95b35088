#include "platform/sample_ring.h"
#include "platform/sound_feeder.h"
#include "support/test.h"

#include <pthread.h>
#include <sched.h>
#include <time.h>

enum { FRAMES = 300000, BURST = 100 };

static void *write_a_count(void *ring) {
    for (int frame = 0; frame < FRAMES;) {
        float samples[2] = {(float)frame, (float)-frame};
        if (sample_ring_write(ring, samples, 1))
            frame++;
        else
            sched_yield();
    }
    return NULL;
}

TEST(frames_cross_threads_in_order_while_the_counters_wrap) {
    static SampleRing ring = {.written = UINT32_MAX - 1000, .read = UINT32_MAX - 1000};
    pthread_t writer;
    pthread_create(&writer, NULL, write_a_count, &ring);
    for (int first = 0; first < FRAMES; first += BURST) {
        while (sample_ring_level(&ring) < BURST)
            sched_yield();
        float samples[BURST * 2];
        sample_ring_read(&ring, samples, BURST);
        for (int i = 0; i < BURST; i++) {
            assert_true(samples[i * 2] == (float)(first + i));
            assert_true(samples[i * 2 + 1] == -samples[i * 2]);
        }
    }
    pthread_join(writer, NULL);
    assert_int_equal(ring.underruns, 0);
}

TEST(a_short_ring_gives_silence_and_counts_it) {
    static SampleRing ring;
    sample_ring_write(&ring, (float[]){1, 2}, 1);
    float samples[4] = {9, 9, 9, 9};
    sample_ring_read(&ring, samples, 2);
    assert_memory_equal(samples, ((float[]){1, 2, 0, 0}), sizeof samples);
    assert_int_equal(ring.underruns, 1);
}

static bool no_members(void *context, const char *name, Buffer *out) {
    (void)context, (void)name, (void)out;
    return false;
}

TEST(the_feeder_refills_the_ring_and_stays_well_short_of_full) {
    static SampleRing ring;
    Audio *audio = audio_create(&(AudioSources){.load_member = no_members});
    SoundFeeder *feeder = sound_feeder_start(audio, &ring);
    for (int waits = 0; ring.read < 20000 && waits < 20000; waits++) {
        static float samples[1024 * 2];
        if (sample_ring_level(&ring) >= 1024)
            sample_ring_read(&ring, samples, 1024);
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
        assert_true(sample_ring_level(&ring) <= AUDIO_RATE / 20);
    }
    sound_feeder_stop(feeder);
    audio_destroy(audio);
    assert_true(ring.read >= 20000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_cross_threads_in_order_while_the_counters_wrap),
        cmocka_unit_test(a_short_ring_gives_silence_and_counts_it),
        cmocka_unit_test(the_feeder_refills_the_ring_and_stays_well_short_of_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
