#include "view/enemy.h"

#include "sim/enemy/look.h"
#include "sim/world.h"
#include "view/sprite.h"

#define DEATH_FREEZE_TINT 0xFFF01010U
#define STRAIGHT_ENOUGH 0.00001F

// Each part of an enemy keeps an id of its own, however many quads the others take.
typedef enum Part { PART_EXTRA, PART_TRAIL = ENEMY_EXTRA_SPRITE_COUNT, PART_BODY, PART_COUNT } Part;

static void begin_part(View *view, const Enemy *enemy, int part) {
    view_object(view, OBJECT_ENEMY, enemy->slot * PART_COUNT + part);
}

static void draw_extra(View *view, const Enemy *enemy, int index) {
    const EnemyLook *look = &enemy->look;
    if (!look->has_extra[index])
        return;
    begin_part(view, enemy, PART_EXTRA + index);
    view_vm_at(view, &look->extras[index], enemy_extra_drawn_pos(enemy, index), SPRITE_ROTATED);
}

static uint8_t alpha_at(const Trail *trail, uint8_t alpha, int age) {
    return trail->flags & TRAIL_FADES ? (uint8_t)(alpha - alpha * age / trail->length) : alpha;
}

// Quirk: the original draws these with the body's own sprite and does not move it back, so the body
// shows where the newest image is.
static void draw_after_images(View *view, const Enemy *enemy, Sprite *body) {
    const Trail *trail = &enemy->trail;
    for (int age = trail->length - 1; age > 0; age -= trail->step) {
        TrailSample sample = trail_sample(&enemy->trail, age);
        if (!trail_sample_exists(sample))
            continue;
        body->pos = enemy_place_on_screen(sample.pos, enemy->look.vm.offset, ENEMY_EXTRA_DEPTH);
        Sprite image = *body;
        if (enemy->look.faces_movement)
            image.rotation.z = sample.angle;
        if (trail->flags & TRAIL_TAPERS)
            image.scale.x -= (float)age * image.scale.x / (float)trail->length;
        image.color.a = alpha_at(trail, image.color.a, age);
        view_sprite(view, &image, SPRITE_ROTATED);
    }
}

// Quirk: where the short way crosses pi, half of it is added on the wrong side.
static float middle_angle(const Enemy *enemy, int age, int other_age) {
    float a = trail_sample(&enemy->trail, age).angle;
    float b = trail_sample(&enemy->trail, other_age).angle;
    float low = fminf(a, b);
    float high = fmaxf(a, b);
    return fminf(high - low, low + TWO_PI - high) * 0.5F + low;
}

// Quirk: the angle ahead is taken between the next sample and one near the head of the trail.
static bool ribbon_runs_straight(const Enemy *enemy, int age, float angle, float angle_before) {
    const Trail *trail = &enemy->trail;
    if (!(trail->flags & TRAIL_TAPERS) || age == 0 || age + trail->step >= trail->length)
        return false;
    float ahead = middle_angle(enemy, age + trail->step - 1, trail->step);
    return fabsf(angle_before - angle) < STRAIGHT_ENOUGH && fabsf(angle - ahead) < STRAIGHT_ENOUGH;
}

static int count_ribbon_joints(const Enemy *enemy) {
    const Trail *trail = &enemy->trail;
    int joints = 0;
    while (joints * trail->step < trail->length &&
           trail_sample_exists(trail_sample(&enemy->trail, joints * trail->step)))
        joints++;
    return joints;
}

static void place_joint(const Enemy *enemy, int age, float angle, DrawVertex pair[2]) {
    const Trail *trail = &enemy->trail;
    const AnmVm *vm = &enemy->look.vm;
    float half_width = vm->scale.y * vm->size.y / 2.0F;
    if (trail->flags & TRAIL_TAPERS)
        half_width *= 1.0F - (float)age / (float)trail->length;
    Vec2 across = vec2_rotate((Vec2){0.0F, half_width}, angle);
    for (int side = 0; side < 2; side++) {
        Vec3 offset = vec2_with_z(vec2_scale(across, side ? -1.0F : 1.0F), 0.0F);
        Vec3 pos = enemy_place_on_screen(trail_sample(&enemy->trail, age).pos, offset, 0.0F);
        Vec2 uv = {pair[side].u, pair[side].v};
        pair[side] = vertex_at(pos, uv, vm->color.argb);
        pair[side].color.a = alpha_at(trail, vm->color.a, age);
    }
}

static void draw_ribbon(View *view, const Enemy *enemy, const Sprite *body) {
    int joints = count_ribbon_joints(enemy);
    if (joints < 2 || !sprite_shows(body))
        return;
    DrawVertex vertices[2 * TRAIL_LONGEST];
    sprite_lay_along_u(body, vertices, 2 * joints);
    int count = 0;
    float angle_before = 0.0F;
    for (int joint = 0; joint < joints; joint++) {
        int age = joint * enemy->trail.step;
        float angle = middle_angle(enemy, int_max(age - 1, 0), age);
        if (ribbon_runs_straight(enemy, age, angle, angle_before))
            continue;
        angle_before = angle;
        memmove(&vertices[count], &vertices[2 * joint], 2 * sizeof *vertices);
        place_joint(enemy, age, angle, &vertices[count]);
        count += 2;
    }
    view_strip(view, body, vertices, count);
}

static void draw_enemy(View *view, const Enemy *enemy) {
    draw_extra(view, enemy, 0);
    Sprite body = sprite_of(view, &enemy->look.vm);
    body.pos = enemy_body_drawn_pos(enemy);
    begin_part(view, enemy, PART_TRAIL);
    if (enemy->trail.flags & TRAIL_IS_RIBBON)
        draw_ribbon(view, enemy, &body);
    else if (enemy->trail.flags)
        draw_after_images(view, enemy, &body);
    begin_part(view, enemy, PART_BODY);
    if (!(enemy->trail.flags & TRAIL_HIDES_ENEMY))
        view_sprite(view, &body, SPRITE_ROTATED);
    draw_extra(view, enemy, 1);
}

static void draw_layers(View *view, int first, int end) {
    const Enemies *enemies = &view->world->enemies;
    for (int layer = first; layer < end; layer++) {
        int16_t slots[ENEMY_CAPACITY];
        int count = 0;
        SLOT_SET_EACH (slot, enemies->drawn[layer], ENEMY_CAPACITY)
            slots[count++] = (int16_t)slot;
        while (count > 0)
            draw_enemy(view, &enemies->slots[slots[--count]]);
    }
    view_object(view, OBJECT_NONE, 0);
}

void view_enemies_below(View *view) {
    draw_layers(view, 0, ENEMY_FIRST_UPPER_LAYER);
}

void view_enemies_above(View *view) {
    bool frozen = view->world->game.death_freeze;
    if (frozen)
        view_tint_on(view, DEATH_FREEZE_TINT);
    draw_layers(view, ENEMY_FIRST_UPPER_LAYER, ENEMY_LAYER_COUNT);
    if (frozen)
        view_tint_off(view);
}
