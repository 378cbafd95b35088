// Where each direction would take the player, for a device that names a place instead of a button.
#pragma once

#include "base/buttons.h"
#include "base/vec.h"
#include "sim/sim.h"

enum { STEERING_MOVE_COUNT = 8 };

typedef struct SteeringMove {
    Buttons direction;
    Vec2 place; // after one frame
} SteeringMove;

typedef struct Steering {
    bool in_game;  // the direction buttons go to the character, and not to a menu
    bool can_move; // she is not dying or returning
    Vec2 place;
    Vec2 least, most; // the corners of where she can go
    SteeringMove moves[STEERING_MOVE_COUNT];
} Steering;

// `held` matters because focus changes her speed.
Steering player_steering(const World *world, const Assets *assets, Buttons held);
