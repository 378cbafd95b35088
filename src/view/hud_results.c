// The table of a cleared stage's bonuses.
#include "sim/world.h"
#include "view/ascii.h"
#include "view/fixed_words.h"
#include "view/hud.h"

#define LEFT 120.0F
#define DETAIL_COLOR 0xFFD0D0FFU
#define FINAL_COLOR 0xFFFFFF80U
#define FACTOR_COLOR 0xFFFF8080U

typedef struct Table {
    View *view;
    float y;
} Table;

static Vec2 next_row(Table *table) {
    table->y += ASCII_LINE_HEIGHT;
    return (Vec2){LEFT, table->y};
}

#define ROW(table, argb, ...)                                                                      \
    view_ascii((table)->view, next_row(table), ascii_color(argb), __VA_ARGS__)

static void view_share(Table *table, const char *label, int32_t frames, int32_t all) {
    int hundredths = (int)(10000LL * frames / int_max(all, 1));
    ROW(table, DETAIL_COLOR, "%s = %3d.%.2d%%", label, hundredths / 100, hundredths % 100);
}

static void view_final_bonuses(Table *table, const World *world) {
    const Stats *stats = &world->stats;
    ROW(table, FINAL_COLOR, WORDS_LIFE_BONUS, stats->lives * CLEAR_LIFE_POINTS);
    ROW(table, FINAL_COLOR, WORDS_BOMB_BONUS, stats->bombs * CLEAR_BOMB_POINTS);
    if (world->game.stage != STAGE_6B)
        return;
    int minutes = world->hud.clear.new_minutes;
    ROW(table, FINAL_COLOR, WORDS_LAST_TIME, minutes / 60 % 12, minutes % 60);
    ROW(table, FINAL_COLOR, WORDS_NIGHT_BONUS);
    ROW(table, FINAL_COLOR, "        %8d0", (MAX_CLOCK - stats->clock) * CLEAR_NIGHT_POINTS);
}

static void view_factors(Table *table, const Game *game) {
    static const char *const RANKS[DIFFICULTY_COUNT] = {WORDS_RANK_FACTORS};
    static const char *const PENALTIES[] = {"0.5", "0.2", "0.1", "0.05"};
    next_row(table);
    ROW(table, FACTOR_COLOR, "%s", RANKS[game->mode.difficulty]);
    if (game->mode.difficulty == DIFFICULTY_EXTRA || game_is_live_practice(game))
        return;
    int penalty = game->mode.starting_lives - FIRST_PENALISED_LIVES;
    if (index_in(penalty, COUNT_OF(PENALTIES)))
        ROW(table, FACTOR_COLOR, WORDS_PENALTY, PENALTIES[penalty]);
    next_row(table);
}

static void view_time(View *view, Vec2 corner, uint32_t argb, int minutes) {
    int hours = minutes / 60;
    view_ascii(view, corner, ascii_color(argb), "%s%2d:%.2d",
               hours < 12 ? WORDS_EVENING : WORDS_MORNING, hours % 12, minutes % 60);
}

void view_stage_results(View *view) {
    const World *world = view->world;
    const Game *game = &world->game;
    const StageClear *clear = &world->hud.clear;
    const GaugeFrames *frames = &world->stats.stage_gauge_frames;
    if (clear->phase == CLEAR_NONE)
        return;
    Table table = {view, game->stage > STAGE_6A ? 64.0F : 80.0F};
    ROW(&table, 0xFFFFFF40, game_is_last_stage(game) ? WORDS_ALL_CLEAR : WORDS_STAGE_CLEAR);
    next_row(&table);
    ROW(&table, ASCII_WHITE, WORDS_CLEAR_BONUS, clear->base_bonus);
    ROW(&table, 0xFFE0E0FF, WORDS_POINT_BONUS, clear->point_items * CLEAR_ITEM_POINTS);
    ROW(&table, DETAIL_COLOR, WORDS_GRAZE_BONUS, clear->graze * CLEAR_GRAZE_POINTS);
    ROW(&table, DETAIL_COLOR, WORDS_TIME_BONUS, clear->time * CLEAR_TIME_POINTS);
    next_row(&table);
    view_share(&table, WORDS_HUMAN_SHARE, frames->human, frames->all);
    view_share(&table, WORDS_YOUKAI_SHARE, frames->youkai, frames->all);
    if (game_is_last_stage(game) && !game->mode.practice)
        view_final_bonuses(&table, world);
    view_factors(&table, game);
    ROW(&table, ASCII_WHITE, WORDS_TOTAL_BONUS, clear->total);
    if (game_is_last_stage(game))
        return;
    float y = table.y + 40.0F;
    view_time(view, (Vec2){LEFT, y}, 0xFFDFDFDF, clear->old_minutes);
    view_ascii(view, (Vec2){LEFT + 99.0F, y}, ascii_color(0xFFAFAFAF), ">>");
    view_time(view, (Vec2){LEFT + 133.0F, y}, 0xFFFF8F8F, clear->shown_minutes);
}
