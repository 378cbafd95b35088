// The readers of files.
#include <stdlib.h>

#include "audio/audio.h"
#include "base/util.h"
#include "formats/archive.h"
#include "formats/ending.h"
#include "formats/game_info.h"
#include "formats/lzss.h"
#include "formats/music_table.h"
#include "formats/replay_layout.h"
#include "formats/score.h"
#include "formats/score_container.h"
#include "formats/text/text.h"
#include "fuzz/targets.h"

static int kind_of(Bytes input, int kinds) {
    return input.size ? input.data[0] % kinds : 0;
}

void fuzz_archive(Bytes input) {
    Archive archive;
    Error error;
    if (archive_open_any_version(&archive, input, &error)) {
        Buffer member = {0};
        for (int i = 0; i < archive.count; i++)
            archive_unpack(&archive.members[i], &member, &error);
        buffer_free(&member);
        archive_close(&archive);
    }
    GameInfo info;
    game_info_read(input, &info, &error);
    for (size_t at = ending_chained_start(input);
         ending_read_step(input, &at).command != ENDING_END;)
        continue;
}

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

// Gives a decoded replay its compression, checksum and cipher, so that mutations get past those.
static void seal_replay(Bytes image, Buffer *file) {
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

void fuzz_saves(Bytes input) {
    enum { AS_IT_IS, DECODED_REPLAY, SCORE_CHUNKS, KINDS };
    Bytes contents = bytes_from(input, 1);
    Buffer sealed = {0};
    Config config;
    Error error;
    int kind = kind_of(input, KINDS);
    if (kind == DECODED_REPLAY)
        seal_replay(contents, &sealed);
    else if (kind == SCORE_CHUNKS)
        score_wrap(contents, 0, 0, &sealed);
    Bytes file = kind == AS_IT_IS ? contents : buffer_bytes(&sealed);
    read_replay(file);
    read_score(file);
    config_read(&config, file, &error);
    buffer_free(&sealed);
}

static bool load_input(void *input, const char *name, Buffer *out) {
    const Bytes *bytes = input;
    bool wanted = strstr(name, ".mid") || strstr(name, ".fmt") || !strcmp(name, "se_plst00.wav");
    if (wanted)
        buffer_append(out, bytes->data, bytes->size);
    return wanted;
}

static void read_silence(void *context, MusicRead *read) {
    (void)context;
    memset(read->destination, 0, read->size);
    music_read_finish(read, read->size);
}

void fuzz_audio(Bytes input) {
    enum { STEPS = 6, FRAMES = 256 };
    static Events events;
    static float samples[2 * FRAMES];
    Bytes contents = bytes_from(input, 1);
    MusicFile music = {.size = UINT32_MAX, .begin_read = read_silence};
    Audio *audio = audio_create(&(AudioSources){&contents, load_input, &music});
    AudioSettings settings = {kind_of(input, 2) ? AUDIO_MUSIC_MIDI : AUDIO_MUSIC_STREAMED, true,
                              100, 100};
    events_play_music(&events, "bgm/th08_01.mid");
    events_play_sound(&events, 0);
    for (int step = 0; step < STEPS; step++) {
        audio_step(audio, &settings, &events);
        events_clear(&events);
        audio_render(audio, samples, FRAMES);
    }
    audio_destroy(audio);
}

void fuzz_text(Bytes input) {
    static const char *const KINDS[] = {"ecl", "anm", "std", "msg", "sht"};
    const TextFormat *format = text_format_named(KINDS[kind_of(input, COUNT_OF(KINDS))]);
    Bytes contents = bytes_from(input, 1);
    Buffer text = {0};
    Buffer file = {0};
    Error error;
    if (text_disassemble(&(DisassembleJob){.format = format, .file = contents}, &text, &error))
        contents = buffer_bytes(&text);
    text_assemble(&(AssembleJob){.format = format, .path = "input", .source = contents}, &file,
                  &error);
    buffer_free(&text);
    buffer_free(&file);
}
