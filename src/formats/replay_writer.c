#include "formats/replay.h"

#include "formats/lzss.h"
#include "formats/replay_layout.h"
#include "formats/replay_notes.h"
#include "formats/series.h"

enum { FORMAT_MINOR = 100, FORMAT_MAJOR = 0x100, KEY_BIAS = 0x40 };

#define SLOWDOWN_CHECK_BIAS 1.12F

static ReplayInfo stamped(ReplayInfo info) {
    info.format_minor = FORMAT_MINOR;
    info.format_major = FORMAT_MAJOR;
    info.slowdown_check = info.slowdown + SLOWDOWN_CHECK_BIAS;
    info.rate_interval = REPLAY_RATE_INTERVAL;
    info.executable_size = EXECUTABLE_SIZE;
    info.executable_sum = EXECUTABLE_SUM;
    strncpy(info.executable_version, EXECUTABLE_VERSION, sizeof info.executable_version);
    if (info.edition)
        memcpy(info.edition_tag, REPLAY_EDITION_TAG, sizeof info.edition_tag);
    return info;
}

// All inputs come before all frame rates. That order decides what playback finds past a stage's
// end.
static void lay_out(const ReplayDraft *draft, ReplayHeader *header, Buffer *body) {
    ReplayInfo info = stamped(draft->info);
    buffer_append(body, &info, sizeof info);
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const ReplayTake *take = &draft->stages[stage];
        if (!take->inputs.size)
            continue;
        header->record_offsets[stage] = (uint32_t)(sizeof *header + body->size);
        buffer_append(body, &take->record, sizeof take->record);
        buffer_append(body, take->inputs.data, take->inputs.size);
    }
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const ReplayTake *take = &draft->stages[stage];
        if (!take->inputs.size)
            continue;
        header->rate_offsets[stage] = (uint32_t)(sizeof *header + body->size);
        buffer_append(body, take->rates.data, take->rates.size);
    }
}

void replay_write(const ReplayDraft *draft, Buffer *out) {
    ReplayHeader header = {.magic = REPLAY_MAGIC,
                           .version = REPLAY_VERSION,
                           .note_count = 1,
                           .noise = draft->noise,
                           .key = (uint8_t)(draft->key + KEY_BIAS)};
    Buffer body = {0};
    lay_out(draft, &header, &body);
    size_t start = out->size;
    buffer_extend(out, sizeof header);
    lzss_compress(buffer_bytes(&body), out);
    header.size = (uint32_t)(out->size - start);
    header.packed_size = header.size - (uint32_t)sizeof header;
    header.unpacked_size = (uint32_t)body.size;
    buffer_free(&body);

    uint8_t *file = out->data + start;
    memcpy(file, &header, sizeof header);
    store_u32(file + offsetof(ReplayHeader, checksum), replay_checksum(file, header.size));
    replay_crypt(file, header.size, 1);
    replay_notes_write(draft, out);
}
