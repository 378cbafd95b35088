#include "formats/config.h"

#include <assert.h>

enum {
    CONFIG_VERSION = 0x80001,
    CONFIG_FILE_SIZE = 60,
    DRIVER_ALWAYS_SET = 1,
    MOST_BOMBS = 3,
    LAST_WORD_DIFFICULTY = 5,
    MOST_FRAME_SKIP = 2,
};

static_assert(sizeof(Config) == CONFIG_FILE_SIZE, "Config is the file's layout");

Config config_default(void) {
    return (Config){
        .pad_buttons = {0, 1, 2, 4, PAD_NO_BUTTON, PAD_NO_BUTTON, PAD_NO_BUTTON, PAD_NO_BUTTON, 3},
        .version = CONFIG_VERSION,
        .stick_threshold_x = 600,
        .stick_threshold_y = 600,
        .lives = 2,
        .bombs = MOST_BOMBS,
        .music_mode = MUSIC_MODE_WAV,
        .sound_on = true,
        .difficulty = 1,
        .effect_level = EFFECT_LEVEL_ALL,
        .music_volume = CONFIG_FULL_VOLUME,
        .sound_volume = 80,
        .driver_flags = DRIVER_ALWAYS_SET,
    };
}

static bool in_range(const Config *config) {
    int switches = config->low_color | config->sound_on | config->windowed | config->slow_mode |
                   config->shot_focuses;
    return switches <= 1 && config->lives <= CONFIG_MOST_LIVES && config->bombs <= MOST_BOMBS &&
           config->music_mode < MUSIC_MODE_COUNT && config->difficulty <= LAST_WORD_DIFFICULTY &&
           config->frame_skip <= MOST_FRAME_SKIP && config->effect_level < EFFECT_LEVEL_COUNT;
}

bool config_read(Config *config, Bytes file, Error *error) {
    *config = config_default();
    Config stored;
    if (file.size != sizeof stored)
        return error_set(error, "This is not th08.cfg: it has %zu bytes instead of %d.", file.size,
                         CONFIG_FILE_SIZE);
    memcpy(&stored, file.data, sizeof stored);
    if (stored.version != CONFIG_VERSION)
        return error_set(error, "These options belong to another game or version.");
    if (!in_range(&stored))
        return error_set(error, "These options are damaged: one of them is out of range.");
    *config = stored;
    return true;
}

void config_write(const Config *config, Buffer *out) {
    Config stored = *config;
    stored.version = CONFIG_VERSION;
    buffer_append(out, &stored, sizeof stored);
}
