// The ring that counts a card's time down around the boss and, after a capture, flies to the player
// and throws her time orbs.
#pragma once

#include "sim/enemy/enemy.h"

void ring_open(Sim *sim, Vec3 position);
void ring_follow_boss(Sim *sim, const Enemy *boss);
void ring_remove(Sim *sim);
void ring_celebrate(Sim *sim);
// One frame of the flight. True when it is over.
bool ring_deliver_reward(Sim *sim);
