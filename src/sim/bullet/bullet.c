#include "sim/bullet/bullet.h"

#include "sim/bullet/command.h"
#include "sim/bullet/look.h"
#include "sim/player/hit_test.h"
#include "sim/world.h"

enum { GRAZE_AGE = 16, MOST_OFFSCREEN_FRAMES = 128 };

// Beyond the graze margin: half the largest hitbox, and a pixel that covers any rounding.
#define NEAR_MARGIN (PLAYER_GRAZE_MARGIN + 12.0F + 1.0F)

void bullets_begin_stage(Sim *sim) {
    memset(&sim->world->bullets, 0, sizeof sim->world->bullets);
    memset(&sim->world->lasers, 0, sizeof sim->world->lasers);
    bullet_types_load(sim);
    items_begin_stage(sim);
}

static void free_bullet(Bullets *bullets, int slot) {
    bullets->slots[slot].state = BULLET_FREE;
    slot_set_remove(bullets->live, slot);
}

static void drop_cancel_item(Sim *sim, const Bullet *bullet) {
    int item = sim->world->player.cancel_item;
    int count = item == ITEM_TIME_PAIR ? 2 : item >= 0;
    for (int i = 0; i < count; i++)
        item_spawn(sim, bullet_position(bullet), count == 2 ? ITEM_TIME : item, ITEM_ATTRACTED);
}

// Bullets that may yet turn back get time to return, and afterwards as long again as they took.
static bool has_left_for_good(Bullet *bullet) {
    if (bullet->offscreen_grace != 0 && --bullet->offscreen_grace != 0)
        return false;
    if (bullet_is_on_field(bullet)) {
        bullet->offscreen_frames = 0;
        return false;
    }
    if (bullet->running & (BULLET_ANY_TURN | BULLET_ANY_BOUNCE))
        return ++bullet->offscreen_frames >= MOST_OFFSCREEN_FRAMES;
    if (bullet->offscreen_frames == 0)
        return true;
    bullet->offscreen_frames--;
    return false;
}

// A bullet old enough to graze must do so before it can hit.
static Contact meet_player(Sim *sim, Bullet *bullet, bool old_enough) {
    Player *player = &sim->world->player;
    Vec2 size = {bullet->hitbox, bullet->hitbox};
    if (old_enough && !bullet->grazed) {
        Contact graze = player_test_graze(sim, player, bullet_position(bullet), size);
        if (graze != CONTACT_TOUCHED)
            return graze;
        bullet->grazed = true;
    }
    return player_test_bullet(sim, player, bullet->pos, size);
}

static void collide(Sim *sim, Bullet *bullet, bool old_enough) {
    Contact contact = meet_player(sim, bullet, old_enough);
    bool cancelled = contact == CONTACT_CANCELLED && !(bullet->flags & BULLET_CANCEL_PROOF);
    if (cancelled || contact == CONTACT_TOUCHED)
        bullet->state = BULLET_VANISHING;
    if (cancelled)
        drop_cancel_item(sim, bullet);
}

// A command or a collision may make it vanish on the way; the frame is finished regardless.
static void fly(Sim *sim, int slot) {
    Bullets *bullets = &sim->world->bullets;
    Bullet *bullet = &bullets->slots[slot];
    BulletMotion *motion = &bullets->motions[slot];
    if (bullet->next_command < BULLET_COMMAND_COUNT)
        bullet_start_commands(sim, slot);
    if (bullet->running)
        bullet_steer(sim, bullet, motion);
    if (!sim->world->game.time_stopped)
        bullet->pos = vec2_add(bullet->pos, bullet->vel);
    if (has_left_for_good(bullet)) {
        free_bullet(bullets, slot);
        return;
    }
    bool old_enough = motion->age.current >= GRAZE_AGE;
    if (!bullet->intangible)
        collide(sim, bullet, old_enough);
    if (!old_enough)
        timer_tick(&motion->age, sim->tempo);

    BulletLook *look = &bullets->looks[slot];
    if (look->showing != BULLET_FLYING)
        bullet_show(sim, slot, BULLET_FLYING);
    bool animated = anm_running(&look->vm);
    if (animated)
        bullet_animate(sim, slot);
    bullet->coasting = old_enough && !animated && !bullet->running && !bullet->intangible &&
                       bullet->next_command == BULLET_COMMAND_COUNT && !bullet->offscreen_grace &&
                       !bullet->offscreen_frames;
    if (bullet->state == BULLET_VANISHING)
        bullet_start_vanishing(sim, slot);
}

static void appear(Sim *sim, int slot, float pace) {
    Bullets *bullets = &sim->world->bullets;
    Bullet *bullet = &bullets->slots[slot];
    BulletMotion *motion = &bullets->motions[slot];
    // Undone by the tick below or in flight, which leaves the first frame of flight at age -1.
    timer_decrement(&motion->age, sim->tempo);
    bullet->pos = vec2_add(bullet->pos, vec2_scale(bullet->vel, pace));
    if (!(bullet->flags & BULLET_CANCEL_PROOF) &&
        player_in_cancel_area(&sim->world->player, bullet->pos))
        motion->cancelled_while_appearing = true;
    if (!anm_run(sim->anm, &bullets->looks[slot].vm)) {
        timer_tick(&motion->age, sim->tempo);
        return;
    }
    // Quirk: it drops an item and flies all the same, and the item is that of the latest hit test,
    // whichever bullet made it.
    if (motion->cancelled_while_appearing)
        drop_cancel_item(sim, bullet);
    bullet->state = BULLET_FLYING;
    fly(sim, slot);
}

static void vanish(Sim *sim, int slot) {
    Bullets *bullets = &sim->world->bullets;
    Bullet *bullet = &bullets->slots[slot];
    bullet->pos = vec2_add(bullet->pos, vec2_scale(bullet->vel, 0.5F));
    if (anm_run(sim->anm, &bullets->looks[slot].vm))
        free_bullet(bullets, slot);
}

static void update_bullet(Sim *sim, int slot) {
    static const float APPEAR_PACES[] = {1.0F / 2.0F, 1.0F / 2.5F, 1.0F / 3.0F};
    Bullet *bullet = &sim->world->bullets.slots[slot];
    bullet->updated = true;
    if (bullet->state == BULLET_FLYING)
        fly(sim, slot);
    else if (bullet->state == BULLET_VANISHING)
        vanish(sim, slot);
    else
        appear(sim, slot, APPEAR_PACES[bullet->state - BULLET_APPEARING_FAST]);
}

// Outside this, no bullet can graze or hit. While cancel areas exist or time stands still it is
// everywhere, which sends every bullet the long way.
static Box near_player(const World *world) {
    const Player *player = &world->player;
    if (areas_any(&player->cancel_areas) || world->game.time_stopped)
        return (Box){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    const Box *hit = &player->hit_box, *graze = &player->graze_box;
    Box both = {{fminf(hit->min.x, graze->min.x), fminf(hit->min.y, graze->min.y)},
                {fmaxf(hit->max.x, graze->max.x), fmaxf(hit->max.y, graze->max.y)}};
    return box_grow(both, NEAR_MARGIN);
}

// The short way, for most bullets in most frames: moves one that stays on the field and clear of
// the player, where a full update would change nothing else.
static inline bool try_coasting(Bullet *bullet, Box near) {
    if (!bullet->coasting)
        return false;
    Vec2 pos = vec2_add(bullet->pos, bullet->vel);
    // As bits, negative numbers and NaN are greater than any size.
    if (float_bits(pos.x) > float_bits(FIELD_WIDTH) || float_bits(pos.y) > float_bits(FIELD_HEIGHT))
        return false;
    if (!(pos.y < near.min.y || pos.x < near.min.x || pos.x > near.max.x || pos.y > near.max.y))
        return false;
    bullet->pos = pos;
    return true;
}

// Visits the live slots of one word of the set that `wanted` selects, from the highest down.
static void update_word(Sim *sim, int word, uint64_t wanted, Box near) {
    Bullets *bullets = &sim->world->bullets;
    Bullet *slots = &bullets->slots[word * 64];
    uint64_t pending = bullets->live[word] & wanted;
    while (pending) {
        int coasted = 0, bit;
        do {
            bit = 63 - __builtin_clzll(pending);
            if (!try_coasting(&slots[bit], near))
                break;
            coasted++;
            pending ^= UINT64_C(1) << bit;
        } while (pending);
        bullets->counted += coasted;
        if (coasted) // as the hit tests that were left out would have left it
            sim->world->player.cancel_item = CANCEL_TO_STAR;
        if (!pending)
            return;
        bullets->counted++;
        update_bullet(sim, word * 64 + bit);
        // A split may have filled slots that are still to come.
        pending = bullets->live[word] & wanted & ((UINT64_C(1) << bit) - 1);
    }
}

void bullets_update(Sim *sim) {
    Bullets *bullets = &sim->world->bullets;
    if (sim->world->game.death_freeze)
        return;
    items_update(sim);

    // Quirk: slot 0 comes first, then the rest from the top down.
    Box near = near_player(sim->world);
    bullets->counted = 0;
    update_word(sim, 0, 1, near);
    for (int word = SLOT_SET_WORDS(BULLET_CAPACITY) - 1; word >= 0; word--)
        update_word(sim, word, word ? UINT64_MAX : UINT64_MAX - 1, near);

    lasers_update(sim);
    if (bullets->cancel_guard)
        bullets->cancel_guard--;
}
