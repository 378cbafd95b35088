// th08.cfg, the options. Replays and high scores hold a copy too. The struct is the file's layout.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

// In the order of the input word's bits: action k is `1 << k`.
typedef enum PadAction {
    PAD_SHOOT,
    PAD_BOMB,
    PAD_FOCUS,
    PAD_MENU,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_SKIP,
    PAD_ACTION_COUNT,
} PadAction;

enum { PAD_NO_BUTTON = -1, PAD_AXIS_RANGE = 1000, CONFIG_MOST_LIVES = 6, CONFIG_FULL_VOLUME = 100 };

typedef enum MusicMode {
    MUSIC_MODE_OFF,
    MUSIC_MODE_WAV,
    MUSIC_MODE_MIDI,
    MUSIC_MODE_COUNT
} MusicMode;

typedef enum EffectLevel {
    EFFECT_LEVEL_NONE,
    EFFECT_LEVEL_HALF,
    EFFECT_LEVEL_ALL,
    EFFECT_LEVEL_COUNT,
} EffectLevel;

// Among `driver_flags`; the others chose between Direct3D's code paths.
enum { CONFIG_DRIVER_NO_FOG = 1 << 10 };

typedef struct Config {
    int16_t pad_buttons[PAD_ACTION_COUNT];
    uint16_t padding;
    uint32_t version;
    int16_t stick_threshold_x; // of PAD_AXIS_RANGE
    int16_t stick_threshold_y;
    uint8_t lives; // spare lives at the start
    uint8_t bombs; // kept, but the shot table decides
    uint8_t low_color;
    uint8_t music_mode;
    uint8_t sound_on;
    uint8_t difficulty; // the last one chosen
    uint8_t windowed;
    uint8_t frame_skip;
    uint8_t effect_level;
    uint8_t slow_mode;
    uint8_t shot_focuses; // holding the pad's shot button also focuses
    uint8_t music_volume;
    uint8_t sound_volume;
    uint8_t spare[15];
    uint32_t driver_flags;
} Config;

// The original's defaults, with WAV music.
Config config_default(void);
// Makes the original's checks. On failure `config` holds the defaults.
bool config_read(Config *config, Bytes file, Error *error);
// Appends the file to `out`.
void config_write(const Config *config, Buffer *out);
