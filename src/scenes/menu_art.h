// The sprite files, background picture and sprite VM context of the screens outside a game.
#pragma once

#include "run/sprite_files.h"
#include "view/view.h"

#define TITLE_MUSIC "bgm/th08_01.mid"

// Starts as {0}. The text, ASCII and loading files are always loaded.
typedef struct MenuArt {
    const Archive *archive;
    const Translation *translation; // NULL for none
    AnmContext anm;
    AnmLibrary library;
    SpriteFiles files;
    AnmShared shared;
    Rng rng;
    Tempo tempo;
    Buffer picture_bytes;
    Picture picture; // all zeros when there is none
} MenuArt;

bool menu_art_open(MenuArt *art, const Archive *archive, uint16_t seed, FaultLog *faults,
                   Error *error);
void menu_art_close(MenuArt *art);
// Frees what the last scene loaded, and wipes its texts. The App does this between scenes.
void menu_art_reset(MenuArt *art);

bool menu_art_load(MenuArt *art, AnmSlot slot, const char *name, Error *error);
// On failure the old picture stays.
bool menu_art_load_picture(MenuArt *art, const char *name, Error *error);

// Starts a frame with the picture, whose row `scroll` is at the top, or with black.
View menu_art_view(const MenuArt *art, DrawList *list, int scroll);
