#include "sim/bullet/command.h"

#include "sim/bullet/look.h"
#include "sim/world.h"

// Operands at or below these mean "as it is now".
#define KEEP_ANGLE (-990.0F)
#define KEEP_SPEED (-999.0F)

// A pattern that splits into itself at birth would recurse once for each free slot.
enum { MOST_SPLIT_DEPTH = 64 };

// Commands that go on over several frames. False for any other kind.
static bool start_motion(Sim *sim, Bullet *bullet, BulletMotion *motion,
                         const BulletCommand *command) {
    float first = command->floats[0], second = command->floats[1];
    switch (command->kind) {
    case BULLET_BURST:
        timer_set(&motion->burst, 0);
        return true;
    case BULLET_ACCELERATE:
        timer_set(&motion->accelerate.timer, 0);
        motion->accelerate.duration = command->ints[0];
        motion->accelerate.step = vec2_from_polar(second > KEEP_ANGLE ? second : bullet->angle,
                                                  first * sim->tempo->speed);
        return true;
    case BULLET_CURVE:
        timer_set(&motion->curve.timer, 0);
        motion->curve.duration = command->ints[0];
        motion->curve.speed_step = first;
        motion->curve.angle_step = second;
        return true;
    case BULLET_TURN_BY:
    case BULLET_TURN_TO_PLAYER:
    case BULLET_TURN_TO:
        timer_set(&motion->turn.timer, 0);
        motion->turn.period = command->ints[0];
        motion->turn.turns_left = command->ints[1];
        motion->turn.angle = first;
        motion->turn.speed = second > KEEP_SPEED ? second : bullet->speed;
        return true;
    case BULLET_BOUNCE:
    case BULLET_BOUNCE_EXCEPT_BOTTOM:
        motion->bounce.bounces_left = command->ints[0];
        motion->bounce.speed = first >= 0.0F ? first : bullet->speed;
        return true;
    case BULLET_WRAP_X:
    case BULLET_WRAP_Y:
        timer_set(&motion->wrap, command->ints[0]);
        return true;
    case BULLET_WAIT:
        timer_set(&motion->wait, command->ints[0]);
        return true;
    default:
        return false;
    }
}

// The first command's first integer holds, from the top: whether the parent vanishes (1 bit), the
// aim (7), the type (8), the colour (8) and the first command to run (8). The new bullets carry the
// parent's own commands. Returns whether the parent lives on.
static bool split(Sim *sim, int slot, const BulletCommand *first) {
    Bullets *bullets = &sim->world->bullets;
    Bullet *parent = &bullets->slots[slot];
    if (parent->next_command == BULLET_COMMAND_COUNT || bullets->split_depth == MOST_SPLIT_DEPTH) {
        sim_fault(sim, "bullets", 0, 0, "a bullet's split is incomplete or endless");
        parent->next_command = BULLET_COMMAND_COUNT;
        return true;
    }
    const BulletCommand *second = &bullets->commands[slot][parent->next_command++];
    uint32_t packed = (uint32_t)first->ints[0];
    BulletPattern pattern = {
        .pos = bullet_position(parent),
        .aim = (int32_t)(packed >> 24 & 0x7F),
        .type = (uint8_t)(packed >> 16),
        .color = (uint8_t)(packed >> 8),
        .first_command = (uint8_t)packed,
        .count = (int16_t)first->ints[1],
        .speed = first->floats[0],
        .last_speed = first->floats[1],
        .layers = (int16_t)second->ints[0],
        .flags = (uint32_t)second->ints[1],
        .angle = second->floats[0],
        .spread = second->floats[1],
        .command_sound = -1,
    };
    memcpy(pattern.commands, bullets->commands[slot], sizeof pattern.commands);
    bullets->split_depth++;
    bullet_fire(sim, &pattern);
    bullets->split_depth--;
    if (packed >> 31)
        parent->state = BULLET_VANISHING;
    return !(packed >> 31);
}

// Returns whether the next command may start in the same frame.
static bool start_command(Sim *sim, int slot, int index) {
    Bullets *bullets = &sim->world->bullets;
    Bullet *bullet = &bullets->slots[slot];
    const BulletCommand *command = &bullets->commands[slot][index];
    switch (command->kind) {
    case BULLET_STAY_OFFSCREEN:
        bullet->offscreen_grace = command->ints[0];
        return true;
    case BULLET_CHANGE_TYPE:
        if (bullet_type_exists(sim, command->ints[0]))
            bullet_set_type(sim, slot, command->ints[0], command->ints[1]);
        return true;
    case BULLET_PLAY_SOUND:
        sim_play_sound_at(sim, command->ints[0], bullet->pos.x);
        return true;
    case BULLET_SPLIT:
        return split(sim, slot, command);
    case BULLET_VANISH:
        bullet->state = BULLET_VANISHING;
        return false;
    default:
        if (start_motion(sim, bullet, &bullets->motions[slot], command))
            bullet->running |= command->kind;
        if (index > 0 && (command->kind == BULLET_ACCELERATE || command->kind == BULLET_CURVE))
            bullet_play_command_sound(sim, &bullets->motions[slot]);
        return false;
    }
}

void bullet_start_commands(Sim *sim, int slot) {
    Bullets *bullets = &sim->world->bullets;
    Bullet *bullet = &bullets->slots[slot];
    while (bullet->next_command < BULLET_COMMAND_COUNT) {
        int index = bullet->next_command;
        const BulletCommand *command = &bullets->commands[slot][index];
        if (command->kind == 0) {
            bullet->next_command = BULLET_COMMAND_COUNT;
            return;
        }
        if (bullet->running && !command->overlap)
            return;
        bullet->next_command++;
        if ((bullet->flags & command->kind) && !start_command(sim, slot, index))
            return;
    }
}
