// Options: the familiars that fly beside the player and that shots start from.
#pragma once

#include "sim/anm/anm_vm.h"
#include "sim/sim.h"

enum { OPTION_COUNT = 4, OPTION_DOLL_SLOT = 0, OPTION_PHANTOM_SLOT = 2 };

typedef enum OptionKind {
    OPTION_NONE,
    OPTION_SHIKIGAMI,    // Yukari's, which chases enemies
    OPTION_DOLL,         // Alice's
    OPTION_BAT,          // Remilia's, in her team: they stay where they appeared
    OPTION_SOLO_BAT,     // they follow her until she focuses
    OPTION_PHANTOM,      // Youmu's other half, which fires against her motion
    OPTION_SOLO_PHANTOM, // it holds its aim while she focuses
    OPTION_SPIRIT,       // Yuyuko's
    OPTION_KIND_COUNT,
} OptionKind;

typedef enum OptionState {
    OPTION_GONE,
    OPTION_ARRIVING,
    OPTION_ACTIVE,
    OPTION_LEAVING
} OptionState;

typedef enum ShikigamiPose {
    SHIKIGAMI_HOVERING,
    SHIKIGAMI_GOING_LEFT,
    SHIKIGAMI_GOING_RIGHT,
    SHIKIGAMI_ATTACKING,
} ShikigamiPose;

typedef struct Option {
    OptionKind kind;
    OptionState state;
    ShikigamiPose pose;
    Vec3 pos;
    Vec3 anchor; // what it circles
    Vec3 velocity;
    float orbit;
    float facing;
    Timer age;
    AnmVm vm;
} Option;

// Replaces all four with those of the youkai, or of the solo character.
void options_summon(Sim *sim);
// A team's switch back to its human.
void options_dismiss(Sim *sim);
void options_update(Sim *sim);
// Plays its arrival again.
void option_restart(Option *option);
