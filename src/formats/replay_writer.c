#include "formats/replay.h"

#include "formats/cp932.h"
#include "formats/lzss.h"
#include "formats/replay_layout.h"
#include "formats/series.h"

enum { FORMAT_MINOR = 100, FORMAT_MAJOR = 0x100, KEY_BIAS = 0x40, NOTES_HEADER_SIZE = 12 };

#define SLOWDOWN_CHECK_BIAS 1.12F

// Replay sites parse the notes, so their keys and names are the original's, padding included.
static const char *const CHARACTERS[SHOT_TYPE_COUNT] = {
    "霊夢＆紫　　　　", "魔理沙＆アリス　", "咲夜＆レミリア　", "妖夢＆幽々子　　",
    "博麗　霊夢　　　", "八雲　紫　　　　", "霧雨　魔理沙　　", "アリス・Ｍ　　　",
    "十六夜　咲夜　　", "レミリア・Ｓ　　", "魂魄　妖夢　　　", "西行寺　幽々子　",
};
static const char *const DIFFICULTIES[DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard", "Lunatic",
                                                           "Extra"};
static const char *const STAGES[STAGE_COUNT] = {
    "Stage 1", "Stage 2",       "Stage 3",        "Stage 4-uncanny", "Stage 4-powerful",
    "Stage 5", "Stage 6-Eirin", "Stage 6-Kaguya", "Extra Stage",
};

static const char *progress_of(const ReplayDraft *draft) {
    int last = STAGE_COUNT - 1;
    while (last > 0 && !draft->stages[last].inputs.size)
        last--;
    return draft->notes.cleared ? "Clear" : STAGES[last];
}

static void describe(const ReplayDraft *draft, Buffer *text) {
    const ReplayInfo *info = &draft->info;
    const ReplayNotes *notes = &draft->notes;
    buffer_printf(text, "プレイヤー名\t");
    cp932_to_utf8(text_in_field(info->name, sizeof info->name), text);
    buffer_printf(text, "\r\nプレイ時刻\t%.*s\r\n", (int)sizeof notes->time, notes->time);
    buffer_printf(text, "キャラ名\t%s\r\n",
                  notes->character ? notes->character : CHARACTERS[info->shot % SHOT_TYPE_COUNT]);
    buffer_printf(text, "スコア\t\t%u0\r\n", info->score);
    buffer_printf(text, "難易度\t\t%s\r\n", DIFFICULTIES[info->difficulty % DIFFICULTY_COUNT]);
    if (info->spell_card >= 0) {
        buffer_printf(text, "カード名\tNo.%3d ", info->spell_card + 1);
        cp932_to_utf8(text_in_field(info->spell_card_name, sizeof info->spell_card_name), text);
    } else {
        buffer_printf(text, "最終ステージ\t%s", progress_of(draft));
    }
    buffer_printf(text, "\r\nミス回数\t%d\r\nボム回数\t%d\r\n", notes->misses, notes->bombs);
    buffer_printf(text, "処理落ち率\t%f%%\r\n", info->slowdown);
    buffer_printf(text, "人間率\t\t%3.2f％\r\n", notes->human_rate / 100.0);
    buffer_printf(text, "ゲームのバージョン\t1.00d\r\n");
}

static void write_notes(const ReplayDraft *draft, Buffer *out) {
    Buffer text = {0};
    Buffer encoded = {0};
    describe(draft, &text);
    cp932_from_utf8(buffer_bytes(&text), &encoded);
    buffer_extend(&encoded, 2 - encoded.size % 2); // a NUL, up to an even size
    buffer_printf(out, "USER");
    buffer_u32(out, (uint32_t)encoded.size + NOTES_HEADER_SIZE);
    buffer_u32(out, 0); // the game's own notes, not a player's comment
    buffer_append(out, encoded.data, encoded.size);
    buffer_free(&encoded);
    buffer_free(&text);
}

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
    write_notes(draft, out);
}
