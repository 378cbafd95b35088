// A quick hash for telling one file's contents from another's.
#pragma once

#include "base/bytes.h"

// FNV-1a taken eight bytes at a time, with the high bits folded back in. Never 0.
static inline uint64_t hash_bytes(Bytes bytes) {
    uint64_t hash = UINT64_C(0xCBF29CE484222325) ^ bytes.size;
    for (size_t at = 0; at < bytes.size; at += sizeof hash) {
        uint64_t word = 0;
        if (bytes.size - at >= sizeof word)
            memcpy(&word, bytes.data + at, sizeof word);
        else
            memcpy(&word, bytes.data + at, bytes.size - at);
        hash = (hash ^ word) * UINT64_C(0x100000001B3);
        hash ^= hash >> 32;
    }
    return hash ? hash : 1;
}
