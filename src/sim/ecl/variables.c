#include "sim/ecl/vm.h"
#include "sim/item/item.h"

enum { TIME_GOAL_MET = 2 };

static bool id_in(int32_t id, int first, int last) {
    return id >= first && id <= last;
}

static float *component(Vec3 *vector, int index) {
    return index == 0 ? &vector->x : index == 1 ? &vector->y : &vector->z;
}

int32_t *ecl_int_variable(Ecl *ecl, int32_t id) {
    EclLocals *locals = &ecl->context->locals;
    Enemy *enemy = ecl->enemy;
    if (id_in(id, ECL_VAR_I0, ECL_VAR_I7))
        return &locals->ints[id - ECL_VAR_I0];
    if (id_in(id, ECL_VAR_COUNT0, ECL_VAR_COUNT3))
        return &locals->counts[id - ECL_VAR_COUNT0];
    if (id_in(id, ECL_VAR_ENEMY_I0, ECL_VAR_ENEMY_I7))
        return &enemy->script.ints[id - ECL_VAR_ENEMY_I0];
    if (id_in(id, ECL_VAR_ARG_I0, ECL_VAR_ARG_I3))
        return &locals->arguments.ints[id - ECL_VAR_ARG_I0];
    if (id_in(id, ECL_VAR_PASS_I0, ECL_VAR_PASS_I3))
        return &ecl->memory->passed.ints[id - ECL_VAR_PASS_I0];
    switch (id) {
    case ECL_VAR_DIFFICULTY:
        return (int32_t *)&ecl->world->game.mode.difficulty;
    case ECL_VAR_RANK:
        return &ecl->world->stats.rank;
    case ECL_VAR_TIMER:
        return &enemy->timer.current;
    case ECL_VAR_LIFE:
        return &enemy->life;
    case ECL_VAR_DROP:
        return &enemy->drop;
    case ECL_VAR_SCORE:
        return &enemy->score;
    default:
        return NULL;
    }
}

static float *motion_variable(EnemyMotion *motion, int32_t id) {
    if (id_in(id, ECL_VAR_ORIGIN_X, ECL_VAR_ORIGIN_Z))
        return component(&motion->origin, id - ECL_VAR_ORIGIN_X);
    if (id_in(id, ECL_VAR_GLIDE_X, ECL_VAR_GLIDE_Z))
        return component(&motion->glide, id - ECL_VAR_GLIDE_X);
    switch (id) {
    case ECL_VAR_ANGLE:
        return &motion->angle;
    case ECL_VAR_TURN:
        return &motion->turn;
    case ECL_VAR_SPEED:
        return &motion->speed;
    case ECL_VAR_ACCELERATION:
        return &motion->acceleration;
    case ECL_VAR_ORBIT_RADIUS:
        return &motion->orbit_radius;
    case ECL_VAR_ORBIT_ANGLE:
        return &motion->orbit_angle;
    case ECL_VAR_ORBIT_TURN:
        return &motion->orbit_turn;
    default:
        return NULL;
    }
}

float *ecl_float_variable(Ecl *ecl, int32_t id) {
    EclLocals *locals = &ecl->context->locals;
    Enemy *enemy = ecl->enemy;
    if (id_in(id, ECL_VAR_F0, ECL_VAR_F7))
        return &locals->floats[id - ECL_VAR_F0];
    if (id_in(id, ECL_VAR_F8, ECL_VAR_F9))
        return &locals->floats[8 + id - ECL_VAR_F8];
    if (id_in(id, ECL_VAR_ENEMY_F0, ECL_VAR_ENEMY_F7))
        return &enemy->script.floats[id - ECL_VAR_ENEMY_F0];
    if (id_in(id, ECL_VAR_ARG_F0, ECL_VAR_ARG_F3))
        return &locals->arguments.floats[id - ECL_VAR_ARG_F0];
    if (id_in(id, ECL_VAR_PASS_F0, ECL_VAR_PASS_F3))
        return &ecl->memory->passed.floats[id - ECL_VAR_PASS_F0];
    if (id_in(id, ECL_VAR_X, ECL_VAR_Z))
        return component(&enemy->pos, id - ECL_VAR_X);
    if (id_in(id, ECL_VAR_PLAYER_X, ECL_VAR_PLAYER_Z))
        return component(&ecl->world->player.pos, id - ECL_VAR_PLAYER_X);
    return motion_variable(&enemy->motion, id);
}

static int32_t count_familiars(Ecl *ecl) {
    const Enemy *master = enemy_at(&ecl->world->enemies, ecl->enemy->master);
    return enemy_count_familiars(&ecl->world->enemies, master ? master : ecl->enemy);
}

// Counts the orbs that are still on their way, too.
static bool time_goal_is_met(const World *world) {
    int32_t coming = world->spell.pending_time + items_count_time_orbs(&world->items);
    return world->stats.time + coming >= world->stats.time_threshold;
}

// False when the id is not that of an integer variable.
static bool get_int(Ecl *ecl, int32_t id, int32_t *value) {
    const World *world = ecl->world;
    const int32_t *stored = ecl_int_variable(ecl, id);
    if (stored)
        *value = *stored;
    else if (id_in(id, ECL_VAR_THRESHOLD0, ECL_VAR_THRESHOLD3))
        *value = ecl->enemy->thresholds[id - ECL_VAR_THRESHOLD0];
    else if (id == ECL_VAR_RANDOM_INT)
        *value = (int32_t)(rng_next32(ecl->sim->rng) & INT32_MAX);
    else if (id == ECL_VAR_RANDOM_SIGNED_INT)
        *value = (int32_t)rng_next32(ecl->sim->rng);
    else if (id == ECL_VAR_SHOT_TYPE)
        *value = (int32_t)world->game.mode.shot;
    else if (id == ECL_VAR_DAMAGE)
        *value = ecl->enemy->last_damage;
    else if (id == ECL_VAR_BOSS_SLOT)
        *value = ecl->enemy->boss_slot;
    else if (id == ECL_VAR_FAMILIARS)
        *value = count_familiars(ecl);
    else if (id == ECL_VAR_PLAYER_IS_YOUKAI)
        *value = world->player.is_youkai;
    else if (id == ECL_VAR_TIME_GOAL_MET)
        *value = time_goal_is_met(world) ? TIME_GOAL_MET : 0;
    else if (id == ECL_VAR_CARD_CAPTURED)
        *value = world->spell.active ? world->spell.capturable : world->spell.captured;
    else if (id == ECL_VAR_CARD_TIME)
        *value = world->spell.remaining.current;
    else
        return false;
    return true;
}

// False when the id is not that of a float variable.
static bool get_float(Ecl *ecl, int32_t id, float *value) {
    Enemy *enemy = ecl->enemy;
    const Player *player = &ecl->world->player;
    const float *stored = ecl_float_variable(ecl, id);
    // Quirk: x, y and z read the place on the field, but write the place relative to the master.
    if (id_in(id, ECL_VAR_X, ECL_VAR_Z))
        *value = *component(&enemy->field_pos, id - ECL_VAR_X);
    else if (stored)
        *value = *stored;
    else if (id_in(id, ECL_VAR_MOVED_X, ECL_VAR_MOVED_Z))
        *value = *component(&enemy->motion.moved, id - ECL_VAR_MOVED_X);
    else if (id == ECL_VAR_RANDOM)
        *value = rng_float(ecl->sim->rng);
    else if (id == ECL_VAR_RANDOM_SIGNED)
        *value = rng_signed(ecl->sim->rng);
    else if (id == ECL_VAR_RANDOM_ANGLE)
        *value = rng_float_range(ecl->sim->rng, TWO_PI) - PI;
    else if (id == ECL_VAR_PLAYER_ANGLE)
        *value = player_angle_from(player, vec3_xy(enemy->field_pos));
    else if (id == ECL_VAR_PLAYER_DISTANCE)
        *value = vec3_length(vec3_sub(player->pos, enemy->field_pos));
    else
        return false;
    return true;
}

int32_t ecl_read_int(Ecl *ecl, int32_t id) {
    int32_t value;
    float other;
    if (get_int(ecl, id, &value))
        return value;
    bool float_only = id_in(id, ECL_VAR_GLIDE_X, ECL_VAR_RANDOM_ANGLE);
    return !float_only && get_float(ecl, id, &other) ? float_to_int(other) : id;
}

float ecl_read_float(Ecl *ecl, float id) {
    int32_t whole_id = float_to_int(id);
    float value;
    int32_t other;
    if (get_float(ecl, whole_id, &value))
        return value;
    bool int_only = whole_id == ECL_VAR_TIME_GOAL_MET || whole_id == ECL_VAR_CARD_TIME;
    return !int_only && get_int(ecl, whole_id, &other) ? (float)other : id;
}
