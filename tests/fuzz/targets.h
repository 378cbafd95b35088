// What the fuzzer feeds. Each takes any bytes, and must neither crash, leak nor hang.
#pragma once

#include "base/bytes.h"
#include "sim/anm/anm_context.h"

// Where a target reads several kinds of file, the input's first byte chooses one.
enum { SAVE_AS_IT_IS, SAVE_DECODED_REPLAY, SAVE_SCORE_CHUNKS, SAVE_SETTINGS, SAVE_KINDS };
enum { SOUND_EFFECT, SOUND_MIDI, SOUND_TABLE, SOUND_KINDS };
enum { SCRIPT_ECL, SCRIPT_ANM, SCRIPT_STD, SCRIPT_MSG, SCRIPT_SHT, SCRIPT_KINDS };
enum { MENU_SCORE, MENU_REPLAY, MENU_CONFIG, MENU_GAME_INFO, MENU_NOTES, MENU_ENDING, MENU_KINDS };
enum {
    PLAYED_SCENERY,
    PLAYED_DIALOGUE,
    PLAYED_SHOTS,
    PLAYED_SPRITES, // and on, for each of a game's slots
    PLAYED_REPLAY = PLAYED_SPRITES + ANM_TITLE,
    PLAYED_KINDS,
};

extern const char *const SCRIPT_EXTENSIONS[SCRIPT_KINDS];

static inline int fuzz_kind(Bytes input, int kinds) {
    return input.size ? input.data[0] % kinds : 0;
}

void fuzz_archive(Bytes input);
void fuzz_saves(Bytes input);
void fuzz_audio(Bytes input);
void fuzz_text(Bytes input);
// The input is a file's path in the patch, a NUL, and the file.
void fuzz_patch(Bytes input);
// After the kind come a byte that chooses the screen, and a byte for each key that is pressed.
enum { MENU_KEY_COUNT = 14 };
void fuzz_menus(Bytes input);
// The first byte varies the game. For a stage it is the second.
void fuzz_enemies(Bytes input);
void fuzz_stage(Bytes input);

// False when there is no target of that name, such as "archive".
bool fuzz_run(const char *target, Bytes input);

// Gives a decoded replay its compression, checksum and cipher, so that mutations get past those.
void fuzz_seal_replay(Bytes image, Buffer *file);
