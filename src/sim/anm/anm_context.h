// What sprite scripts run against: the loaded files, and the state that they share. A World has one
// context and the menus have another.
#pragma once

#include "base/fault.h"
#include "base/rng.h"
#include "base/timer.h"
#include "base/util.h"
#include "formats/anm.h"

// The original's slots for loaded files.
typedef enum AnmSlot {
    ANM_TEXT = 0,             // text.anm
    ANM_ASCII = 1,            // ascii.anm
    ANM_NOW_LOADING = 2,      // nowloading.anm
    ANM_CAPTURE = 3,          // capture.anm
    ANM_STAGE = 4,            // stgNbg.anm
    ANM_PLAYER = 5,           // playerNN.anm
    ANM_BULLETS = 6,          // etama.anm: bullets, items and effects
    ANM_ENEMY = 7,            // enemy.anm
    ANM_STAGE_ENEMY = 8,      // stgNenm.anm
    ANM_SPELL_BACKGROUND = 9, // effNN.anm
    ANM_FRONT = 10,           // front.anm
    ANM_LOADING = 12,         // loadingNN.anm
    ANM_STAGE_TEXT = 13,      // stgNtxt.anm
    ANM_TIMES = 14,           // times.anm
    ANM_CUT_IN = 15,          // face_cdbg.anm
    ANM_FACE_HUMAN = 16,      // the player's portraits
    ANM_FACE_YOUKAI = 17,
    ANM_FACE_ENEMY = 18, // the stage's portraits
    ANM_FACE_ENEMY2 = 19,
    ANM_TITLE = 20,       // title01.anm
    ANM_RESULT = 21,      // result00.anm
    ANM_RESULT_TEXT = 22, // resulttext.anm
    ANM_MUSIC_ROOM = 23,  // music00.anm
    ANM_STAFF_ROLL = 24,  // staff01.anm
    ANM_SLOT_COUNT = 25,
} AnmSlot;

// An empty slot is all zeros, and so has no scripts and no sprites.
typedef struct AnmLibrary {
    AnmFile files[ANM_SLOT_COUNT];
} AnmLibrary;

typedef struct AnmShared AnmShared; // in anm_shared.h

typedef struct AnmContext {
    const AnmLibrary *library;
    AnmShared *shared;
    Rng *rng;
    const Tempo *tempo;
    FaultLog *faults; // may be NULL
} AnmContext;

// NULL when the slot's file has no such sprite.
static inline const AnmSprite *anm_library_sprite(const AnmLibrary *library, AnmSlot slot,
                                                  int sprite) {
    const AnmFile *file = &library->files[slot];
    return index_in(sprite, file->sprite_count) ? &file->sprites[sprite] : NULL;
}
