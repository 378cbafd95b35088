// What a replay needs to hold a run that the original's format cannot: training, a continue, slow
// mode, or a game that has not ended. An ordinary, finished game has none of it.
#pragma once

#include "base/bytes.h"
#include "formats/game.h"
#include "formats/start_values.h"

// All zeros for an ordinary game.
typedef struct RunNotes {
    bool unreadable; // damaged, or of a newer version, so the replay cannot be played
    bool training;   // started, aided or rewound by the practice tools
    // The header calls all training practice, so this says if it is the original's stage practice.
    bool stage_practice;
    bool slow_mode;
    uint32_t resumes;    // how often it was cut off and taken up again
    uint32_t lead_in;    // frames that a stand-in plays before the player's start
    uint32_t last_frame; // of its last stage, when the game did not end there; else 0
    uint32_t continues[STAGE_COUNT];
    StartValues values;
} RunNotes;

bool run_notes_any(const RunNotes *notes);
// Whether the original would play such a replay in sync.
bool run_notes_suit_original(const RunNotes *notes);

RunNotes run_notes_read(Bytes json);
void run_notes_write(const RunNotes *notes, Buffer *json);
