// The ten best scores of one difficulty and shot type, as a table.
#pragma once

#include "scenes/results/name_entry.h"
#include "scenes/results/screen.h"

// While a name is typed, `entry` stands for that of `ranking->entries[new_place]`. Otherwise it is
// NULL.
void view_ranking(View *view, const ResultScreen *screen, const Ranking *ranking,
                  const NameEntry *entry, int new_place);
