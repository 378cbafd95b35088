// The lines under spell practice's card list: a card's history, its notes, or how to open it.
#pragma once

#include "scenes/title/widgets.h"

// What stands for the card in a list.
MenuText card_panel_name(const Title *title, int card);
void card_panel_write(Title *title, int card);
void card_panel_draw(View *view);
