// JSON as thcrap's patches have it: comments and trailing commas are allowed, and it may be UTF-16.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { JSON_PATH_SIZE = 192, JSON_DEPTH_LIMIT = 16 };

// `path` is each key or index on the way, with a "|" before it. `text` is UTF-8, or NULL at the
// start of an array.
typedef void JsonVisitor(void *user, const char *path, const char *text);

// Visits the strings and arrays inside an object, but for those whose path is too long. On failure
// some have been visited already.
bool json_visit(Bytes file, JsonVisitor *visit, void *user, Error *error);

typedef void JsonNumberVisitor(void *user, const char *path, double number);
// The same for its numbers. False and true count as 0 and 1.
bool json_visit_numbers(Bytes file, JsonNumberVisitor *visit, void *user, Error *error);

// Appends the text as a string, in its quotes.
void json_quote(const char *utf8, Buffer *out);
