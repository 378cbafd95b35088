// The whole state of a game. It holds no pointers, so a copy is a snapshot.
#pragma once

#include "formats/start_values.h"
#include "sim/anm/anm_shared.h"
#include "sim/assets.h"
#include "sim/bullet/bullet.h"
#include "sim/bullet/laser.h"
#include "sim/dialogue/dialogue.h"
#include "sim/effect/darkness.h"
#include "sim/effect/effect.h"
#include "sim/effect/popup.h"
#include "sim/effect/screen_effect.h"
#include "sim/enemy/enemy.h"
#include "sim/flow/continue_menu.h"
#include "sim/flow/game.h"
#include "sim/flow/lead_in.h"
#include "sim/flow/music.h"
#include "sim/flow/pause_menu.h"
#include "sim/flow/stats.h"
#include "sim/hud/hud.h"
#include "sim/item/item.h"
#include "sim/player/player.h"
#include "sim/spell/spell.h"
#include "sim/stage/stage.h"

struct World {
    Rng rng;
    Tempo tempo;
    Input input; // what steers the game: a replay's buttons in playback
    Input keys;  // what the person at the keyboard holds
    Game game;
    StartValues start_values;
    LeadIn lead_in;
    Stats stats;
    Music music;
    CardCounts card_counts;
    PauseMenu pause_menu;
    ContinueMenu continue_menu;

    Stage stage;
    Player player;
    Enemies enemies;
    Spell spell;
    Effects effects;
    ScreenEffects screen_effects;
    Popups popups;
    Darkness darkness;
    Bullets bullets;
    Lasers lasers;
    Items items;
    Hud hud;
    Dialogue dialogue;
    AnmShared anm_shared;
};

// All that decides a game but its inputs. It is plain numbers, so it can be stored.
typedef struct GameStart {
    GameMode mode;
    StageId stage;
    uint16_t seed;
    StartValues values; // for practice; a retry of the stage has them again
    uint32_t lead_in;   // frames that a stand-in plays before those values take effect
} GameStart;

// A start, and what the game shows of the player's records.
typedef struct GameSetup {
    GameStart start;
    uint32_t high_score;
    uint8_t high_score_continues;
    CardCounts card_counts;
} GameSetup;

// What a replay keeps of a stage's start.
typedef struct Carry {
    uint32_t score;
    int32_t lives, bombs, power;
    int32_t graze, point_items, point_value;
    int32_t extends, next_extend;
    int32_t cards_captured, rank;
    int16_t gauge;
    int8_t clock;
    uint16_t seed;
} Carry;

typedef struct TickInput {
    Buttons keys;
    Buttons recorded; // in playback, the stage's word number `game.inputs`
} TickInput;

// Where a call's sounds, records and faults go. `faults` may be NULL.
typedef struct Outputs {
    Events *events;
    FaultLog *faults;
} Outputs;

// The first stage is then to be loaded and begun.
void world_new_game(World *world, const GameSetup *setup);
// Playback passes the stage's recorded carry; otherwise it is NULL. Returns the one to record.
Carry world_begin_stage(World *world, const Assets *assets, StageId stage, const Carry *recorded,
                        Outputs outputs);

// One frame: world_update, then world_draw_phase.
bool world_tick(World *world, const Assets *assets, TickInput input, Outputs outputs);
// False when gameplay stood still: under a menu, in slow mode, or once the stage has an outcome.
bool world_update(World *world, const Assets *assets, TickInput input, Outputs outputs);
// After an update: whether playback goes straight on to the next, without drawing this frame.
bool world_playback_hurries(const World *world);
// What the original changes while it draws. Fast-forwarded frames go without.
void world_draw_phase(World *world, const Assets *assets, Outputs outputs);

// For calling into the World's parts. `anm` is storage for the result to point at.
Sim world_sim(World *world, const Assets *assets, Outputs outputs, AnmContext *anm);
