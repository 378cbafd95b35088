#include "scenes/results/score_text.h"

#include <stdio.h>

#include "formats/cp932.h"
#include "scenes/results/card_list.h"
#include "scenes/results/statistics.h"
#include "scenes/shot_names.h"
#include "scenes/stage_names.h"

#define SCORE_TEXT_PATH "score.txt"

enum { LABEL_CELLS = 20, CARD_NAME_CELLS = 48 };

static void begin_field(const Shell *shell, StringId label, Buffer *out) {
    buffer_printf(out, "\n    ");
    append_in_column(shell_string(shell, label), LABEL_CELLS, out);
}

static void append_card_name(const Score *score, int id, Buffer *out) {
    Buffer name = {0};
    card_append_name(&score->cards[id], &name);
    buffer_printf(out, "No.%03d ", id + 1);
    append_in_column((const char *)name.data, CARD_NAME_CELLS, out);
    buffer_free(&name);
}

static GameInfoValue progress_of(const Shell *shell, const HighScore *entry) {
    const char *plain = entry->stage < STAGE_COUNT ? stage_short_name(entry->stage)
                                                   : shell_string(shell, STRING_CLEARED);
    return game_info_value(&shell->info, plain, "stage.%d", entry->stage);
}

static void append_counts(const Shell *shell, const HighScore *entry, Buffer *out) {
    const struct {
        StringId label;
        uint32_t count;
    } counts[] = {
        {STRING_STARTING_LIVES, entry->config.lives + 1U},
        {STRING_POINT_ITEMS, entry->point_items},
        {STRING_TIME_ORBS, entry->time_orbs},
        {STRING_MISSES, entry->misses},
        {STRING_BOMBS_USED, entry->bombs},
        {STRING_LAST_SPELLS_USED, entry->last_spells},
        {STRING_PAUSES, entry->pauses},
        {STRING_CONTINUES, entry->continues},
    };
    for (int i = 0; i < COUNT_OF(counts); i++) {
        begin_field(shell, counts[i].label, out);
        buffer_printf(out, "%u", counts[i].count);
    }
}

static void append_entry(const Shell *shell, const HighScore *entry, int place, Buffer *out) {
    const Score *score = &shell->profile.score;
    buffer_printf(out, "\n  No.%d  %u%d  ", place + 1, entry->score, int_min(entry->continues, 9));
    cp932_to_utf8(text_in_field(entry->name, PLAYER_NAME_LENGTH), out);
    begin_field(shell, STRING_STAGE_REACHED, out);
    buffer_printf(out, "%s", progress_of(shell, entry).text);
    begin_field(shell, STRING_DATE_PLAYED, out);
    cp932_to_utf8(text_in_field(entry->date, sizeof entry->date), out);
    begin_field(shell, STRING_PLAY_TIME, out);
    buffer_printf(out, "%02u:%02u", entry->play_frames / 3600, entry->play_frames / 60 % 60);
    begin_field(shell, STRING_SLOWDOWN, out);
    buffer_printf(out, "%.2f%%", entry->slowdown);
    begin_field(shell, STRING_HUMAN_RATE, out);
    buffer_printf(out, "%.2f%%", entry->human_rate / 100.0);
    append_counts(shell, entry, out);
    buffer_printf(out, "\n    %s\n", shell_string(shell, STRING_CARDS_OF_A_GAME));
    for (int id = 0; id < SPELL_CARD_COUNT; id++) {
        if (!entry->captured[id])
            continue;
        const CardTally *story = &score->cards[id].story;
        buffer_printf(out, "      ");
        append_card_name(score, id, out);
        buffer_printf(out, " (%u/%u)\n", story->captures[ALL_SHOTS], story->attempts[ALL_SHOTS]);
    }
}

static void append_rankings(const Shell *shell, Buffer *out) {
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (int shot = 0; shot < SHOT_TYPE_COUNT; shot++) {
            const Ranking *ranking = &shell->profile.score.rankings[difficulty][shot];
            if (ranking->count)
                buffer_printf(out, "\n# %s: %s\n", difficulty_name(difficulty),
                              shot_type_name(shell, shot).text);
            for (int place = 0; place < ranking->count; place++)
                append_entry(shell, &ranking->entries[place], place, out);
        }
    }
}

static void append_cards(const Shell *shell, Buffer *out) {
    const Score *score = &shell->profile.score;
    buffer_printf(out, "\n# %s\n\n", shell_string(shell, STRING_CARDS_OF_ALL_GAMES));
    for (int id = 0; id < SPELL_CARD_COUNT; id++) {
        const CardRecord *card = &score->cards[id];
        if (!card_was_met(card))
            continue;
        append_card_name(score, id, out);
        buffer_printf(out, " %3u/%3u %3u/%3u  (%s)\n", card->story.captures[ALL_SHOTS],
                      card->story.attempts[ALL_SHOTS], card->practice.captures[ALL_SHOTS],
                      card->practice.attempts[ALL_SHOTS],
                      difficulty_name(int_min(card->difficulty, DIFFICULTY_EXTRA)));
    }
}

void score_text_save(Shell *shell) {
    char now[sizeof "2004/08/15 23:00:00"];
    shell_format_time(now, sizeof now, "%Y/%m/%d %H:%M:%S");
    Buffer text = {0};
    buffer_printf(&text, "# %s\n# %s\n", shell_string(shell, STRING_SCORE_TEXT_HEADING), now);
    append_rankings(shell, &text);
    append_cards(shell, &text);
    buffer_printf(&text, "\n# %s\n\n", shell_string(shell, STRING_STATISTICS_HEADING));
    for (int line = 0; line < STATISTICS_LINE_COUNT; line++) {
        statistics_append_line(shell, line, &text);
        buffer_printf(&text, "\n");
    }
    Error error;
    if (profile_write(&shell->profile, SCORE_TEXT_PATH, buffer_bytes(&text), &error))
        shell_notify(shell, STRING_SCORE_TEXT_SAVED, SCORE_TEXT_PATH);
    else
        shell_notify_failure(shell, &error, STRING_SAVE_FAILED);
    buffer_free(&text);
}
