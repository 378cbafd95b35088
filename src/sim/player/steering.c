#include "sim/player/steering.h"

#include "sim/world.h"

static const Buttons DIRECTIONS[STEERING_MOVE_COUNT] = {
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_UP | BUTTON_LEFT,
    BUTTON_UP | BUTTON_RIGHT,
    BUTTON_DOWN | BUTTON_LEFT,
    BUTTON_DOWN | BUTTON_RIGHT,
};

Steering player_steering(const World *world, const Assets *assets, Buttons held) {
    Steering steering = {
        .in_game = true,
        .can_move = player_in_play(&world->player),
        .place = vec3_xy(world->player.pos),
        .least = player_keep_in_field((Vec2){0}),
        .most = player_keep_in_field((Vec2){FIELD_WIDTH, FIELD_HEIGHT}),
    };
    for (int i = 0; i < STEERING_MOVE_COUNT; i++) {
        Buttons tried = DIRECTIONS[i] | (held & BUTTON_FOCUS);
        steering.moves[i] = (SteeringMove){DIRECTIONS[i], player_next_place(world, assets, tried)};
    }
    return steering;
}
