// Reads the labels of a frame back, as a player would.
#pragma once

#include "base/bytes.h"
#include "view/draw_list.h"

// Appends the character that the quad shows as UTF-8, if it is one of a label's.
void append_label_letter(Buffer *text, const DrawList *list, const DrawQuad *quad);
