// What the archive's reader and writer share.
#pragma once

#include "formats/cipher.h"

#define ARCHIVE_MAGIC "PBGZ"
#define MEMBER_TAG "edz" // a letter for the cipher follows

enum {
    ARCHIVE_MAGIC_SIZE = 4,
    ARCHIVE_HEADER_SIZE = 16,
    MEMBER_TAG_SIZE = 4,
    TABLE_NUMBERS_SIZE = 12, // after each name: offset, size and a spare word
    // Added to the header's three numbers, to obscure them.
    COUNT_BIAS = 123456,
    TABLE_OFFSET_BIAS = 345678,
    TABLE_SIZE_BIAS = 567891,
};

#define HEADER_CIPHER ((Cipher){0x1B, 0x37, ARCHIVE_HEADER_SIZE - ARCHIVE_MAGIC_SIZE, 0x400})
#define TABLE_CIPHER ((Cipher){0x3E, 0x9B, 0x80, 0x400})

typedef struct MemberCipher {
    char letter;
    const char *extension; // NULL where the retail archive has none of its own
    Cipher cipher;
} MemberCipher;

// NULL for an unknown letter.
const MemberCipher *member_cipher_of_letter(char letter);
const MemberCipher *member_cipher_of_name(const char *name);
