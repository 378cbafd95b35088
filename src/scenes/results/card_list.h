// The history of the spell cards of one difficulty, ten to a page.
#pragma once

#include "scenes/results/screen.h"

enum { CARD_GROUP_ALL = DIFFICULTY_COUNT, CARD_GROUP_COUNT };

typedef struct CardList {
    int count;
    int cards[SPELL_CARD_COUNT];
    int page, shot;             // as chosen; the shot may be ALL_SHOTS
    int shown_page, shown_shot; // they follow while the rows are out of sight
    bool folding;               // the rows close up and spread again for another shot
    bool leaving;
} CardList;

// `group` is a difficulty or CARD_GROUP_ALL.
void card_list_open(CardList *list, ResultScreen *screen, Shell *shell, int group, int shot);
// False once the player has left it.
bool card_list_step(CardList *list, ResultScreen *screen, Shell *shell);
void view_card_list(View *view, const CardList *list, const ResultScreen *screen,
                    const Score *score);

static inline bool card_was_met(const CardRecord *card) {
    return card->story.attempts[ALL_SHOTS] || card->practice.attempts[ALL_SHOTS];
}

// Appends its name as UTF-8, or question marks while that is unknown.
void card_append_name(const CardRecord *card, Buffer *out);
