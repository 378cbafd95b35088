// All that the player chooses about an attempt. It is plain numbers, so it can be stored.
#pragma once

#include "formats/start_values.h"
#include "training/section.h"

// When an attempt starts again by itself.
typedef enum RetryRule { RETRY_BY_KEY, RETRY_ON_HIT, RETRY_AT_END, RETRY_ON_HIT_OR_END } RetryRule;

enum { SLOWEST_PERCENT = 25, FASTEST_PERCENT = 200 };

typedef struct DrillStart {
    ShotType shot;
    Difficulty difficulty;
    StageId stage;
    // The section's frames may change with a release, so a stored start finds it again by these.
    SectionKind kind;
    BossPhase phase; // for a nonspell or a card
    int number;      // among the stage's sections of that kind and phase, from 1
    uint32_t frame;  // a start at this very frame, inside that section; 0 for the section's own

    StartValues values; // without START_SEED, each attempt has a fresh one
    bool with_dialogue; // else it is left out, or hurried past
    bool automatic_bomb;
    bool music_carries_on;
    int speed_percent;
    RetryRule retry;
} DrillStart;

typedef struct SectionFinder SectionFinder;
enum { NO_SECTION = -1 };

// Whether the finder plays the start's stage, with its shot type and difficulty.
bool drill_start_fits_finder(const DrillStart *start, const SectionFinder *finder);
// Its place in the finder's list, or NO_SECTION.
int drill_start_section(const DrillStart *start, const SectionFinder *finder);
// To the beginning of a section in that list.
void drill_start_move_to(DrillStart *start, const SectionFinder *finder, int section);

// How an attempt went.
typedef struct Attempt {
    bool finished; // it reached its section's end
    bool captured; // and a card was captured, or any other section passed with no hit and no bomb
    int hits, bombs;
    uint32_t frames;
    uint32_t score; // gained, as a tenth of what is shown
} Attempt;
