#include "scenes/ui/text_entry.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/utf8.h"

enum { PAGE_LATIN, PAGE_HIRAGANA, PAGE_KATAKANA, PAGE_DIGITS };
typedef enum Command { KEY_PAGE, KEY_ERASE, KEY_CANCEL, KEY_DONE, COMMAND_COUNT } Command;

static const struct {
    const char *keys;
    int rows, columns;
    const char *next_name;
} PAGES[] = {
    [PAGE_LATIN] = {"ABCDEFGHIJKLMNOPQRSTUVWXYZ.,!?abcdefghijklmnopqrstuvwxyz-+()0123456789&/:' ",
                    5, 15, "かな"},
    [PAGE_HIRAGANA] = {"あかさたなはまやらわがざだばぱいきしちにひみゆりをぎじぢびぴ"
                       "うくすつぬふむよるんぐずづぶぷえけせてねへめゃれっげぜでべぺ"
                       "おこそとのほもゅろょごぞどぼぽ",
                       5, 15, "カナ"},
    [PAGE_KATAKANA] = {"アカサタナハマヤラワガザダバパイキシチニヒミユリーギジィビピ"
                       "ウクスツヌフムヨルングズェブプエケセテネヘメャレッゲゼデベペ"
                       "オコソトノホモュロョゴゾドボポ",
                       5, 15, "ABC"},
    [PAGE_DIGITS] = {"1234567890", 2, 5, "-"},
};

static const UiBox PANEL = {8, 36, 624, 408};
static const UiBox FIELD = {22, 84, 596, 46};
static const UiBox KEYS = {20, 142, 600, 230};
static const UiBox COMMANDS = {20, 382, 600, 50};

void ui_text_entry_open(UiTextEntry *entry, const char *title, const char *text, int most_cells) {
    *entry = (UiTextEntry){.is_open = true,
                           .title = title,
                           .most_cells = most_cells,
                           .is_selected = true,
                           .row = PAGES[PAGE_LATIN].rows,
                           .column = KEY_DONE};
    utf8_copy(entry->text, sizeof entry->text, text);
}

void ui_number_entry_open(UiTextEntry *entry, const char *title, int64_t number) {
    enum { MOST_DIGITS = 11 };
    ui_text_entry_open(entry, title, "", MOST_DIGITS);
    (void)snprintf(entry->text, sizeof entry->text, "%" PRId64, number);
    entry->page = PAGE_DIGITS;
    entry->row = PAGES[PAGE_DIGITS].rows;
}

// The commands are the row below the page's own.
static bool is_commands(const UiTextEntry *entry, int row) {
    return row == PAGES[entry->page].rows;
}

static int columns_in(const UiTextEntry *entry, int row) {
    return is_commands(entry, row) ? COMMAND_COUNT : PAGES[entry->page].columns;
}

static UiBox box_of_key(const UiTextEntry *entry, int row, int column) {
    float width = KEYS.width / (float)columns_in(entry, row);
    float height = KEYS.height / (float)PAGES[entry->page].rows;
    float x = KEYS.x + (float)column * width;
    return is_commands(entry, row) ? (UiBox){x, COMMANDS.y, width, COMMANDS.height}
                                   : (UiBox){x, KEYS.y + (float)row * height, width, height};
}

static int character_of_key(const UiTextEntry *entry, int row, int column) {
    const char *at = PAGES[entry->page].keys;
    for (int skipped = 0; skipped < row * PAGES[entry->page].columns + column; skipped++)
        utf8_take(&at);
    return utf8_take(&at);
}

static void erase(UiTextEntry *entry) {
    size_t length = strlen(entry->text);
    while (length > 0 && (entry->text[--length] & 0xC0) == 0x80)
        continue;
    entry->text[length] = '\0';
    entry->is_selected = false;
}

static void write_character(UiTextEntry *entry, const Shell *shell, int code) {
    const char *kept = entry->is_selected ? "" : entry->text;
    Utf8Character character = utf8_of(code);
    size_t length = strlen(kept);
    size_t size = strlen(character.text) + 1;
    bool is_allowed = entry->page == PAGE_DIGITS
                          ? (code >= '0' && code <= '9') || (code == '-' && length == 0)
                          : code >= ' ' && code != 0x7F;
    bool fits = text_cells(kept) + character_cells(code) <= entry->most_cells &&
                length + size <= sizeof entry->text;
    ui_sound(shell, is_allowed && fits ? SOUND_CURSOR : SOUND_INVALID);
    if (!is_allowed || !fits)
        return;
    memcpy(entry->text + length, character.text, size);
    entry->is_selected = false;
}

static void take_typing(UiTextEntry *entry, const Shell *shell) {
    for (int i = 0; i < shell->pointer.typed_count; i++) {
        int code = shell->pointer.typed[i];
        if (code == TYPED_BACKSPACE)
            erase(entry);
        else
            write_character(entry, shell, code);
        entry->row = PAGES[entry->page].rows; // so that Enter ends it
        entry->column = KEY_DONE;
    }
}

// True when the pointer has tapped the key that it brought the cursor to.
static bool move_cursor(UiTextEntry *entry, const Shell *shell) {
    int rows = PAGES[entry->page].rows + 1;
    int down = ui_direction(shell, BUTTON_UP, BUTTON_DOWN);
    int across = ui_direction(shell, BUTTON_LEFT, BUTTON_RIGHT);
    int before = columns_in(entry, entry->row);
    entry->row = (entry->row + down + rows) % rows;
    int columns = columns_in(entry, entry->row);
    entry->column = ((2 * entry->column + 1) * columns / (2 * before) + across + columns) % columns;
    if (down || across)
        ui_sound(shell, SOUND_CURSOR);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns_in(entry, row); column++)
            if (ui_pointed_at(shell, box_of_key(entry, row, column))) {
                entry->row = row;
                entry->column = column;
            }
    return ui_tapped(shell, box_of_key(entry, entry->row, entry->column));
}

static UiAnswer press_key(UiTextEntry *entry, const Shell *shell) {
    if (!is_commands(entry, entry->row))
        write_character(entry, shell, character_of_key(entry, entry->row, entry->column));
    else if (entry->column == KEY_PAGE && entry->page == PAGE_DIGITS)
        write_character(entry, shell, '-');
    else if (entry->column == KEY_PAGE)
        entry->page = (entry->page + 1) % PAGE_DIGITS;
    else if (entry->column == KEY_ERASE)
        erase(entry);
    else
        return entry->column == KEY_DONE ? UI_ACCEPTED : UI_DECLINED;
    return UI_NO_ANSWER;
}

UiAnswer ui_text_entry_step(UiTextEntry *entry, const Shell *shell) {
    UiAnswer answer = UI_NO_ANSWER;
    take_typing(entry, shell);
    if (move_cursor(entry, shell) || ui_pressed(shell, BUTTON_CONFIRM))
        answer = press_key(entry, shell);
    else if (ui_pressed(shell, BUTTON_BOMB) && entry->text[0])
        erase(entry);
    else if (ui_wants_back(shell))
        answer = UI_DECLINED;
    if (answer != UI_NO_ANSWER)
        ui_sound(shell, answer == UI_ACCEPTED ? SOUND_CONFIRM : SOUND_CANCEL);
    entry->is_open = answer == UI_NO_ANSWER;
    return answer;
}

static void view_field(View *view, const UiTextEntry *entry) {
    const float size = 22.0F;
    view_ui_rounded(view, FIELD, 6.0F, UI_GROUND);
    UiBox line = ui_box_inset(FIELD, 12.0F, 9.0F);
    float width = fminf((float)text_cells(entry->text) * size / 2, line.width);
    if (entry->is_selected)
        view_ui_fill(view, (UiBox){line.x, line.y, width, line.height}, UI_LIT);
    view_ui_text(view, line, (LabelStyle){UI_INK, size, .align = LABEL_LEFT}, entry->text);
    view_ui_fill(view, (UiBox){line.x + width + 1.0F, line.y, 2.0F, line.height}, UI_ACCENT);
}

void view_ui_text_entry(View *view, const UiTextEntry *entry, const Shell *shell) {
    if (!entry->is_open)
        return;
    view_fill(view, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, UI_VEIL);
    view_ui_rounded(view, PANEL, 10.0F, UI_PANEL);
    view_ui_text(view, (UiBox){FIELD.x, PANEL.y + 6.0F, FIELD.width, UI_ROW_HEIGHT},
                 (LabelStyle){UI_ACCENT, 20.0F, .align = LABEL_LEFT}, entry->title);
    view_field(view, entry);
    const char *commands[] = {PAGES[entry->page].next_name, shell_string(shell, STRING_UI_ERASE),
                              shell_string(shell, STRING_UI_CANCEL),
                              shell_string(shell, STRING_UI_DONE)};
    for (int row = 0; row <= PAGES[entry->page].rows; row++)
        for (int column = 0; column < columns_in(entry, row); column++)
            view_ui_button(view, box_of_key(entry, row, column),
                           is_commands(entry, row)
                               ? commands[column]
                               : utf8_of(character_of_key(entry, row, column)).text,
                           row == entry->row && column == entry->column);
}
