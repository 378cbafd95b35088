#include "formats/cp932.h"

enum { MOST_GROWTH = 3 }; // a one-byte kana takes three in UTF-8

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

// musl's iconv weighs 140 KiB and lacks CP932's vendor characters, such as circled digits.
// clang-format off
EM_JS(bool, decode_on_the_web, (const uint8_t *text, size_t size, char *utf8), {
    const decoded = new TextDecoder("shift_jis").decode(HEAPU8.slice(text, text + size));
    HEAPU8.set(new TextEncoder().encode(decoded.replaceAll("\uFFFD", "?") + "\0"), utf8);
    return !decoded.includes("\uFFFD");
})
// clang-format on

// From src/tool/cp932.js, which only th08-tool links. The web has no encoder.
bool encode_in_node(const uint8_t *text, size_t size, char *out, size_t *written);

bool cp932_to_utf8(Bytes text, Buffer *out) {
    size_t room = text.size * MOST_GROWTH + 1;
    char *utf8 = (char *)buffer_extend(out, room);
    bool exact = decode_on_the_web(text.data, text.size, utf8);
    out->size -= room - strlen(utf8);
    return exact;
}

bool cp932_from_utf8(Bytes text, Buffer *out) {
    size_t room = text.size * MOST_GROWTH + 1;
    size_t written = 0;
    bool exact = encode_in_node(text.data, text.size, (char *)buffer_extend(out, room), &written);
    out->size -= room - written;
    return exact;
}
#else
#include <iconv.h>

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
#endif
