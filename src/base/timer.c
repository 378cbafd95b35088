#include "base/timer.h"

// Beyond this a float no longer changes when 1 is taken from it, and carrying would never end.
#define CARRY_LIMIT 65536.0F

static void carry(Timer *timer, float frames) {
    timer->previous = timer->current;
    timer->fraction += frames;
    if (!(timer->fraction > -CARRY_LIMIT && timer->fraction < CARRY_LIMIT))
        timer->fraction = 0.0F;
}

void timer_add(Timer *timer, const Tempo *tempo, int32_t frames) {
    if (tempo->overstep)
        timer_set(timer, timer->current + 1);
    if (tempo_is_full(tempo)) {
        timer->current += frames;
    } else if (frames < 0 && frames != INT32_MIN) {
        timer_subtract(timer, tempo, -frames);
    } else {
        carry(timer, (float)frames * tempo->speed);
        for (; timer->fraction >= 1.0F; timer->current++)
            timer->fraction -= 1.0F;
    }
}

void timer_subtract(Timer *timer, const Tempo *tempo, int32_t frames) {
    if (tempo->overstep)
        timer_set(timer, timer->current - 1);
    if (tempo_is_full(tempo)) {
        timer->current -= frames;
    } else if (frames < 0 && frames != INT32_MIN) {
        timer_add(timer, tempo, -frames);
    } else {
        carry(timer, -((float)frames * tempo->speed));
        for (; timer->fraction < 0.0F; timer->current--)
            timer->fraction += 1.0F;
    }
}
