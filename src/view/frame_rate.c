#include "view/frame_rate.h"

#include "view/ascii.h"
#include "view/fixed_words.h"

static const double WINDOW_SECONDS = 0.5;

void frame_rate_count(FrameRate *meter, double now) {
    double elapsed = now - meter->since;
    if (!meter->counting)
        *meter = (FrameRate){.counting = true, .since = now};
    else if (elapsed < WINDOW_SECONDS)
        meter->pictures++;
    else
        *meter = (FrameRate){true, now, 0, (meter->pictures + 1) / elapsed};
}

void view_frame_rate(DrawList *list, const FrameRate *meter) {
    View view = view_resume(list);
    if (meter->rate > 0 && list->library)
        view_ascii(&view, (Vec2){512.0F, 464.0F}, ascii_color(ASCII_WHITE), WORDS_FRAME_RATE,
                   meter->rate);
}
