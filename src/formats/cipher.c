#include "formats/cipher.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

// An odd last byte stays plain, and so does a last block under a quarter full.
static size_t covered_size(Cipher cipher, size_t size) {
    size_t remainder = size % cipher.block;
    size_t plain = (remainder < cipher.block / 4U ? remainder : 0) + size % 2;
    return plain < size ? size - plain : 0;
}

// Stored bytes fill every second place from the block's end, then the places between those.
static size_t plain_index(size_t stored_index, size_t block) {
    size_t first_pass = (block + 1) / 2;
    return stored_index < first_pass ? block - 1 - 2 * stored_index
                                     : block - 2 - 2 * (stored_index - first_pass);
}

static void transform(Cipher cipher, uint8_t *data, size_t size, bool encrypting) {
    size_t covered = covered_size(cipher, size);
    uint8_t *input = memory_allocate(cipher.block, 1);
    uint8_t key = cipher.key;
    for (size_t start = 0; start < covered && start < cipher.limit; start += cipher.block) {
        size_t block = covered - start < cipher.block ? covered - start : cipher.block;
        memcpy(input, data + start, block);
        for (size_t stored = 0; stored < block; stored++, key += cipher.step) {
            size_t plain = plain_index(stored, block);
            if (encrypting)
                data[start + stored] = input[plain] ^ key;
            else
                data[start + plain] = input[stored] ^ key;
        }
    }
    free(input);
}

void cipher_decrypt(Cipher cipher, uint8_t *data, size_t size) {
    transform(cipher, data, size, false);
}

void cipher_encrypt(Cipher cipher, uint8_t *data, size_t size) {
    transform(cipher, data, size, true);
}
