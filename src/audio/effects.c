#include "audio/effects.h"

#include "audio/level.h"
#include "base/audio_rate.h"
#include "base/util.h"

#include <math.h>

enum { SOUNDS_PER_STEP = 12, PANS_PER_SOUND = 128, FRACTION_BITS = 32 };

static const float FIELD_CENTRE = 192;
static const float PAN_AT_FIELD_EDGE = 1000;

// However often a step asks for a sound, it plays once, at the average of the places.
typedef struct Request {
    int sound, pan_sum, pan_count;
} Request;

static int pan_of(const SoundEvent *event) {
    if (!event->panned || isnan(event->x))
        return 0;
    float pan = (event->x - FIELD_CENTRE) * PAN_AT_FIELD_EDGE / FIELD_CENTRE;
    return (int)fminf(fmaxf(pan, LEVEL_SILENT), -LEVEL_SILENT);
}

// Sounds past the first twelve different ones are dropped, whatever their priority.
static int gather_requests(const Events *events, Request requests[SOUNDS_PER_STEP]) {
    int count = 0;
    for (int i = 0; i < events->sound_count; i++) {
        const SoundEvent *event = &events->sounds[i];
        int slot = 0;
        while (slot < count && requests[slot].sound != event->sound)
            slot++;
        if (slot == SOUNDS_PER_STEP || !sound_info(event->sound))
            continue;
        if (slot == count)
            requests[count++] = (Request){.sound = event->sound};
        if (requests[slot].pan_count < PANS_PER_SOUND) {
            requests[slot].pan_sum += pan_of(event);
            requests[slot].pan_count++;
        }
    }
    return count;
}

void effects_start(EffectMixer *mixer, const Events *events, int volume) {
    Request requests[SOUNDS_PER_STEP];
    int count = gather_requests(events, requests);
    for (const Request *request = requests; request < requests + count; request++) {
        EffectVoice *voice = &mixer->voices[request->sound];
        int pan = request->pan_sum / int_max(request->pan_count, 1);
        float gain =
            level_gain(level_at_effects_volume(sound_info(request->sound)->volume, volume));
        // DirectSound pans by turning the far side down.
        voice->gains[0] = gain * level_gain(-pan);
        voice->gains[1] = gain * level_gain(pan);
        voice->position = 0;
        voice->playing = true;
    }
}

static void mix_voice(EffectVoice *voice, float *samples, int frames) {
    uint64_t advance = ((uint64_t)voice->wav.sample_rate << FRACTION_BITS) / AUDIO_RATE;
    for (int i = 0; i < frames; i++, voice->position += advance) {
        uint32_t frame = (uint32_t)(voice->position >> FRACTION_BITS);
        if (frame >= voice->wav.frames) {
            voice->playing = false;
            return;
        }
        float fraction = (float)(uint32_t)voice->position / (float)(1ULL << FRACTION_BITS);
        for (int channel = 0; channel < AUDIO_CHANNELS; channel++) {
            float from = wav_sample(&voice->wav, frame, channel);
            float to = wav_sample(&voice->wav, frame + 1, channel);
            samples[i * 2 + channel] += (from + (to - from) * fraction) * voice->gains[channel];
        }
    }
}

void effects_mix(EffectMixer *mixer, float *samples, int frames) {
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        if (mixer->voices[sound].playing)
            mix_voice(&mixer->voices[sound], samples, frames);
}
