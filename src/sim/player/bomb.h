// Bombs and Last Spells: when one may start, what it costs, and its course.
#pragma once

#include "sim/anm/anm_vm.h"
#include "sim/sim.h"

// Each character's bomb, then her Last Spell, in the order of the solo shot types.
typedef enum BombId {
    BOMB_FANTASY_ORB,
    BOMB_FANTASY_SEAL_BLINK,
    BOMB_QUADRUPLE_BARRIER,
    BOMB_ETERNAL_NIGHT_BARRIER,
    BOMB_MASTER_SPARK,
    BOMB_FINAL_SPARK,
    BOMB_ARTFUL_SACRIFICE,
    BOMB_RETURN_INANIMATENESS,
    BOMB_KILLING_DOLL,
    BOMB_PHANTOM_KILLER,
    BOMB_NIGHTLESS_CASTLE,
    BOMB_SCARLET_DEVIL,
    BOMB_PRESENT_LIFE_SLASH,
    BOMB_ETERNITY_SLASH,
    BOMB_GHASTLY_DREAM,
    BOMB_ETERNAL_SLEEP,
    BOMB_DISSOLVE, // what a hit during a boss's Last Spell turns into
    BOMB_COUNT,
} BombId;

// Whose portrait the announcement shows.
typedef enum BombFace { BOMB_FACE_NONE = -1, BOMB_FACE_HUMAN, BOMB_FACE_YOUKAI } BombFace;

enum {
    BOMB_PIECE_CAPACITY = 128,
    BOMB_VISIBLE_KNIVES = 96, // quirk: Sakuya's Last Spell throws more than it draws
    BOMB_SPRITE_COUNT = 5,    // Marisa's beams
    BOMB_EMBLEM_COUNT = 2,    // the sprites of Yukari's Last Spell
};

typedef enum BombPieceState { PIECE_FREE, PIECE_FLYING, PIECE_BURST } BombPieceState;

// An orb, knife or butterfly. Quirk: a new bomb only frees the pieces, and Yuyuko's Last Spell
// reads what is left in them.
typedef struct BombPiece {
    BombPieceState state;
    Vec3 pos;
    Vec3 centre;
    Vec3 velocity;
    float angle;
    float turn;
    float radius;
    float speed;
    float acceleration;
    Timer age;
    int burst_frames;
    bool armed; // its areas still follow it
    uint8_t damage_slot;
    uint8_t cancel_slot;
    AnmVm vm;
} BombPiece;

typedef struct Bomb {
    bool active;
    bool youkai_side; // holds the player focused, and pushes the gauge that way
    bool last_spell;
    BombId id;
    int duration;
    Timer timer;
    int rounds;         // rings or blasts so far
    int glow;           // slot of the effect that follows Sakuya
    Vec3 origins[4];    // where the player or her options were at the start
    Vec3 turning_point; // the end of Youmu's dash
    uint32_t veil;      // ARGB laid over the field this frame
    AnmVm sprites[BOMB_SPRITE_COUNT];
    BombPiece pieces[BOMB_PIECE_CAPACITY];
} Bomb;

// The Japanese name, in UTF-8.
const char *bomb_name(BombId id);

void bomb_update(Sim *sim);
// Asks the stage for its tint.
void bomb_draw_phase(Sim *sim);

// For the effect that shows one of Yukari's barriers, once it has shrunk to a square: the flash,
// and the damage and cancel areas of the four sides.
void bomb_close_barrier(Sim *sim, Vec2 centre, float angle, float radius, float width,
                        bool last_spell);
