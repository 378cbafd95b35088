#include "sim/stage/stage_rig.h"

StageRig stage_rig;

#define SHOWING(...)                                                                               \
    SCRIPT(STEP(0, SPRITE, 1), STEP(0, STAGE_CAMERA, 1), __VA_ARGS__, STEP(9999, STOP, 0))

static void load_sprites(AnmLibrary *library) {
    SpriteFile scenery = {
        .width = 100,
        .height = 100,
        .sprites = {{0, 0, 1, 1}, {0, 0, 20, 10}},
        .scripts = {
            [SHOWS_FIRST_SPRITE] = SCRIPT(STEP(0, SPRITE, 0), STEP(9999, STOP, 0)),
            [FADING] = SHOWING(STEP(0, FADE, 127, 128)),
            [SHADED] = SHOWING(STEP(0, TAG, 1), STEP(3, STOP, 0)),
            [BILLBOARD] = SHOWING(STEP(0, TAG, 0x02)),
            [SPARKLING_BILLBOARD] = SHOWING(STEP(0, TAG, 0x12)),
            [SCROLLED_DOWN] = SHOWING(STEP(0, SHIFT_V, REAL(0.5F))),
            [REDRESSED] = SHOWING(STEP(0, ROTATION, 0, 0, REAL(HALF_PI)), STEP(5, SPRITE, 1),
                                  STEP(10, FLIP_X, 0)),
            [11] = SHOWING(STEP(0, ALPHA, 170), STEP(0, MOVE_LINEAR, REAL(100), 0, 0, 100)),
            [12] = SHOWING(STEP(0, TAG, 12)),
        }};
    SpriteFile text = {.width = 1,
                       .height = 1,
                       .scripts[33] = SCRIPT(STEP(0, INTERRUPT, 1), STEP(0, COLOR, 255, 255, 255),
                                             STEP(0, HALT, 0), STEP(0, INTERRUPT, 2),
                                             STEP(0, COLOR, 64, 64, 255), STEP(0, HALT, 0))};
    sprite_file_load(library, ANM_STAGE, &scenery);
    sprite_file_load(library, ANM_SPELL_BACKGROUND, &scenery);
    sprite_file_load(library, ANM_TEXT, &text);
}

void stage_rig_begin(StageId stage, StdFile file) {
    StageRig *rig = &stage_rig;
    sprite_files_release(&rig->assets.anm);
    memset(rig, 0, sizeof *rig);
    load_sprites(&rig->assets.anm);
    rig->assets.std = file;
    rig->world.tempo.speed = 1.0F;
    rig->world.game.stage = stage;
    rig->world.game.mode.practice_card = NO_CARD;
    rig->sim =
        world_sim(&rig->world, &rig->assets, (Outputs){&rig->events, &rig->faults}, &rig->anm);
    effects_begin_stage(&rig->sim);
    stage_begin_stage(&rig->sim);
}

void stage_rig_run(int frames) {
    for (int i = 0; i < frames; i++) {
        stage_update(&stage_rig.sim);
        stage_draw_phase(&stage_rig.sim);
    }
}
