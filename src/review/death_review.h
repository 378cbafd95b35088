// Explains one death in a replay, a little at a time, on a game of its own.
#pragma once

#include "review/death.h"
#include "run/run.h"

// A review should start this long before the death, or else at its stage's start.
enum { REVIEW_LOOKS_BACK = 600 };

typedef struct DeathReview DeathReview;

// Of the death that brings the count to `deaths`. `earlier` is a moment of the same stage before
// its hit, in the replay that `watched` plays. That run outlives the review.
DeathReview *death_review_create(const Run *watched, const World *earlier, int deaths,
                                 Error *error);
void death_review_destroy(DeathReview *review);

// Does a few milliseconds of the work. False once there is none left.
bool death_review_advance(DeathReview *review);
// Whole once the work is done.
const Death *death_review_result(const DeathReview *review);
// Appends the replay in which she takes the escape that was found.
void death_review_write_escape(DeathReview *review, Buffer *out);
