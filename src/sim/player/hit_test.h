// What touches the player: bullets, enemies, lasers and items. The bullet tests are inline because
// they run for every bullet in every frame and nearly always miss.
#pragma once

#include "sim/player/player.h"

typedef enum Contact {
    CONTACT_NONE,
    CONTACT_TOUCHED,   // hit, or grazed
    CONTACT_CANCELLED, // in a cancel area; `cancel_item` says what it becomes
} Contact;

#define PLAYER_GRAZE_MARGIN 20.0F

// Starts her death, unless she is safe.
void player_take_hit(Sim *sim);
void player_award_graze(Sim *sim, Vec3 pos, bool from_laser);

// A miss leaves `cancel_item` as it was.
static inline bool player_in_cancel_area(Player *player, Vec2 pos) {
    if (!areas_any(&player->cancel_areas))
        return false;
    const Area *area = areas_find(&player->cancel_areas, pos);
    if (area)
        player->cancel_item = area->item;
    return area != NULL;
}

// An enemy's body, which cancel areas do not stop. True on a touch, even a harmless one.
static inline bool player_test_body(Sim *sim, Player *player, Vec2 pos, Vec2 size) {
    player->cancel_item = CANCEL_TO_STAR;
    if (!box_overlaps(player->hit_box, box_around(pos, size)))
        return false;
    player_take_hit(sim);
    return true;
}

static inline Contact player_test_bullet(Sim *sim, Player *player, Vec2 pos, Vec2 size) {
    if (player_in_cancel_area(player, pos))
        return CONTACT_CANCELLED;
    return player_test_body(sim, player, pos, size) ? CONTACT_TOUCHED : CONTACT_NONE;
}

static inline Contact player_test_graze(Sim *sim, Player *player, Vec3 pos, Vec2 size) {
    player->cancel_item = CANCEL_TO_STAR;
    if (player_in_cancel_area(player, vec3_xy(pos)))
        return CONTACT_CANCELLED;
    Box reach = box_grow(box_around(vec3_xy(pos), size), PLAYER_GRAZE_MARGIN);
    if (!box_overlaps(player->graze_box, reach) || !player_in_play(player))
        return CONTACT_NONE;
    player_award_graze(sim, pos, false);
    return CONTACT_TOUCHED;
}

static inline bool player_test_item(const Player *player, Vec2 pos, Vec2 size) {
    return player_in_play(player) && box_overlaps(player->item_box, box_around(pos, size));
}

// The box is given as it lies at angle 0, and turns about `origin`.
void player_test_laser(Sim *sim, Vec2 centre, Vec2 size, Vec2 origin, float angle, bool may_graze);
