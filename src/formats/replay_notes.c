#include "formats/replay_notes.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#include "formats/cp932.h"
#include "formats/json.h"
#include "formats/replay_summary_words.h"

#define BLOCK_MAGIC "USER"
#define SUMMARY_KIND "\0\0\0" // the game's own notes, as against a player's comment
#define GAME_KIND "GAME"
#define RUN_KIND "RUN "
#define KEPT_KIND "KEPT"
#define THPRAC_KIND "PRAC"

enum { TAG_SIZE = 4, KIND_OFFSET = 8, BLOCK_HEADER_SIZE = 12 };

// As the original spells them.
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
    return draft->notes.cleared && !draft->run.training ? "Clear" : STAGES[last];
}

static bool is_ascii(const char *text) {
    while (*text && isascii((unsigned char)*text))
        text++;
    return !*text;
}

// A name that is not ASCII is left to the game's block, which holds it in UTF-8.
static void name_character(const ReplayDraft *draft, Buffer *text) {
    const char *own = draft->game.shot.text;
    if (!own[0])
        buffer_printf(text, "%s", SUMMARY_CHARACTERS[draft->info.shot % SHOT_TYPE_COUNT]);
    else if (is_ascii(own))
        buffer_printf(text, "%s", own);
    else
        buffer_printf(text, "No.%d", draft->info.shot + 1);
}

// In CP932, as the player's and the card's names already are.
static void describe(const ReplayDraft *draft, Buffer *text) {
    const ReplayInfo *info = &draft->info;
    const ReplayNotes *notes = &draft->notes;
    buffer_printf(text, SUMMARY_PLAYER "\t%.*s\r\n", (int)sizeof info->name, info->name);
    buffer_printf(text, SUMMARY_TIME "\t%.*s\r\n", (int)sizeof notes->time, notes->time);
    buffer_printf(text, SUMMARY_CHARACTER "\t");
    name_character(draft, text);
    buffer_printf(text, "\r\n" SUMMARY_SCORE "\t\t%u0\r\n", info->score);
    buffer_printf(text, SUMMARY_DIFFICULTY "\t\t%s\r\n",
                  DIFFICULTIES[info->difficulty % DIFFICULTY_COUNT]);
    if (info->spell_card >= 0)
        buffer_printf(text, SUMMARY_CARD "\tNo.%3d %.*s\r\n", info->spell_card + 1,
                      (int)sizeof info->spell_card_name, info->spell_card_name);
    else
        buffer_printf(text, SUMMARY_LAST_STAGE "\t%s\r\n", progress_of(draft));
    buffer_printf(text, SUMMARY_MISSES "\t%d\r\n", notes->misses);
    buffer_printf(text, SUMMARY_BOMBS "\t%d\r\n", notes->bombs);
    buffer_printf(text, SUMMARY_SLOWDOWN "\t%f%%\r\n", info->slowdown);
    buffer_printf(text, SUMMARY_HUMAN_RATE "\t\t%3.2f" SUMMARY_PERCENT "\r\n",
                  notes->human_rate / 100.0);
    buffer_printf(text, SUMMARY_VERSION "\t1.00d\r\n");
}

static void write_block(const char kind[TAG_SIZE], Bytes text, Buffer *out) {
    size_t padding = 2 - text.size % 2; // a NUL, up to an even size
    buffer_append(out, BLOCK_MAGIC, TAG_SIZE);
    buffer_u32(out, (uint32_t)(BLOCK_HEADER_SIZE + text.size + padding));
    buffer_append(out, kind, TAG_SIZE);
    buffer_append(out, text.data, text.size);
    buffer_extend(out, padding);
}

static void write_summary(const ReplayDraft *draft, Buffer *out) {
    Buffer text = {0};
    describe(draft, &text);
    write_block(SUMMARY_KIND, buffer_bytes(&text), out);
    buffer_free(&text);
}

// The names come last, so that one that is not UTF-8 costs a reader nothing else.
static void write_game(const ReplayGame *game, Buffer *out) {
    Buffer text = {0};
    buffer_printf(&text, "{\"version\":1,\"id\":\"%s\",\"scripts\":\"%016" PRIx64 "\",\"title\":",
                  game->id, game->scripts);
    json_quote(game->title.text, &text);
    buffer_printf(&text, ",\"shot\":");
    json_quote(game->shot.text, &text);
    buffer_printf(&text, "}");
    write_block(GAME_KIND, buffer_bytes(&text), out);
    buffer_free(&text);
}

static void write_run(const RunNotes *run, Buffer *out) {
    Buffer text = {0};
    run_notes_write(run, &text);
    write_block(RUN_KIND, buffer_bytes(&text), out);
    buffer_free(&text);
}

static void write_kept(const KeptNotes *kept, Buffer *out) {
    Buffer text = {0};
    kept_notes_write(kept, &text);
    write_block(KEPT_KIND, buffer_bytes(&text), out);
    buffer_free(&text);
}

void replay_notes_write(const ReplayDraft *draft, Buffer *out) {
    write_summary(draft, out);
    if (draft->game.id[0])
        write_game(&draft->game, out);
    if (run_notes_any(&draft->run))
        write_run(&draft->run, out);
    if (draft->kept.present)
        write_kept(&draft->kept, out);
}

// These names go into messages, so they lose their control characters.
static void keep_name(char *name, size_t size, const char *text) {
    size_t length = strlen(text);
    if (length >= size)
        return;
    for (size_t i = 0; i < length; i++)
        name[i] = iscntrl((unsigned char)text[i]) ? '?' : text[i];
    name[length] = '\0';
}

static void take_game_text(void *user, const char *path, const char *text) {
    ReplayGame *game = user;
    if (!text)
        return;
    if (strcmp(path, "|id") == 0)
        keep_name(game->id, sizeof game->id, text);
    else if (strcmp(path, "|scripts") == 0)
        game->scripts = strtoull(text, NULL, 16);
    else if (strcmp(path, "|title") == 0)
        keep_name(game->title.text, sizeof game->title.text, text);
    else if (strcmp(path, "|shot") == 0)
        keep_name(game->shot.text, sizeof game->shot.text, text);
}

static const char *value_in(const Buffer *summary, const char *key) {
    const char *line = strstr((const char *)summary->data, key);
    return line ? line + strlen(key) + strspn(line + strlen(key), "\t") : "";
}

static int count_in(const Buffer *summary, const char *key) {
    enum { MOST = 9999 };
    long count = strtol(value_in(summary, key), NULL, 10);
    return count < 0 ? 0 : count > MOST ? MOST : (int)count;
}

static ReplayNotes read_summary(Bytes encoded) {
    Buffer text = {0};
    buffer_append(&text, encoded.data, encoded.size);
    buffer_u8(&text, 0);
    ReplayNotes notes = {.cleared = strncmp(value_in(&text, SUMMARY_LAST_STAGE), "Clear", 5) == 0,
                         .misses = count_in(&text, SUMMARY_MISSES),
                         .bombs = count_in(&text, SUMMARY_BOMBS)};
    const char *time = value_in(&text, SUMMARY_TIME);
    if (strspn(time, "0123456789/: ") == sizeof notes.time - 1)
        memcpy(notes.time, time, sizeof notes.time - 1);
    buffer_free(&text);
    return notes;
}

void replay_notes_read(Replay *replay, Bytes notes) {
    while (notes.size >= BLOCK_HEADER_SIZE && memcmp(notes.data, BLOCK_MAGIC, TAG_SIZE) == 0) {
        size_t size = load_u32(notes.data + TAG_SIZE);
        if (size < BLOCK_HEADER_SIZE)
            return;
        size = size < notes.size ? size : notes.size;
        Bytes text =
            text_in_field((const char *)notes.data + BLOCK_HEADER_SIZE, size - BLOCK_HEADER_SIZE);
        Error unheeded;
        if (memcmp(notes.data + KIND_OFFSET, GAME_KIND, TAG_SIZE) == 0)
            json_visit(text, take_game_text, &replay->game, &unheeded);
        else if (memcmp(notes.data + KIND_OFFSET, RUN_KIND, TAG_SIZE) == 0)
            replay->run = run_notes_read(text);
        else if (memcmp(notes.data + KIND_OFFSET, KEPT_KIND, TAG_SIZE) == 0)
            replay->kept = kept_notes_read(text);
        else if (notes.data[KIND_OFFSET] == SUMMARY_KIND[0])
            replay->notes = read_summary(text);
        else if (memcmp(notes.data + KIND_OFFSET, THPRAC_KIND, TAG_SIZE) == 0 &&
                 replay->thprac.kind == THPRAC_NONE)
            replay->thprac = thprac_read(text);
        notes = bytes_from(notes, size);
    }
}
