#include "platform/web/perf.h"

#include "platform/web/exports.h"

#include <emscripten/emscripten.h>
#include <math.h>
#include <stdatomic.h>

static _Atomic uint32_t counters[PERF_COUNTER_COUNT];
static atomic_bool wanted;
static bool measuring; // in this frame
static double lap_start;

_Atomic uint32_t *web_perf_counters(void) {
    wanted = true;
    return counters;
}

static uint32_t lap_microseconds(void) {
    double start = lap_start;
    lap_start = emscripten_get_now();
    return (uint32_t)lround((lap_start - start) * 1000);
}

void perf_begin_frame(void) {
    measuring = wanted;
    if (!measuring)
        return;
    counters[PERF_CALLBACKS]++;
    lap_start = emscripten_get_now();
}

void perf_note_ticks(int ticks) {
    if (!measuring)
        return;
    counters[PERF_TICKS] += (uint32_t)ticks;
    counters[PERF_TICK_MICROSECONDS] += lap_microseconds();
}

void perf_note_picture(Driver *driver) {
    if (!measuring)
        return;
    RenderStats drawn = driver_render_stats(driver);
    counters[PERF_PICTURES]++;
    counters[PERF_SUBMIT_MICROSECONDS] += lap_microseconds();
    counters[PERF_DRAW_CALLS] += (uint32_t)drawn.draw_calls;
    counters[PERF_VERTICES] += (uint32_t)drawn.vertices;
    counters[PERF_MUSIC_WAITS] = audio_stats(driver_audio(driver)).music_waits;
    counters[PERF_UNDERRUNS] = web_sample_ring()->underruns;
}
