// What the original's tables say about each spell card's id.
#pragma once

#include <stdbool.h>

// In place of a Difficulty.
enum { CARD_IS_LAST_WORD = 5 };

// A Difficulty, or CARD_IS_LAST_WORD.
int card_difficulty(int card);
bool card_is_last_spell(int card);
