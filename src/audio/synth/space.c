#include "audio/synth/space.h"

#include "base/audio_rate.h"

#include <math.h>

static const float CHORUS_HERTZ = 0.55F;
static const float CHORUS_SHORTEST_DELAY = 480; // Samples.
static const float CHORUS_DEPTH = 170;

// Primes, so that the echoes never pile up on one another.
static const uint32_t DIFFUSER_DELAYS[REVERB_DIFFUSERS] = {139, 211, 347, 463};
static const uint32_t LINE_DELAYS[REVERB_LINES] = {1327, 1613, 1913, 2203, 2539, 2861, 3229, 3607};
static const float DIFFUSION = 0.62F;
static const float REVERB_SECONDS = 2.1F; // To fall by 60 dB.
static const float TREBLE_KEPT = 0.6F;    // On each pass through a line.
static const float RUMBLE_FOLLOW = 0.02F; // Keeps what is under about 140 Hz out of the hall.
static const float REVERB_LEVEL = 0.36F;
// Far below hearing; it keeps a dying tail out of the slow denormal range.
static const float NOISE_FLOOR = 1e-15F;

static float chorus_tap(const Chorus *chorus, float sweep) {
    float triangle = fabsf(2 * sweep - 1);
    float eased = triangle * triangle * (3 - 2 * triangle);
    float delay = CHORUS_SHORTEST_DELAY + CHORUS_DEPTH * eased;
    uint32_t whole = (uint32_t)delay;
    float newer = chorus->line[(chorus->cursor - whole) % CHORUS_LENGTH];
    float older = chorus->line[(chorus->cursor - whole - 1) % CHORUS_LENGTH];
    return newer + (older - newer) * (delay - (float)whole);
}

static float wrap_turn(float turns) {
    return turns >= 1 ? turns - 1 : turns;
}

void chorus_add(Chorus *chorus, const float *send, float *mix, int frames) {
    for (int i = 0; i < frames; i++) {
        chorus->line[++chorus->cursor % CHORUS_LENGTH] = send[i];
        chorus->sweep = wrap_turn(chorus->sweep + CHORUS_HERTZ / AUDIO_RATE);
        mix[i * 2] += chorus_tap(chorus, chorus->sweep);
        mix[i * 2 + 1] += chorus_tap(chorus, wrap_turn(chorus->sweep + 0.37F));
    }
}

// All-pass filters in a row smear each attack, so that the hall does not flutter.
static float diffuse(Reverb *reverb, float sample) {
    for (int i = 0; i < REVERB_DIFFUSERS; i++) {
        float *line = reverb->diffusers[i];
        float delayed = line[(reverb->cursor - DIFFUSER_DELAYS[i]) % REVERB_DIFFUSER_LENGTH];
        float fed = sample + delayed * DIFFUSION;
        line[reverb->cursor % REVERB_DIFFUSER_LENGTH] = fed;
        sample = delayed - fed * DIFFUSION;
    }
    return sample;
}

// A feedback delay network: every line feeds all the others through a Householder reflection.
void reverb_add(Reverb *reverb, const float *send, float *mix, int frames) {
    float kept[REVERB_LINES];
    for (int line = 0; line < REVERB_LINES; line++)
        kept[line] = powf(0.001F, (float)LINE_DELAYS[line] / (REVERB_SECONDS * AUDIO_RATE));
    float *damped = reverb->damped;
    for (int i = 0; i < frames; i++) {
        reverb->cursor++;
        reverb->rumble += (send[i] + NOISE_FLOOR - reverb->rumble) * RUMBLE_FOLLOW;
        float input = diffuse(reverb, send[i] - reverb->rumble + NOISE_FLOOR);
        float sum = 0;
        for (int line = 0; line < REVERB_LINES; line++) {
            uint32_t tap = (reverb->cursor - LINE_DELAYS[line]) % REVERB_LINE_LENGTH;
            damped[line] += (reverb->lines[line][tap] * kept[line] - damped[line]) * TREBLE_KEPT;
            sum += damped[line];
        }
        for (int line = 0; line < REVERB_LINES; line++) {
            float reflected = damped[(line + 1) % REVERB_LINES] - sum * (2.0F / REVERB_LINES);
            reverb->lines[line][reverb->cursor % REVERB_LINE_LENGTH] =
                reflected + (line % 3 ? input : -input);
        }
        mix[i * 2] += (damped[0] - damped[2] + damped[5] - damped[7]) * REVERB_LEVEL;
        mix[i * 2 + 1] += (damped[1] - damped[3] + damped[4] - damped[6]) * REVERB_LEVEL;
    }
}
