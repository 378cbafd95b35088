#include "sim/effect/darkness.h"

#include "sim/world.h"

enum { HOLE_SCRIPT = 105 };

// A little under half the sprite, so that it overlaps the black around it.
#define HOLE_SPRITE_RADIUS 63.0F

void darkness_begin_stage(Sim *sim) {
    sim->world->darkness.alpha = 0;
}

// The script starts anew each frame, so any random numbers that it draws are drawn each frame.
void darkness_draw_phase(Sim *sim) {
    Darkness *darkness = &sim->world->darkness;
    if (darkness->alpha <= 0)
        return;
    AnmVm *hole = &darkness->hole;
    anm_start(sim->anm, hole, ANM_BULLETS, HOLE_SCRIPT);
    hole->scale.x = hole->scale.y = darkness->radius / HOLE_SPRITE_RADIUS;
    hole->pos = vec3_add(sim->world->player.pos, (Vec3){FIELD_LEFT, FIELD_TOP, 0.0F});
    hole->color.a = (uint8_t)darkness->alpha;
}
