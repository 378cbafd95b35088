// What a game takes from the player's records, and what it adds to them.
#pragma once

#include "formats/score.h"
#include "sim/world.h"

// Whether any of Easy to Lunatic has one of the bits.
bool records_cleared(const uint16_t masks[DIFFICULTY_COUNT], uint16_t bits);

// Practice and Extra ignore the option.
uint8_t records_starting_lives(const GameMode *mode, int chosen);
// Completes a setup whose start has its stage, shot, difficulty and kind of practice.
void records_prepare_game(const Score *score, const Config *config, GameSetup *setup);

// Playback adds nothing, so call these for live games only.
void records_count_play(Score *score, const GameMode *mode, StageId stage, bool retry);
// Applies a step's record events. `captured` marks the cards of this game. True if any counted.
bool records_apply(Score *score, const World *world, const Events *events,
                   uint8_t captured[SPELL_CARD_COUNT]);
// When a stage is cleared. The last one also earns what the original grants in its ending.
void records_note_clear(Score *score, const World *world);

void duration_add_frames(Duration *duration, uint32_t frames);
