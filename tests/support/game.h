// A live game on the files of a conformance scenario, for tests that need a whole World.
#pragma once

#include "run/run.h"
#include "support/test.h"

// No enemies, and the game ends on frame 300. It has stage 1 and Reimu's team.
#define EMPTY_SCENARIO "01-idle-empty"

typedef struct TestGame {
    Buffer file;
    Archive archive;
    Run *run;
    World *world;
    Assets *assets;
    Events events; // those of the last frame
    FaultLog faults;
    AnmContext anm;
    Sim sim;
} TestGame;

// Normal, with two spare lives.
GameMode test_mode(ShotType shot);
TestGame *test_game_start(const char *scenario, GameMode mode, StageId stage);
void test_game_end(TestGame *game);

void test_game_play(TestGame *game, Buttons keys, int frames);
// One frame with the keys down, and one with none.
void test_game_press(TestGame *game, Buttons keys);
bool test_game_heard(const TestGame *game, int sound);

// In every byte.
bool worlds_equal(const World *a, const World *b);
