// One VM running one script, for the sprite VM's tests.
#pragma once

#include "support/sprite_file.h"

extern SpriteRig rig;
extern AnmVm vm;

// Loads the script as script 0 of ANM_BULLETS, whose sprites are 8, 16, 24 and 32 wide.
void vm_load(const ScriptStep *script);
void vm_start(const ScriptStep *script);
void vm_run(int frames);

#define START(...) vm_start(SCRIPT(__VA_ARGS__))
#define STAY STEP(9999, STOP, 0)
