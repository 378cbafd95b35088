#include "formats/sound_table.h"

#include <stddef.h>

static const SoundInfo SOUNDS[SOUND_COUNT] = {
#define SOUND(id, name, file, volume, priority) [id] = {#name, file, volume, priority},
#include "formats/sound_table.def"
#undef SOUND
};

const SoundInfo *sound_info(int id) {
    return id >= 0 && id < SOUND_COUNT ? &SOUNDS[id] : NULL;
}
