// Draws the score popups, the darkness and the large popups, in that order.
#pragma once

#include "view/view.h"

// These are the last things that shake, so it leaves the view still.
void view_popups(View *view);
