// Turns the visited game's stages into empty ones that end at once, and plays them by keys.
#pragma once

#include "scenes/title/visit.h"

typedef struct ShortGame {
    StageId lost_in;  // where the game is over; STAGE_COUNT for nowhere
    bool until_dawn;  // that stage first uses the night up
    const char *name; // of a further member, or NULL
    Bytes contents;
} ShortGame;

// Before visit_start. Unlike visit_set_up's, this teardown also frees what it made.
void short_game_install(ShortGame game);
int short_game_tear_down(void **state);
#define SHORT_GAME_TEST(name)                                                                      \
    cmocka_unit_test_setup_teardown(name, visit_set_up, short_game_tear_down)

// From the top menu, on Normal. `team` counts from the one that the menu offers.
void short_game_begin(int team);
// Presses Shot until the game has ended. It takes the answer that the continue menu offers.
void short_game_finish(void);

bool scene_is(const char *name);
// Whether that member has been asked for as music since the events were last cleared.
bool music_started(const char *member);
