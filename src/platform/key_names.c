#include "platform/key_names.h"

#include "base/util.h"

#include <ctype.h>
#include <strings.h>

static const struct {
    int first;
    const char *names;
} RUNS[] = {
#define KEYS(first, names) {first, names},
#include "platform/key_names.def"
#undef KEYS
};

int key_named(Bytes name) {
    for (int key = 0; name.size && key < KEY_COUNT; key++) {
        Bytes known = key_name(key);
        if (known.size == name.size &&
            strncasecmp((const char *)known.data, (const char *)name.data, name.size) == 0)
            return key;
    }
    return NO_KEY;
}

Bytes key_name(int key) {
    int run = COUNT_OF(RUNS) - 1;
    while (run > 0 && RUNS[run].first > key)
        run--;
    const char *name = key < RUNS[run].first ? "" : RUNS[run].names;
    for (int at = RUNS[run].first; at < key && *name; at++) {
        name += strcspn(name, " ");
        name += *name == ' ';
    }
    return (Bytes){(const uint8_t *)name, strcspn(name, " ")};
}

int pad_button_named(Bytes name) {
    int number = 0;
    for (size_t at = 0; at < name.size; at++) {
        number = number * 10 + name.data[at] - '0';
        if (!isdigit(name.data[at]) || number >= PAD_BUTTON_LIMIT)
            return NO_KEY;
    }
    return name.size ? number : NO_KEY;
}
