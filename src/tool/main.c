// th08-tool: finds the command that the first words name, and runs it.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "tool/command.h"

static Command *commands; // sorted by name

void command_register(Command *command) {
    Command **link = &commands;
    while (*link && strcmp((*link)->name, command->name) < 0)
        link = &(*link)->next;
    command->next = *link;
    *link = command;
}

ExitStatus tool_fail(const Error *error) {
    (void)fprintf(stderr, "%s\n", error->message);
    return EXIT_BAD_INPUT;
}

ExitStatus tool_misuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    va_end(arguments);
    (void)fputc('\n', stderr);
    return EXIT_WRONG_USAGE;
}

static void print_usage(FILE *stream, const Command *command) {
    (void)fprintf(stream, "  th08-tool %s %s\n      %s\n", command->name, command->usage,
                  command->summary);
}

static void print_commands(FILE *stream) {
    (void)fputs("Usage:\n", stream);
    for (const Command *command = commands; command; command = command->next)
        print_usage(stream, command);
    (void)fputs("Exit status: 0 good, 1 bad input or a mismatch, 2 wrong usage.\n", stream);
}

// How many of the words spell the command's name; 0 when they do not.
static int words_naming(const Command *command, int count, char **words) {
    const char *rest = command->name;
    int used = 0;
    for (; *rest; used++) {
        size_t length = strcspn(rest, " ");
        if (used == count || strlen(words[used]) != length ||
            memcmp(rest, words[used], length) != 0)
            return 0;
        rest += length + strspn(rest + length, " ");
    }
    return used;
}

static bool asks_for_help(int count, char **words) {
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++)
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0)
            return true;
    return false;
}

static ExitStatus run_command(const Command *command, int count, char **words) {
    if (asks_for_help(count, words)) {
        (void)fputs("Usage:\n", stdout);
        print_usage(stdout, command);
        return EXIT_GOOD;
    }
    Arguments arguments;
    Error error;
    ExitStatus status = arguments_parse(&arguments, command->usage, count, words, &error)
                            ? command->run(&arguments)
                            : tool_misuse("%s", error.message);
    arguments_free(&arguments);
    if (status == EXIT_WRONG_USAGE) {
        (void)fputs("Usage:\n", stderr);
        print_usage(stderr, command);
    }
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == EXIT_GOOD) {
        error_set(&error, "The output could not be written.");
        return tool_fail(&error);
    }
    return status;
}

int main(int argc, char **argv) {
    int count = argc - 1;
    char **words = argv + 1;
    for (const Command *command = commands; command; command = command->next) {
        int used = words_naming(command, count, words);
        if (used)
            return (int)run_command(command, count - used, words + used);
    }
    if (asks_for_help(count, words) || (count == 1 && strcmp(words[0], "help") == 0)) {
        print_commands(stdout);
        return EXIT_GOOD;
    }
    if (count > 0)
        tool_misuse("\"%s\" is not a whole command.", words[0]);
    print_commands(stderr);
    return EXIT_WRONG_USAGE;
}
