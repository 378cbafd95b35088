#include "formats/score_container.h"

#include <assert.h>
#include <ctype.h>

#include "formats/cipher.h"
#include "formats/lzss.h"
#include "formats/score.h"
#include "formats/series.h"

typedef struct ScoreHeader {
    uint8_t spare;
    uint8_t key; // the running mask starts from here
    uint16_t checksum;
    uint16_t version; // summed from here on
    uint8_t noise;
    uint8_t padding;
    uint32_t header_size;
    uint32_t junk;
    uint32_t total_size; // unpacked, with this header
    uint32_t unpacked_size;
    uint32_t packed_size;
} ScoreHeader;

static_assert(sizeof(ScoreHeader) == 28, "ScoreHeader is the file's layout");

enum { SCORE_VERSION = 1, LATER_GAME = -1, TOUHOU_6_HEADER_SIZE = 20 };

#define SCORE_CIPHER ((Cipher){0x59, 0x79, 0x100, 0xC00})
#define TOUHOU_9_CIPHER ((Cipher){0x3A, 0xCD, 0x100, 0xC00})

// Each byte is masked with a sum of the plain bytes before it.
static void mask_bytes(uint8_t *file, size_t size, bool masking) {
    uint8_t mask = 0;
    uint8_t plain = file[offsetof(ScoreHeader, key)];
    for (size_t i = offsetof(ScoreHeader, checksum); i < size; i++) {
        mask += plain;
        mask = (uint8_t)(mask << 3 | mask >> 5);
        plain = masking ? file[i] : file[i] ^ mask;
        file[i] ^= mask;
    }
}

static uint16_t checksum_of(const uint8_t *file, size_t size) {
    uint16_t sum = 0;
    for (size_t i = offsetof(ScoreHeader, version); i < size; i++)
        sum += file[i];
    return sum;
}

// Leaves the plain file in `plain`, and says whether its checksum holds.
static bool decrypt(Bytes file, const Cipher *cipher, Buffer *plain, ScoreHeader *header) {
    plain->size = 0;
    buffer_append(plain, file.data, file.size);
    if (cipher)
        cipher_decrypt(*cipher, plain->data, plain->size);
    mask_bytes(plain->data, plain->size, false);
    memcpy(header, plain->data, sizeof *header);
    return checksum_of(plain->data, plain->size) == header->checksum;
}

// Every game of the series calls its file score.dat. Returns 0 for none of them.
static int other_game_of(Bytes file, Buffer *scratch) {
    ScoreHeader header;
    if (memcmp(file.data, "TH", 2) == 0 && isdigit(file.data[2]))
        return LATER_GAME;
    // The checksum alone would also hold for a file of zeros.
    bool only_masked = decrypt(file, NULL, scratch, &header);
    if (only_masked && header.header_size == TOUHOU_6_HEADER_SIZE)
        return 6;
    if (only_masked && header.header_size == sizeof header)
        return 7;
    return decrypt(file, &TOUHOU_9_CIPHER, scratch, &header) ? 9 : 0;
}

bool score_is_of_another_touhou(Bytes file) {
    Buffer scratch = {0};
    bool is_of_another = file.size >= sizeof(ScoreHeader) && other_game_of(file, &scratch);
    buffer_free(&scratch);
    return is_of_another;
}

static bool unwrap_with(Bytes file, Buffer *plain, Buffer *chunks, Error *error) {
    ScoreHeader header;
    if (!decrypt(file, &SCORE_CIPHER, plain, &header) || header.header_size != sizeof header) {
        int game = other_game_of(file, plain);
        if (game)
            return error_set(error, "This score file belongs to %s, not to Imperishable Night.",
                             series_title(game));
        return error_set(error, "This score file is damaged or cut off: its checksum is wrong.");
    }
    if (header.version != SCORE_VERSION)
        return error_set(error, "This score file belongs to another version of the game.");
    size_t size = header.unpacked_size;
    if (size > SCORE_SIZE_LIMIT)
        return error_set(error, "This score file unpacks past the limit of %d MiB.",
                         SCORE_SIZE_LIMIT >> 20);
    Bytes packed = bytes_from(buffer_bytes(plain), sizeof header);
    return lzss_decompress(packed, buffer_extend(chunks, size), size) == size ||
           error_set(error, "This score file is damaged: it ends early.");
}

bool score_unwrap(Bytes file, Buffer *chunks, Error *error) {
    if (file.size < sizeof(ScoreHeader))
        return error_set(error, "This score file is cut off.");
    if (file.size > SCORE_SIZE_LIMIT)
        return error_set(error, "This score file is past the limit of %d MiB.",
                         SCORE_SIZE_LIMIT >> 20);
    Buffer plain = {0};
    bool unwrapped = unwrap_with(file, &plain, chunks, error);
    buffer_free(&plain);
    return unwrapped;
}

void score_wrap(Bytes chunks, uint8_t key, uint8_t noise, Buffer *out) {
    size_t start = out->size;
    buffer_extend(out, sizeof(ScoreHeader));
    lzss_compress(chunks, out);
    uint8_t *file = out->data + start;
    size_t size = out->size - start;
    ScoreHeader header = {.key = key,
                          .version = SCORE_VERSION,
                          .noise = noise,
                          .header_size = sizeof header,
                          .total_size = (uint32_t)(sizeof header + chunks.size),
                          .unpacked_size = (uint32_t)chunks.size,
                          .packed_size = (uint32_t)(size - sizeof header)};
    memcpy(file, &header, sizeof header);
    store_u16(file + offsetof(ScoreHeader, checksum), checksum_of(file, size));
    mask_bytes(file, size, true);
    cipher_encrypt(SCORE_CIPHER, file, size);
}

bool chunk_next(Reader *reader, Chunk *chunk) {
    if (reader->offset == reader->bytes.size)
        return false;
    size_t start = reader->offset;
    reader_copy(reader, &chunk->header, sizeof chunk->header);
    if (chunk->header.size < sizeof chunk->header) {
        reader->failed = true;
        return false;
    }
    chunk->contents = reader_take(reader, chunk->header.size - sizeof chunk->header);
    chunk->whole = bytes_slice(reader->bytes, start, chunk->header.size);
    return !reader->failed;
}
