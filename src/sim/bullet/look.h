// A bullet's size and animations, for the other files of this folder.
#pragma once

#include "sim/bullet/bullet.h"

void bullet_types_load(Sim *sim);
// Reports a fault when it does not.
bool bullet_type_exists(Sim *sim, int type);
// Gives a bullet a type's hitbox and sprite. Its VM is out of date until the next bullet_show.
void bullet_set_type(Sim *sim, int slot, int type, int color);
// Colours the appearing and vanishing animations, which have fewer colours than the bullet.
void bullet_tint_effects(Bullets *bullets, int slot, int color);
// Sixteen colours, reduced to the five of the small animations and the lasers' glow.
int bullet_small_effect_tint(int color);
// Puts a state's animation into the bullet's VM, from its start, unless it is there already.
void bullet_show(Sim *sim, int slot, BulletState state);
// Shows the bullet proper and runs its script. Not needed once `animated` is false.
void bullet_animate(Sim *sim, int slot);
void bullet_start_vanishing(Sim *sim, int slot);
