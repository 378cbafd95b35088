#include "formats/archive_layout.h"

#include <string.h>
#include <strings.h>

#include "base/util.h"

enum { GENERAL_LETTER = '-' };

static const MemberCipher CIPHERS[] = {
    {'M', NULL, {0x1B, 0x37, 0x40, 0x2800}},
    {'T', ".txt", {0x51, 0xE9, 0x40, 0x3000}},
    {'A', ".anm", {0xC1, 0x51, 0x1400, 0x2000}},
    {'J', ".jpg", {0x03, 0x19, 0x1400, 0x7800}},
    {'E', ".ecl", {0xAB, 0xCD, 0x200, 0x1000}},
    {'W', ".wav", {0x12, 0x34, 0x400, 0x2800}},
    {GENERAL_LETTER, NULL, {0x35, 0x97, 0x80, 0x2800}},
    {'*', NULL, {0x99, 0x37, 0x400, 0x1000}},
};

const MemberCipher *member_cipher_of_letter(char letter) {
    for (int i = 0; i < COUNT_OF(CIPHERS); i++)
        if (CIPHERS[i].letter == letter)
            return &CIPHERS[i];
    return NULL;
}

const MemberCipher *member_cipher_of_name(const char *name) {
    const char *extension = strrchr(name, '.');
    for (int i = 0; extension && i < COUNT_OF(CIPHERS); i++)
        if (CIPHERS[i].extension && strcasecmp(CIPHERS[i].extension, extension) == 0)
            return &CIPHERS[i];
    return member_cipher_of_letter(GENERAL_LETTER);
}
