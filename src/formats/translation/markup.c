#include "formats/translation/markup.h"

#include "base/util.h"
#include "formats/cp932.h"

enum { ARGUMENT_LIMIT = 12, LAST_COLUMN = '~' - ' ', TEXT_LIMIT = 2048 };

// What follows it is a translator's note, which thcrap shows in a box of its own.
static const char NOTE_MARK[] = "\x14";

// The command's letters, its text, and then texts that only give widths.
typedef struct Command {
    int count;
    Bytes arguments[ARGUMENT_LIMIT];
    size_t size; // with its brackets
} Command;

typedef struct Writer {
    TranslatedLine line;
    size_t size;
    int column, tab;
    TabStops *tabs;
} Writer;

static bool continues_character(uint8_t byte) {
    return (byte & 0xC0) == 0x80;
}

// Characters from U+3000 on are taken as two columns wide.
static int columns_of(Bytes text) {
    int columns = 0;
    for (size_t i = 0; i < text.size; i++)
        columns += !continues_character(text.data[i]) + (text.data[i] >= 0xE3);
    return columns;
}

static void write_text(Writer *writer, Bytes text) {
    size_t size = sizeof writer->line.text - 1 - writer->size;
    if (size >= text.size)
        size = text.size;
    while (size > 0 && size < text.size && continues_character(text.data[size]))
        size--;
    for (size_t i = 0; i < size; i++)
        writer->line.text[writer->size++] = (char)(text.data[i] < ' ' ? ' ' : text.data[i]);
    writer->column += columns_of(text);
}

static void move_to(Writer *writer, int column) {
    if (column >= writer->column && writer->size + 2 < sizeof writer->line.text) {
        writer->line.text[writer->size++] = MARK_TAB;
        writer->line.text[writer->size++] = (char)(' ' + int_min(column, LAST_COLUMN));
        writer->column = column;
    }
}

// Brackets with no dollar sign between them are plain text.
static bool read_command(Bytes text, Command *command) {
    *command = (Command){0};
    if (text.data[0] != '<')
        return false;
    size_t start = 1;
    int depth = 0;
    for (size_t i = 1; i < text.size; i++) {
        depth += (text.data[i] == '<') - (text.data[i] == '>');
        if (depth > 0 || (depth == 0 && text.data[i] != '$'))
            continue;
        if (command->count < ARGUMENT_LIMIT)
            command->arguments[command->count++] = bytes_slice(text, start, i - start);
        start = command->size = i + 1;
        if (depth < 0)
            return command->count > 1;
    }
    return false;
}

static bool has_letter(const Command *command, char letter) {
    Bytes letters = command->arguments[0];
    return letters.size && memchr(letters.data, letter, letters.size);
}

// The column where the command's tab ends, or 0 when it has none.
static int find_tab_end(Writer *writer, const Command *command) {
    int *stop = &writer->tabs->columns[int_min(writer->tab++, TAB_STOP_LIMIT - 1)];
    if (has_letter(command, 't')) {
        *stop = 0;
        for (int i = 1; i < command->count; i++)
            *stop = int_max(*stop, writer->column + columns_of(command->arguments[i]));
    } else if (command->count > 2) {
        return command->arguments[2].size ? writer->column + columns_of(command->arguments[2]) : 0;
    }
    return *stop;
}

static void carry_out(Writer *writer, const Command *command) {
    Bytes text = command->arguments[1];
    bool centered = has_letter(command, 'c');
    bool right = has_letter(command, 'r');
    bool takes_tab = centered || right || has_letter(command, 'l') || has_letter(command, 't');
    int end = takes_tab ? find_tab_end(writer, command) : 0;
    // A silent command only sets its tab stop, which the next command is then the first to use.
    if (has_letter(command, 's')) {
        writer->tab -= takes_tab;
        return;
    }
    int spare = end - writer->column - columns_of(text);
    if (!end && !writer->column && (centered || right))
        writer->line.text[0] = centered ? MARK_CENTERED : MARK_RIGHT_ALIGNED;
    else if (spare > 0 && (centered || right))
        move_to(writer, writer->column + (centered ? spare / 2 : spare));
    write_text(writer, text);
    if (end)
        move_to(writer, end);
}

TranslatedLine markup_lay_out(const char *text, TabStops *tabs) {
    if (!text)
        return (TranslatedLine){0};
    TabStops unshared = {0};
    Writer writer = {.line.text = {MARK_TRANSLATED}, .size = 1, .tabs = tabs ? tabs : &unshared};
    Bytes rest = text_in_field(text, TEXT_LIMIT);
    const uint8_t *note = memchr(rest.data, NOTE_MARK[0], rest.size);
    if (note)
        rest.size = (size_t)(note - rest.data);
    while (rest.size) {
        Command command;
        if (read_command(rest, &command)) {
            carry_out(&writer, &command);
            rest = bytes_from(rest, command.size);
            continue;
        }
        const uint8_t *bracket = memchr(rest.data + 1, '<', rest.size - 1);
        size_t size = bracket ? (size_t)(bracket - rest.data) : rest.size;
        write_text(&writer, bytes_slice(rest, 0, size));
        rest = bytes_from(rest, size);
    }
    return writer.line;
}
