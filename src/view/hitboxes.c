#include "view/hitboxes.h"

#include "sim/enemy/damage.h"
#include "sim/world.h"

#define RIM 0xE0000000U
#define HARMFUL 0xFFFF3050U
#define HARMFUL_BODY 0x90FF3050U
#define TARGET 0x4040A0FFU
#define HALO 0x7040FF80U
#define HURTABLE 0xFF40FF80U

static void fill_box(View *view, Box box, uint32_t argb) {
    view_fill(view, FIELD_LEFT + box.min.x, FIELD_TOP + box.min.y, FIELD_LEFT + box.max.x,
              FIELD_TOP + box.max.y, argb);
}

// The rim keeps a box of a few pixels visible on a bullet of any colour.
static void fill_rimmed_box(View *view, Box box, uint32_t argb) {
    fill_box(view, box_grow(box, 1.0F), RIM);
    fill_box(view, box, argb);
}

static void view_trail(View *view, const Enemy *enemy, Vec2 size) {
    const Trail *trail = &enemy->trail;
    for (int age = 1; age < int_min(trail->solid_length, TRAIL_LONGEST); age += TRAIL_SOLID_STEP) {
        float share =
            trail->flags & TRAIL_TAPERS ? 1.0F - (float)age / (float)trail->solid_length : 1.0F;
        Vec2 centre = trail_sample(trail, age).pos;
        fill_box(view, box_around(centre, vec2_scale(size, share)), HARMFUL_BODY);
    }
}

static void view_enemy(View *view, const Enemy *enemy) {
    if (enemy->hidden || enemy->phased_out)
        return;
    Vec2 centre = vec3_xy(enemy->field_pos);
    if (enemy->takes_shots)
        fill_box(view, box_around(centre, enemy->hitbox), TARGET);
    if (!enemy->hurts_on_contact)
        return;
    Vec2 body = vec2_scale(enemy->hitbox, 1.0F / BODY_BOX_DIVISOR);
    fill_box(view, box_around(centre, body), HARMFUL_BODY);
    if (enemy->trail.flags)
        view_trail(view, enemy, body);
}

static bool laser_hurts(const Laser *laser) {
    if (laser->state == LASER_STARTING)
        return laser->timer.current > laser->harmful_from;
    return laser->state == LASER_ACTIVE || laser->timer.current <= laser->harmful_until;
}

// While it widens or narrows, only a stretch in the middle hurts.
static float harmful_length(const Laser *laser) {
    if (laser->state != LASER_ACTIVE && !(laser->flags & LASER_FADES_BY_ALPHA))
        return laser->vm.scale.x * NOMINAL_SPRITE_WIDTH / 2.0F;
    return (laser->head - laser->tail) * (laser->tail > 0.0F ? LOOSE_HARMFUL_PART : 1.0F);
}

static void view_laser(View *view, const Laser *laser) {
    Vec2 origin = {FIELD_LEFT + laser->pos.x, FIELD_TOP + laser->pos.y};
    Vec2 direction = vec2_direction(laser->angle);
    Box beam = box_around((Vec2){laser_middle(laser), 0.0F},
                          (Vec2){harmful_length(laser), laser->width / 2.0F});
    const Vec2 corners[] = {beam.min, {beam.max.x, beam.min.y}, {beam.min.x, beam.max.y}, beam.max};
    DrawVertex vertices[COUNT_OF(corners)];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Vec2 place = vec2_add(origin, vec2_turn(corners[i], direction));
        vertices[i] = vertex_at(vec2_with_z(place, 0.0F), (Vec2){0}, HARMFUL_BODY);
    }
    view_plain_strip(view, vertices, COUNT_OF(vertices), 0);
}

void view_hitboxes(View *view) {
    const World *world = view->world;
    view_set_viewport(view, FIELD_RECT);
    SLOT_SET_EACH (slot, world->enemies.live, ENEMY_CAPACITY)
        view_enemy(view, &world->enemies.slots[slot]);
    SLOT_SET_EACH (slot, world->lasers.live, LASER_CAPACITY)
        if (laser_hurts(&world->lasers.slots[slot]))
            view_laser(view, &world->lasers.slots[slot]);
    SLOT_SET_EACH (slot, world->bullets.live, BULLET_CAPACITY) {
        const Bullet *bullet = &world->bullets.slots[slot];
        if (bullet->state == BULLET_FLYING && !bullet->intangible)
            fill_rimmed_box(view, box_around(bullet->pos, (Vec2){bullet->hitbox, bullet->hitbox}),
                            HARMFUL);
    }
    // Hers can be under two pixels wide, so a halo shows where to look.
    if (player_in_play(&world->player)) {
        fill_box(view, box_grow(world->player.hit_box, 4.0F), HALO);
        fill_rimmed_box(view, world->player.hit_box, HURTABLE);
    }
    view_set_viewport(view, SCREEN_RECT);
}
