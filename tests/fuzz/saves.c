// The player's own files: replays, scores, options and settings.
#include <stdlib.h>

#include "formats/drill_file.h"
#include "formats/lzss.h"
#include "formats/replay_layout.h"
#include "formats/score.h"
#include "formats/score_container.h"
#include "fuzz/targets.h"
#include "platform/bindings.h"
#include "platform/display.h"
#include "training/start_text.h"

static void read_replay(Bytes file) {
    Replay replay;
    Error error;
    if (!replay_read(&replay, file, &error))
        return;
    for (int stage = replay_next_stage(&replay, 0); stage < STAGE_COUNT;
         stage = replay_next_stage(&replay, stage + 1)) {
        replay_input(&replay, stage, replay.stages[stage].inputs_size);
        replay_rate(&replay, stage, replay.stages[stage].rates_size);
    }
    replay_free(&replay);
}

void fuzz_seal_replay(Bytes image, Buffer *file) {
    ReplayHeader header;
    Reader reader = reader_at(image, 0);
    reader_copy(&reader, &header, sizeof header);
    Bytes body = bytes_from(image, sizeof header);
    buffer_extend(file, sizeof header);
    lzss_compress(body, file);
    memcpy(header.magic, REPLAY_MAGIC, sizeof header.magic);
    header.version = REPLAY_VERSION;
    header.size = (uint32_t)file->size;
    header.packed_size = header.size - (uint32_t)sizeof header;
    header.unpacked_size = (uint32_t)body.size;
    memcpy(file->data, &header, sizeof header);
    store_u32(file->data + offsetof(ReplayHeader, checksum),
              replay_checksum(file->data, file->size));
    replay_crypt(file->data, file->size, 1);
}

// Whatever is read must be readable again once it has been saved.
static void read_score(Bytes file) {
    static Score score;
    Error error;
    Buffer saved = {0};
    bool readable = score_read(&score, file, &error);
    if (readable)
        score_write(&score, 0, 0, &saved);
    score_free(&score);
    if (readable && !score_read(&score, buffer_bytes(&saved), &error))
        abort();
    score_free(&score);
    buffer_free(&saved);
}

// A setting that is accepted must read back, and leave a file that can be read.
static void read_settings(Bytes file) {
    Settings settings = {0};
    Settings saved = {0};
    Display display = {0};
    Bindings bindings;
    Error error;
    if (!settings_read(&settings, file, &error))
        return;
    settings_check(&settings, &error);
    bindings_read(&bindings, &settings);
    display_apply_settings(&display, &settings);
    if (settings_assign(&settings, "flashes=reduced", &error) &&
        (!settings_read(&saved, buffer_bytes(&settings.text), &error) ||
         !settings_is(&saved, SETTING_FLASHES, "reduced")))
        abort();
    display_free(&display);
    settings_free(&settings);
    settings_free(&saved);
}

static void read_drill(Bytes file) {
    DrillFile drill;
    DrillStart start;
    Error error;
    if (drill_file_read(&drill, file, &error))
        start_text_read(&start, (Bytes){(const uint8_t *)drill.start, strlen(drill.start)});
    drill_file_free(&drill);
}

void fuzz_saves(Bytes input) {
    Bytes contents = bytes_from(input, 1);
    Buffer sealed = {0};
    Config config;
    Error error;
    switch (fuzz_kind(input, SAVE_KINDS)) {
    case SAVE_DECODED_REPLAY:
        fuzz_seal_replay(contents, &sealed);
        read_replay(buffer_bytes(&sealed));
        break;
    case SAVE_SCORE_CHUNKS:
        score_wrap(contents, 0, 0, &sealed);
        read_score(buffer_bytes(&sealed));
        break;
    case SAVE_SETTINGS:
        read_settings(contents);
        break;
    default:
        read_replay(contents);
        read_score(contents);
        config_read(&config, contents, &error);
        read_drill(contents);
    }
    buffer_free(&sealed);
}
