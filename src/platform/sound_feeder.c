#include "platform/sound_feeder.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

enum {
    BLOCK_FRAMES = 128,
    // What waits in the ring is heard late, so it starts at 46 ms and grows only on a machine
    // that shows it needs more.
    FIRST_TARGET_FRAMES = 2048,
    TARGET_GROWTH_FRAMES = 512,
    LAST_TARGET_FRAMES = 6144,
    NAP_NANOSECONDS = 4000000,
};

struct SoundFeeder {
    Audio *audio;
    SampleRing *ring;
    pthread_t thread;
    atomic_bool stopping;
};

static void fill_to(SoundFeeder *feeder, size_t target) {
    while (sample_ring_level(feeder->ring) < target && !atomic_load(&feeder->stopping)) {
        float block[BLOCK_FRAMES * AUDIO_CHANNELS];
        audio_render(feeder->audio, block, BLOCK_FRAMES);
        sample_ring_write(feeder->ring, block, BLOCK_FRAMES);
    }
}

static void *feed(void *argument) {
    SoundFeeder *feeder = argument;
    size_t target = FIRST_TARGET_FRAMES;
    while (!atomic_load(&feeder->stopping)) {
        fill_to(feeder, target);
        uint32_t underruns = atomic_load(&feeder->ring->underruns);
        nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
        if (atomic_load(&feeder->ring->underruns) != underruns && target < LAST_TARGET_FRAMES)
            target += TARGET_GROWTH_FRAMES;
    }
    return NULL;
}

SoundFeeder *sound_feeder_start(Audio *audio, SampleRing *ring) {
    SoundFeeder *feeder = memory_allocate(1, sizeof *feeder);
    feeder->audio = audio;
    feeder->ring = ring;
    if (pthread_create(&feeder->thread, NULL, feed, feeder) != 0) {
        free(feeder);
        return NULL;
    }
    return feeder;
}

void sound_feeder_stop(SoundFeeder *feeder) {
    if (feeder) {
        atomic_store(&feeder->stopping, true);
        pthread_join(feeder->thread, NULL);
        free(feeder);
    }
}
