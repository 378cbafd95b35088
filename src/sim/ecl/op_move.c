// Instructions that move the enemy.
#include "sim/ecl/vm.h"
#include "sim/enemy/motion.h"

// The first two operands of every glide.
enum { FRAMES, EASING };
enum { EASING_BITS = 0x7, FREE_WANDER_ODDS = 4 };

#define QUARTER_PI 0.785398185F
#define THREE_QUARTERS_PI 2.3561945F
#define SIDE_MARGIN 96.0F
#define TOP_MARGIN 48.0F

static void set_duration(EnemyMotion *motion, int32_t frames) {
    motion->duration = frames;
    timer_set(&motion->remaining, frames);
}

static void start_polar(Ecl *ecl, float angle, int speed_word) {
    EnemyMotion *motion = &ecl->enemy->motion;
    motion->angle = angle;
    motion->speed = ecl_float(ecl, speed_word);
    motion->mode = MOVE_POLAR;
    set_duration(motion, 0);
}

static void start_glide(Ecl *ecl, Vec3 origin) {
    EnemyMotion *motion = &ecl->enemy->motion;
    motion->origin = origin;
    set_duration(motion, ecl_int(ecl, FRAMES));
    motion->easing = ecl_int(ecl, EASING) & EASING_BITS;
    motion->mode = MOVE_GLIDE;
}

static float glide_length(Ecl *ecl, double share, int speed_word) {
    float speed = (float)(share * ecl_float(ecl, speed_word));
    return speed * (float)ecl_int(ecl, FRAMES);
}

// Quirk: it starts from the place on the field, which makes an attached familiar jump.
static void glide_along(Ecl *ecl, float angle, int speed_word) {
    Vec3 *glide = &ecl->enemy->motion.glide;
    SinCos direction = exact_sincos(angle);
    glide->x = glide_length(ecl, direction.cos, speed_word);
    glide->y = glide_length(ecl, direction.sin, speed_word);
    glide->z = 0.0F;
    start_glide(ecl, ecl->enemy->field_pos);
}

static void mirror_glide(EnemyMotion *motion) {
    if (motion->mirrored)
        motion->glide.x = -motion->glide.x;
}

static void glide_along_operands(Ecl *ecl) {
    glide_along(ecl, angle_wrap(ecl_float(ecl, 2)), 3);
    mirror_glide(&ecl->enemy->motion);
}

static float aimed_angle(Ecl *ecl, int offset_word) {
    float to_player = player_angle_from(&ecl->world->player, vec3_xy(ecl->enemy->pos));
    return angle_add(ecl_float(ecl, offset_word), to_player);
}

// Within 45 degrees of straight left or right.
static float random_side_angle(Ecl *ecl, bool leftwards) {
    float spread = rng_float_range(ecl->sim->rng, HALF_PI);
    return leftwards ? angle_wrap(spread + THREE_QUARTERS_PI) : spread - QUARTER_PI;
}

static float turn_from_sides(const Enemy *enemy, float angle) {
    const EnemyMotion *motion = &enemy->motion;
    if (enemy->pos.x < motion->bounds_min.x + SIDE_MARGIN) {
        if (angle > HALF_PI)
            angle = PI - angle;
        else if (angle < -HALF_PI)
            angle = -PI - angle;
    }
    if (enemy->pos.x > motion->bounds_max.x - SIDE_MARGIN) {
        if (angle >= 0.0F && angle < HALF_PI)
            angle = PI - motion->angle; // Quirk: reflects the old angle instead of the new one.
        else if (angle < 0.0F && angle > -HALF_PI)
            angle = -PI - angle;
    }
    return angle;
}

// Where the two margins overlap, the second test undoes the first and the enemy goes up.
static void wander(Ecl *ecl, float angle) {
    const Enemy *enemy = ecl->enemy;
    if (enemy->pos.y < enemy->motion.bounds_min.y + TOP_MARGIN && angle < 0.0F)
        angle = -angle;
    if (enemy->pos.y > enemy->motion.bounds_max.y - TOP_MARGIN && angle > 0.0F)
        angle = -angle;
    if (ecl_int(ecl, FRAMES) <= 0)
        start_polar(ecl, angle, 2);
    else
        glide_along(ecl, angle, 2);
}

// As if the field's two sides were joined.
static bool player_is_nearer_leftwards(const Ecl *ecl) {
    float x = ecl->enemy->pos.x;
    float player_x = ecl->world->player.pos.x;
    if (player_x < x)
        return x - player_x < (player_x + FIELD_WIDTH) - x;
    return !(player_x - x < x - (player_x - FIELD_WIDTH));
}

static void start_orbit(Ecl *ecl) {
    set_duration(&ecl->enemy->motion, ecl_int(ecl, FRAMES));
    ecl->enemy->motion.mode = MOVE_ORBIT;
}

INSTRUCTION(SET_POSITION) {
    Enemy *enemy = ecl->enemy;
    enemy->pos = vec2_with_z(ecl_vec2(ecl, 0), 0.0F);
    enemy_keep_in_bounds(enemy);
}

INSTRUCTION(MOVE_TO) {
    Enemy *enemy = ecl->enemy;
    enemy->motion.glide = vec3_sub(vec2_with_z(ecl_vec2(ecl, 2), 0.0F), enemy->field_pos);
    start_glide(ecl, enemy->pos);
    enemy->motion.velocity = (Vec3){0};
    mirror_glide(&enemy->motion);
}

INSTRUCTION(SET_VELOCITY) {
    start_polar(ecl, angle_wrap(ecl_float(ecl, 0)), 1);
}

INSTRUCTION(MOVE) {
    if (ecl_int(ecl, FRAMES) <= 0)
        start_polar(ecl, angle_wrap(ecl_float(ecl, 2)), 3);
    else
        glide_along_operands(ecl);
}

INSTRUCTION(AIM) {
    ecl->enemy->motion.angle = aimed_angle(ecl, 0);
    ecl->enemy->motion.speed = ecl_float(ecl, 1);
}

INSTRUCTION(MOVE_AIMED) {
    if (ecl_int(ecl, FRAMES) <= 0) {
        start_polar(ecl, aimed_angle(ecl, 2), 3);
        set_duration(&ecl->enemy->motion, ecl_int(ecl, FRAMES));
    } else {
        glide_along_operands(ecl); // Quirk: the original forgot to aim here.
    }
}

INSTRUCTION(WANDER) {
    float angle = random_side_angle(ecl, ecl->world->player.pos.x < ecl->enemy->pos.x);
    wander(ecl, turn_from_sides(ecl->enemy, angle));
}

INSTRUCTION(WANDER_FREELY) {
    if (rng_range(ecl->sim->rng, FREE_WANDER_ODDS) == 0)
        wander(ecl, rng_signed_range(ecl->sim->rng, PI));
    else
        wander(ecl, random_side_angle(ecl, player_is_nearer_leftwards(ecl)));
}

INSTRUCTION(RANDOM_SIDE_ANGLE) {
    float x = ecl->enemy->pos.x;
    bool leftwards =
        (ecl->world->player.pos.x < x && x > SIDE_MARGIN) || x > FIELD_WIDTH - SIDE_MARGIN;
    ecl_set_float(ecl, 0, random_side_angle(ecl, leftwards));
}

INSTRUCTION(SET_TURN) {
    ecl->enemy->motion.turn = ecl_float(ecl, 0);
    ecl->enemy->motion.mode = MOVE_POLAR;
}

INSTRUCTION(SET_ACCELERATION) {
    ecl->enemy->motion.acceleration = ecl_float(ecl, 0);
    ecl->enemy->motion.mode = MOVE_POLAR;
}

INSTRUCTION(ORBIT) {
    EnemyMotion *motion = &ecl->enemy->motion;
    start_orbit(ecl);
    motion->origin.x = ecl_float(ecl, 1);
    motion->origin.y = ecl_float(ecl, 2);
    motion->orbit_angle = ecl_float(ecl, 3);
    motion->orbit_turn = ecl_float(ecl, 4);
    motion->orbit_radius = ecl_float(ecl, 5);
    motion->orbit_growth = ecl_float(ecl, 6);
}

INSTRUCTION(ORBIT_HERE) {
    EnemyMotion *motion = &ecl->enemy->motion;
    start_orbit(ecl);
    motion->origin = ecl->enemy->pos;
    motion->orbit_angle = ecl_float(ecl, 1);
    motion->orbit_turn = ecl_float(ecl, 2);
    motion->orbit_radius = 0.0F;
    motion->orbit_growth = ecl_float(ecl, 3);
}

INSTRUCTION(ORBIT_RATES) {
    start_orbit(ecl);
    ecl->enemy->motion.orbit_turn = ecl_float(ecl, 1);
    ecl->enemy->motion.orbit_growth = ecl_float(ecl, 2);
}

INSTRUCTION(BOUNDS) {
    EnemyMotion *motion = &ecl->enemy->motion;
    motion->bounds_min = ecl_vec2(ecl, 0);
    motion->bounds_max = ecl_vec2(ecl, 2);
    motion->bounded = true;
}

INSTRUCTION(BOUNDS_OFF) {
    ecl->enemy->motion.bounded = false;
}
