// The rings of the player's bombs, whose shapes follow their age. Their scripts end them.
#include "sim/effect/behaviour.h"
#include "sim/player/bomb.h"

enum { BLAST_FRAMES = 40, SLASH_OPENS_AT = 30, SQUARE_SEGMENTS = 4 };
enum { BARRIER_FRAMES = 40, LAST_BARRIER_FRAMES = 50 };

#define BLAST_WIDTH 8.0F
// Keeps a ring an ellipse, since an amplitude of 0 means a circle.
#define HAIRLINE 0.0001F

// Alice's blasts swell, then collapse while they thicken. Returns how far out this one is.
static float blast(Effect *effect, int segments, float radius, float thickening) {
    float reach = effect_ease_out(effect, (float)BLAST_FRAMES);
    effect->ring.segments = segments;
    effect->ring.radius = radius * reach;
    bool swelling = effect->age.current < BLAST_FRAMES;
    effect->ring.width = swelling ? BLAST_WIDTH : effect->ring.width + thickening;
    return reach;
}

bool blast_wave_step(Sim *sim, Effect *effect) {
    (void)sim;
    float reach = blast(effect, 64, 256.0F, 2.0F);
    effect->ring.waves = 5.0F;
    if (effect->age.current >= BLAST_FRAMES)
        effect->ring.amplitude = 64.0F * reach;
    return true;
}

bool blast_ellipse_step(Sim *sim, Effect *effect) {
    (void)sim;
    effect->ring.amplitude = 128.0F * blast(effect, 48, 256.0F, 1.5F);
    effect->ring.phase = PI / 4.0F;
    return true;
}

bool blast_ellipse_mirrored_step(Sim *sim, Effect *effect) {
    blast_ellipse_step(sim, effect);
    effect->ring.phase = -effect->ring.phase;
    return true;
}

bool blast_octagon_step(Sim *sim, Effect *effect) {
    (void)sim;
    blast(effect, 8, 192.0F, 0.0F);
    return true;
}

bool knife_ring_step(Sim *sim, Effect *effect) {
    (void)sim;
    effect->ring.segments = 12;
    effect->ring.radius += 8.0F;
    effect->ring.width = 32.0F;
    return true;
}

// An upright line that opens into a circle.
bool slash_step(Sim *sim, Effect *effect) {
    (void)sim;
    float opening = fmaxf(timer_value(&effect->age) - (float)SLASH_OPENS_AT, 0.0F) / 30.0F;
    opening *= opening;
    opening *= opening;
    effect->ring = (EffectRing){
        .segments = 48,
        .radius = 192.0F,
        .amplitude = 192.0F * opening + HAIRLINE,
        .width = 80.0F * opening + 3.0F,
        .phase = HALF_PI,
    };
    return true;
}

static int fixed_number(const Sim *sim, const Effect *effect) {
    return int_max(effect_slot(sim, effect) - EFFECT_FIRST_FIXED, 0);
}

// Quirk: a barrier spawns a plain ring over itself, so both kinds get that ring's script and life.
// It loses a segment each frame, to end as a square.
static void start_as_ring(Sim *sim, Effect *effect, Vec3 parameter, int frames, float width) {
    uint8_t behaviour = effect->behaviour;
    effect_spawn_fixed_with(sim, EFFECT_RING, effect->pos, parameter, fixed_number(sim, effect),
                            EFFECT_WHITE);
    effect->behaviour = behaviour;
    effect->ring.segments = frames + SQUARE_SEGMENTS;
    effect->ring.width = width;
}

void barrier_start(Sim *sim, Effect *effect, Vec3 parameter) {
    start_as_ring(sim, effect, parameter, BARRIER_FRAMES, 4.0F);
}

void last_barrier_start(Sim *sim, Effect *effect, Vec3 parameter) {
    start_as_ring(sim, effect, parameter, LAST_BARRIER_FRAMES, 6.0F);
}

// The radius runs from negative through zero. Quirk: in slow motion the barrier closes again on
// every frame for which its age holds.
static bool close_in(Sim *sim, Effect *effect, int frames, float extra_radius) {
    EffectRing *ring = &effect->ring;
    if (effect->age.current == frames)
        bomb_close_barrier(sim, vec3_xy(effect->center), ring->angle, ring->radius, ring->width,
                           frames == LAST_BARRIER_FRAMES);
    if (effect->age.current >= frames)
        return true;
    float age = timer_value(&effect->age);
    float left = 1.0F - age / (float)frames;
    ring->width = 88.0F - age * 80.0F / (float)frames;
    ring->radius = extra_radius + 192.0F - (extra_radius + 384.0F) * left * left;
    ring->segments--;
    return true;
}

bool barrier_step(Sim *sim, Effect *effect) {
    return close_in(sim, effect, BARRIER_FRAMES, 0.0F);
}

// The four of them nest, and turn in alternate directions.
bool last_barrier_step(Sim *sim, Effect *effect) {
    const float turn = 0.039269909F;
    int number = fixed_number(sim, effect);
    effect->ring.angle = angle_add(effect->ring.angle, number % 2 ? turn : -turn);
    return close_in(sim, effect, LAST_BARRIER_FRAMES, (float)(number - FIXED_BOMB) * 32.0F);
}
