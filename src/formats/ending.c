#include "formats/ending.h"

#include <stdlib.h>

enum { COMMAND_MARK = '@', LONGEST_NUMBER = 15 };

static int number_count(EndingCommand command) {
    switch (command) {
    case ENDING_FADE_FROM_BLACK:
    case ENDING_FADE_TO_BLACK:
    case ENDING_FADE_FROM_WHITE:
    case ENDING_FADE_TO_WHITE:
    case ENDING_FADE_MUSIC:
    case ENDING_COLOR:
    case ENDING_PICTURE_TOP:
        return 1;
    case ENDING_SCROLL:
    case ENDING_PAGE_WAIT:
    case ENDING_LINE_SPEED:
    case ENDING_WAIT:
        return 2;
    case ENDING_SPRITE:
        return 3;
    default:
        return 0;
    }
}

static bool names_a_file(EndingCommand command) {
    return command == ENDING_CHAIN || command == ENDING_PICTURE || command == ENDING_MUSIC;
}

static bool is_line_break(uint8_t byte) {
    return byte == '\n' || byte == '\r';
}

static bool ends_text(uint8_t byte) {
    return byte == '\0' || is_line_break(byte);
}

static size_t next_line(Bytes script, size_t offset) {
    while (offset < script.size && !is_line_break(script.data[offset]))
        offset++;
    while (offset < script.size && is_line_break(script.data[offset]))
        offset++;
    return offset;
}

// NULs end and separate the arguments.
static Bytes read_argument(Bytes script, size_t *offset) {
    size_t start = *offset;
    while (*offset < script.size && !ends_text(script.data[*offset]))
        ++*offset;
    Bytes argument = bytes_slice(script, start, *offset - start);
    while (*offset < script.size && script.data[*offset] == '\0')
        ++*offset;
    return argument;
}

static int32_t read_number(Bytes script, size_t *offset) {
    Bytes argument = read_argument(script, offset);
    char digits[LONGEST_NUMBER + 1] = {0};
    if (argument.size)
        memcpy(digits, argument.data,
               argument.size < LONGEST_NUMBER ? argument.size : LONGEST_NUMBER);
    return (int32_t)strtoll(digits, NULL, 10);
}

EndingStep ending_read_step(Bytes script, size_t *offset) {
    EndingStep step = {.command = ENDING_END};
    if (!bytes_has(script, *offset, 2))
        return step;
    if (script.data[*offset] != COMMAND_MARK) {
        step.command = ENDING_TEXT;
        step.text = read_argument(script, offset);
        while (*offset < script.size && ends_text(script.data[*offset]))
            ++*offset;
        return step;
    }
    uint8_t letter = script.data[*offset + 1];
    step.command = ends_text(letter) ? ENDING_RESET : (EndingCommand)letter;
    *offset += ends_text(letter) ? 1 : 2;
    if (names_a_file(step.command))
        step.text = read_argument(script, offset);
    for (int i = 0; i < number_count(step.command); i++)
        step.numbers[i] = read_number(script, offset);
    *offset = next_line(script, *offset);
    return step;
}

size_t ending_chained_start(Bytes script) {
    return next_line(script, 0);
}

void ending_write_step(const EndingStep *step, Buffer *out) {
    if (step->command != ENDING_TEXT)
        buffer_printf(out, "%c%c", COMMAND_MARK, step->command);
    for (int i = 0; i < number_count(step->command); i++)
        buffer_printf(out, "%d%c", step->numbers[i], '\0');
    if (step->command == ENDING_TEXT || names_a_file(step->command)) {
        buffer_append(out, step->text.data, step->text.size);
        buffer_u8(out, 0);
    }
    buffer_u8(out, '\n');
}
