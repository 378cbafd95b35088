#include "platform/key_names.h"

#include "base/util.h"

#include <strings.h>

// Keys whose scancodes run on from `first`. Tab, Alt and the function keys belong to the system.
static const struct {
    int first;
    const char *names;
} RUNS[] = {
    {4, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0"},
    {40, "Enter Escape Backspace"},
    {44, "Space Minus Equal BracketLeft BracketRight Backslash"},
    {51, "Semicolon Quote Backquote Comma Period Slash"},
    {73, "Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp"},
    {84, "NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter Numpad1 Numpad2"},
    {91, "Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 Numpad0 NumpadDecimal"},
    {100, "IntlBackslash"},
    {135, "IntlRo KanaMode IntlYen Convert NonConvert"},
    {224, "ControlLeft ShiftLeft"},
    {228, "ControlRight ShiftRight"},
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
