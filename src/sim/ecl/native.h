// What the files of native routines share. The routines take their inputs from script variables.
#pragma once

#include "sim/ecl/vm.h"

// Those of the context that an enemy is running, which for any other enemy is its main one.
static inline EclLocals *native_locals_of(Ecl *ecl, int enemy_slot) {
    return &ecl_running_context(ecl->memory, &ecl->world->enemies.slots[enemy_slot].script)->locals;
}

// Tells the spell card's background that time or reality has stopped, or resumed.
void native_suspend_background(Ecl *ecl, bool suspended);
