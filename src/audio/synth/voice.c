#include "audio/synth/voice.h"

#include "base/audio_rate.h"

#include <math.h>
#include <stddef.h>

enum { MIDDLE_C = 60, VIBRATO_DELAY_STEPS = 180, VIBRATO_RISE_STEPS = 350 };

static const float HALF_TURN = 3.14159265F;
static const float PHASE_PER_TURN = 4294967296.0F;
static const float INAUDIBLE = 0.001F;
static const float CUT_SECONDS = 0.004F;
static const float WIDEST_DETUNING = 0.02F;
static const float VIBRATO_HERTZ = 5.4F;
static const float HIGHEST_HERTZ = 0.45F * AUDIO_RATE;
// How many semitones up it takes to double the filter's frequency, and to halve a decay.
static const float SEMITONES_PER_FILTER_OCTAVE = 19.0F;
static const float SEMITONES_PER_HALF_DECAY = 26.0F;

static Decay decay_over(float seconds) {
    return (Decay){1, seconds > 0 ? expf(-1 / (seconds * SYNTH_STEPS_PER_SECOND)) : 1};
}

static float decay_step(Decay *decay) {
    float level = decay->level;
    // Stopping at zero keeps the maths out of the slow denormal range.
    decay->level = level > INAUDIBLE * INAUDIBLE ? level * decay->factor : 0;
    return level;
}

// Two oscillators that are nearly in unison are heard as one pitch between them.
static float detuned_centre(const Patch *patch) {
    float detuning = patch->second.ratio - 1;
    float share = patch->second.mix / (1 + patch->second.mix);
    return fabsf(detuning) < WIDEST_DETUNING ? 1 + detuning * share : 1;
}

void voice_start(Voice *voice, const Patch *patch, float hertz, int register_key, int velocity,
                 uint32_t seed) {
    float above_middle = (float)(register_key - MIDDLE_C);
    float life = exp2f(-above_middle / SEMITONES_PER_HALF_DECAY);
    float hardness = (float)velocity / 127;
    bool thickens = patch->second.fm == 0 && patch->envelope.sustain > 0;
    *voice = (Voice){
        .patch = patch,
        .hertz = hertz / detuned_centre(patch),
        .loudness = hardness * sqrtf(hardness) * powf(10, patch->decibels / 20),
        .filter_scale = exp2f(above_middle / SEMITONES_PER_FILTER_OCTAVE),
        .hardness = hardness,
        .attack_rate = 1 / fmaxf(patch->envelope.attack * SYNTH_STEPS_PER_SECOND, 1),
        .body = decay_over(patch->envelope.decay * life),
        .release = decay_over(patch->envelope.release),
        .second = decay_over(patch->second.decay * life),
        .sweep = decay_over(patch->filter.decay * life),
        .noise = decay_over(patch->noise.decay),
        .glide = decay_over(patch->glide.decay),
        // An ensemble's notes should not all beat in step; a quarter turn at most, so that none
        // starts out cancelled.
        .second_phase = thickens ? seed >> 2 : 0,
        .noise_seed = seed,
    };
}

void voice_release(Voice *voice) {
    voice->released = true;
}

void voice_cut(Voice *voice) {
    voice->released = true;
    voice->release.factor = decay_over(CUT_SECONDS).factor;
}

static float envelope_step(Voice *voice) {
    float sustain = voice->patch->envelope.sustain;
    float level = voice->attack_level;
    if (level < 1) {
        voice->attack_level = voice->released ? level : fminf(level + voice->attack_rate, 1);
        level = voice->attack_level;
    } else {
        level = sustain + (1 - sustain) * decay_step(&voice->body);
    }
    return voice->released ? level * decay_step(&voice->release) : level;
}

static float pitch_step(Voice *voice, const VoiceControls *controls) {
    const Patch *patch = voice->patch;
    float semitones = controls->bend + patch->glide.semitones * decay_step(&voice->glide);
    float rise = (float)(voice->steps - VIBRATO_DELAY_STEPS) / VIBRATO_RISE_STEPS;
    float depth = controls->vibrato + patch->vibrato * fminf(fmaxf(rise, 0), 1);
    if (depth > 0) {
        float seconds = (float)voice->steps / SYNTH_STEPS_PER_SECOND;
        semitones += depth * sinf(2 * HALF_TURN * VIBRATO_HERTZ * seconds);
    }
    return voice->hertz * exp2f(semitones / 12);
}

static uint32_t phase_increment(float hertz) {
    return (uint32_t)(fminf(hertz, HIGHEST_HERTZ) / AUDIO_RATE * PHASE_PER_TURN);
}

static void render_oscillators(Voice *voice, const Wavetables *tables, float hertz, float *samples,
                               int frames) {
    // The phase offset is scaled up after it becomes an integer, so that it may pass a turn.
    enum { FM_HEADROOM_BITS = 8 };
    const Patch *patch = voice->patch;
    float second_hertz = hertz * patch->second.ratio;
    float second_level = second_hertz < HIGHEST_HERTZ ? decay_step(&voice->second) : 0;
    float mix = patch->second.mix * second_level;
    // High notes get less modulation, as their sidebands would alias.
    float radians = patch->second.fm * second_level * (0.4F + 0.6F * voice->hardness) /
                    fmaxf(voice->filter_scale, 1);
    float fm = radians / (2 * HALF_TURN) * (PHASE_PER_TURN / (1 << FM_HEADROOM_BITS));

    const float *first_cycle = wavetables_pick(tables, patch->wave, hertz);
    const float *second_cycle = wavetables_pick(tables, patch->second.wave, second_hertz);
    uint32_t first_increment = phase_increment(hertz);
    uint32_t second_increment = phase_increment(second_hertz);
    for (int i = 0; i < frames; i++) {
        float second = wavetable_sample(second_cycle, voice->second_phase);
        uint32_t offset = (uint32_t)(int32_t)(second * fm) << FM_HEADROOM_BITS;
        samples[i] = wavetable_sample(first_cycle, voice->phase + offset) + second * mix;
        voice->phase += first_increment;
        voice->second_phase += second_increment;
    }
}

static void add_noise(Voice *voice, float *samples, int frames) {
    float level = voice->patch->noise.mix * decay_step(&voice->noise);
    if (level < INAUDIBLE)
        return;
    float follow = 1 - expf(-2 * HALF_TURN * voice->patch->noise.above_hertz / AUDIO_RATE);
    float low = voice->noise_low;
    for (int i = 0; i < frames; i++) {
        voice->noise_seed = voice->noise_seed * 1664525U + 1013904223U;
        float white = (float)(int32_t)voice->noise_seed / (PHASE_PER_TURN / 2);
        samples[i] += (white - low) * level;
        low += (white - low) * follow;
    }
    voice->noise_low = low;
}

static void overdrive(float drive, float *samples, int frames) {
    for (int i = 0; i < frames; i++) {
        float driven = samples[i] * drive;
        samples[i] = driven / (1 + fabsf(driven));
    }
}

// A two-pole state-variable low-pass with trapezoidal integrators, stable at any setting. The
// gain's ramp rides along, to save a pass.
static void filter_and_scale(Voice *voice, float hertz, float gain, float *samples, int frames) {
    float slope = tanf(HALF_TURN * fminf(hertz, HIGHEST_HERTZ) / AUDIO_RATE);
    float damping = 1.5F - 1.35F * voice->patch->filter.resonance;
    float from_band = 1 / (1 + slope * (slope + damping));
    float from_input = slope * from_band;
    float band = voice->filter_band;
    float low = voice->filter_low;
    float level = voice->gain;
    float ramp = (gain - level) / (float)frames;
    for (int i = 0; i < frames; i++) {
        float new_band = from_band * band + from_input * (samples[i] - low);
        float new_low = low + slope * new_band;
        band = 2 * new_band - band;
        low = 2 * new_low - low;
        level += ramp;
        samples[i] = new_low * level;
    }
    bool at_rest = fabsf(band) + fabsf(low) < INAUDIBLE * INAUDIBLE;
    voice->filter_band = at_rest ? 0 : band;
    voice->filter_low = at_rest ? 0 : low;
    voice->gain = gain;
}

void voice_render(Voice *voice, const Wavetables *tables, const VoiceControls *controls,
                  float *samples, int frames) {
    const Patch *patch = voice->patch;
    float envelope = envelope_step(voice);
    float hertz = pitch_step(voice, controls);
    render_oscillators(voice, tables, hertz, samples, frames);
    add_noise(voice, samples, frames);
    if (patch->drive > 0)
        overdrive(patch->drive, samples, frames);

    float sweep = patch->filter.sweep * decay_step(&voice->sweep) * envelope * voice->hardness;
    float cutoff = (patch->filter.hertz + sweep) * voice->filter_scale * controls->brightness;
    // The filter never closes on the note itself.
    cutoff = fmaxf(cutoff, 1.3F * hertz);
    filter_and_scale(voice, cutoff, envelope * voice->loudness * controls->gain, samples, frames);

    voice->steps++;
    if (envelope < INAUDIBLE && (voice->released || voice->attack_level >= 1))
        voice->patch = NULL;
}
