#include "formats/score.h"

#include <assert.h>

#include "formats/score_container.h"
#include "formats/series.h"

typedef struct ExecutableStamp {
    char version[8];
    uint32_t size;
    uint32_t sum;
} ExecutableStamp;

typedef enum ChunkKind {
    CHUNK_GAME,
    CHUNK_HIGH_SCORE,
    CHUNK_CLEARS,
    CHUNK_CARD,
    CHUNK_PRACTICE,
    CHUNK_LAST_NAME,
    CHUNK_LAST_WORDS,
    CHUNK_STATISTICS,
    CHUNK_EXECUTABLE,
    CHUNK_FOREIGN,
} ChunkKind;

static const struct {
    const char *tag;
    uint8_t version;
    size_t size;
} KINDS[CHUNK_FOREIGN] = {
    [CHUNK_GAME] = {"TH8K", 1, 0},
    [CHUNK_HIGH_SCORE] = {"HSCR", 4, sizeof(HighScore)},
    [CHUNK_CLEARS] = {"CLRD", 4, sizeof(ClearRecord)},
    [CHUNK_CARD] = {"CATK", 3, sizeof(CardRecord)},
    [CHUNK_PRACTICE] = {"PSCR", 2, sizeof(PracticeRecord)},
    [CHUNK_LAST_NAME] = {"LSNM", 1, sizeof((Score *)0)->last_name},
    [CHUNK_LAST_WORDS] = {"FLSP", 1, sizeof(LastWords)},
    [CHUNK_STATISTICS] = {"PLST", 2, sizeof(PlayStatistics)},
    [CHUNK_EXECUTABLE] = {"VRSM", 1, sizeof(ExecutableStamp)},
};

static_assert(sizeof(HighScore) == 348 && sizeof(ClearRecord) == 24 && sizeof(CardRecord) == 544 &&
                  sizeof(PracticeRecord) == 364 && sizeof(LastWords) == 20 &&
                  sizeof(PlayStatistics) == 540,
              "the records are the file's layout");

void score_init(Score *score) {
    memset(score, 0, sizeof *score);
    for (int shot = 0; shot < SHOT_ROW_COUNT; shot++) {
        ClearRecord *clears = &score->clears[shot];
        clears->shot = (uint8_t)shot;
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
            clears->with_continues[difficulty] = clears->without_continues[difficulty] = 1
                                                                                         << STAGE_1;
    }
    for (int id = 0; id < SPELL_CARD_COUNT; id++)
        score->cards[id].id = (uint16_t)id;
    for (int shot = 0; shot < SHOT_TYPE_COUNT; shot++)
        score->practice[shot].shot = (uint8_t)shot;
    memset(score->last_name, ' ', PLAYER_NAME_LENGTH);
}

void score_free(Score *score) {
    buffer_free(&score->foreign_chunks);
}

static ChunkKind kind_of(const Chunk *chunk) {
    ChunkKind kind = CHUNK_GAME;
    while (kind < CHUNK_FOREIGN &&
           (memcmp(chunk->header.tag, KINDS[kind].tag, sizeof chunk->header.tag) != 0 ||
            chunk->header.version != KINDS[kind].version ||
            chunk->contents.size != KINDS[kind].size))
        kind++;
    return kind;
}

// The original turns equal scores around at each load. Here they keep the file's order.
static bool take_high_score(Score *score, const uint8_t *contents) {
    HighScore entry;
    memcpy(&entry, contents, sizeof entry);
    if (entry.shot >= SHOT_TYPE_COUNT || entry.difficulty >= DIFFICULTY_COUNT)
        return false;
    entry.name[sizeof entry.name - 1] = entry.date[sizeof entry.date - 1] = '\0';
    Ranking *ranking = &score->rankings[entry.difficulty][entry.shot];
    if (ranking->count == 0 || ranking->entries[ranking->count - 1].score < entry.score)
        ranking_insert(ranking, &entry);
    else if (ranking->count < RANKING_LENGTH)
        ranking->entries[ranking->count++] = entry;
    return true;
}

// Where a chunk's contents go. NULL when it names a row that does not exist.
static void *home_of(Score *score, ChunkKind kind, const uint8_t *contents) {
    int row = 0;
    switch (kind) {
    case CHUNK_CLEARS:
        row = contents[offsetof(ClearRecord, shot)];
        return row < SHOT_ROW_COUNT ? &score->clears[row] : NULL;
    case CHUNK_CARD:
        row = load_u16(contents + offsetof(CardRecord, id));
        return row < SPELL_CARD_COUNT ? &score->cards[row] : NULL;
    case CHUNK_PRACTICE:
        row = contents[offsetof(PracticeRecord, shot)];
        return row < SHOT_TYPE_COUNT ? &score->practice[row] : NULL;
    case CHUNK_LAST_NAME:
        return score->last_name;
    case CHUNK_LAST_WORDS:
        return &score->last_words;
    case CHUNK_STATISTICS:
        return &score->statistics;
    default:
        return NULL;
    }
}

static bool take_chunk(Score *score, ChunkKind kind, Bytes contents) {
    // The original refuses scores from an executable that it does not know, such as a translated
    // one. We take them, and save them as 1.00d's.
    if (kind == CHUNK_GAME || kind == CHUNK_EXECUTABLE)
        return true;
    if (kind == CHUNK_HIGH_SCORE)
        return take_high_score(score, contents.data);
    void *home = home_of(score, kind, contents.data);
    if (home)
        memcpy(home, contents.data, contents.size);
    return home != NULL;
}

static bool take_chunks(Score *score, Bytes chunks, Error *error) {
    bool names_this_game = false;
    Reader reader = reader_at(chunks, 0);
    for (Chunk chunk; chunk_next(&reader, &chunk);) {
        ChunkKind kind = kind_of(&chunk);
        names_this_game |= kind == CHUNK_GAME;
        if (!take_chunk(score, kind, chunk.contents))
            buffer_append(&score->foreign_chunks, chunk.whole.data, chunk.whole.size);
    }
    score->last_name[PLAYER_NAME_LENGTH] = '\0';
    if (reader.failed)
        return error_set(error, "This score file is damaged: a record has an impossible size.");
    return names_this_game ||
           error_set(error, "This score file does not belong to Imperishable Night.");
}

bool score_read(Score *score, Bytes file, Error *error) {
    score_init(score);
    Buffer chunks = {0};
    bool read =
        score_unwrap(file, &chunks, error) && take_chunks(score, buffer_bytes(&chunks), error);
    buffer_free(&chunks);
    if (!read) {
        score_free(score);
        score_init(score);
    }
    return read;
}

static void put_chunk(Buffer *chunks, ChunkKind kind, const void *contents) {
    uint16_t size = (uint16_t)(sizeof(ChunkHeader) + KINDS[kind].size);
    ChunkHeader header = {.size = size, .size_again = size, .version = KINDS[kind].version};
    memcpy(header.tag, KINDS[kind].tag, sizeof header.tag);
    buffer_append(chunks, &header, sizeof header);
    buffer_append(chunks, contents, KINDS[kind].size);
}

static void put_ranking(Buffer *chunks, const Score *score, int difficulty, int shot) {
    const Ranking *ranking = &score->rankings[difficulty][shot];
    for (int place = 0; place < ranking->count; place++) {
        HighScore entry = ranking->entries[place];
        entry.difficulty = (uint8_t)difficulty;
        entry.shot = (uint8_t)shot;
        if (!entry.is_placeholder)
            put_chunk(chunks, CHUNK_HIGH_SCORE, &entry);
    }
}

// Like the original, a player who has met no card saves none, and any other saves them all.
static void put_cards(Buffer *chunks, const Score *score) {
    bool met_any = false;
    for (int id = 0; id < SPELL_CARD_COUNT; id++) {
        CardRecord blank = {.id = score->cards[id].id};
        met_any |= memcmp(&score->cards[id], &blank, sizeof blank) != 0;
    }
    for (int id = 0; met_any && id < SPELL_CARD_COUNT; id++) {
        CardRecord card = score->cards[id];
        card.id = (uint16_t)id;
        put_chunk(chunks, CHUNK_CARD, &card);
    }
}

void score_write_chunks(const Score *score, Buffer *chunks) {
    put_chunk(chunks, CHUNK_GAME, NULL);
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        for (int shot = 0; shot < SHOT_TYPE_COUNT; shot++)
            put_ranking(chunks, score, difficulty, shot);
    for (int shot = 0; shot < SHOT_ROW_COUNT; shot++) {
        ClearRecord clears = score->clears[shot];
        clears.shot = (uint8_t)shot;
        put_chunk(chunks, CHUNK_CLEARS, &clears);
    }
    put_cards(chunks, score);
    for (int shot = 0; shot < SHOT_TYPE_COUNT; shot++)
        if (score->practice[shot].used)
            put_chunk(chunks, CHUNK_PRACTICE, &score->practice[shot]);
    put_chunk(chunks, CHUNK_LAST_NAME, score->last_name);
    put_chunk(chunks, CHUNK_LAST_WORDS, &score->last_words);
    put_chunk(chunks, CHUNK_STATISTICS, &score->statistics);
    put_chunk(chunks, CHUNK_EXECUTABLE,
              &(ExecutableStamp){EXECUTABLE_VERSION, EXECUTABLE_SIZE, EXECUTABLE_SUM});
    buffer_append(chunks, score->foreign_chunks.data, score->foreign_chunks.size);
}

void score_write(const Score *score, uint8_t key, uint8_t noise, Buffer *out) {
    Buffer chunks = {0};
    score_write_chunks(score, &chunks);
    score_wrap(buffer_bytes(&chunks), key, noise, out);
    buffer_free(&chunks);
}
