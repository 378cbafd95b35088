#include "scenes/results/statistics.h"

#include "saves/records.h"
#include "scenes/shot_names.h"
#include "view/fixed_words.h"
#include "view/sprite.h"

enum {
    LINE_RUN_TIME,
    LINE_PLAY_TIME,
    LINE_HEADING,
    LINE_FIRST_SHOT,
    LINE_ALL_SHOTS = LINE_FIRST_SHOT + SHOT_TYPE_COUNT,
    LINE_CLEARS,
    LINE_CONTINUES,
    LINE_PRACTICES,
};

enum { LABEL_CELLS = 16, FADE_IN_FRAMES = 40, FADE_OUT_FRAMES = 20, CLOCK_INTERVAL = 60 };

void append_in_column(const char *text, int cells, Buffer *out) {
    // Characters of three bytes and more are full-width.
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        cells -= *byte >= 0xE0 ? 2 : (*byte & 0xC0) != 0x80;
    buffer_printf(out, "%s%*s", text, int_max(cells, 0), "");
}

static GameInfoValue label_of(const Shell *shell, int line) {
    static const StringId LABELS[STATISTICS_LINE_COUNT] = {
        [LINE_RUN_TIME] = STRING_RUN_TIME,   [LINE_PLAY_TIME] = STRING_PLAY_TIME,
        [LINE_HEADING] = STRING_GAMES_BEGUN, [LINE_ALL_SHOTS] = STRING_EVERYONE,
        [LINE_CLEARS] = STRING_CLEARS,       [LINE_CONTINUES] = STRING_CONTINUES,
        [LINE_PRACTICES] = STRING_PRACTICES,
    };
    if (index_in(line - LINE_FIRST_SHOT, SHOT_TYPE_COUNT))
        return shot_type_name(shell, line - LINE_FIRST_SHOT);
    GameInfoValue label = {0};
    strncpy(label.text, shell_string(shell, LABELS[line]), sizeof label.text - 1);
    return label;
}

static uint32_t count_of(const PlayCounts *counts, int line) {
    switch (line) {
    case LINE_ALL_SHOTS:
        return counts->plays;
    case LINE_CLEARS:
        return counts->clears;
    case LINE_CONTINUES:
        return counts->continues;
    case LINE_PRACTICES:
        return counts->practices;
    default:
        return counts->plays_by_shot[line - LINE_FIRST_SHOT];
    }
}

static void append_time(Duration time, uint32_t unsaved_frames, Buffer *out) {
    duration_add_frames(&time, unsaved_frames);
    buffer_printf(out, " %02u:%02u:%02u", time.hours, time.minutes, time.seconds);
}

static void append_counts(const PlayStatistics *statistics, int line, Buffer *out) {
    uint32_t total = 0;
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        uint32_t count = count_of(&statistics->by_difficulty[difficulty], line);
        buffer_printf(out, " %6u", count);
        total += count;
    }
    buffer_printf(out, " %6u", total);
}

void statistics_append_line(const Shell *shell, int line, Buffer *out) {
    const PlayStatistics *statistics = &shell->profile.score.statistics;
    append_in_column(label_of(shell, line).text, LABEL_CELLS, out);
    if (line == LINE_RUN_TIME)
        append_time(statistics->run_time, shell->unsaved_run_frames, out);
    else if (line == LINE_PLAY_TIME)
        append_time(statistics->play_time, shell->unsaved_play_frames, out);
    else if (line == LINE_HEADING)
        buffer_printf(out, WORDS_STATISTICS_HEADING);
    else
        append_counts(statistics, line, out);
}

static void write_lines(ResultScreen *screen, Shell *shell, int count) {
    for (int line = 0; line < count; line++) {
        Buffer text = {0};
        statistics_append_line(shell, line, &text);
        result_screen_write(screen, shell, line, (const char *)text.data);
        buffer_free(&text);
    }
}

bool statistics_page_step(StatisticsPage *page, ResultScreen *screen, Shell *shell) {
    int frame = screen->frame;
    if (page->leaving) {
        page->alpha = (uint8_t)(255 - frame * 255 / FADE_OUT_FRAMES);
        return frame < FADE_OUT_FRAMES;
    }
    page->alpha = (uint8_t)(int_min(frame, FADE_IN_FRAMES) * 255 / FADE_IN_FRAMES);
    if (frame == 1)
        write_lines(screen, shell, STATISTICS_LINE_COUNT);
    else if (frame % CLOCK_INTERVAL == 0)
        write_lines(screen, shell, LINE_RUN_TIME + 1);
    if (frame > FADE_IN_FRAMES && input_pressed(&shell->keys, BUTTON_CONFIRM | BUTTON_CANCEL)) {
        page->leaving = true;
        screen->frame = 0;
    }
    return true;
}

void view_statistics_page(View *view, const StatisticsPage *page, const ResultScreen *screen) {
    for (int line = 0; line < STATISTICS_LINE_COUNT; line++) {
        Sprite strip = sprite_of(view, &screen->strips[line]);
        strip.pos = (Vec3){56.0F, 64.0F + 17.0F * (float)(line + (line >= LINE_CLEARS)), 0.0F};
        strip.color.a = page->alpha;
        view_sprite(view, &strip, SPRITE_SNAPPED);
    }
}
