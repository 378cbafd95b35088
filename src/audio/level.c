#include "audio/level.h"

#include "base/util.h"

#include <math.h>

float level_gain(int level) {
    return level <= LEVEL_SILENT ? 0 : powf(10, (float)int_min(level, LEVEL_FULL) / 2000);
}

static float shortfall(int volume) {
    return 1 - (float)int_min(volume, 100) / 100;
}

// The volume draws a level towards LEVEL_FAINT, and only 0 is silence.
static int scale(int level, int volume, float loss) {
    if (volume <= 0)
        return LEVEL_SILENT;
    return (int)((float)(level - LEVEL_FAINT) * (1 - loss)) + LEVEL_FAINT;
}

int level_at_music_volume(int level, int volume) {
    return scale(level, volume, shortfall(volume) * shortfall(volume));
}

int level_at_effects_volume(int level, int volume) {
    return scale(level, volume, shortfall(volume) * shortfall(volume) * shortfall(volume));
}
