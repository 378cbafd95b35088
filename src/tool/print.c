#include "tool/print.h"

#include <ctype.h>

#include "base/util.h"
#include "formats/cp932.h"
#include "formats/game.h"
#include "formats/json.h"

void print_quoted(const char *utf8) {
    Buffer quoted = {0};
    json_quote(utf8, &quoted);
    (void)fwrite(quoted.data, 1, quoted.size, stdout);
    buffer_free(&quoted);
}

void print_quoted_field(const char *field, size_t size) {
    Buffer text = {0};
    cp932_to_utf8(text_in_field(field, size), &text);
    print_quoted((const char *)text.data);
    buffer_free(&text);
}

void print_plain_to(FILE *stream, const char *utf8) {
    for (const unsigned char *at = (const unsigned char *)utf8; *at; at++)
        (void)fputc(iscntrl(*at) ? '?' : *at, stream);
}

void print_plain(const char *utf8) {
    print_plain_to(stdout, utf8);
}

const char *shot_label(int shot) {
    static const char *const LABELS[SHOT_TYPE_COUNT] = {
        "Reimu & Yukari", "Marisa & Alice", "Sakuya & Remilia",
        "Youmu & Yuyuko", "Reimu",          "Yukari",
        "Marisa",         "Alice",          "Sakuya",
        "Remilia",        "Youmu",          "Yuyuko"};
    return index_in(shot, SHOT_TYPE_COUNT) ? LABELS[shot] : "?";
}

const char *difficulty_label(int difficulty) {
    static const char *const LABELS[DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard", "Lunatic",
                                                         "Extra"};
    return index_in(difficulty, DIFFICULTY_COUNT) ? LABELS[difficulty] : "?";
}

const char *stage_label(int stage) {
    static const char *const LABELS[STAGE_COUNT] = {"1", "2",  "3",  "4A",   "4B",
                                                    "5", "6A", "6B", "Extra"};
    return index_in(stage, STAGE_COUNT) ? LABELS[stage] : "?";
}
