// What a player's records open: Extra, spell practice, solo characters, stages and Last Words.
#pragma once

#include "formats/game_info.h"
#include "formats/score.h"

// What a Last Word's rule counts.
typedef enum LastWordGoal {
    GOAL_FINAL_B_CLEARS,      // shot types, without continuing
    GOAL_PRACTICE_CAPTURES,   // different cards
    GOAL_LAST_SPELL_CAPTURES, // likewise
    GOAL_LISTED_CARDS,
    GOAL_NORMAL_CAPTURES, // by the rule's shot type
    GOAL_HARD_CLEAR,      // of Final B on Hard or Lunatic, by the rule's shot type
    GOAL_EXTRA_CLEARS,    // shot types
    GOAL_LUNATIC_CLEAR,
    GOAL_LAST_WORDS_SEEN,
} LastWordGoal;

typedef struct LastWordRule {
    LastWordGoal goal;
    int needed;
    ShotType shot;
    uint8_t to_capture[3], to_see[5]; // each ends with a 0
} LastWordRule;

typedef struct UnlockRules {
    bool card_exists[SPELL_CARD_COUNT];
    int spell_practice_teams; // that have reached Final A's ending; 0 opens it to every team
    int solo_teams;           // that have cleared Final B
    LastWordRule last_words[LAST_WORD_COUNT];
} UnlockRules;

// The original's, but for what the game's game.txt says.
UnlockRules unlock_rules_read(const GameInfo *info);

typedef struct Unlocks {
    bool extra, spell_practice, solo;
    // A bit for each shot type that may be chosen.
    uint16_t shots, extra_shots, spell_practice_shots;
} Unlocks;

Unlocks unlocks_from_clears(const UnlockRules *rules, const ClearRecord clears[SHOT_ROW_COUNT]);
// A bit for each stage.
uint16_t unlocked_practice_stages(const Score *score, ShotType shot, Difficulty difficulty);
// How many choices Options offers.
int unlocked_life_choices(const Score *score);

int last_word_progress(const UnlockRules *rules, const Score *score, int card);
// Notes the Last Words that have been earned; none is ever taken back. True if any is new.
bool unlock_last_words(const UnlockRules *rules, Score *score);

bool card_was_seen(const Score *score, int card);
bool card_can_be_practised(const Score *score, int card);
