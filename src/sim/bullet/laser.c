#include "sim/bullet/laser.h"

#include "sim/bullet/look.h"
#include "sim/player/hit_test.h"
#include "sim/world.h"

enum {
    FIRST_LASER_SCRIPT = 10,
    FIRST_GLOW_SPRITE = 146,
    MOST_WIDENING_FRAMES = 30,
    GRAZE_PERIOD = 20,
};

#define WARNING_WIDTH 1.2F
#define FARTHEST_TAIL 640.0F

int laser_fire(Sim *sim, const LaserPattern *pattern) {
    Lasers *lasers = &sim->world->lasers;
    if (sim->world->bullets.cancel_guard && !(pattern->flags & LASER_CANCEL_PROOF))
        return 0;
    int slot = slot_set_next_free(lasers->live, LASER_CAPACITY, 0);
    if (slot == LASER_CAPACITY)
        return slot;
    slot_set_add(lasers->live, slot);

    Laser *laser = &lasers->slots[slot];
    *laser = (Laser){
        .pos = pattern->pos,
        .angle = pattern->aimed ? laser_aim(sim, pattern->pos, pattern->angle) : pattern->angle,
        .speed = pattern->speed,
        .tail = pattern->tail,
        .head = pattern->head,
        .max_length = pattern->max_length,
        .width = pattern->width,
        // Quirk: a laser that never widens fades from the width of the slot's last one.
        .current_width = laser->current_width,
        .startup = pattern->startup,
        .duration = pattern->duration,
        .fade = pattern->fade,
        .harmful_from = pattern->harmful_from,
        .harmful_until = pattern->harmful_until,
        .flags = (uint16_t)pattern->flags,
        .state = pattern->startup == 0 ? LASER_ACTIVE : LASER_STARTING,
        .glow_sprite = (int16_t)(FIRST_GLOW_SPRITE + bullet_small_effect_tint(pattern->color)),
    };
    anm_start(sim->anm, &laser->vm, ANM_BULLETS, FIRST_LASER_SCRIPT + pattern->type);
    anm_set_sprite(sim->anm, &laser->vm, ANM_BULLETS, laser->vm.sprite + pattern->color);
    return slot;
}

float laser_aim(const Sim *sim, Vec3 origin, float offset) {
    Vec3 way = vec3_sub(sim->world->player.pos, origin);
    if (way.x == 0.0F && way.y == 0.0F)
        return HALF_PI + offset;
    return (float)(exact_atan2(way.y, way.x) + offset);
}

static void enter_state(Laser *laser, LaserState state) {
    laser->state = (uint8_t)state;
    timer_set(&laser->timer, 0);
}

bool laser_start_fading(Laser *laser) {
    if (laser->state >= LASER_FADING)
        return false;
    enter_state(laser, LASER_FADING);
    laser->width = laser->current_width;
    return true;
}

// Extends the laser, and returns the size of the part that hurts.
static Vec2 extend(Sim *sim, Laser *laser) {
    laser->head += sim->tempo->speed * laser->speed;
    if (laser->head - laser->tail > laser->max_length)
        laser->tail = laser->head - laser->max_length;
    if (laser->tail < 0.0F)
        laser->tail = 0.0F;
    float length = laser->head - laser->tail;
    Vec2 sprite_size = laser->vm.size;
    laser->vm.scale = (Vec2){laser->width / sprite_size.x, length / sprite_size.y};
    laser->vm.rotation.z = bullet_sprite_angle(laser->angle);
    return (Vec2){laser->tail <= 0.0F ? length : length * LOOSE_HARMFUL_PART, laser->width / 2.0F};
}

static void test_player(Sim *sim, const Laser *laser, Vec2 size, bool may_graze) {
    Vec2 center = {laser_middle(laser) + laser->pos.x, laser->pos.y};
    player_test_laser(sim, center, size, vec3_xy(laser->pos), laser->angle, may_graze);
    stats_blame_hit(&sim->world->stats, HIT_BY_LASER, (int)(laser - sim->world->lasers.slots));
}

// Quirk: the hitbox's length takes the new size, not its width, so only the middle hurts.
static void narrow_to(Laser *laser, Vec2 *size, float width) {
    laser->vm.scale.x = width / NOMINAL_SPRITE_WIDTH;
    size->x = width / 2.0F;
}

// Quirk: the alpha rises while the laser fades out too, and replaces the colour with black.
static void fade_by_alpha(Laser *laser) {
    int alpha = float_to_int(timer_value(&laser->timer) * 255.0F / (float)laser->startup);
    laser->vm.color.argb = (uint32_t)int_min(alpha, UINT8_MAX) << 24;
}

static float width_share(const Laser *laser, int32_t frames) {
    return timer_value(&laser->timer) * laser->width / (float)frames;
}

static void start_up(Sim *sim, Laser *laser, Vec2 *size) {
    int32_t frame = laser->timer.current;
    if (laser->flags & LASER_FADES_BY_ALPHA) {
        fade_by_alpha(laser);
    } else {
        bool widening = frame > laser->startup - int_min(laser->startup, MOST_WIDENING_FRAMES);
        laser->current_width = widening ? width_share(laser, laser->startup) : WARNING_WIDTH;
        narrow_to(laser, size, laser->current_width);
    }
    if (frame >= laser->harmful_from)
        test_player(sim, laser, *size, false);
    if (frame >= laser->startup) {
        enter_state(laser, LASER_ACTIVE);
        laser->current_width = laser->width;
    }
}

static bool fade_out(Sim *sim, Laser *laser, Vec2 *size) {
    if (laser->flags & LASER_FADES_BY_ALPHA)
        fade_by_alpha(laser);
    else if (laser->fade > 0)
        narrow_to(laser, size, laser->width - width_share(laser, laser->fade));
    if (laser->timer.current < laser->harmful_until)
        test_player(sim, laser, *size, false);
    return laser->timer.current < laser->fade;
}

// A state that ends hands over to the next in the same frame. False once the laser is over.
static bool update_laser(Sim *sim, Laser *laser) {
    Vec2 size = extend(sim, laser);
    if (laser->state == LASER_STARTING)
        start_up(sim, laser, &size);
    if (laser->state == LASER_ACTIVE) {
        test_player(sim, laser, size, laser->timer.current % GRAZE_PERIOD == 0);
        if (laser->timer.current >= laser->duration) {
            enter_state(laser, LASER_FADING);
            if (laser->fade == 0)
                return false;
        }
    }
    if (laser->state == LASER_FADING && !fade_out(sim, laser, &size))
        return false;
    timer_tick(&laser->timer, sim->tempo);
    anm_run(sim->anm, &laser->vm);
    return !(laser->tail >= FARTHEST_TAIL);
}

void lasers_update(Sim *sim) {
    Lasers *lasers = &sim->world->lasers;
    SLOT_SET_EACH (slot, lasers->live, LASER_CAPACITY)
        if (!update_laser(sim, &lasers->slots[slot]))
            slot_set_remove(lasers->live, slot);
}
