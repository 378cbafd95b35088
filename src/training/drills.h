// The player's drills. Every start that has been played is one, and keeps its own counts; those
// that the player has named are listed. Two starts are one drill when they are equally hard, so the
// retry rule, the music and the dialogue do not tell them apart.
#pragma once

#include "formats/drill_file.h"
#include "saves/profile.h"
#include "training/drill_start.h"

typedef struct Drill {
    DrillStart start;
    DrillFile file;
} Drill;

// Starts as {0}. A pointer to one of them holds until the next is added or deleted.
typedef struct Drills {
    const Profile *profile; // NULL until they are loaded
    int count;
    Drill *list;
} Drills;

typedef struct DrillTally {
    int attempts, captures;
    int streak, best_streak; // captures in a row
    uint32_t best_score;     // of a finished attempt, as a tenth of what is shown
} DrillTally;

// A file that cannot be read is left as it is. Returns how many those are.
int drills_load(Drills *drills, const Profile *profile);
void drills_free(Drills *drills);

bool drill_starts_share_place(const DrillStart *one, const DrillStart *other);
bool drill_starts_are_one_drill(const DrillStart *one, const DrillStart *other);
// NULL when there is none.
const Drill *drills_find(const Drills *drills, const DrillStart *start);
const Drill *drills_last_started(const Drills *drills);
// All zeros for NULL.
DrillTally drill_tally(const Drill *drill);
// Of every drill that starts where this start does, whatever it sets. It has no streaks.
DrillTally drills_tally_of_place(const Drills *drills, const DrillStart *start);

// These make the drill if it is new, and save it. Behind a queue they return at once.
bool drills_note_start(Drills *drills, const DrillStart *start, Error *error);
// `hit_places` are on the field. Only the first few are kept.
bool drills_note_attempt(Drills *drills, const DrillStart *start, const Attempt *attempt,
                         const Vec2 *hit_places, int place_count, Error *error);
bool drills_keep(Drills *drills, const DrillStart *start, const char *name, bool in_playlist,
                 Error *error);
// Its file goes to the bin.
bool drills_delete(Drills *drills, const DrillStart *start, Error *error);
