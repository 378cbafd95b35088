#include "view/bullets.h"

#include "sim/world.h"
#include "view/effects.h"
#include "view/sprite.h"

#define DEATH_FREEZE_TINT 0xFFF01010U

#define ITEM_DEPTH 0.15F
#define LASER_DEPTH 0.06F
#define BULLET_DEPTH 0.05F

// A laser's glow shrinks away as its tail travels this far.
#define GLOW_REACH 16.0F
#define GLOW_LASER_WIDTH 10.0F // that gives it its natural size

static Vec3 on_screen(Vec2 pos, float depth) {
    return (Vec3){pos.x + FIELD_LEFT, pos.y + FIELD_TOP, depth};
}

static void view_items(View *view) {
    const Items *items = &view->world->items;
    ITEMS_EACH (slot, items) {
        const Item *item = &items->slots[slot];
        Vec2 pos = {item->pos.x, item_is_above_field(item) ? ITEM_ARROW_Y : item->pos.y};
        view_object(view, OBJECT_ITEM, slot);
        view_vm_at(view, &items->vms[slot], on_screen(pos, ITEM_DEPTH), SPRITE_ROTATED);
    }
}

static void view_laser(View *view, const Laser *laser) {
    Vec2 origin = vec3_xy(laser->pos);
    Vec2 direction = vec2_direction(laser->angle);
    Vec2 middle = vec2_add(origin, vec2_scale(direction, laser_middle(laser)));
    view_vm_at(view, &laser->vm, on_screen(middle, LASER_DEPTH), SPRITE_ROTATED);

    if (!(laser->tail < GLOW_REACH || laser->speed == 0.0F))
        return;
    if (laser->hide_glow_while_starting && laser->state == LASER_STARTING)
        return;
    float full = laser->width / GLOW_LASER_WIDTH;
    float shrunk = full * ((GLOW_REACH - laser->tail) / GLOW_REACH);
    Sprite glow = sprite_from_file(view, ANM_BULLETS, laser->glow_sprite);
    glow.pos = on_screen(vec2_add(origin, vec2_scale(direction, laser->tail)), BULLET_DEPTH);
    glow.scale.x = glow.scale.y = shrunk > 0.0F ? shrunk : full;
    glow.blend = ANM_BLEND_ADDITIVE;
    color_set_rgb(&glow.color, laser->vm.color.argb);
    view_sprite(view, &glow, SPRITE_ROTATED);
}

static void view_bullet(View *view, const Bullets *bullets, int slot) {
    const Bullet *bullet = &bullets->slots[slot];
    const AnmVm *vm = &bullets->looks[slot].vm;
    float angle = vm->tag ? bullet_sprite_angle(bullet->angle) : vm->rotation.z;
    view_object(view, OBJECT_BULLET, slot);
    view_vm_as_bullet(view, vm, vec3_xy(on_screen(bullet->pos, 0.0F)), BULLET_DEPTH, angle);
}

// Large bullets go under small ones. Within a layer the order is the reverse of the update's.
static void view_bullet_layers(View *view) {
    const Bullets *bullets = &view->world->bullets;
    uint16_t layers[BULLET_LAYER_COUNT][BULLET_CAPACITY];
    int counts[BULLET_LAYER_COUNT] = {0};
    for (int word = 0; word < COUNT_OF(bullets->live); word++) {
        uint64_t left = bullets->live[word] & (word ? UINT64_MAX : UINT64_MAX - 1);
        for (; left; left &= left - 1) {
            int slot = word * 64 + __builtin_ctzll(left);
            const Bullet *bullet = &bullets->slots[slot];
            if (bullet->updated)
                layers[bullet->layer][counts[bullet->layer]++] = (uint16_t)slot;
        }
    }
    const Bullet *first = &bullets->slots[0];
    if (slot_set_has(bullets->live, 0) && first->updated)
        layers[first->layer][counts[first->layer]++] = 0;
    for (int layer = 0; layer < BULLET_LAYER_COUNT; layer++)
        for (int i = 0; i < counts[layer]; i++)
            view_bullet(view, bullets, layers[layer][i]);
}

void view_bullets(View *view) {
    const World *world = view->world;
    if (world->game.death_freeze)
        view_tint_on(view, DEATH_FREEZE_TINT);
    view_items(view);
    SLOT_SET_EACH (slot, world->lasers.live, LASER_CAPACITY) {
        view_object(view, OBJECT_LASER, slot);
        view_laser(view, &world->lasers.slots[slot]);
    }
    view_bullet_layers(view);
    view_effects_over_bullets(view);
    if (world->game.death_freeze)
        view_tint_off(view);
}
