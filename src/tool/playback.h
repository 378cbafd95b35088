// What the commands that play `--data DIR REPLAY` share.
#pragma once

#include "disk/game_files.h"
#include "run/run.h"
#include "tool/command.h"

typedef struct Playback {
    GameData data;
    Replay replay;
    Run *run;
    Events events;
    FaultLog faults;
    Error error;
    uint32_t ticks;
} Playback;

// Opens `--data` and the first operand. On failure the cause has been printed and nothing is open.
bool playback_open(Playback *playback, const Arguments *arguments);
// To the next tick of gameplay, as run_advance. False at the end.
bool playback_advance(Playback *playback);
// Prints any faults, and the cause if playback stopped on an error.
ExitStatus playback_close(Playback *playback);

// On standard error.
void print_faults(const FaultLog *log);
