// A World in which only the player runs, with sprite scripts that do nothing but note interrupts.
#pragma once

#include "formats/sound_table.h"
#include "sim/player/hit_test.h"
#include "sim/world.h"
#include "support/test.h"

#define assert_near(actual, expected) assert_float_equal(actual, expected, 0.002F)
#define assert_at(point, expected_x, expected_y)                                                   \
    do {                                                                                           \
        assert_near((point).x, expected_x);                                                        \
        assert_near((point).y, expected_y);                                                        \
    } while (0)

enum { RIG_SPRITE_SIDE = 16 };

typedef struct PlayerRig {
    World world;
    Assets assets;
    Events events;
    FaultLog faults;
    AnmContext anm;
    Sim sim;
} PlayerRig;

// The stage's start: no shots in the tables, 2 lives, 3 bombs.
PlayerRig *rig_begin(ShotType shot);
// The same, after she has become vulnerable at (192, 384).
PlayerRig *rig_ready(ShotType shot);

// Gives both tables one level with this one shot: 10 by 10, upwards at speed 10, damage 30, fired
// once a cycle. Finish editing it before the next frame.
ShtShot *rig_arm(PlayerRig *rig);
// Sounds are those of the last frame.
void rig_play(PlayerRig *rig, Buttons held, int frames);

// Starts the solo character's bomb, or her Last Spell by way of a hit. Its frame 0 has run.
PlayerRig *rig_bomb(ShotType shot, bool last_spell);
// Goes on until that frame of the bomb has run, and centres the gauge, which would add to damage.
void rig_bomb_to(PlayerRig *rig, int frame);

Enemy *rig_boss(PlayerRig *rig, Vec3 pos);
// Damage to a 20 by 20 enemy.
int rig_damage(PlayerRig *rig, float x, float y);
bool rig_cancels(PlayerRig *rig, float x, float y);

bool rig_heard(const PlayerRig *rig, int sound);
int rig_count_effects(const PlayerRig *rig, int type);
int rig_count_items(const PlayerRig *rig, int type);
int rig_count_areas(const AreaPool *pool);
// The last one that the VM's script took, or 0.
int rig_interrupt(const AnmVm *vm);
