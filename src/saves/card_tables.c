#include "saves/card_tables.h"

#include "base/util.h"
#include "formats/score_records.h"

enum { FIRST_EXTRA_CARD = 191 };

// A card's versions have consecutive ids, which end with the Lunatic one.
static const uint8_t LUNATIC_CARDS[] = {
    1,   5,   9,   12,  16,  20,  24,  28,  31,  35,  38,  42,  46,  50,  53,  57,  61,
    65,  69,  73,  76,  80,  84,  88,  92,  96,  99,  103, 107, 111, 115, 118, 122, 126,
    130, 134, 138, 142, 146, 150, 154, 158, 162, 166, 170, 174, 178, 182, 186, 190,
};

static const struct {
    uint8_t first, last;
} LAST_SPELLS[] = {{10, 12},   {29, 31},   {51, 53},   {74, 76},  {97, 99},
                   {116, 118}, {143, 146}, {171, 190}, {204, 204}};

int card_difficulty(int card) {
    if (card >= FIRST_EXTRA_CARD)
        return card >= FIRST_LAST_WORD ? CARD_IS_LAST_WORD : DIFFICULTY_EXTRA;
    const uint8_t *lunatic = LUNATIC_CARDS;
    while (*lunatic < card)
        lunatic++;
    return DIFFICULTY_LUNATIC - (*lunatic - card);
}

bool card_is_last_spell(int card) {
    for (int i = 0; i < COUNT_OF(LAST_SPELLS); i++)
        if (card >= LAST_SPELLS[i].first && card <= LAST_SPELLS[i].last)
            return true;
    return false;
}
