#include "scenes/results/ranking_table.h"

#include "view/ascii.h"
#include "view/fixed_words.h"

static const float ROW_HEIGHT = 18.0F, NAME_INDENT = 48.0F, DATE_INDENT = 368.0F;

static char stage_sign(int stage) {
    static const char NUMBERS[] = "123445661";
    return (char)(stage >= HIGH_SCORE_CLEARED ? 'C' : stage < STAGE_COUNT ? NUMBERS[stage] : '?');
}

static void view_row(View *view, Vec2 pen, uint32_t argb, int place, const HighScore *row) {
    AsciiStyle style = ascii_color(argb);
    view_ascii(view, pen, style, "%2d", place + 1);
    view_ascii(view, (Vec2){pen.x + NAME_INDENT, pen.y}, style, "%8.8s %9u%d(%c)", row->name,
               row->score, int_min(row->continues, 9), stage_sign(row->stage));
    view_ascii(view, (Vec2){pen.x + DATE_INDENT, pen.y}, style, " %5.5s   %3.2f", row->date,
               row->slowdown);
}

void view_ranking(View *view, const ResultScreen *screen, const Ranking *ranking,
                  const NameEntry *entry, int new_place) {
    Vec2 pen;
    if (!result_screen_list_corner(screen, &pen))
        return;
    pen = vec2_add(pen, (Vec2){24.0F, ROW_HEIGHT});
    view_ascii(view, pen, ascii_color(0xFFE0E0EF), WORDS_RANKING_HEADING);

    Ranking shown;
    ranking_with_placeholders(ranking, &shown);
    int real_rows = 0;
    for (int place = 0; place < RANKING_LENGTH; place++) {
        HighScore *row = &shown.entries[place];
        bool is_new = entry && !row->is_placeholder && real_rows++ == new_place;
        pen.y += ROW_HEIGHT;
        if (is_new) {
            memcpy(row->name, entry->name, sizeof row->name);
            view_name_caret(view, entry, (Vec2){pen.x + NAME_INDENT, pen.y});
        }
        view_row(view, pen, is_new ? 0xFFF0F0FF : entry ? 0xC0FFC0C0 : 0xFFFFC0C0, place, row);
    }
}
