// The changes to a running game that do not come from its buttons. Nothing outside src/sim writes
// to a World but through these and the calls of world.h.
#pragma once

#include "sim/world.h"

// Opens the pause menu, if the pause button would.
void world_pause(World *world, const Assets *assets, Outputs outputs);
// Closes the pause menu at once, with no sound.
void world_unpause(World *world);
// These keys went down in another menu, so the game's own menus do not take them as a press.
void world_overlook_keys(World *world, Buttons held);

// Ends a replay on its next frame, as a lost last life would.
void world_end_replay(World *world);
// From here on a replay is steered by the keys.
void world_take_over(World *world);

// Before each frame, for a player who is only to see the whole stage: keeps her alive, at full
// power, and with the time orbs that the Last Spells ask for.
void world_sustain_player(World *world);
// Makes the game one that begins here, in mid-stage, with the counters that `setup` would start the
// stage with. The rank and the time orbs shape what comes, so they stay unless it sets them.
void world_restart_counters(World *world, const Assets *assets, const GameSetup *setup);
