#include "platform/key_names.h"

#include "base/util.h"

#include <strings.h>

static const struct {
    int first;
    const char *names;
} RUNS[] = {
#define KEYS(first, names) {first, names},
#include "platform/key_names.def"
#undef KEYS
};

Bytes take_name(const char **list) {
    static const char GAPS[] = " \t,";
    const char *start = *list + strspn(*list, GAPS);
    size_t size = strcspn(start, GAPS);
    *list = start + size;
    return (Bytes){(const uint8_t *)start, size};
}

int key_named(Bytes name) {
    for (int run = 0; run < COUNT_OF(RUNS); run++) {
        const char *rest = RUNS[run].names;
        for (int key = RUNS[run].first; *rest; key++) {
            Bytes known = take_name(&rest);
            if (known.size == name.size &&
                strncasecmp((const char *)known.data, (const char *)name.data, name.size) == 0) {
                return key;
            }
        }
    }
    return NO_KEY;
}
