// The archive, and the members that need no game: sounds, and scripts as the tool sees them.
#include <stdlib.h>

#include "assembler/text.h"
#include "audio/effects.h"
#include "audio/midi_player.h"
#include "audio/music_stream.h"
#include "checks/doctor/checks.h"
#include "fuzz/targets.h"

const char *const SCRIPT_EXTENSIONS[SCRIPT_KINDS] = {"ecl", "anm", "std", "msg", "sht"};

static void ignore_finding(void *context, const Finding *finding) {
    (void)context, (void)finding;
}

// One of the doctor's checks, without the cost of an archive around the member.
static void examine(void (*check)(Doctor *doctor, Bytes bytes), Bytes file) {
    static const Archive EMPTY;
    static const Examination EXAMINATION = {&EMPTY, .report = ignore_finding};
    static Contents found;
    static Doctor doctor = {&EXAMINATION, &EMPTY, .found = &found};
    doctor_turn_to(&doctor, "input");
    check(&doctor, file);
}

void fuzz_archive(Bytes input) {
    Archive archive;
    Error error;
    archive_identify(input, &error);
    if (!archive_open_any_version(&archive, input, &error))
        return;
    Buffer member = {0};
    for (int i = 0; i < archive.count; i++)
        archive_unpack(&archive.members[i], &member, &error);
    buffer_free(&member);
    archive_close(&archive);
}

enum { BLOCK_FRAMES = 256, BLOCKS = 4 };
static float samples[2 * BLOCK_FRAMES];

static void play_effect(Bytes file) {
    static Events events;
    EffectMixer mixer = {0};
    Error error;
    if (!wav_read(file, &mixer.voices[0].wav, &error))
        return;
    events_clear(&events);
    events_play_sound(&events, 0);
    effects_start(&mixer, &events, 100);
    for (int i = 0; i < BLOCKS; i++)
        effects_mix(&mixer, samples, BLOCK_FRAMES);
}

// Building a synthesiser takes longer than playing, so there is one for all inputs.
static void play_midi(Bytes file) {
    static MidiPlayer *player;
    Error error;
    if (!player)
        player = midi_player_create();
    if (!midi_player_play(player, file, &error))
        return;
    midi_player_skip(player, (float)(file.size % 3));
    for (int i = 0; i < BLOCKS; i++)
        midi_player_render(player, samples, BLOCK_FRAMES);
}

static void play_track(Bytes file) {
    static MusicTable table;
    static MusicStream stream;
    Error error;
    music_file_check_header(file, &error);
    examine(check_music_table, file);
    memset(&stream, 0, offsetof(MusicStream, ring));
    if (!music_table_read(file, &table, &error) || !table.count ||
        !music_stream_play(&stream, music_table_find(&table, "th08_01.mid"), UINT32_MAX, &error))
        return;
    music_stream_skip(&stream, (float)(file.size % 3));
    for (int i = 0; i < BLOCKS; i++) {
        MusicRead *read = music_stream_next_read(&stream);
        if (read) {
            memset(read->destination, 0, read->size);
            music_read_finish(read, read->size);
        }
        music_stream_render(&stream, samples, BLOCK_FRAMES);
    }
}

void fuzz_audio(Bytes input) {
    static void (*const PLAYERS[SOUND_KINDS])(Bytes file) = {play_effect, play_midi, play_track};
    PLAYERS[fuzz_kind(input, SOUND_KINDS)](bytes_from(input, 1));
}

static bool find_any(void *context, const char *from, const char *name, Buffer *path) {
    (void)context, (void)from;
    buffer_printf(path, "%s", name);
    return true;
}

static bool read_comment(void *context, const char *path, Buffer *contents, Error *error) {
    (void)context, (void)path, (void)error;
    buffer_printf(contents, "// Every file is this one.\n");
    return true;
}

void fuzz_text(Bytes input) {
    static void (*const CHECKS[SCRIPT_KINDS])(Doctor *, Bytes) = {check_ecl, check_anm, check_std,
                                                                  check_msg, check_sht};
    int kind = fuzz_kind(input, SCRIPT_KINDS);
    AssembleJob job = {.format = text_format_named(SCRIPT_EXTENSIONS[kind]),
                       .path = "input",
                       .source = bytes_from(input, 1),
                       .files = {.find = find_any, .read = read_comment}};
    Buffer text = {0};
    Buffer file = {0};
    Error error;
    examine(CHECKS[kind], job.source);
    if (text_disassemble(&(DisassembleJob){.format = job.format, .file = job.source}, &text,
                         &error))
        job.source = buffer_bytes(&text);
    text_assemble(&job, &file, &error);
    buffer_free(&text);
    buffer_free(&file);
}
