#include "scenes/results/card_list.h"

#include <stdlib.h>

#include "formats/cp932.h"
#include "formats/translation/texts.h"
#include "saves/card_tables.h"
#include "saves/unlocks.h"
#include "view/ascii.h"
#include "view/fixed_words.h"

enum {
    ROWS = 10,
    HEADING_STRIP = ROWS,
    ROW_HEIGHT = 33,
    RULE_SPRITE = 32,
    KEY_DELAY = 6,
    CHANGE_FRAME = 10,
};

void card_append_name(const CardRecord *card, Buffer *out) {
    if (card_was_met(card) && card->name[0])
        cp932_to_utf8(text_in_field(card->name, sizeof card->name), out);
    else
        buffer_printf(out, "？？？？？");
}

static int rows_shown(const CardList *list) {
    return int_min(ROWS, list->count - list->shown_page * ROWS);
}

static int card_in_row(const CardList *list, int row) {
    return list->cards[list->shown_page * ROWS + row];
}

static void write_page(CardList *list, ResultScreen *screen, Shell *shell) {
    const CardRecord *cards = shell->profile.score.cards;
    list->shown_page = list->page;
    list->shown_shot = list->shot;
    Buffer text = {0};
    for (int row = 0; row < rows_shown(list); row++) {
        int card = card_in_row(list, row);
        TranslatedLine name =
            translation_card_name(card_was_met(&cards[card]) ? shell->art.translation : NULL, card);
        card_append_name(&cards[card], &text);
        result_screen_write(screen, shell, row, translated_or(&name, (const char *)text.data));
        text.size = 0;
    }
    int captured = 0;
    for (int i = 0; i < list->count; i++) {
        const CardRecord *card = &cards[list->cards[i]];
        captured += card->story.captures[list->shot] || card->practice.captures[list->shot];
    }
    buffer_printf(&text, "%3d/%3d %s", captured, list->count,
                  shell_string(shell, STRING_CARDS_CAPTURED));
    result_screen_write(screen, shell, HEADING_STRIP, (const char *)text.data);
    buffer_free(&text);
}

void card_list_open(CardList *list, ResultScreen *screen, Shell *shell, int group, int shot) {
    *list = (CardList){.shot = shot};
    UnlockRules rules = unlock_rules_read(&shell->info);
    for (int card = 0; card < SPELL_CARD_COUNT; card++)
        if (rules.card_exists[card] && (group == CARD_GROUP_ALL || card_difficulty(card) == group))
            list->cards[list->count++] = card;
    write_page(list, screen, shell);
}

static void take_keys(CardList *list, ResultScreen *screen, Shell *shell) {
    int old_shot = list->shot;
    if (cursor_move_sideways(shell, &list->page, int_max((list->count + ROWS - 1) / ROWS, 1))) {
        screen->frame = 0;
        result_screen_cue(screen, SCRIPT_LIST, 1, CUE_TURN_PAGE);
    } else if (cursor_move_vertically(shell, &list->shot, SHOT_ROW_COUNT)) {
        screen->frame = 0;
        list->folding = true;
        result_screen_cue(screen, SCRIPT_CARD_SHOTS + old_shot, 1, CUE_SHOT_OUT);
        result_screen_cue(screen, SCRIPT_CARD_SHOTS + list->shot, 1, CUE_SHOT_IN);
    }
    if (input_pressed(&shell->keys, BUTTON_CANCEL)) {
        screen->frame = 0;
        list->leaving = true;
        events_play_sound(shell->events, SOUND_CANCEL);
        result_screen_cue(screen, SCRIPT_LIST, 1, CUE_HIDE);
    }
}

bool card_list_step(CardList *list, ResultScreen *screen, Shell *shell) {
    if (list->leaving)
        return screen->frame < CHANGE_FRAME;
    if (screen->frame == CHANGE_FRAME)
        write_page(list, screen, shell);
    if (screen->frame >= 2 * CHANGE_FRAME)
        list->folding = false;
    if (screen->frame >= KEY_DELAY)
        take_keys(list, screen, shell);
    return true;
}

static uint32_t row_color(const CardTally *story, int shot, int row) {
    if (!story->attempts[shot])
        return 0xC0C0C0FF;
    return story->captures[shot] ? 0xFFF0F0FF - (uint32_t)row * 0x080800 : 0xFFC0A0A0;
}

static void view_counts(View *view, const CardList *list, const Score *score, int row, Vec2 pen) {
    static const char DIFFICULTY_LETTERS[] = WORDS_DIFFICULTY_LETTERS;
    int id = card_in_row(list, row);
    int shot = list->shown_shot;
    const CardRecord *card = &score->cards[id];
    const CardTally *tally = id < FIRST_LAST_WORD ? &card->story : &card->practice;
    AsciiStyle style = ascii_color(row_color(&card->story, shot, row));
    Vec2 counts = {pen.x + 446.0F, pen.y};

    view_ascii(view, pen, style, WORDS_CARD_NUMBER, id + 1);
    if (tally->attempts[shot])
        view_ascii(view, counts, style, "%3u/%3u(%c)", tally->captures[shot], tally->attempts[shot],
                   DIFFICULTY_LETTERS[int_min(card->difficulty, DIFFICULTY_EXTRA)]);
    else
        view_ascii(view, counts, style, "---/---(-)");
    if (card->story.captures[shot])
        view_ascii(view, (Vec2){pen.x + 424.0F, pen.y - 13.0F},
                   (AsciiStyle){.argb = 0xFFA08090, .scale = {0.8F, 0.8F}}, WORDS_BEST_BONUS,
                   card->story.best_bonus[shot]);
}

void view_card_list(View *view, const CardList *list, const ResultScreen *screen,
                    const Score *score) {
    Vec2 pen;
    if (!result_screen_list_corner(screen, &pen))
        return;
    view_vm_at(view, &screen->strips[HEADING_STRIP], (Vec3){pen.x + 320.0F, pen.y - 16.0F, 0.0F},
               SPRITE_SNAPPED);
    int spread = list->folding ? abs(screen->frame - CHANGE_FRAME) : CHANGE_FRAME;
    int step = int_min(spread, CHANGE_FRAME) * ROW_HEIGHT / CHANGE_FRAME;
    Sprite rule = sprite_from_file(view, ANM_RESULT, RULE_SPRITE);
    rule.scale.x = 2.375F;
    pen.y += 16.0F;
    for (int row = 0; row < rows_shown(list); row++) {
        rule.pos = (Vec3){pen.x + 320.0F, pen.y + 16.0F, 0.0F};
        view_sprite(view, &rule, SPRITE_SNAPPED);
        view_vm_at(view, &screen->strips[row], (Vec3){pen.x + 78.0F, pen.y, 0.0F}, SPRITE_SNAPPED);
        view_counts(view, list, score, row, pen);
        pen.y += (float)step;
    }
}
