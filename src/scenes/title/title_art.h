// The numbers by which the menus drive title01.anm. Each script runs on the VM of its number.
#pragma once

enum {
    VM_TOP_ITEMS = 1,
    VM_OPTION_ITEMS = 10,
    VM_LIVES = 20,
    VM_COLOR_DEPTHS = 27,
    VM_MUSIC_MODES = 29,
    VM_MUSIC_VOLUME = 32, // three digits and a percent sign
    VM_SOUND_VOLUME = 36,
    VM_WINDOW_MODES = 40,
    VM_SLOW_MODES = 42,
    VM_KEY_ITEMS = 45,
    VM_KEY_DIGITS = 57, // two for each button
    VM_SHOT_FOCUSES = 75,
    // The replay menu and the stage tables print their text where these are.
    VM_REPLAY_SLOWDOWN = 78,
    VM_REPLAY_HEADER = 79,
    VM_REPLAY_ROWS = 80,
    VM_REPLAY_STAGE_HEADER = 95,
    VM_REPLAY_STAGES = 96,
    VM_REPLAY_SPEEDS = 108,
    VM_PORTRAITS = 111,
    VM_SHOT_TEXTS = 119,
    VM_DIFFICULTIES = 131,
    VM_SPELL_HEADING = 138,
    VM_PRACTICE_HEADING = 139,
    VM_STAGE_TABLE = 141,
    MENU_VM_COUNT,
};

enum {
    SPRITE_PIE_FRAME = 144,
    SPRITE_FINAL_B_OPEN,
    SPRITE_BOTH_FINALS_CLEARED,
    SPRITE_FINAL_CHOICE_OPEN,
    SPRITE_FINAL_B_CLEARED,
};

// The interrupts.
typedef enum Cue {
    CUE_QUIT = 1,
    CUE_TOP_MENU = 2,
    CUE_OPTIONS = 3,
    CUE_KEY_CONFIG = 4,
    CUE_LEAVE_TOP_MENU = 5,
    CUE_BACK_TO_TOP_MENU = 6,
    CUE_DIFFICULTIES = 7,
    CUE_SHOTS = 8,
    CUE_CHOSEN = 9, // to the shot type's pictures and the difficulty's plate
    CUE_EXTRA = 12,
    CUE_TOWARDS_REPLAYS = 13,
    CUE_REPLAY_LIST = 14,
    CUE_REPLAY_STAGES = 15,
    CUE_LEAVE_REPLAYS = 16,
    CUE_CHOSEN_REPLAY = 17,
    CUE_STAGE_TABLE = 18,
    CUE_REPLAY_SPEEDS = 19,
    CUE_SPEED_ON = 20,
    CUE_SPEED_OFF = 21,
    CUE_PARTNER = 23, // to the portrait of the one whom a solo character leaves behind
    CUE_DIFFICULTY_ON = 24,
    CUE_DIFFICULTY_OFF = 25,
    CUE_CARD_LIST = 26,
    CUE_SPELL_STAGES = 27,
} Cue;

// In text.anm and resulttext.anm.
enum { HELP_SCRIPT = 9, FIRST_TEXT_STRIP = 21, FIRST_LIST_STRIP = 2 };
enum { HELP_APPEARS = 1, HELP_FADES = 2 };

#define TITLE_PICTURE "title/title00.png"
#define SELECT_PICTURE "title/select00.png"
