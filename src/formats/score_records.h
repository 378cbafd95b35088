// The records in score.dat. Each struct is pointer-free and is the layout of its chunk's contents.
// Text is CP932. Scores are a tenth of what is shown.
#pragma once

#include <stdint.h>

#include "formats/config.h"
#include "formats/game.h"

enum {
    ALL_SHOTS = SHOT_TYPE_COUNT, // the row that sums up every shot type
    SHOT_ROW_COUNT = SHOT_TYPE_COUNT + 1,
    PLAYER_NAME_LENGTH = 8,
    HIGH_SCORE_CLEARED = 99, // in place of a stage
};

typedef struct HighScore {
    uint32_t score;
    float slowdown; // percent
    uint8_t shot;
    uint8_t difficulty;
    uint8_t stage;
    char name[PLAYER_NAME_LENGTH + 1];
    char date[6]; // month/day
    uint8_t continues;
    uint8_t padding;
    Config config;
    uint32_t play_frames;
    uint32_t point_items;
    uint32_t spare;
    uint32_t misses;
    uint32_t bombs;
    uint32_t last_spells;
    uint32_t pauses;
    uint32_t time_orbs;
    uint32_t human_rate; // hundredths of a percent
    uint8_t captured[SPELL_CARD_COUNT];
    uint8_t is_placeholder; // shown in an empty ranking, and never saved
    uint8_t end_padding;
} HighScore;

// A clear mask has `1 << stage` for each stage cleared, and these.
enum { CLEAR_FINAL_B = 0x4000, CLEAR_FINAL_A = 0x8000, CLEAR_EXTRA = 0x8000 };

typedef struct ClearRecord {
    uint16_t without_continues[DIFFICULTY_COUNT];
    uint16_t with_continues[DIFFICULTY_COUNT]; // or without: any clear counts
    uint8_t bad_ending_seen;
    uint8_t shot;
    uint16_t padding;
} ClearRecord;

enum { CARD_MOST_TRIES = 9999 };

typedef struct CardTally {
    uint32_t best_bonus[SHOT_ROW_COUNT];
    uint32_t attempts[SHOT_ROW_COUNT];
    uint32_t captures[SHOT_ROW_COUNT];
} CardTally;

typedef struct CardRecord {
    uint16_t id;
    uint8_t checksum;   // card_checksum when last changed in play
    uint8_t difficulty; // of the last attempt
    char name[48];
    char owner[48];
    char comments[2][64];
    CardTally story;
    CardTally practice;
    uint32_t spare;
} CardRecord;

// Of the name and both tallies. The original wipes the tallies when a card starts with a wrong one.
uint8_t card_checksum(const CardRecord *card);

typedef struct PracticeRecord {
    uint32_t plays[STAGE_COUNT][DIFFICULTY_COUNT];
    uint32_t best_scores[STAGE_COUNT][DIFFICULTY_COUNT];
    uint8_t shot;
    uint8_t used; // only then is it saved
    uint16_t padding;
} PracticeRecord;

enum { FIRST_LAST_WORD = 205, LAST_WORD_COUNT = SPELL_CARD_COUNT - FIRST_LAST_WORD };

typedef struct LastWords {
    uint8_t unlocked[LAST_WORD_COUNT]; // the card's id when it is, else 0
    uint8_t padding[3];
} LastWords;

typedef struct Duration {
    uint32_t hours, minutes, seconds, milliseconds;
} Duration;

typedef struct PlayCounts {
    uint32_t plays;
    uint32_t plays_by_shot[SHOT_TYPE_COUNT];
    uint32_t retries;
    uint32_t clears;
    uint32_t continues;
    uint32_t practices;
} PlayCounts;

enum { PLAY_COUNT_MOST = 999999, MUSIC_HEARD_COUNT = 32 };

typedef struct PlayStatistics {
    Duration run_time;
    Duration play_time;
    PlayCounts by_difficulty[DIFFICULTY_COUNT];
    PlayCounts spare;
    PlayCounts total;
    uint8_t music_heard[MUSIC_HEARD_COUNT];
} PlayStatistics;
