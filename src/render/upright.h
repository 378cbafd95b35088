// For a window that is taller than wide: the playing field across its whole width, under four
// blocks of the side panel. It only cuts up the finished frame, as it does for a menu that asks.
#pragma once

#include "base/vec.h"
#include "render/frame.h"
#include "view/panel_rows.h"

// How large the whole 640 by 480 picture would be at the field's scale.
Size upright_picture_size(Size window, bool whole_multiples);

// It has no pieces when the whole picture is to be shown.
UprightCut upright_cut(const UprightLayout *layout);
// Like renderer_present.
void upright_present(const Frame *frame, Size window, bool whole_multiples, const UprightCut *cut);

// A host gives a pointer's place as if the window showed the whole picture. This is the place that
// it shows there. A stroke keeps to the piece on which it `began`, and one beside them all is off
// the screen.
Vec2 upright_place(const UprightCut *cut, Size window, bool whole_multiples, Vec2 began,
                   Vec2 place);
