// What the replay's reader and writer share.
#pragma once

#include <assert.h>

#include "formats/replay.h"

#define REPLAY_MAGIC "T8RP"
#define REPLAY_EDITION_TAG "edition"

typedef struct ReplayHeader {
    char magic[4];
    uint16_t version;
    uint8_t debug_inputs;
    uint8_t note_count;
    uint32_t spare;
    uint32_t size; // without the notes
    uint32_t checksum;
    uint8_t noise;
    uint8_t key; // summed from here on
    uint16_t padding;
    uint32_t packed_size;   // encrypted from here on
    uint32_t unpacked_size; // both without this header
    uint32_t record_offsets[STAGE_COUNT];
    uint32_t rate_offsets[STAGE_COUNT];
} ReplayHeader;

static_assert(sizeof(ReplayHeader) == 104, "ReplayHeader is the file's layout");
static_assert(sizeof(ReplayInfo) == 204, "ReplayInfo is the file's layout");
static_assert(sizeof(ReplayStageRecord) == 36, "ReplayStageRecord is the file's layout");

enum { REPLAY_VERSION = 6, REPLAY_KEY_STEP = 7, REPLAY_CHECKSUM_START = 0x3F000318 };

// Encrypts with `direction` 1 and decrypts with -1.
static inline void replay_crypt(uint8_t *file, size_t size, int direction) {
    uint8_t key = file[offsetof(ReplayHeader, key)];
    for (size_t i = offsetof(ReplayHeader, packed_size); i < size; i++, key += REPLAY_KEY_STEP)
        file[i] += (uint8_t)(direction * key);
}

static inline uint32_t replay_checksum(const uint8_t *decrypted, size_t size) {
    uint32_t sum = REPLAY_CHECKSUM_START;
    for (size_t i = offsetof(ReplayHeader, key); i < size; i++)
        sum += decrypted[i];
    return sum;
}
