#include "view/bomb.h"

#include "sim/world.h"
#include "view/sprite.h"

#define BEAM_SPACING (PI / 15.0F)
#define BACK_EMBLEM_DEPTH 0.01F

static Vec3 on_screen(Vec3 pos) {
    return (Vec3){FIELD_LEFT + pos.x, FIELD_TOP + pos.y, 0.0F};
}

static void view_turned(View *view, const AnmVm *vm, Vec3 pos, float angle) {
    Sprite sprite = sprite_of(view, vm);
    sprite.pos = on_screen(pos);
    sprite.rotation.z = angle;
    view_sprite(view, &sprite, SPRITE_ROTATED);
}

static void view_orb(View *view, const BombPiece *orb) {
    view_vm_at(view, &orb->vm, on_screen(vec3_add(orb->pos, orb->vm.offset)), SPRITE_SNAPPED);
}

static void view_knife(View *view, const BombPiece *knife) {
    view_turned(view, &knife->vm, knife->pos, knife->angle);
}

static void view_butterfly(View *view, const BombPiece *butterfly) {
    view_turned(view, &butterfly->vm, butterfly->pos, vec2_angle(vec3_xy(butterfly->velocity)));
}

static void view_pieces(View *view, const Bomb *bomb, int count,
                        void (*view_piece)(View *view, const BombPiece *piece)) {
    for (int i = 0; i < count; i++) {
        if (bomb->pieces[i].state == PIECE_FREE)
            continue;
        view_object(view, OBJECT_BOMB, 1 + i);
        view_piece(view, &bomb->pieces[i]);
    }
}

// Each beam's near end is on the player.
static void view_beams(View *view, const Player *player) {
    for (int i = 0; i < BOMB_SPRITE_COUNT; i++) {
        const AnmVm *beam = &player->bomb.sprites[i];
        float angle = (float)i * BEAM_SPACING - HALF_PI - BEAM_SPACING * 2.0F;
        Vec2 reach = vec2_from_polar(angle, beam->size.x * beam->scale.x / 2.0F);
        view_turned(view, beam, vec3_add(player->pos, vec2_with_z(reach, 0.0F)), angle);
    }
}

static void view_emblems(View *view, const Bomb *bomb) {
    for (int i = 0; i < BOMB_EMBLEM_COUNT; i++) {
        Vec3 pos = on_screen(vec3_add(bomb->origins[0], bomb->sprites[i].offset));
        pos.z = i == 0 ? BACK_EMBLEM_DEPTH : 0.0F;
        view_vm_at(view, &bomb->sprites[i], pos, SPRITE_ROTATED);
    }
}

void view_bomb(View *view) {
    const Player *player = &view->world->player;
    const Bomb *bomb = &player->bomb;
    // Asking for the next frame's tint ends this frame's.
    if (view->world->stage.tint.lasting_requested)
        view_tint_off(view);
    view_object(view, OBJECT_BOMB, 0);
    switch (bomb->id) {
    case BOMB_FANTASY_ORB:
    case BOMB_FANTASY_SEAL_BLINK:
        view_pieces(view, bomb, BOMB_PIECE_CAPACITY, view_orb);
        break;
    case BOMB_ETERNAL_NIGHT_BARRIER:
        view_emblems(view, bomb);
        break;
    case BOMB_MASTER_SPARK:
    case BOMB_FINAL_SPARK:
        view_beams(view, player);
        break;
    case BOMB_KILLING_DOLL:
    case BOMB_PHANTOM_KILLER:
        view_pieces(view, bomb, BOMB_VISIBLE_KNIVES, view_knife);
        break;
    case BOMB_GHASTLY_DREAM:
    case BOMB_ETERNAL_SLEEP:
        view_pieces(view, bomb, BOMB_PIECE_CAPACITY, view_butterfly);
        break;
    default:
        break;
    }
    if (bomb->veil >> 24 != 0) {
        view_object(view, OBJECT_NONE, 0);
        view_flash(view, bomb->veil);
    }
}
