// The sound effect ids that scripts and the engine play, and the wave file behind each.
#pragma once

typedef enum SoundId {
#define SOUND(id, name, file, volume, priority) SOUND_##name = (id),
#include "formats/sound_table.def"
#undef SOUND
    SOUND_COUNT
} SoundId;

typedef struct SoundInfo {
    const char *name; // "PLAYER_SHOT" for SOUND_PLAYER_SHOT
    const char *file; // archive member
    int volume;       // attenuation in hundredths of a decibel, at most 0
    int priority;     // the original stores it and never consults it
} SoundInfo;

// NULL when `id` names no sound.
const SoundInfo *sound_info(int id);
