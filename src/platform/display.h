// The player's choices about the picture. None of them reaches the simulation.
#pragma once

#include "platform/settings.h"

// All false is the original's picture, as large as fits.
typedef struct DisplaySettings {
    bool whole_multiples; // of 640 by 480, with sharp pixels
    bool fine;            // drawn at the display's resolution
    bool interpolated;    // on displays above 60 Hz
    bool calm;            // softer flashes, and no shake
    bool lets_screen_sleep;
} DisplaySettings;

DisplaySettings display_settings(const Settings *settings, Error *complaint);
