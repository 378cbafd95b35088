// The blocks of plain text that may follow a replay: "USER", the block's size, its kind, the text.
// The original never reads them, so nothing in them stops a replay from being read.
#pragma once

#include "formats/replay.h"

// `notes` is all that follows the replay itself. Fills in its `game`, `run` and `thprac`.
void replay_notes_read(Replay *replay, Bytes notes);
void replay_notes_write(const ReplayDraft *draft, Buffer *out);
