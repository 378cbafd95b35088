#include "scenes/results/unlock_code.h"

#include "formats/sound_table.h"

static const Buttons CODE[] = {BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_LEFT,
                               BUTTON_D,     BUTTON_D,     BUTTON_QUIT,  BUTTON_QUIT,  BUTTON_QUIT};
// Any other wrong key is overlooked.
static const Buttons SPOILERS = BUTTON_CONFIRM | BUTTON_CANCEL | BUTTON_QUIT | BUTTON_S;

// The original leaves the checksums wrong, and so wipes each card's history when it next appears.
static void unlock_everything(Score *score) {
    for (int shot = 0; shot < SHOT_ROW_COUNT; shot++) {
        ClearRecord *clears = &score->clears[shot];
        memset(clears->with_continues, 0xFF, sizeof clears->with_continues);
        memset(clears->without_continues, 0xFF, sizeof clears->without_continues);
    }
    for (CardRecord *card = score->cards; card < score->cards + SPELL_CARD_COUNT; card++) {
        for (int shot = 0; shot < SHOT_ROW_COUNT; shot++)
            card->story.attempts[shot] += card->story.attempts[shot] < CARD_MOST_TRIES;
        card->checksum = card_checksum(card);
    }
}

void unlock_code_step(int *progress, Shell *shell) {
    const Input *keys = &shell->keys;
    bool held = input_held(keys, BUTTON_FOCUS | BUTTON_SKIP);
    if (held && *progress == COUNT_OF(CODE)) {
        unlock_everything(&shell->profile.score);
        shell_save_score(shell);
        events_play_sound(shell->events, SOUND_EXTEND);
        *progress = 0;
    } else if (held && input_pressed(keys, CODE[*progress])) {
        ++*progress;
    } else if (!held || input_pressed(keys, SPOILERS)) {
        *progress = 0;
    }
}
