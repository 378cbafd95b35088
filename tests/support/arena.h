// Runs enemy scripts, given as assembler text, on the empty field of field.h.
#pragma once

#include "formats/sound_table.h"
#include "support/field.h"

// The enemies' ANM files have 16 scripts. Each shows the 32 by 16 sprite of its own number and then
// waits; interrupt 1 turns it to sprite 15. Script 11 also fades to alpha 128, 12 has an offset of
// (3, 4), 13 has a tag, and 14 ends in its third frame.

typedef struct Arena {
    Sim *sim;
    World *world;
    Enemies *enemies;
} Arena;

// Holds until the next arena is opened.
extern Arena arena;

// Normal difficulty, rank 10, the first team.
void arena_open(const char *source);
// The open arena's script, for a test to damage.
Buffer *arena_script(void);
// At (192, 100), with 1000 life and no drop. Runs the sub's time 0.
Enemy *arena_spawn(int sub);
// Opens the arena and spawns sub 0.
Enemy *arena_play(const char *source);
// Updates the enemies and nothing else.
void arena_run(int frames);
// One frame in which everything on the field is hit for this much.
void arena_hit(int damage);

// Of the enemy's main script.
EclLocals *arena_locals(const Enemy *enemy);
Enemy *arena_enemy(int slot);
int arena_count_enemies(void);
int arena_count_bullets(void);
int arena_count_items(int type);
int arena_count_effects(int type);
int arena_count_sounds(int sound);

// Exactly one fault has been reported.
#define assert_fault(text)                                                                         \
    do {                                                                                           \
        assert_int_equal(arena.sim->faults->count, 1);                                             \
        assert_string_equal(arena.sim->faults->faults[0].what, text);                              \
    } while (0)
#define assert_no_fault() assert_int_equal(arena.sim->faults->count, 0)
