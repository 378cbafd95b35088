// Players' files: real ones, which the project cannot hold, and tests/stand_in/players.mjs's.
#pragma once

#include "base/bytes.h"

typedef enum Players { REAL_PLAYERS, STAND_IN_PLAYERS } Players;

// Defines the test twice: `name`, and `name_in_real_files`, which is skipped without them.
#define PLAYERS_TEST(name)                                                                         \
    static void name##_for(Players players);                                                       \
    TEST(name) {                                                                                   \
        name##_for(STAND_IN_PLAYERS);                                                              \
    }                                                                                              \
    TEST(name##_in_real_files) {                                                                   \
        name##_for(REAL_PLAYERS);                                                                  \
    }                                                                                              \
    static void name##_for(Players players)
// Both, for a list of tests. `entry` is such as cmocka_unit_test.
#define PLAYERS_TESTS(entry, name) entry(name), entry(name##_in_real_files)

// The folder that holds a folder for each player.
const char *players_folder(Players players);
// A newcomer has a score.dat and a th08.cfg, and a veteran a score.dat.
Buffer newcomers_file(Players players, const char *name);
Buffer veterans_score_file(Players players);
