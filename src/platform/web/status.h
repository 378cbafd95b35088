// The game's status, passed from its thread to the page's.
#pragma once

#include "scenes/app.h"

void status_publish(const App *app);
