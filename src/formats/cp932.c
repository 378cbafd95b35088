#include "formats/cp932.h"

#include <iconv.h>

enum { MOST_GROWTH = 3 }; // a one-byte kana takes three in UTF-8

static bool convert(const char *to, const char *from, Bytes text, Buffer *out) {
    size_t room = text.size * MOST_GROWTH + 1;
    char *output = (char *)buffer_extend(out, room);
    char *input = (char *)text.data;
    size_t left = text.size;
    iconv_t converter = iconv_open(to, from);
    bool available = (intptr_t)converter != -1;
    bool exact = available;
    while (available && left && iconv(converter, &input, &left, &output, &room) == (size_t)-1) {
        exact = false;
        *output++ = '?';
        room--;
        input++;
        left--;
    }
    if (available)
        iconv_close(converter);
    out->size -= room;
    return exact;
}

bool cp932_to_utf8(Bytes text, Buffer *out) {
    return convert("UTF-8", "CP932", text, out);
}

bool cp932_from_utf8(Bytes text, Buffer *out) {
    return convert("CP932", "UTF-8", text, out);
}
