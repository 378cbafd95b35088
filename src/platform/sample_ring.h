// A lock-free ring of stereo samples between one writing and one reading thread. The browser's
// AudioWorklet reads it straight from Wasm memory, so the layout is part of the interface: four
// 32-bit words, then the samples.
#pragma once

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

enum { SAMPLE_RING_FRAMES = 8192 }; // A power of two, so the counters may wrap.

// Start from all zeroes. Frame n is at samples[2 * (n % SAMPLE_RING_FRAMES)], left first.
typedef struct SampleRing {
    _Atomic uint32_t written;   // Frames ever written. Only the writer stores it.
    _Atomic uint32_t read;      // Frames ever read. Only the reader stores it.
    _Atomic uint32_t underruns; // Reads that found too few frames. Only the reader stores it.
    uint32_t reserved;
    float samples[SAMPLE_RING_FRAMES * 2];
} SampleRing;

// Frames that are waiting to be read.
size_t sample_ring_level(const SampleRing *ring);

// Appends as many of the frames as fit, and returns how many.
size_t sample_ring_write(SampleRing *ring, const float *samples, size_t frames);

// Takes `frames` frames. What the ring lacks is silence, and counts as one underrun.
void sample_ring_read(SampleRing *ring, float *samples, size_t frames);
