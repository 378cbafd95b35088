// The library's page for sorting and filtering.
#pragma once

#include "scenes/library/selection.h"
#include "scenes/ui/list.h"

// Names its rows. True when its last one, which shows the list, is pressed.
bool criteria_rows(UiList *list, Criteria *criteria, int listed_count);
// Such as "Sort and filter: Score / Lunatic / Clears".
void criteria_describe(const Criteria *criteria, const Shell *shell, Buffer *words);
