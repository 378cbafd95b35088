#include "platform/sample_ring.h"

#include <string.h>

static size_t slot_of(uint32_t counter, size_t frame) {
    return (counter + frame) % SAMPLE_RING_FRAMES * 2;
}

size_t sample_ring_level(const SampleRing *ring) {
    uint32_t read = atomic_load(&ring->read);
    return (uint32_t)(atomic_load(&ring->written) - read);
}

size_t sample_ring_write(SampleRing *ring, const float *samples, size_t frames) {
    size_t room = SAMPLE_RING_FRAMES - sample_ring_level(ring);
    size_t count = frames < room ? frames : room;
    uint32_t written = atomic_load(&ring->written);
    for (size_t i = 0; i < count; i++)
        memcpy(&ring->samples[slot_of(written, i)], &samples[i * 2], 2 * sizeof(float));
    atomic_store(&ring->written, written + (uint32_t)count);
    return count;
}

void sample_ring_read(SampleRing *ring, float *samples, size_t frames) {
    size_t level = sample_ring_level(ring);
    size_t count = frames < level ? frames : level;
    uint32_t read = atomic_load(&ring->read);
    for (size_t i = 0; i < count; i++)
        memcpy(&samples[i * 2], &ring->samples[slot_of(read, i)], 2 * sizeof(float));
    atomic_store(&ring->read, read + (uint32_t)count);
    if (count < frames) {
        memset(&samples[count * 2], 0, (frames - count) * 2 * sizeof(float));
        atomic_fetch_add(&ring->underruns, 1);
    }
}
