// The 128 General MIDI programs. Programs that are close in sound share a patch. The levels are
// set so that every program is about as loud as the others.
#include "audio/synth/patch.h"

// second: wave, ratio, mix, fm, decay. envelope: attack, decay, sustain, release.
// filter: hertz, sweep, decay, resonance. noise: mix, decay, above. glide: semitones, decay.
// clang-format off

// Keyboards
static const Patch GRAND_PIANO = {.wave = WAVE_PIANO, .second = {WAVE_PIANO, 1.0009F, .55F, 0, .9F},
    .envelope = {.002F, 1.3F, 0, .09F}, .filter = {900, 6500, .5F, 0}, .noise = {.25F, .012F, 300},
    .decibels = -2};
static const Patch BRIGHT_PIANO = {.wave = WAVE_PIANO,
    .second = {WAVE_PLUCK, 1.0012F, .55F, 0, .9F}, .envelope = {.002F, 1.25F, 0, .09F},
    .filter = {1400, 8500, .55F, .05F}, .noise = {.3F, .012F, 500}, .decibels = -2};
static const Patch HONKY_TONK = {.wave = WAVE_PIANO, .second = {WAVE_PIANO, 1.008F, .55F, 0, 0},
    .envelope = {.002F, 1, 0, .08F}, .filter = {1300, 7000, .45F, .1F}, .noise = {.3F, .012F, 500},
    .decibels = -2};
static const Patch TINE_PIANO = {.wave = WAVE_SINE, .second = {WAVE_SINE, 1, 0, 2.1F, .9F},
    .envelope = {.002F, 1.3F, 0, .08F}, .filter = {5000, 3000, .3F, 0},
    .noise = {.08F, .008F, 1500}, .decibels = 4};
static const Patch GLASS_PIANO = {.wave = WAVE_FLUTE, .second = {WAVE_SINE, 14, .03F, .5F, .16F},
    .envelope = {.002F, 1.3F, 0, .1F}, .filter = {7000, 5000, .4F, 0}, .decibels = 2};
static const Patch HARPSICHORD = {.wave = WAVE_PULSE, .second = {WAVE_SAW, 2.001F, .45F, 0, .7F},
    .envelope = {.001F, .8F, 0, .05F}, .filter = {4500, 7000, .5F, .1F},
    .noise = {.3F, .008F, 2500}, .decibels = -3};
static const Patch CLAVINET = {.wave = WAVE_PULSE, .envelope = {.001F, .6F, 0, .025F},
    .filter = {1500, 5500, .14F, .55F}};

// Tuned percussion
static const Patch CELESTA = {.wave = WAVE_SINE, .second = {WAVE_SINE, 4, .3F, .3F, .2F},
    .envelope = {.002F, .8F, 0, .3F}, .filter = {9000, 0, 0, 0}, .noise = {.06F, .006F, 1000}};
static const Patch GLOCKENSPIEL = {.wave = WAVE_SINE, .second = {WAVE_SINE, 2.76F, .5F, .5F, .4F},
    .envelope = {.001F, 1.3F, 0, .7F}, .filter = {12000, 0, 0, 0}, .noise = {.15F, .004F, 4000},
    .decibels = -4};
static const Patch MUSIC_BOX = {.wave = WAVE_TRIANGLE, .second = {WAVE_SINE, 6.27F, .35F, 0, .2F},
    .envelope = {.001F, 1.2F, 0, .6F}, .filter = {9000, 0, 0, 0}, .noise = {.15F, .004F, 4000}};
static const Patch VIBRAPHONE = {.wave = WAVE_SINE, .second = {WAVE_SINE, 4, .4F, .15F, .4F},
    .envelope = {.002F, 1.4F, 0, .3F}, .filter = {7000, 0, 0, 0}, .vibrato = .04F};
static const Patch MARIMBA = {.wave = WAVE_SINE, .second = {WAVE_SINE, 4, .5F, .4F, .045F},
    .envelope = {.001F, .26F, 0, .2F}, .filter = {5000, 0, 0, 0}, .noise = {.15F, .005F, 400},
    .decibels = 1};
static const Patch XYLOPHONE = {.wave = WAVE_SINE, .second = {WAVE_SINE, 3, .7F, .6F, .05F},
    .envelope = {.001F, .19F, 0, .15F}, .filter = {9000, 0, 0, 0}, .noise = {.3F, .005F, 1000},
    .decibels = 1};
static const Patch TUBULAR_BELLS = {.wave = WAVE_SINE, .second = {WAVE_SINE, 3.5F, .1F, 2, 1.8F},
    .envelope = {.001F, 2, 0, 1}, .filter = {7000, 0, 0, 0}};
static const Patch DULCIMER = {.wave = WAVE_PLUCK, .second = {WAVE_PLUCK, 1.004F, .55F, 0, 0},
    .envelope = {.001F, .8F, 0, .35F}, .filter = {2500, 7000, .25F, .1F},
    .noise = {.3F, .008F, 2000}, .decibels = -3};
static const Patch STEEL_DRUM = {.wave = WAVE_SINE, .second = {WAVE_SINE, 2.01F, .5F, 1.1F, .25F},
    .envelope = {.004F, .45F, 0, .25F}, .filter = {5000, 0, 0, 0}, .decibels = -1};
static const Patch KALIMBA = {.wave = WAVE_SINE, .second = {WAVE_SINE, 5.4F, .35F, .3F, .035F},
    .envelope = {.001F, .4F, 0, .25F}, .filter = {6000, 0, 0, 0}, .noise = {.12F, .005F, 600},
    .decibels = 1};

// Organs and free reeds
static const Patch DRAWBAR_ORGAN = {.wave = WAVE_DRAWBAR, .second = {WAVE_SINE, .5F, .45F, 0, 0},
    .envelope = {.004F, 0, 1, .025F}, .filter = {6000, 0, 0, 0}, .noise = {.25F, .005F, 1500},
    .vibrato = .06F, .decibels = -3};
static const Patch PERCUSSIVE_ORGAN = {.wave = WAVE_DRAWBAR, .second = {WAVE_SINE, 3, .9F, 0, .2F},
    .envelope = {.003F, 0, 1, .025F}, .filter = {5000, 0, 0, 0}, .noise = {.25F, .005F, 1500},
    .vibrato = .05F, .decibels = -5};
static const Patch ROCK_ORGAN = {.wave = WAVE_DRAWBAR, .second = {WAVE_DRAWBAR, 1.004F, .6F, 0, 0},
    .envelope = {.004F, 0, 1, .03F}, .filter = {5500, 0, 0, 0}, .drive = 1.2F, .vibrato = .09F,
    .decibels = 2};
static const Patch CHURCH_ORGAN = {.wave = WAVE_PIPES, .second = {WAVE_PIPES, 2.002F, .5F, 0, 0},
    .envelope = {.035F, 0, 1, .16F}, .filter = {6000, 0, 0, 0}, .noise = {.1F, .04F, 1000},
    .decibels = -4};
static const Patch REED_ORGAN = {.wave = WAVE_REED, .second = {WAVE_SQUARE, 1.002F, .5F, 0, 0},
    .envelope = {.04F, 0, 1, .05F}, .filter = {2600, 0, 0, 0}, .decibels = -3};
static const Patch ACCORDION = {.wave = WAVE_REED, .second = {WAVE_PULSE, 1.006F, .55F, 0, 0},
    .envelope = {.03F, 0, 1, .04F}, .filter = {4500, 0, 0, 0}, .decibels = -4};
static const Patch HARMONICA = {.wave = WAVE_PULSE, .envelope = {.03F, 0, 1, .04F},
    .filter = {2000, 1200, 0, .5F}, .noise = {.04F, 0, 1500}, .vibrato = .12F,
    .glide = {-.4F, .04F}};

// Guitars
static const Patch NYLON_GUITAR = {.wave = WAVE_PLUCK, .second = {WAVE_SINE, 1.001F, .35F, 0, .5F},
    .envelope = {.002F, .8F, 0, .1F}, .filter = {750, 3000, .16F, .05F},
    .noise = {.15F, .008F, 400}, .decibels = -2};
static const Patch STEEL_GUITAR = {.wave = WAVE_PLUCK, .second = {WAVE_PULSE, 1.0012F, .4F, 0, .4F},
    .envelope = {.001F, .95F, 0, .1F}, .filter = {1700, 7500, .3F, .05F},
    .noise = {.3F, .008F, 2000}, .decibels = -2};
static const Patch JAZZ_GUITAR = {.wave = WAVE_PIANO, .envelope = {.003F, .9F, 0, .06F},
    .filter = {800, 1700, .2F, .15F}};
static const Patch CLEAN_GUITAR = {.wave = WAVE_PLUCK, .second = {WAVE_PULSE, 1.002F, .5F, 0, 0},
    .envelope = {.001F, 1.1F, 0, .06F}, .filter = {2200, 3500, .3F, .35F},
    .noise = {.15F, .005F, 2000}, .decibels = -3};
static const Patch MUTED_GUITAR = {.wave = WAVE_PLUCK, .envelope = {.001F, .12F, 0, .03F},
    .filter = {600, 3500, .035F, .3F}, .noise = {.3F, .008F, 800}, .decibels = 3};
static const Patch OVERDRIVEN_GUITAR = {.wave = WAVE_PLUCK,
    .second = {WAVE_SAW, 1.003F, .35F, 0, 0}, .envelope = {.003F, 1.4F, .45F, .05F},
    .filter = {2500, 1600, .6F, .4F}, .drive = 3.5F, .vibrato = .12F, .decibels = -1};
static const Patch DISTORTED_GUITAR = {.wave = WAVE_SAW, .second = {WAVE_PULSE, 1.005F, .55F, 0, 0},
    .envelope = {.003F, 1.8F, .6F, .05F}, .filter = {3300, 1500, .6F, .45F}, .drive = 9,
    .vibrato = .1F, .decibels = -3};

// Basses
static const Patch UPRIGHT_BASS = {.wave = WAVE_PIANO, .second = {WAVE_SINE, 1, .5F, 0, 0},
    .envelope = {.005F, .4F, 0, .06F}, .filter = {750, 1700, .06F, 0}, .noise = {.2F, .012F, 100}};
static const Patch FINGER_BASS = {.wave = WAVE_PLUCK, .second = {WAVE_SINE, 1, .5F, 0, 0},
    .envelope = {.003F, .65F, .1F, .04F}, .filter = {1300, 3000, .09F, .15F}};
static const Patch PICK_BASS = {.wave = WAVE_PLUCK, .second = {WAVE_SAW, 1, .5F, 0, 0},
    .envelope = {.001F, .6F, .1F, .035F}, .filter = {2000, 6500, .06F, .25F},
    .noise = {.25F, .006F, 1000}};
static const Patch FRETLESS_BASS = {.wave = WAVE_BOWED, .second = {WAVE_SINE, 1, .6F, 0, 0},
    .envelope = {.015F, .8F, .25F, .05F}, .filter = {1100, 1400, .25F, .4F}, .vibrato = .08F,
    .decibels = -1};
static const Patch SLAP_BASS = {.wave = WAVE_PULSE, .second = {WAVE_SINE, 1, .7F, .9F, .3F},
    .envelope = {.001F, .5F, .08F, .035F}, .filter = {2200, 12000, .04F, .45F},
    .noise = {.4F, .008F, 1500}};
static const Patch SYNTH_BASS = {.wave = WAVE_SAW, .second = {WAVE_SQUARE, 1.002F, .45F, 0, 0},
    .envelope = {.002F, .3F, .55F, .03F}, .filter = {1100, 7000, .07F, .6F}};
static const Patch FM_BASS = {.wave = WAVE_SINE, .second = {WAVE_SINE, 1, 0, 4, .2F},
    .envelope = {.002F, .45F, .4F, .03F}, .filter = {9000, 0, 0, 0}, .decibels = 2};

// Strings and voices
static const Patch VIOLIN = {.wave = WAVE_BOWED, .envelope = {.05F, .4F, .85F, .1F},
    .filter = {3200, 1500, 0, .25F}, .noise = {.04F, 0, 2500}, .vibrato = .2F};
static const Patch CELLO = {.wave = WAVE_BOWED, .second = {WAVE_SAW, 1.001F, .25F, 0, 0},
    .envelope = {.06F, .4F, .85F, .11F}, .filter = {2300, 1300, 0, .25F}, .noise = {.03F, 0, 1500},
    .vibrato = .16F, .decibels = -1};
static const Patch PIZZICATO = {.wave = WAVE_PLUCK, .second = {WAVE_PLUCK, 1.005F, .55F, 0, 0},
    .envelope = {.003F, .16F, 0, .12F}, .filter = {700, 2400, .05F, .15F}, .decibels = -1};
static const Patch HARP = {.wave = WAVE_PLUCK, .second = {WAVE_SINE, 1, .7F, 0, 0},
    .envelope = {.002F, .85F, 0, .55F}, .filter = {800, 3200, .13F, 0}, .decibels = -4};
static const Patch TIMPANI = {.wave = WAVE_SINE, .second = {WAVE_SINE, 1.5F, .55F, .5F, .25F},
    .envelope = {.002F, .38F, 0, .35F}, .filter = {1400, 2500, .04F, 0}, .noise = {1.3F, .03F, 40},
    .glide = {1, .04F}, .decibels = 2};
static const Patch STRINGS = {.wave = WAVE_SAW, .second = {WAVE_BOWED, 1.0045F, .55F, 0, 0},
    .envelope = {.06F, 0, 1, .17F}, .filter = {2200, 2400, 0, .05F}, .vibrato = .08F,
    .decibels = -3};
static const Patch SLOW_STRINGS = {.wave = WAVE_SAW, .second = {WAVE_BOWED, 1.004F, .55F, 0, 0},
    .envelope = {.3F, 0, 1, .32F}, .filter = {1500, 2000, 0, .05F}, .vibrato = .08F,
    .decibels = -3};
static const Patch SYNTH_STRINGS = {.wave = WAVE_SAW, .second = {WAVE_SAW, 1.006F, .55F, 0, 0},
    .envelope = {.1F, 0, 1, .25F}, .filter = {3000, 2200, 0, .1F}, .vibrato = .04F, .decibels = -4};
static const Patch CHOIR = {.wave = WAVE_VOICE, .second = {WAVE_VOICE, 1.005F, .55F, 0, 0},
    .envelope = {.14F, 0, 1, .24F}, .filter = {3300, 0, 0, .3F}, .noise = {.06F, 0, 900},
    .vibrato = .14F, .decibels = -4};
static const Patch SOFT_VOICES = {.wave = WAVE_FLUTE, .second = {WAVE_VOICE, 1.004F, .6F, 0, 0},
    .envelope = {.06F, 0, 1, .18F}, .filter = {1300, 0, 0, .35F}, .noise = {.05F, 0, 600},
    .vibrato = .12F, .decibels = -4};
static const Patch ORCHESTRA_HIT = {.wave = WAVE_BRASS, .second = {WAVE_SAW, .502F, .9F, 0, 0},
    .envelope = {.006F, .2F, 0, .15F}, .filter = {1800, 7000, .14F, .1F}, .noise = {1, .07F, 200},
    .decibels = -1};

// Brass
static const Patch TRUMPET = {.wave = WAVE_BRASS, .envelope = {.018F, .25F, .8F, .05F},
    .filter = {1300, 5200, 0, .2F}, .noise = {.15F, .02F, 1200}, .glide = {-.55F, .025F},
    .vibrato = .14F};
static const Patch TROMBONE = {.wave = WAVE_BRASS, .envelope = {.03F, .25F, .8F, .06F},
    .filter = {800, 3000, 0, .15F}, .glide = {-.5F, .03F}, .vibrato = .06F};
static const Patch TUBA = {.wave = WAVE_BRASS, .second = {WAVE_SINE, 1, .7F, 0, 0},
    .envelope = {.035F, .25F, .8F, .06F}, .filter = {600, 1400, 0, .1F}, .glide = {-.4F, .03F},
    .decibels = -2};
static const Patch MUTED_TRUMPET = {.wave = WAVE_REED, .second = {WAVE_BRASS, 2, .6F, 0, 0},
    .envelope = {.02F, .25F, .8F, .04F}, .filter = {2200, 1800, 0, .65F}, .glide = {-.4F, .025F},
    .vibrato = .12F, .decibels = -3};
static const Patch FRENCH_HORN = {.wave = WAVE_BRASS, .second = {WAVE_BOWED, 1.002F, .5F, 0, 0},
    .envelope = {.05F, .3F, .85F, .12F}, .filter = {500, 1100, 0, .05F}, .glide = {-.3F, .035F},
    .decibels = 1};
static const Patch BRASS_SECTION = {.wave = WAVE_BRASS, .second = {WAVE_SAW, 1.005F, .55F, 0, 0},
    .envelope = {.028F, .25F, .75F, .08F}, .filter = {1200, 5200, 0, .15F}, .glide = {-.4F, .03F},
    .vibrato = .05F, .decibels = -1};
static const Patch SYNTH_BRASS = {.wave = WAVE_SAW, .second = {WAVE_SAW, 1.006F, .55F, 0, 0},
    .envelope = {.03F, .4F, .8F, .09F}, .filter = {1500, 6000, .45F, .3F}, .glide = {-.25F, .03F},
    .decibels = -2};

// Reeds and pipes
static const Patch SAXOPHONE = {.wave = WAVE_REED, .second = {WAVE_SAW, 1, .6F, 0, 0},
    .envelope = {.025F, .3F, .85F, .05F}, .filter = {1300, 2800, 0, .3F}, .noise = {.07F, 0, 1500},
    .glide = {-.5F, .03F}, .vibrato = .16F, .decibels = -2};
static const Patch OBOE = {.wave = WAVE_REED, .envelope = {.025F, 0, 1, .05F},
    .filter = {2400, 1200, 0, .3F}, .vibrato = .11F};
static const Patch BASSOON = {.wave = WAVE_REED, .envelope = {.03F, 0, 1, .05F},
    .filter = {1100, 700, 0, .35F}, .vibrato = .06F, .decibels = 1};
static const Patch CLARINET = {.wave = WAVE_CLARINET, .envelope = {.03F, 0, 1, .05F},
    .filter = {1700, 1500, 0, .1F}, .noise = {.025F, 0, 1500}, .vibrato = .03F};
static const Patch FLUTE = {.wave = WAVE_FLUTE, .second = {WAVE_SINE, 2, .25F, 0, .05F},
    .envelope = {.04F, 0, 1, .07F}, .filter = {2600, 1500, 0, .1F}, .noise = {.09F, 0, 1200},
    .vibrato = .14F};
static const Patch RECORDER = {.wave = WAVE_TRIANGLE, .envelope = {.02F, 0, 1, .04F},
    .filter = {3500, 0, 0, .1F}, .noise = {.3F, .025F, 1200}, .vibrato = .04F};
static const Patch PAN_FLUTE = {.wave = WAVE_TRIANGLE, .second = {WAVE_SINE, 3, .3F, 0, .05F},
    .envelope = {.025F, .15F, .7F, .09F}, .filter = {2300, 1200, 0, .4F}, .noise = {.55F, .3F, 700},
    .vibrato = .13F, .decibels = 1};
static const Patch SHAKUHACHI = {.wave = WAVE_FLUTE, .envelope = {.07F, .5F, .8F, .1F},
    .filter = {2000, 1500, 0, .4F}, .noise = {.42F, .9F, 800}, .glide = {-.9F, .07F},
    .vibrato = .26F};
static const Patch WHISTLE = {.wave = WAVE_SINE, .envelope = {.025F, 0, 1, .06F},
    .filter = {3000, 0, 0, 0}, .noise = {.03F, 0, 1500}, .glide = {-.4F, .03F}, .vibrato = .16F};

// Synthesisers
static const Patch SQUARE_LEAD = {.wave = WAVE_SQUARE, .second = {WAVE_SQUARE, 1.003F, .4F, 0, 0},
    .envelope = {.004F, .3F, .8F, .05F}, .filter = {4500, 2000, .3F, .1F}, .vibrato = .09F,
    .decibels = -3};
static const Patch SAW_LEAD = {.wave = WAVE_SAW, .second = {WAVE_SAW, 1.005F, .65F, 0, 0},
    .envelope = {.004F, .3F, .8F, .06F}, .filter = {5000, 3500, .3F, .15F}, .vibrato = .09F,
    .decibels = -4};
static const Patch FIFTHS_LEAD = {.wave = WAVE_SAW, .second = {WAVE_SAW, 1.4983F, .7F, 0, 0},
    .envelope = {.006F, .3F, .8F, .08F}, .filter = {3500, 3000, .3F, .2F}, .decibels = -2};
static const Patch BASS_AND_LEAD = {.wave = WAVE_SAW, .second = {WAVE_SQUARE, .501F, .6F, 0, 0},
    .envelope = {.003F, .3F, .75F, .05F}, .filter = {2500, 5000, .2F, .35F}};
static const Patch BELL_PAD = {.wave = WAVE_VOICE, .second = {WAVE_SINE, 4.002F, .7F, .3F, .7F},
    .envelope = {.004F, .7F, .55F, .45F}, .filter = {3500, 3000, .8F, .1F}, .vibrato = .06F,
    .decibels = -3};
static const Patch WARM_PAD = {.wave = WAVE_SAW, .second = {WAVE_TRIANGLE, 1.004F, .55F, 0, 0},
    .envelope = {.32F, 0, 1, .45F}, .filter = {650, 600, 0, .1F}, .vibrato = .04F, .decibels = -1};
static const Patch POLY_PAD = {.wave = WAVE_SAW, .second = {WAVE_PULSE, 1.005F, .55F, 0, 0},
    .envelope = {.012F, .6F, .6F, .22F}, .filter = {1500, 4500, .35F, .3F}, .decibels = -3};
static const Patch GLASS_PAD = {.wave = WAVE_FLUTE, .second = {WAVE_TRIANGLE, 2.005F, .6F, 0, 0},
    .envelope = {.28F, 0, 1, .5F}, .filter = {3500, 0, 0, .1F}, .vibrato = .05F, .decibels = -4};
static const Patch METAL_PAD = {.wave = WAVE_TRIANGLE, .second = {WAVE_SINE, 3.003F, .2F, 1, 0},
    .envelope = {.2F, 0, 1, .45F}, .filter = {3500, 1500, 0, .2F}, .decibels = -2};
static const Patch HALO_PAD = {.wave = WAVE_VOICE, .second = {WAVE_SAW, 2.006F, .4F, 0, 0},
    .envelope = {.2F, 0, 1, .5F}, .filter = {2600, 1500, 0, .3F}, .noise = {.05F, 0, 2000},
    .vibrato = .07F, .decibels = -3};
static const Patch SWEEP_PAD = {.wave = WAVE_SAW, .second = {WAVE_SAW, 1.006F, .55F, 0, 0},
    .envelope = {.4F, 0, 1, .5F}, .filter = {600, 5000, 1.6F, .65F}, .decibels = -4};
static const Patch CRYSTAL = {.wave = WAVE_SINE, .second = {WAVE_SINE, 7.01F, .25F, .9F, .5F},
    .envelope = {.001F, 1.2F, 0, .7F}, .filter = {12000, 0, 0, 0}};
static const Patch ATMOSPHERE = {.wave = WAVE_PLUCK, .second = {WAVE_SAW, 1.005F, .5F, 0, 0},
    .envelope = {.003F, .6F, .35F, .4F}, .filter = {1000, 4000, .3F, .15F}, .decibels = -1};

// Folk instruments
static const Patch SITAR = {.wave = WAVE_PULSE, .second = {WAVE_SAW, 2.003F, .4F, .5F, 0},
    .envelope = {.002F, 1.1F, 0, .3F}, .filter = {2400, 4500, .7F, .6F}, .glide = {-.5F, .05F},
    .decibels = -2};
static const Patch BANJO = {.wave = WAVE_PULSE, .second = {WAVE_PLUCK, 1.002F, .5F, 0, 0},
    .envelope = {.001F, .3F, 0, .1F}, .filter = {2000, 7000, .1F, .3F}, .noise = {.4F, .008F, 1500},
    .decibels = -2};
static const Patch SHAMISEN = {.wave = WAVE_PULSE, .second = {WAVE_SINE, 3, .2F, .7F, .08F},
    .envelope = {.001F, .3F, 0, .12F}, .filter = {1700, 7500, .08F, .4F}, .noise = {.7F, .01F, 900},
    .glide = {.5F, .025F}, .decibels = -1};
static const Patch KOTO = {.wave = WAVE_PLUCK, .second = {WAVE_PULSE, 1.001F, .5F, 0, .12F},
    .envelope = {.001F, .6F, 0, .35F}, .filter = {1400, 7000, .12F, .3F},
    .noise = {.35F, .006F, 1500}, .glide = {.3F, .03F}, .decibels = -2};

// Drums played as notes, and noises
static const Patch WOODBLOCK = {.wave = WAVE_SINE, .second = {WAVE_SINE, 2.6F, .6F, 0, .02F},
    .envelope = {.001F, .05F, 0, .05F}, .filter = {6000, 0, 0, 0}, .noise = {.4F, .005F, 1000},
    .decibels = 2};
static const Patch TAIKO = {.wave = WAVE_SINE, .second = {WAVE_SINE, .59F, .8F, 0, .2F},
    .envelope = {.001F, .22F, 0, .22F}, .filter = {600, 2200, .025F, 0}, .noise = {1.5F, .035F, 30},
    .glide = {5, .025F}, .decibels = 2};
static const Patch TOM = {.wave = WAVE_SINE, .second = {WAVE_SINE, 1.6F, .3F, 0, .06F},
    .envelope = {.001F, .2F, 0, .2F}, .filter = {1500, 5000, .03F, 0}, .noise = {.6F, .025F, 200},
    .glide = {5, .06F}, .decibels = 2};
static const Patch REVERSE_CYMBAL = {.wave = WAVE_SILENT, .envelope = {1.3F, .03F, 0, .04F},
    .filter = {12000, 0, 0, 0}, .noise = {1.5F, 0, 4500}, .decibels = -2};
static const Patch BREATH = {.wave = WAVE_SILENT, .envelope = {.03F, .2F, 0, .06F},
    .filter = {2200, 0, 0, .5F}, .noise = {2, 0, 700}, .decibels = 3};
static const Patch SURF = {.wave = WAVE_SILENT, .envelope = {.7F, 0, 1, .6F},
    .filter = {900, 2200, 0, .1F}, .noise = {2, 0, 150}, .decibels = 4};
static const Patch CHIRP = {.wave = WAVE_SINE, .second = {WAVE_SINE, .04F, 0, 9, 0},
    .envelope = {.01F, .15F, 0, .05F}, .filter = {12000, 0, 0, 0}, .glide = {14, .06F},
    .decibels = -1};
static const Patch GUNSHOT = {.wave = WAVE_SILENT, .envelope = {.001F, .16F, 0, .16F},
    .filter = {900, 9000, .06F, .1F}, .noise = {3, 0, 60}, .decibels = 1};

static const Patch *const PROGRAMS[128] = {
    // Piano
    &GRAND_PIANO, &BRIGHT_PIANO, &BRIGHT_PIANO, &HONKY_TONK, &TINE_PIANO, &GLASS_PIANO,
    &HARPSICHORD, &CLAVINET,
    // Tuned percussion
    &CELESTA, &GLOCKENSPIEL, &MUSIC_BOX, &VIBRAPHONE, &MARIMBA, &XYLOPHONE, &TUBULAR_BELLS,
    &DULCIMER,
    // Organ
    &DRAWBAR_ORGAN, &PERCUSSIVE_ORGAN, &ROCK_ORGAN, &CHURCH_ORGAN, &REED_ORGAN, &ACCORDION,
    &HARMONICA, &ACCORDION,
    // Guitar
    &NYLON_GUITAR, &STEEL_GUITAR, &JAZZ_GUITAR, &CLEAN_GUITAR, &MUTED_GUITAR, &OVERDRIVEN_GUITAR,
    &DISTORTED_GUITAR, &VIBRAPHONE,
    // Bass
    &UPRIGHT_BASS, &FINGER_BASS, &PICK_BASS, &FRETLESS_BASS, &SLAP_BASS, &SLAP_BASS, &SYNTH_BASS,
    &FM_BASS,
    // Strings
    &VIOLIN, &VIOLIN, &CELLO, &CELLO, &STRINGS, &PIZZICATO, &HARP, &TIMPANI,
    // Ensemble
    &STRINGS, &SLOW_STRINGS, &SYNTH_STRINGS, &SLOW_STRINGS, &CHOIR, &SOFT_VOICES, &CHOIR,
    &ORCHESTRA_HIT,
    // Brass
    &TRUMPET, &TROMBONE, &TUBA, &MUTED_TRUMPET, &FRENCH_HORN, &BRASS_SECTION, &SYNTH_BRASS,
    &SYNTH_BRASS,
    // Reed
    &SAXOPHONE, &SAXOPHONE, &SAXOPHONE, &SAXOPHONE, &OBOE, &OBOE, &BASSOON, &CLARINET,
    // Pipe
    &FLUTE, &FLUTE, &RECORDER, &PAN_FLUTE, &PAN_FLUTE, &SHAKUHACHI, &WHISTLE, &WHISTLE,
    // Lead
    &SQUARE_LEAD, &SAW_LEAD, &PAN_FLUTE, &RECORDER, &OVERDRIVEN_GUITAR, &SOFT_VOICES, &FIFTHS_LEAD,
    &BASS_AND_LEAD,
    // Pad
    &BELL_PAD, &WARM_PAD, &POLY_PAD, &CHOIR, &GLASS_PAD, &METAL_PAD, &HALO_PAD, &SWEEP_PAD,
    // Synthesiser effects
    &CRYSTAL, &SWEEP_PAD, &CRYSTAL, &ATMOSPHERE, &BELL_PAD, &METAL_PAD, &HALO_PAD, &POLY_PAD,
    // Folk
    &SITAR, &BANJO, &SHAMISEN, &KOTO, &KALIMBA, &REED_ORGAN, &VIOLIN, &OBOE,
    // Percussive
    &GLOCKENSPIEL, &XYLOPHONE, &STEEL_DRUM, &WOODBLOCK, &TAIKO, &TOM, &TOM, &REVERSE_CYMBAL,
    // Sound effects
    &BREATH, &BREATH, &SURF, &CHIRP, &CHIRP, &SURF, &SURF, &GUNSHOT,
};
// clang-format on

const Patch *patch_for_program(int program) {
    return PROGRAMS[program];
}
