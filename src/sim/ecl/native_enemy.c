// Native routines that steer an enemy or give it a beam.
#include "sim/ecl/native.h"
#include "sim/enemy/familiar.h"
#include "sim/player/hit_test.h"

enum { BEAM_GRAZE_PERIOD = 12 };

#define CEILING (-64.0F)
#define FLOOR 480.0F
#define SPACING_RATE 0.02F
#define BEAM_LENGTH 590.0F

// Quirk: no test asks which way the enemy is going, so one that is still outside turns back again.
NATIVE(BOUNCE) {
    Enemy *enemy = ecl->enemy;
    Vec3 *velocity = &enemy->motion.velocity;
    const float *floats = ecl->context->locals.floats;
    bool at_side = enemy->pos.x <= 0.0F || enemy->pos.x >= FIELD_WIDTH;
    bool gains_speed = velocity->y < floats[7];
    bool at_ceiling = enemy->pos.y < CEILING;
    if (at_side)
        velocity->x = -velocity->x;
    if (gains_speed)
        velocity->y += floats[6];
    if (at_ceiling)
        velocity->y = -velocity->y;
    if (enemy->pos.y >= FLOOR)
        enemy->stays_off_screen = false;
    if (at_side || gains_speed || at_ceiling)
        enemy->motion.angle = vec2_angle(vec3_xy(*velocity));
}

// The variables of `space_familiars`.
enum { PLACE_COUNT = 1, GROUP_COUNT = 2 };
enum { SIZE_CHANGED_INT = 5, SIZE_INT = 6, CALLS_INT = 7 };

// Gives the group's members their places, and finds the first. Returns their number.
static int number_group(Ecl *ecl, const Enemy *master, int *leader) {
    int32_t group = ecl->context->locals.counts[GROUP_COUNT];
    int size = 0;
    FAMILIARS_EACH (slot, &ecl->world->enemies, master) {
        EclLocals *locals = native_locals_of(ecl, slot);
        if (locals->counts[GROUP_COUNT] != group)
            continue;
        if (size == 0)
            *leader = slot;
        locals->counts[PLACE_COUNT] = size++;
    }
    return size;
}

static void drift_towards_place(Ecl *ecl, int leader_slot, float share_of_turn) {
    const EnemyMotion *leader = &ecl->world->enemies.slots[leader_slot].motion;
    EnemyMotion *own = &ecl->enemy->motion;
    float goal = angle_add(leader->orbit_angle, share_of_turn);
    // The counts of calls differ when the leader's turn in this frame is still to come.
    if (native_locals_of(ecl, leader_slot)->ints[CALLS_INT] != ecl->context->locals.ints[CALLS_INT])
        goal = angle_add(goal, leader->orbit_turn);
    float gap = goal - angle_add(own->orbit_angle, own->orbit_turn);
    if (fabsf(gap) > PI)
        gap += gap > 0.0F ? -TWO_PI : TWO_PI;
    own->orbit_angle = angle_add(own->orbit_angle, gap * SPACING_RATE);
}

NATIVE(SPACE_FAMILIARS) {
    const Enemy *master = enemy_at(&ecl->world->enemies, ecl->enemy->master);
    if (!master)
        return;
    int leader = NO_ENEMY;
    int size = number_group(ecl, master, &leader);
    EclLocals *locals = &ecl->context->locals;
    int32_t old_size = locals->ints[SIZE_INT];
    locals->ints[SIZE_CHANGED_INT] = old_size != size && old_size != 0;
    locals->ints[SIZE_INT] = size;
    locals->ints[CALLS_INT]++;
    int32_t place = locals->counts[PLACE_COUNT];
    if (place != 0 && leader != NO_ENEMY)
        drift_towards_place(ecl, leader, (float)place * TWO_PI / (float)size);
}

// Quirk: the box that grazes is the narrower one, and it hits too.
static void shine_beam(Ecl *ecl, Vec3 from, float width, float graze_width) {
    const float *floats = ecl->context->locals.floats;
    Vec2 origin = {from.x - floats[0], from.y - floats[1]};
    Vec2 center = {BEAM_LENGTH / 2.0F + origin.x, origin.y};
    float angle = ecl->enemy->look.vm.rotation.z;
    if (enemy_timer_beats(ecl->enemy, BEAM_GRAZE_PERIOD))
        player_test_laser(ecl->sim, center, (Vec2){BEAM_LENGTH, graze_width}, origin, angle, true);
    player_test_laser(ecl->sim, center, (Vec2){BEAM_LENGTH, width}, origin, angle, false);
}

NATIVE(NARROW_BEAM) {
    shine_beam(ecl, ecl->enemy->field_pos, 160.0F, 128.0F);
}

NATIVE(MEDIUM_BEAM) {
    shine_beam(ecl, ecl->enemy->pos, 240.0F, 192.0F);
}

NATIVE(WIDE_BEAM) {
    shine_beam(ecl, ecl->enemy->field_pos, 288.0F, 224.0F);
}

NATIVE(DROP_EXTEND) {
    ItemType type = ecl->world->player.bomb.active ? ITEM_BOMB : ITEM_EXTEND;
    item_spawn(ecl->sim, ecl->enemy->pos, type, ITEM_FALLING);
}
