// The block cipher of the archive and score.dat: each block is shuffled and masked with a running
// key.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Cipher {
    uint8_t key;
    uint8_t step;
    uint16_t block;
    uint16_t limit; // blocks that start at or past this offset stay plain
} Cipher;

// Both work in place.
void cipher_decrypt(Cipher cipher, uint8_t *data, size_t size);
void cipher_encrypt(Cipher cipher, uint8_t *data, size_t size);
