#include "saves/unlocks.h"

#include <stdlib.h>

#include "saves/card_tables.h"
#include "saves/records.h"

static const LastWordRule ORIGINAL_LAST_WORDS[LAST_WORD_COUNT] = {
    {.goal = GOAL_FINAL_B_CLEARS, .needed = 2},
    {.goal = GOAL_FINAL_B_CLEARS, .needed = 3},
    {.goal = GOAL_PRACTICE_CAPTURES, .needed = 50},
    {.goal = GOAL_FINAL_B_CLEARS, .needed = 4},
    {.goal = GOAL_LISTED_CARDS, .needed = 1, .to_capture = {137}},
    {.goal = GOAL_LAST_SPELL_CAPTURES, .needed = 15},
    {.goal = GOAL_LISTED_CARDS, .needed = 3, .to_capture = {145, 195}, .to_see = {204}},
    {.goal = GOAL_LISTED_CARDS, .needed = 3, .to_see = {208, 209, 210}},
    {.goal = GOAL_LISTED_CARDS, .needed = 4, .to_see = {205, 206, 207, 211}},
    {.goal = GOAL_NORMAL_CAPTURES, .needed = 49, .shot = SHOT_MARISA},
    {.goal = GOAL_HARD_CLEAR, .needed = 1, .shot = SHOT_REIMU},
    {.goal = GOAL_PRACTICE_CAPTURES, .needed = 120},
    {.goal = GOAL_FINAL_B_CLEARS, .needed = 6},
    {.goal = GOAL_EXTRA_CLEARS, .needed = 3},
    {.goal = GOAL_LAST_SPELL_CAPTURES, .needed = 30},
    {.goal = GOAL_LUNATIC_CLEAR, .needed = 1},
    {.goal = GOAL_LAST_WORDS_SEEN, .needed = 16},
};

static int number_or(GameInfoValue value, int original) {
    char *end = NULL;
    long number = strtol(value.text, &end, 10);
    return end != value.text && number >= 0 && number <= SPELL_CARD_COUNT ? (int)number : original;
}

// A list such as "0-31, 205".
static void mark_cards(bool exists[SPELL_CARD_COUNT], const char *list) {
    while (*(list += strcspn(list, "0123456789"))) {
        char *end = NULL;
        long first = strtol(list, &end, 10);
        end += strspn(end, " ");
        long last = *end == '-' ? strtol(end + 1, &end, 10) : first;
        for (long card = first; card <= last && card < SPELL_CARD_COUNT; card++)
            exists[card] = true;
        list = end;
    }
}

UnlockRules unlock_rules_read(const GameInfo *info) {
    UnlockRules rules = {
        .spell_practice_teams = number_or(game_info_value(info, "", "unlock.spell_practice"), 1),
        .solo_teams = number_or(game_info_value(info, "", "unlock.solo"), TEAM_COUNT),
    };
    mark_cards(rules.card_exists, game_info_value(info, "0-221", "cards").text);
    for (int i = 0; i < LAST_WORD_COUNT; i++) {
        LastWordRule *rule = &rules.last_words[i];
        *rule = ORIGINAL_LAST_WORDS[i];
        rule->needed =
            number_or(game_info_value(info, "", "unlock.%d", FIRST_LAST_WORD + i), rule->needed);
    }
    return rules;
}

Unlocks unlocks_from_clears(const UnlockRules *rules, const ClearRecord clears[SHOT_ROW_COUNT]) {
    const unsigned teams = (1U << TEAM_COUNT) - 1;
    unsigned final_a = 0;
    unsigned final_b = 0;
    for (int team = 0; team < TEAM_COUNT; team++) {
        final_a |= (unsigned)records_cleared(clears[team].with_continues, CLEAR_FINAL_A) << team;
        final_b |= (unsigned)records_cleared(clears[team].without_continues, CLEAR_FINAL_B) << team;
    }
    bool solo = __builtin_popcount(final_b) >= rules->solo_teams;
    unsigned solos = solo ? ((1U << SHOT_TYPE_COUNT) - 1) & ~teams : 0;
    return (Unlocks){
        .extra = final_b != 0,
        .spell_practice = __builtin_popcount(final_a) >= rules->spell_practice_teams,
        .solo = solo,
        .shots = (uint16_t)(teams | solos),
        .extra_shots = (uint16_t)(final_b | solos),
        .spell_practice_shots = (uint16_t)((rules->spell_practice_teams ? final_a : teams) | solos),
    };
}

uint16_t unlocked_practice_stages(const Score *score, ShotType shot, Difficulty difficulty) {
    unsigned stages = score->clears[shot].with_continues[difficulty] | 1U << STAGE_1;
    if (stages & 1U << STAGE_6B)
        stages |= 1U << STAGE_4A | 1U << STAGE_4B;
    return (uint16_t)(stages & ((1U << STAGE_EXTRA) - 1));
}

int unlocked_life_choices(const Score *score) {
    enum { PLAYS_FOR_EACH = 30, AT_FIRST = 5 };
    uint32_t earned = score->statistics.total.plays / PLAYS_FOR_EACH;
    return int_min(AT_FIRST + (int)earned, CONFIG_MOST_LIVES + 1);
}

bool card_was_seen(const Score *score, int card) {
    const CardRecord *record = &score->cards[card];
    return record->story.attempts[ALL_SHOTS] || record->practice.attempts[ALL_SHOTS];
}

bool card_can_be_practised(const Score *score, int card) {
    return card_was_seen(score, card) ||
           (card >= FIRST_LAST_WORD && score->last_words.unlocked[card - FIRST_LAST_WORD] == card);
}

static bool was_captured(const Score *score, int card, int shot) {
    return score->cards[card].story.captures[shot] || score->cards[card].practice.captures[shot];
}

static bool lists(const uint8_t *cards, int card) {
    return card && strchr((const char *)cards, card);
}

static bool card_counts(const LastWordRule *rule, const Score *score, int card) {
    bool practised = score->cards[card].practice.captures[ALL_SHOTS];
    switch (rule->goal) {
    case GOAL_PRACTICE_CAPTURES:
        return practised;
    case GOAL_LAST_SPELL_CAPTURES:
        return practised && card_is_last_spell(card);
    case GOAL_LISTED_CARDS:
        return (lists(rule->to_capture, card) && was_captured(score, card, ALL_SHOTS)) ||
               (lists(rule->to_see, card) && card_was_seen(score, card));
    case GOAL_NORMAL_CAPTURES:
        return card_difficulty(card) == DIFFICULTY_NORMAL && was_captured(score, card, rule->shot);
    case GOAL_LAST_WORDS_SEEN:
        return card >= FIRST_LAST_WORD && card_was_seen(score, card);
    default:
        return false;
    }
}

static bool clear_counts(const LastWordRule *rule, const Score *score, int row) {
    const uint16_t *clean = score->clears[row].without_continues;
    switch (rule->goal) {
    case GOAL_FINAL_B_CLEARS:
        return row != ALL_SHOTS && records_cleared(clean, CLEAR_FINAL_B);
    case GOAL_HARD_CLEAR:
        return row == (int)rule->shot &&
               (clean[DIFFICULTY_HARD] | clean[DIFFICULTY_LUNATIC]) & CLEAR_FINAL_B;
    case GOAL_EXTRA_CLEARS:
        return row != ALL_SHOTS && clean[DIFFICULTY_EXTRA] & 1 << STAGE_EXTRA;
    case GOAL_LUNATIC_CLEAR:
        return row == ALL_SHOTS && score->clears[row].with_continues[DIFFICULTY_LUNATIC] &
                                       (CLEAR_FINAL_A | CLEAR_FINAL_B);
    default:
        return false;
    }
}

int last_word_progress(const UnlockRules *rules, const Score *score, int card) {
    const LastWordRule *rule = &rules->last_words[card - FIRST_LAST_WORD];
    int count = 0;
    for (int other = 0; other < SPELL_CARD_COUNT; other++)
        count += card_counts(rule, score, other);
    for (int row = 0; row < SHOT_ROW_COUNT; row++)
        count += clear_counts(rule, score, row);
    return count;
}

bool unlock_last_words(const UnlockRules *rules, Score *score) {
    bool changed = false;
    for (int i = 0; i < LAST_WORD_COUNT; i++) {
        int card = FIRST_LAST_WORD + i;
        if (score->last_words.unlocked[i] == card || !rules->card_exists[card] ||
            last_word_progress(rules, score, card) < rules->last_words[i].needed)
            continue;
        score->last_words.unlocked[i] = (uint8_t)card;
        changed = true;
    }
    return changed;
}
