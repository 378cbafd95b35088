// Time spent and games played, as lines of text and as the page that shows them.
#pragma once

#include "scenes/results/screen.h"

enum { STATISTICS_LINE_COUNT = 19 };

// Appends the line as UTF-8.
void statistics_append_line(const Shell *shell, int line, Buffer *out);
// Appends UTF-8 text, and spaces to fill that many half-width cells.
void append_in_column(const char *text, int cells, Buffer *out);

// Starts as {0}.
typedef struct StatisticsPage {
    bool leaving;
    uint8_t alpha;
} StatisticsPage;

// False once the player has left it.
bool statistics_page_step(StatisticsPage *page, ResultScreen *screen, Shell *shell);
void view_statistics_page(View *view, const StatisticsPage *page, const ResultScreen *screen);
