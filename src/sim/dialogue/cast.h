// What a dialogue shows: the portraits and the lines of text.
#pragma once

#include "sim/dialogue/dialogue.h"

// Speakers and lines that do not exist are reported and ignored.
void cast_start_portrait(Sim *sim, int speaker, int script);
// A negative sprite changes nothing.
void cast_set_face(Sim *sim, int speaker, int sprite);
void cast_interrupt(Sim *sim, int speaker, int interrupt);
// Brings the speaker forward, dims the others and starts a new box.
void cast_give_floor(Sim *sim, int speaker);
void cast_show_boss_card(Sim *sim);

// `text` is CP932.
void cast_write_line(Sim *sim, int line, int speaker, const char *text);
void cast_clear_lower_line(Sim *sim);
void cast_highlight_choice(Dialogue *dialogue);

void dialogue_fault(Sim *sim, const char *what);
