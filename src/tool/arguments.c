#include "tool/command.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { LONGEST_NAME = 31, MOST_PARTS = 16 };

// An operand or option of a usage line.
typedef struct Part {
    char name[LONGEST_NAME + 1];
    bool optional, repeats, takes_value;
} Part;

typedef struct Grammar {
    Part parts[MOST_PARTS];
    int count;
} Grammar;

static bool is_option(const char *word) {
    return word[0] == '-' && word[1] != '\0';
}

static Grammar grammar_of(const char *usage) {
    Grammar grammar = {0};
    for (const char *at = usage; *at && grammar.count < MOST_PARTS; at += strspn(at, " ")) {
        Part *part = &grammar.parts[grammar.count++];
        part->optional = *at == '[';
        at += part->optional;
        (void)snprintf(part->name, sizeof part->name, "%.*s", (int)strcspn(at, " ]"), at);
        const char *end = at + strcspn(at, " ");
        part->takes_value =
            is_option(at) && end[-1] != ']' && *end && isupper((unsigned char)end[1]);
        if (part->takes_value)
            end += 1 + strcspn(end + 1, " ");
        const char *dots = strstr(at, "...");
        part->repeats = dots && dots < end;
        at = end;
    }
    return grammar;
}

// Takes "--name value" and "--name=value". Returns how many words that was, or 0.
static int take_option(Arguments *arguments, const Grammar *grammar, int count, char **words,
                       Error *error) {
    size_t length = strcspn(words[0], "=");
    const char *attached = words[0][length] ? words[0] + length + 1 : NULL;
    for (int i = 0; i < grammar->count; i++) {
        const Part *part = &grammar->parts[i];
        if (strlen(part->name) != length || strncmp(part->name, words[0], length) != 0)
            continue;
        if (part->takes_value ? !attached && count < 2 : attached != NULL)
            return error_set(error, "%s %s value.", part->name, attached ? "takes no" : "needs a");
        bool separate = part->takes_value && !attached;
        const char *value = separate ? words[1] : attached ? attached : "";
        words[0][length] = '\0';
        arguments->options[arguments->option_count++] = (CommandOption){words[0], value};
        return 1 + separate;
    }
    return error_set(error, "There is no option %s.", words[0]);
}

static bool check_complete(const Arguments *arguments, const Grammar *grammar, Error *error) {
    int most = 0;
    int least = 0;
    for (int i = 0; i < grammar->count; i++) {
        const Part *part = &grammar->parts[i];
        bool missing = false;
        if (is_option(part->name)) {
            missing = !part->optional && !option_given(arguments, part->name);
        } else {
            most = part->repeats || most == INT_MAX ? INT_MAX : most + 1;
            missing = !part->optional && ++least > arguments->operand_count;
        }
        if (missing)
            return error_set(error, "%s is missing.", part->name);
    }
    return arguments->operand_count <= most ||
           error_set(error, "\"%s\" is one argument too many.", arguments->operands[most]);
}

bool arguments_parse(Arguments *arguments, const char *usage, int count, char **words,
                     Error *error) {
    *arguments = (Arguments){.operands = memory_allocate((size_t)count + 1, sizeof(char *)),
                             .options = memory_allocate((size_t)count + 1, sizeof(CommandOption))};
    Grammar grammar = grammar_of(usage);
    bool options_over = false;
    for (int i = 0, taken = 1; i < count; i += taken) {
        taken = 1;
        if (options_over || !is_option(words[i]))
            arguments->operands[arguments->operand_count++] = words[i];
        else if (strcmp(words[i], "--") == 0)
            options_over = true;
        else
            taken = take_option(arguments, &grammar, count - i, words + i, error);
        if (!taken)
            return false;
    }
    return check_complete(arguments, &grammar, error);
}

void arguments_free(Arguments *arguments) {
    free(arguments->operands);
    free(arguments->options);
}

const char *option_value(const Arguments *arguments, const char *name) {
    for (int i = arguments->option_count - 1; i >= 0; i--)
        if (strcmp(arguments->options[i].name, name) == 0)
            return arguments->options[i].value;
    return NULL;
}

bool option_given(const Arguments *arguments, const char *name) {
    return option_value(arguments, name) != NULL;
}

bool option_number(const Arguments *arguments, const char *name, long most, long *number) {
    const char *text = option_value(arguments, name);
    if (!text)
        return true;
    char *end = NULL;
    errno = 0;
    long value = strtol(text, &end, 10);
    if (errno || end == text || *end || value < 0 || value > most) {
        tool_misuse("%s takes a whole number from 0 to %ld, not \"%s\".", name, most, text);
        return false;
    }
    *number = value;
    return true;
}
