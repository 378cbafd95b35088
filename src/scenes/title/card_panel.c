#include "scenes/title/card_panel.h"

#include <stdio.h>

#include "saves/card_tables.h"
#include "scenes/patched_strings.h"
#include "scenes/shot_names.h"
#include "view/fixed_words.h"

enum { NAME_LINE, OWNER_LINE, LEGEND_LINE, HISTORY_LINE, CAPTION_LINE, NOTE_LINES, LINE_COUNT = 7 };
enum { EXTRA_LAST_SPELL = FIRST_LAST_WORD - 1 };

#define WRITE(title, line, ...) menu_write(title, ANM_TEXT, FIRST_TEXT_STRIP + (line), __VA_ARGS__)

static const char *words(const Title *title, StringId id) {
    return shell_string(title->shell, id);
}

// The unlock code counts cards as seen whose texts the records have never been given.
MenuText card_panel_name(const Title *title, int card) {
    const Score *score = &title->shell->profile.score;
    MenuText name = menu_text_translated(translation_card_name(title->shell->art.translation, card),
                                         score->cards[card].name, sizeof score->cards[card].name);
    if (card_was_seen(score, card) && name.text[0])
        return name;
    StringId id = card_can_be_practised(score, card) ? STRING_CARD_AWAITS : STRING_CARD_UNKNOWN;
    (void)snprintf(name.text, sizeof name.text, "%s", words(title, id));
    return name;
}

static MenuText history(const Score *score, int card, int shot) {
    const CardTally *practice = &score->cards[card].practice;
    const CardTally *story = &score->cards[card].story;
    MenuText line = {"---/---(---/---)[--------]"};
    char in_story[32] = "---/---";
    if (card < FIRST_LAST_WORD)
        (void)snprintf(in_story, sizeof in_story, "%3u/%3u", story->captures[shot],
                       story->attempts[shot]);
    if (card_was_seen(score, card))
        (void)snprintf(line.text, sizeof line.text, "%3u/%3u(%s)[%.8u]", practice->captures[shot],
                       practice->attempts[shot], in_story, practice->best_bonus[shot]);
    return line;
}

static void list_cards(const Title *title, Buffer *line, StringId verb, const uint8_t *cards) {
    if (*cards)
        buffer_printf(line, "%s%s", line->size ? "  " : "", words(title, verb));
    for (; *cards; cards++)
        buffer_printf(line, WORDS_CARD_IN_HINT, *cards + 1);
}

static void write_last_word_hint(Title *title, int card) {
    const LastWordRule *rule = &title->rules.last_words[card - FIRST_LAST_WORD];
    Buffer line = {0};
    if (rule->goal == GOAL_LISTED_CARDS) {
        list_cards(title, &line, STRING_HINT_CAPTURE, rule->to_capture);
        list_cards(title, &line, STRING_HINT_MEET, rule->to_see);
    } else {
        buffer_printf(&line, words(title, STRING_HINT_FINAL_B_CLEARS + rule->goal),
                      shot_type_name(title->shell, rule->shot).text);
    }
    WRITE(title, NOTE_LINES, "%s", (const char *)line.data);
    WRITE(title, NOTE_LINES + 1, words(title, STRING_HINT_PROGRESS),
          last_word_progress(&title->rules, &title->shell->profile.score, card), rule->needed);
    buffer_free(&line);
}

static void write_notes(Title *title, int card) {
    const Score *score = &title->shell->profile.score;
    const CardRecord *record = &score->cards[card];
    bool open = card_can_be_practised(score, card);
    WRITE(title, CAPTION_LINE, "%s", words(title, open ? STRING_CARD_NOTES : STRING_CARD_TO_OPEN));
    WRITE(title, NOTE_LINES + 1, " ");
    if (record->practice.captures[ALL_SHOTS]) {
        for (int i = 0; i < COUNT_OF(record->comments); i++)
            WRITE(title, NOTE_LINES + i, "%s",
                  menu_text_translated(
                      translation_card_comment(title->shell->art.translation, card, i),
                      record->comments[i], sizeof record->comments[i])
                      .text);
    } else if (open) {
        WRITE(title, NOTE_LINES, "%s", words(title, STRING_CARD_NOTES_HIDDEN));
    } else if (card >= FIRST_LAST_WORD) {
        write_last_word_hint(title, card);
    } else {
        StringId hint = card == EXTRA_LAST_SPELL ? STRING_HINT_EXTRA_LAST_SPELL : STRING_HINT_PLAY;
        WRITE(title, NOTE_LINES, "%s", shell_text(title->shell, "hint", card, hint).text);
    }
}

void card_panel_write(Title *title, int card) {
    const Score *score = &title->shell->profile.score;
    const CardRecord *record = &score->cards[card];
    MenuText owner =
        menu_text_translated(translation_card_owner(title->shell->art.translation, card),
                             record->owner, sizeof record->owner);
    WRITE(title, NAME_LINE, WORDS_CARD_TITLE, card + 1, card_panel_name(title, card).text);
    WRITE(title, OWNER_LINE, words(title, STRING_CARD_OWNER),
          card_was_seen(score, card) && owner.text[0] ? owner.text
                                                      : words(title, STRING_CARD_UNKNOWN),
          shell_patched_string(title->shell, STRING_CARD_EASY + card_difficulty(card)).text,
          card_is_last_spell(card) ? words(title, STRING_CARD_LAST_SPELL) : "");
    WRITE(title, LEGEND_LINE, words(title, STRING_CARD_LEGEND),
          shot_type_name(title->shell, title->shot).text);
    WRITE(title, HISTORY_LINE, "    %s    %s", history(score, card, (int)title->shot).text,
          history(score, card, ALL_SHOTS).text);
    write_notes(title, card);
}

void card_panel_draw(View *view) {
    for (int line = 0; line < LINE_COUNT; line++) {
        Vec2 corner = {line < NOTE_LINES ? 64.0F : 96.0F,
                       (line < CAPTION_LINE ? 344.0F : 352.0F) + ASCII_LINE_HEIGHT * (float)line};
        menu_view_sprite(view, ANM_TEXT, FIRST_TEXT_STRIP + line, corner, ASCII_WHITE);
    }
}
