// Where every run is kept: one replay for each, named by when it began. docs/playing/library.md has
// the rules.
#pragma once

#include "saves/profile.h"

#define RUN_FOLDER "run"
#define STAR_FOLDER "star"
#define STAR_ENDING ".star"

// Of games, and as many again of the original's practice, which would soon push the games out.
enum { LATEST_RUNS_KEPT = 200 };

typedef struct RunName {
    char text[48];
} RunName;

// For one that begins now.
RunName kept_run_new_name(bool is_practice);
// Deletes what is no longer among the latest, but for clears, personal bests and starred runs.
bool kept_runs_trim(const Profile *profile, Error *error);
// Adds another place's copy of a run, unless ours has come as far.
bool kept_run_join(const Storage *storage, const char *name, Bytes file, bool *changed,
                   Error *error);

// The one run that may be continued. NULL withdraws the offer.
bool kept_run_offer(const Profile *profile, const RunName *name, Error *error);
bool kept_run_offered(const Profile *profile, RunName *name);

// A kept run's star goes by its name, as it may still grow. Any other replay's goes by the hash of
// its contents, as its name may change.
SaveName star_name(const char *path, uint64_t hash);
bool star_set(const Profile *profile, const char *name, bool starred, Error *error);
