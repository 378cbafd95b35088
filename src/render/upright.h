// For a window that is taller than wide: the playing field across its whole width, under four
// blocks of the side panel. It only cuts up the finished frame.
#pragma once

#include "render/frame.h"
#include "view/panel_rows.h"

// How large the whole 640 by 480 picture would be at the field's scale.
Size upright_picture_size(Size window, bool whole_multiples);

// Like renderer_present. A block is two lines of the side panel, from the given height down.
void upright_present(const Frame *frame, Size window, bool whole_multiples,
                     const int block_tops[UPRIGHT_BLOCK_COUNT]);
