#include "sim/anm/vm_rig.h"

SpriteRig rig;
AnmVm vm;

void vm_load(const ScriptStep *script) {
    sprite_rig_reset(&rig);
    memset(&vm, 0, sizeof vm);
    SpriteFile file = {
        .width = 64,
        .height = 64,
        .sprites = {{0, 0, 8, 4}, {8, 0, 16, 12}, {0, 16, 24, 16}, {0, 32, 32, 32}},
        .scripts = {script, SCRIPT(STEP(0, SPRITE, 3), STAY)},
    };
    sprite_file_load(&rig.library, ANM_BULLETS, &file);
}

void vm_start(const ScriptStep *script) {
    vm_load(script);
    anm_start(&rig.context, &vm, ANM_BULLETS, 0);
}

void vm_run(int frames) {
    for (int i = 0; i < frames; i++)
        anm_run(&rig.context, &vm);
}
