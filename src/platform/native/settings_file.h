// The Linux program's settings: settings.txt in the save folder, then the command line.
#pragma once

#include "platform/native/options.h"
#include "platform/settings.h"

// Writes the file only for --remember, and never over one that it could not read.
bool settings_file_open(Settings *settings, const char *folder, const Options *options,
                        Error *error);
