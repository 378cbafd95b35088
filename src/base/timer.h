// Frame counters that follow the game's speed, counting fractions of a frame in slow motion.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Tempo {
    float speed; // 1 in normal play
    // Quirk: once a script ends slow motion with a factor above 1, every add and subtract takes one
    // step more, for good. Replays of such scripts depend on it.
    bool overstep;
} Tempo;

static inline bool tempo_is_full(const Tempo *tempo) {
    return tempo->speed > 0.99F;
}

typedef struct Timer {
    int32_t previous;
    float fraction;
    int32_t current;
} Timer;

enum { TIMER_JUST_SET = -999 };

static inline void timer_set(Timer *timer, int32_t frames) {
    *timer = (Timer){.previous = TIMER_JUST_SET, .current = frames};
}

static inline void timer_tick(Timer *timer, const Tempo *tempo) {
    timer->previous = timer->current;
    if (tempo_is_full(tempo)) {
        timer->current++;
        return;
    }
    timer->fraction += tempo->speed;
    if (timer->fraction >= 1.0F) {
        timer->current++;
        timer->fraction -= 1.0F;
    }
}

// Unlike a tick, these leave `previous` alone at full speed.
void timer_add(Timer *timer, const Tempo *tempo, int32_t frames);
void timer_subtract(Timer *timer, const Tempo *tempo, int32_t frames);

static inline void timer_decrement(Timer *timer, const Tempo *tempo) {
    if (tempo_is_full(tempo) && !tempo->overstep)
        timer->current--;
    else
        timer_subtract(timer, tempo, 1);
}

static inline float timer_value(const Timer *timer) {
    return (float)timer->current + timer->fraction;
}

// False on the frames of slow motion that only add to the fraction.
static inline bool timer_advanced(const Timer *timer) {
    return timer->current != timer->previous;
}

static inline bool timer_just_reached(const Timer *timer, int32_t frame) {
    return timer_advanced(timer) && timer->current == frame;
}
