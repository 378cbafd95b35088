// The General MIDI drum kit, with the extra keys of a GS one.
#include "audio/synth/patch.h"

#include <stddef.h>

// The fields are in the order that instruments.c lists. A high modulation index at an odd ratio
// gives the cymbals their crowd of clashing partials.
// clang-format off
static const Patch KICK = {.wave = WAVE_SINE, .second = {WAVE_SINE, 2.3F, .3F, 0, .02F},
    .envelope = {.001F, .095F, 0, .03F}, .filter = {700, 6000, .012F, 0}, .noise = {.6F, .006F, 900},
    .glide = {21, .018F}, .drive = 1, .decibels = 13};
static const Patch SNARE = {.second = {WAVE_TRIANGLE, 1, 1.1F, 0, .05F},
    .envelope = {.001F, .085F, 0, .05F}, .filter = {6000, 6000, .05F, .1F}, .noise = {1.7F, 0, 800},
    .glide = {6, .012F}, .decibels = 4};
static const Patch STICK = {.wave = WAVE_TRIANGLE, .second = {WAVE_SINE, 3.7F, .7F, 0, 0},
    .envelope = {.001F, .016F, 0, .02F}, .filter = {7000, 0, 0, 0}, .noise = {1, .008F, 1500},
    .decibels = 1};
static const Patch CLAP = {.envelope = {.012F, .065F, 0, .05F}, .filter = {2300, 1500, .03F, .5F},
    .noise = {3.5F, 0, 1100}, .decibels = 4};
static const Patch TOM = {.wave = WAVE_SINE, .second = {WAVE_SINE, 1.6F, .35F, 0, .06F},
    .envelope = {.001F, .17F, 0, .1F}, .filter = {1200, 5000, .03F, 0}, .noise = {.7F, .025F, 250},
    .glide = {5, .05F}, .decibels = 3};
static const Patch CLOSED_HAT = {.second = {WAVE_SQUARE, 1, .08F, 0, 0},
    .envelope = {.001F, .028F, 0, .02F}, .filter = {13500, 0, 0, .3F}, .noise = {3, 0, 7500},
    .decibels = -6};
static const Patch OPEN_HAT = {.second = {WAVE_SQUARE, 1, .06F, 0, 0},
    .envelope = {.002F, .2F, 0, .05F}, .filter = {12500, 0, 0, .3F}, .noise = {3, 0, 7500},
    .decibels = -10};
static const Patch CRASH = {.wave = WAVE_SQUARE, .second = {WAVE_SQUARE, .371F, 0, 7, 0},
    .envelope = {.002F, .6F, 0, .3F}, .filter = {6500, 9000, .5F, .15F}, .noise = {7, 0, 3800},
    .decibels = -14};
static const Patch SPLASH = {.wave = WAVE_SQUARE, .second = {WAVE_SQUARE, .371F, 0, 7, 0},
    .envelope = {.002F, .25F, 0, .2F}, .filter = {8000, 7000, .2F, .15F}, .noise = {7, 0, 4500},
    .decibels = -15};
static const Patch RIDE = {.wave = WAVE_SINE, .second = {WAVE_SINE, .293F, 0, 3.5F, 0},
    .envelope = {.001F, .42F, 0, .3F}, .filter = {12000, 0, 0, .15F}, .noise = {7, .25F, 7000},
    .decibels = -19};
static const Patch BELL = {.wave = WAVE_SINE, .second = {WAVE_SINE, 1.47F, .5F, 1.2F, .5F},
    .envelope = {.001F, .4F, 0, .2F}, .filter = {15000, 0, 0, 0}, .noise = {.8F, .01F, 5000},
    .decibels = -12};
static const Patch MUTED_BELL = {.wave = WAVE_SINE, .second = {WAVE_SINE, 1.47F, .5F, 1.2F, 0},
    .envelope = {.001F, .04F, 0, .03F}, .filter = {15000, 0, 0, 0}, .decibels = -10};
static const Patch COWBELL = {.wave = WAVE_SQUARE, .second = {WAVE_SQUARE, 1.48F, .8F, 0, 0},
    .envelope = {.001F, .075F, 0, .05F}, .filter = {2300, 2500, .02F, .4F}, .decibels = -5};
static const Patch TAMBOURINE = {.wave = WAVE_SINE, .second = {WAVE_SINE, .213F, 0, 2, 0},
    .envelope = {.003F, .075F, 0, .05F}, .filter = {11000, 0, 0, .5F}, .noise = {5, 0, 6500},
    .decibels = -15};
static const Patch SHAKER = {.envelope = {.012F, .035F, 0, .03F}, .filter = {10000, 0, 0, .3F},
    .noise = {3, 0, 5500}, .decibels = -9};
static const Patch HAND_DRUM = {.wave = WAVE_SINE, .second = {WAVE_SINE, 2.2F, .35F, 0, .02F},
    .envelope = {.001F, .075F, 0, .05F}, .filter = {2500, 3000, .01F, 0}, .noise = {.6F, .007F, 700},
    .glide = {2, .015F}};
static const Patch TIMBALE = {.wave = WAVE_TRIANGLE, .second = {WAVE_SINE, 2.7F, .5F, 1, .07F},
    .envelope = {.001F, .12F, 0, .08F}, .filter = {6000, 0, 0, 0}, .noise = {.8F, .015F, 1500},
    .decibels = -2};
static const Patch WOOD = {.wave = WAVE_SINE, .second = {WAVE_SINE, 2.6F, .4F, 0, .012F},
    .envelope = {.001F, .028F, 0, .03F}, .filter = {8000, 0, 0, 0}, .noise = {.4F, .004F, 1500},
    .decibels = -1};
static const Patch SCRAPE = {.wave = WAVE_PULSE, .envelope = {.03F, .09F, 0, .03F},
    .filter = {3200, 0, 0, .8F}, .noise = {1, 0, 2000}, .glide = {-5, .08F}, .decibels = -7};
static const Patch WHISTLE = {.wave = WAVE_SINE, .second = {WAVE_SINE, .017F, 0, 2, 0},
    .envelope = {.015F, .14F, 0, .03F}, .filter = {6000, 0, 0, 0}, .decibels = -9};
static const Patch SQUEAK = {.wave = WAVE_FLUTE, .envelope = {.015F, .08F, 0, .03F},
    .filter = {2500, 0, 0, 0}, .glide = {-7, .05F}, .decibels = -4};

enum { RINGS_ON, HI_HAT, TRIANGLE };

static const Drum KIT[128] = {
    [27] = {&SQUEAK, 1500, -15, RINGS_ON},     // high Q
    [28] = {&CLAP, 100, -15, RINGS_ON},        // slap
    [29] = {&SCRAPE, 120, -10, RINGS_ON},      // scratch, pushed
    [30] = {&SCRAPE, 90, -10, RINGS_ON},       // scratch, pulled
    [31] = {&STICK, 1100, 0, RINGS_ON},        // sticks
    [32] = {&STICK, 800, -10, RINGS_ON},       // square click
    [33] = {&WOOD, 1300, 0, RINGS_ON},         // metronome click
    [34] = {&BELL, 2100, 0, RINGS_ON},         // metronome bell
    [35] = {&KICK, 47, 0, RINGS_ON},
    [36] = {&KICK, 54, 0, RINGS_ON},
    [37] = {&STICK, 480, 0, RINGS_ON},
    [38] = {&SNARE, 185, 0, RINGS_ON},
    [39] = {&CLAP, 100, -10, RINGS_ON},
    [40] = {&SNARE, 225, 0, RINGS_ON},
    [41] = {&TOM, 76, -30, RINGS_ON},
    [42] = {&CLOSED_HAT, 6100, 20, HI_HAT},
    [43] = {&TOM, 90, -18, RINGS_ON},
    [44] = {&SHAKER, 100, 20, HI_HAT},         // pedal hi-hat
    [45] = {&TOM, 108, -6, RINGS_ON},
    [46] = {&OPEN_HAT, 6100, 20, HI_HAT},
    [47] = {&TOM, 128, 6, RINGS_ON},
    [48] = {&TOM, 152, 18, RINGS_ON},
    [49] = {&CRASH, 3100, 20, RINGS_ON},
    [50] = {&TOM, 180, 30, RINGS_ON},
    [51] = {&RIDE, 5200, -20, RINGS_ON},
    [52] = {&CRASH, 1900, -20, RINGS_ON},      // Chinese cymbal
    [53] = {&BELL, 2500, -20, RINGS_ON},       // ride bell
    [54] = {&TAMBOURINE, 7200, 10, RINGS_ON},
    [55] = {&SPLASH, 4100, -10, RINGS_ON},
    [56] = {&COWBELL, 560, 20, RINGS_ON},
    [57] = {&CRASH, 3600, -20, RINGS_ON},
    [58] = {&SCRAPE, 32, -36, RINGS_ON},       // vibraslap
    [59] = {&RIDE, 4700, -20, RINGS_ON},
    [60] = {&HAND_DRUM, 430, 35, RINGS_ON},    // bongos
    [61] = {&HAND_DRUM, 320, 35, RINGS_ON},
    [62] = {&WOOD, 340, -25, RINGS_ON},        // congas
    [63] = {&HAND_DRUM, 280, -25, RINGS_ON},
    [64] = {&HAND_DRUM, 195, -20, RINGS_ON},
    [65] = {&TIMBALE, 350, 20, RINGS_ON},
    [66] = {&TIMBALE, 245, 20, RINGS_ON},
    [67] = {&COWBELL, 920, -35, RINGS_ON},     // agogos
    [68] = {&COWBELL, 690, -35, RINGS_ON},
    [69] = {&SHAKER, 100, -35, RINGS_ON},      // cabasa
    [70] = {&SHAKER, 100, -40, RINGS_ON},      // maracas
    [71] = {&WHISTLE, 2500, 35, RINGS_ON},
    [72] = {&WHISTLE, 2100, 35, RINGS_ON},
    [73] = {&SCRAPE, 70, 30, RINGS_ON},        // guiros
    [74] = {&SCRAPE, 45, 30, RINGS_ON},
    [75] = {&WOOD, 2400, 20, RINGS_ON},        // claves
    [76] = {&WOOD, 1000, 35, RINGS_ON},
    [77] = {&WOOD, 740, 35, RINGS_ON},
    [78] = {&SQUEAK, 720, -20, RINGS_ON},      // cuicas
    [79] = {&SQUEAK, 400, -20, RINGS_ON},
    [80] = {&MUTED_BELL, 4300, -40, TRIANGLE},
    [81] = {&BELL, 4300, -40, TRIANGLE},
    [82] = {&SHAKER, 100, 30, RINGS_ON},
    [83] = {&TAMBOURINE, 5400, 35, RINGS_ON},  // sleigh bells
    [84] = {&BELL, 5600, 40, RINGS_ON},        // bell tree
    [85] = {&STICK, 1700, -30, RINGS_ON},      // castanets
    [86] = {&HAND_DRUM, 85, -20, RINGS_ON},    // surdos
    [87] = {&TOM, 66, -20, RINGS_ON},
};
// clang-format on

const Drum *drum_for_key(int key) {
    return KIT[key].patch ? &KIT[key] : NULL;
}
