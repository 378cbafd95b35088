// The playing field drawn small, as a picture inside a menu.
#pragma once

#include "view/draw_list.h"

// Moves what the list shows of the field into `place`, and drops the rest. It starts from black.
void miniature_of_field(DrawList *list, DrawRect place);
