// th08-tool score info.
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "disk/files.h"
#include "formats/score.h"
#include "formats/score_container.h"
#include "tool/command.h"
#include "tool/print.h"

enum { MOST_TAGS = 256 };

// Starts an array's or object's next line.
static void next_item(int *items) {
    printf("%s\n    ", (*items)++ ? "," : "");
}

static void print_chapters(Bytes chunks) {
    struct {
        char tag[4];
        int count;
    } tags[MOST_TAGS] = {0};
    int tag_count = 0;
    Reader reader = reader_at(chunks, 0);
    for (Chunk chunk; chunk_next(&reader, &chunk);) {
        int i = 0;
        while (i < tag_count && memcmp(tags[i].tag, chunk.header.tag, sizeof tags[i].tag) != 0)
            i++;
        if (i == MOST_TAGS)
            continue;
        tag_count += i == tag_count;
        memcpy(tags[i].tag, chunk.header.tag, sizeof tags[i].tag);
        tags[i].count++;
    }
    printf("  \"chapters\": {");
    for (int i = 0; i < tag_count; i++) {
        printf("%s", i ? ", " : "");
        print_quoted_field(tags[i].tag, sizeof tags[i].tag);
        printf(": %d", tags[i].count);
    }
    printf("},\n");
}

static void print_high_score_json(const HighScore *entry) {
    printf("{\"difficulty\": %d, \"shot\": %d, \"score\": %llu, \"stage\": ", entry->difficulty,
           entry->shot, entry->score * 10ULL + entry->continues);
    if (entry->stage == HIGH_SCORE_CLEARED)
        printf("null");
    else
        printf("%d", entry->stage);
    printf(", \"continues\": %d, \"name\": ", entry->continues);
    print_quoted_field(entry->name, sizeof entry->name);
    printf(", \"date\": ");
    print_quoted_field(entry->date, sizeof entry->date);
    printf("}");
}

static void print_high_score_text(const HighScore *entry) {
    printf("%-8s %-17s %12llu  %-5s  ", difficulty_label(entry->difficulty),
           shot_label(entry->shot), entry->score * 10ULL + entry->continues,
           entry->stage == HIGH_SCORE_CLEARED ? "Clear" : stage_label(entry->stage));
    print_quoted_field(entry->name, sizeof entry->name);
    printf(" ");
    print_quoted_field(entry->date, sizeof entry->date);
}

static void print_high_scores(const Score *score, void (*print)(const HighScore *), bool commas) {
    int items = 0;
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        for (int shot = 0; shot < SHOT_TYPE_COUNT; shot++) {
            const Ranking *ranking = &score->rankings[difficulty][shot];
            for (int place = 0; place < ranking->count; place++) {
                items *= commas;
                next_item(&items);
                print(&ranking->entries[place]);
            }
        }
}

static void print_masks(const char *key, const uint16_t *masks) {
    printf(", \"%s\": [", key);
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        printf("%s%d", difficulty ? ", " : "", masks[difficulty]);
    printf("]");
}

static bool card_was_met(const CardRecord *card) {
    return card->story.attempts[ALL_SHOTS] || card->practice.attempts[ALL_SHOTS];
}

static void print_cards_json(const Score *score) {
    int items = 0;
    for (int id = 0; id < SPELL_CARD_COUNT; id++) {
        const CardRecord *card = &score->cards[id];
        if (!card_was_met(card))
            continue;
        next_item(&items);
        printf("{\"id\": %d, \"name\": ", id);
        print_quoted_field(card->name, sizeof card->name);
        printf(", \"attempts\": %u, \"captures\": %u, \"practice_attempts\": %u, "
               "\"practice_captures\": %u}",
               card->story.attempts[ALL_SHOTS], card->story.captures[ALL_SHOTS],
               card->practice.attempts[ALL_SHOTS], card->practice.captures[ALL_SHOTS]);
    }
}

static void print_practice_json(const Score *score) {
    int items = 0;
    for (int shot = 0; shot < SHOT_TYPE_COUNT; shot++)
        for (int stage = 0; stage < STAGE_COUNT; stage++)
            for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
                const PracticeRecord *record = &score->practice[shot];
                if (!record->plays[stage][difficulty])
                    continue;
                next_item(&items);
                printf("{\"shot\": %d, \"stage\": %d, \"difficulty\": %d, \"plays\": %u, "
                       "\"score\": %llu}",
                       shot, stage, difficulty, record->plays[stage][difficulty],
                       record->best_scores[stage][difficulty] * 10ULL);
            }
}

static void print_last_words(const Score *score, int first_number) {
    for (int i = 0, items = 0; i < LAST_WORD_COUNT; i++)
        if (score->last_words.unlocked[i] == FIRST_LAST_WORD + i)
            printf("%s%d", items++ ? ", " : "", FIRST_LAST_WORD + i + first_number);
}

static unsigned long long seconds_of(Duration time) {
    return (time.hours * 60ULL + time.minutes) * 60 + time.seconds;
}

static void print_json(const Score *score, Bytes chunks) {
    const PlayStatistics *statistics = &score->statistics;
    printf("{\n");
    print_chapters(chunks);
    printf("  \"last_name\": ");
    print_quoted_field(score->last_name, sizeof score->last_name);
    printf(",\n  \"statistics\": {\"run_seconds\": %llu, \"play_seconds\": %llu, \"plays\": %u, "
           "\"clears\": %u, \"continues\": %u, \"retries\": %u, \"practices\": %u},\n",
           seconds_of(statistics->run_time), seconds_of(statistics->play_time),
           statistics->total.plays, statistics->total.clears, statistics->total.continues,
           statistics->total.retries, statistics->total.practices);
    printf("  \"last_words\": [");
    print_last_words(score, 0);
    printf("],\n  \"high_scores\": [");
    print_high_scores(score, print_high_score_json, true);
    printf("\n  ],\n  \"clears\": [");
    for (int shot = 0, items = 0; shot < SHOT_TYPE_COUNT; shot++) {
        next_item(&items);
        printf("{\"shot\": %d", shot);
        print_masks("without_continues", score->clears[shot].without_continues);
        print_masks("with_continues", score->clears[shot].with_continues);
        printf("}");
    }
    printf("\n  ],\n  \"cards\": [");
    print_cards_json(score);
    printf("\n  ],\n  \"practice\": [");
    print_practice_json(score);
    printf("\n  ]\n}\n");
}

static void print_clears_text(const Score *score) {
    for (int shot = 0; shot < SHOT_TYPE_COUNT; shot++)
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            const ClearRecord *record = &score->clears[shot];
            int mask = record->with_continues[difficulty] | record->without_continues[difficulty];
            if (!(mask & (CLEAR_FINAL_A | CLEAR_FINAL_B)))
                continue;
            bool routes = difficulty != DIFFICULTY_EXTRA;
            printf("    %-8s %s%s%s\n", difficulty_label(difficulty), shot_label(shot),
                   routes && mask & CLEAR_FINAL_A ? ", Final A" : "",
                   routes && mask & CLEAR_FINAL_B ? ", Final B" : "");
        }
}

static void print_text(const Score *score) {
    const PlayStatistics *statistics = &score->statistics;
    int met = 0;
    int captured = 0;
    for (int id = 0; id < SPELL_CARD_COUNT; id++) {
        const CardRecord *card = &score->cards[id];
        met += card_was_met(card);
        captured += card->story.captures[ALL_SHOTS] || card->practice.captures[ALL_SHOTS];
    }
    printf("Last name: ");
    print_quoted_field(score->last_name, sizeof score->last_name);
    printf("\nPlayed: %u games, %u clears, %u:%02u hours\n", statistics->total.plays,
           statistics->total.clears, statistics->play_time.hours, statistics->play_time.minutes);
    printf("Spell cards: %d met, %d captured\nLast Words unlocked: ", met, captured);
    print_last_words(score, 1);
    printf("\nCleared:\n");
    print_clears_text(score);
    printf("High scores:");
    print_high_scores(score, print_high_score_text, false);
    printf("\n");
}

static ExitStatus run_info(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    Score *score = memory_allocate(1, sizeof *score);
    Buffer file = {0};
    Buffer chunks = {0};
    Error error;
    bool read =
        file_read(path, SCORE_SIZE_LIMIT, &file, &error) &&
        (score_read(score, buffer_bytes(&file), &error) || error_prefix(&error, "%s", path)) &&
        score_unwrap(buffer_bytes(&file), &chunks, &error);
    if (read && option_given(arguments, "--json"))
        print_json(score, buffer_bytes(&chunks));
    else if (read)
        print_text(score);
    buffer_free(&chunks);
    buffer_free(&file);
    score_free(score);
    free(score);
    return read ? EXIT_GOOD : tool_fail(&error);
}

TOOL_COMMAND(score_info, .name = "score info", .usage = "[--json] FILE",
             .summary = "Prints the records in a score.dat", .run = run_info)
