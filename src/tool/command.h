// The commands of th08-tool. Each registers itself from its own file:
//
//     TOOL_COMMAND(trace, .name = "trace", .usage = "--data DIR REPLAY [--objects]",
//                  .summary = "Prints one row a frame", .run = run_trace)
//
// The usage line is also the grammar. "--word" is a flag, or an option with a value when a word in
// capitals follows it; any other word is an operand. Brackets mark what may be left out, and "..."
// what may be repeated, so write "[--json] FILE" and "[REPLAY...]". A command runs only when its
// arguments fit.
#pragma once

#include <stdbool.h>

#include "base/error.h"

typedef enum ExitStatus { EXIT_GOOD, EXIT_BAD_INPUT, EXIT_WRONG_USAGE } ExitStatus;

typedef struct CommandOption {
    const char *name;  // with its dashes
    const char *value; // "" for a flag
} CommandOption;

typedef struct Arguments {
    const char **operands;
    int operand_count;
    CommandOption *options;
    int option_count;
} Arguments;

typedef struct Command {
    const char *name; // one or two words
    const char *usage;
    const char *summary;
    ExitStatus (*run)(const Arguments *arguments);
    struct Command *next;
} Command;

#define TOOL_COMMAND(identifier, ...)                                                              \
    __attribute__((constructor)) static void register_##identifier(void) {                         \
        static Command command = {__VA_ARGS__};                                                    \
        command_register(&command);                                                                \
    }

void command_register(Command *command);

// False, with the cause, when the words do not fit the usage line. Free either way.
bool arguments_parse(Arguments *arguments, const char *usage, int count, char **words,
                     Error *error);
void arguments_free(Arguments *arguments);

// The last value given for an option such as "--data", or NULL.
const char *option_value(const Arguments *arguments, const char *name);
bool option_given(const Arguments *arguments, const char *name);
// Leaves `number` alone when the option is absent. False, with a message printed, when it is not a
// whole number from 0 to `most`.
bool option_number(const Arguments *arguments, const char *name, long most, long *number);

// Both print the cause on standard error. The first returns EXIT_BAD_INPUT, the second
// EXIT_WRONG_USAGE.
ExitStatus tool_fail(const Error *error);
__attribute__((format(printf, 1, 2))) ExitStatus tool_misuse(const char *format, ...);
