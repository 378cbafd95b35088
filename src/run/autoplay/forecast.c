#include "run/autoplay/forecast.h"

#define STEADY_CHANGE 0.25F // a larger change of velocity is a one-off, not a curve
#define STEADY_TURN 0.2F
#define BODY_FRACTION 0.4F

typedef struct Watch {
    Forecast *forecast;
    uint32_t frame;
    Vec2 player;
    float player_reach, player_speed, game_speed;
} Watch;

// Returns what was seen on the frame before, or this sighting again when the slot is new.
static Sighting sight(const Watch *watch, Sighting *memory, Vec2 motion, float angle) {
    Sighting now = {watch->frame, motion, angle};
    Sighting before = memory->frame + 1 == watch->frame ? *memory : now;
    *memory = now;
    return before;
}

static void follow_box(const Watch *watch, Sighting *memory, Vec2 position, Vec2 velocity,
                       float size) {
    Vec2 change = vec2_sub(velocity, sight(watch, memory, velocity, 0.0F).motion);
    if (square_distance(change, (Vec2){0}) > STEADY_CHANGE)
        change = (Vec2){0};
    float reach = size / 2 + watch->player_reach;
    float range = reach + FORECAST_SAFE_GAP;
    float closing = watch->player_speed + square_distance(velocity, (Vec2){0});
    if (square_distance(position, watch->player) > range + closing * FORECAST_FRAMES)
        return;
    for (int ahead = 0; ahead < FORECAST_FRAMES; ahead++) {
        ForecastFrame *frame = &watch->forecast->frames[ahead];
        velocity = vec2_add(velocity, change);
        position = vec2_add(position, velocity);
        range += watch->player_speed;
        if (square_distance(position, watch->player) < range &&
            frame->box_count < FORECAST_BOX_CAPACITY)
            frame->boxes[frame->box_count++] = (ForecastBox){position, reach};
    }
}

static float beam_gap(const ForecastBeam *beam, Vec2 position) {
    Vec2 way = vec2_sub(position, beam->origin);
    float along = way.x * beam->direction.x + way.y * beam->direction.y;
    float across = way.y * beam->direction.x - way.x * beam->direction.y;
    return larger(fabsf(across) - beam->reach,
                  larger(beam->tail - along, along - beam->head) - 4.0F);
}

static void follow_laser(const Watch *watch, Sighting *memory, const Laser *laser) {
    enum { STARTUP_MARGIN = 12 };
    Sighting before = sight(watch, memory, vec3_xy(laser->pos), laser->angle);
    Vec2 drift = vec2_sub(vec3_xy(laser->pos), before.motion);
    float turn = angle_add(laser->angle, -before.angle);
    Vec2 turning = vec2_direction(fabsf(turn) < STEADY_TURN ? turn : 0.0F);
    int harmless_frames =
        laser->state == LASER_STARTING
            ? int_min(laser->harmful_from, laser->startup) - laser->timer.current - STARTUP_MARGIN
            : 0;
    if (laser->state == LASER_FADING && laser->timer.current >= laser->harmful_until)
        return;
    ForecastBeam beam = {vec3_xy(laser->pos), vec2_direction(laser->angle), laser->tail,
                         laser->head, laser->width / 4 + 1.5F * watch->player_reach};
    for (int ahead = 0; ahead < FORECAST_FRAMES; ahead++) {
        ForecastFrame *frame = &watch->forecast->frames[ahead];
        beam.origin = vec2_add(beam.origin, drift);
        beam.direction = vec2_turn(beam.direction, turning);
        beam.head += laser->speed * watch->game_speed;
        beam.tail = larger(beam.tail, beam.head - laser->max_length);
        float range = FORECAST_SAFE_GAP + watch->player_speed * (float)(ahead + 1);
        if (ahead >= harmless_frames && beam_gap(&beam, watch->player) < range &&
            frame->beam_count < FORECAST_BEAM_CAPACITY)
            frame->beams[frame->beam_count++] = beam;
    }
}

void forecast_update(Forecast *forecast, const World *world, const Assets *assets) {
    const Watch watch = {forecast,
                         world->game.frame,
                         vec3_xy(world->player.pos),
                         assets->sht[0].hit_size / 2,
                         assets->sht[0].speed * world->tempo.speed,
                         world->tempo.speed};
    for (int ahead = 0; ahead < FORECAST_FRAMES; ahead++)
        forecast->frames[ahead].box_count = forecast->frames[ahead].beam_count = 0;

    SLOT_SET_EACH (slot, world->bullets.live, BULLET_CAPACITY) {
        const Bullet *bullet = &world->bullets.slots[slot];
        Vec2 velocity = world->game.time_stopped ? (Vec2){0} : bullet->vel;
        if (bullet->state != BULLET_VANISHING)
            follow_box(&watch, &forecast->bullets[slot], bullet->pos,
                       vec2_scale(velocity, bullet->state == BULLET_FLYING ? 1.0F : 0.7F),
                       bullet->hitbox);
    }
    SLOT_SET_EACH (slot, world->lasers.live, LASER_CAPACITY)
        follow_laser(&watch, &forecast->lasers[slot], &world->lasers.slots[slot]);
    SLOT_SET_EACH (slot, world->enemies.live, ENEMY_CAPACITY) {
        const Enemy *enemy = &world->enemies.slots[slot];
        if (enemy->hurts_on_contact && !enemy->hidden)
            follow_box(&watch, &forecast->enemies[slot], vec3_xy(enemy->field_pos),
                       vec3_xy(enemy->motion.moved),
                       2 * BODY_FRACTION * larger(enemy->hitbox.x, enemy->hitbox.y));
    }
}

float forecast_gap(const ForecastFrame *frame, Vec2 position) {
    float gap = FORECAST_SAFE_GAP;
    for (const ForecastBox *box = frame->boxes; box < frame->boxes + frame->box_count; box++)
        gap = -larger(-gap, box->reach - square_distance(box->centre, position));
    for (const ForecastBeam *beam = frame->beams; beam < frame->beams + frame->beam_count; beam++)
        gap = -larger(-gap, -beam_gap(beam, position));
    return gap;
}
