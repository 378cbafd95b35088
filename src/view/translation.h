// Shows a World's texts in the language of the list's patch. The World keeps the originals.
#pragma once

#include "view/view.h"

// Points the list at translated copies of the texts.
void view_translate_texts(View *view);
// Draws the lower line of a box that the original fills with one.
void view_extra_dialogue_line(View *view);
