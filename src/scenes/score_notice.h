// Tells the player what became of a score.dat that was missing or damaged.
#pragma once

#include "saves/score_file.h"

// False when there is nothing to tell.
bool score_notice(const ScoreReport *report, Error *notice);
