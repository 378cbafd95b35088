#include "view/player.h"

#include "formats/sht.h"
#include "sim/world.h"
#include "view/bomb.h"
#include "view/sprite.h"

#define PLAYER_DEPTH 0.1F
#define SPENT_SHOT_DEPTH 0.2F
#define SHOT_DEPTH 0.4F
#define OPTION_DEPTH 0.49F

static Vec3 on_screen(Vec3 pos, float depth) {
    return (Vec3){FIELD_LEFT + pos.x, FIELD_TOP + pos.y, depth};
}

static void view_trail(View *view, const Shot *shot) {
    Sprite sprite = sprite_of(view, &shot->vm);
    if (shot->trail_reddened)
        sprite.color.argb = (uint32_t)sprite.color.a << 24 | SHOT_RED_RGB;
    int faded = sprite.color.a * 3 / 4;
    for (int i = 0; i < 2 * shot->trail_count && shot->trail[i].x != SHOT_TRAIL_UNSET; i += 2) {
        if (i > 0)
            sprite.color.a = (uint8_t)(faded - faded / 2 * i / shot->trail_count);
        sprite.pos = on_screen(shot->trail[i], shot->trail[i].z);
        view_sprite(view, &sprite, SPRITE_ROTATED);
    }
}

static void view_flying_shots(View *view, const Shots *shots) {
    SLOT_SET_EACH (slot, shots->live, SHOT_CAPACITY) {
        const Shot *shot = &shots->slots[slot];
        if (shot->state != SHOT_FLYING)
            continue;
        view_object(view, OBJECT_SHOT, slot);
        view_vm_at(view, &shot->vm, on_screen(shot->pos, SHOT_DEPTH), SPRITE_ROTATED);
        if (shot->look == SHT_LOOK_TRAIL)
            view_trail(view, shot);
    }
}

void view_player(View *view) {
    const Player *player = &view->world->player;
    view_flying_shots(view, &player->shots);
    if (player->bomb.active)
        view_bomb(view);
    if (!view->world->game.game_over) {
        view_object(view, OBJECT_PLAYER, 0);
        view_vm_at(view, &player->vm, on_screen(player->pos, PLAYER_DEPTH), SPRITE_SNAPPED);
    }
    for (int slot = 0; slot < OPTION_COUNT; slot++) {
        const Option *option = &player->options[slot];
        if (option->kind == OPTION_NONE)
            continue;
        view_object(view, OBJECT_PLAYER, 1 + slot);
        view_vm_at(view, &option->vm, on_screen(option->pos, OPTION_DEPTH), SPRITE_ROTATED);
    }
    view_object(view, OBJECT_NONE, 0);
}

void view_spent_shots(View *view) {
    const Shots *shots = &view->world->player.shots;
    SLOT_SET_EACH (slot, shots->live, SHOT_CAPACITY) {
        const Shot *shot = &shots->slots[slot];
        if (shot->state != SHOT_SPENT)
            continue;
        view_object(view, OBJECT_SHOT, slot);
        view_vm_at(view, &shot->vm, on_screen(shot->pos, SPENT_SHOT_DEPTH),
                   (SpriteMode)shot->vm.draw_mode);
    }
    view_object(view, OBJECT_NONE, 0);
}
