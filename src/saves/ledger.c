#include "saves/ledger.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "formats/score_container.h"

#define TAG "TWLG"

enum {
    VERSION = 1,
    KIND_OWNER = 0,
    MOST_PARTS = LEDGER_CAPACITY / 2 - 1,
    // The original unpacks into 640 KiB, of which its own records can take 340.
    MOST_BYTES = 192 << 10,
};

bool ledger_owns_tag(const char tag[4]) {
    return !memcmp(tag, TAG, 4);
}

static void pack_contents(const Part *part, Buffer *out) {
    fingerprints_pack(&part->prints, out);
    counts_pack(&part->counts, out);
}

bool part_is_empty(const Part *part) {
    return !counts_sum(&part->counts) && fingerprints_are_empty(&part->prints);
}

void part_identify(Part *part) {
    Buffer packed = {0};
    buffer_u8(&packed, (uint8_t)part->kind);
    pack_contents(part, &packed);
    part->id = hash_bytes(buffer_bytes(&packed));
    buffer_free(&packed);
}

void ledger_add(Ledger *ledger, const Part *part) {
    for (int i = 0; i < ledger->count; i++) {
        if (ledger->parts[i]->id == part->id) {
            counts_raise_to(&ledger->parts[i]->counts, &part->counts);
            return;
        }
    }
    if (ledger->count < LEDGER_CAPACITY)
        ledger->parts[ledger->count++] =
            memcpy(memory_allocate(1, sizeof *part), part, sizeof *part);
}

Part *ledger_take(Ledger *ledger, const Part *part) {
    int at = 0;
    while (ledger->parts[at] != part)
        at++;
    Part *taken = ledger->parts[at];
    ledger->parts[at] = ledger->parts[--ledger->count];
    return taken;
}

bool ledger_read(Ledger *ledger, const Score *score) {
    *ledger = (Ledger){0};
    Part *part = memory_allocate(1, sizeof *part);
    Reader chunks = reader_at(buffer_bytes(&score->foreign_chunks), 0);
    for (Chunk chunk; chunk_next(&chunks, &chunk);) {
        if (!ledger_owns_tag(chunk.header.tag) || chunk.header.version != VERSION)
            continue;
        Reader reader = reader_at(chunk.contents, 0);
        uint8_t kind = reader_u8(&reader);
        reader_copy(&reader, &part->id, sizeof part->id);
        if (kind == KIND_OWNER) {
            ledger->own_id = part->id;
            reader_copy(&reader, &ledger->place, sizeof ledger->place);
        } else if (kind <= PART_ANCHOR && ledger->count < MOST_PARTS) {
            part->kind = (PartKind)kind;
            fingerprints_unpack(&part->prints, &reader);
            counts_unpack(&part->counts, &reader);
            if (!reader.failed)
                ledger_add(ledger, part);
        }
    }
    free(part);
    if (!ledger->own_id)
        ledger_free(ledger);
    return ledger->own_id;
}

void ledger_free(Ledger *ledger) {
    while (ledger->count)
        free(ledger->parts[--ledger->count]);
}

static size_t begin_chunk(Buffer *out, uint8_t kind, uint64_t id) {
    size_t start = out->size;
    buffer_extend(out, sizeof(ChunkHeader));
    buffer_u8(out, kind);
    buffer_append(out, &id, sizeof id);
    return start;
}

// False, and the chunk is taken back, when it does not fit.
static bool end_chunk(Buffer *out, size_t start) {
    size_t size = out->size - start;
    ChunkHeader header = {.size = (uint16_t)size, .size_again = (uint16_t)size, .version = VERSION};
    memcpy(header.tag, TAG, sizeof header.tag);
    memcpy(out->data + start, &header, sizeof header);
    bool fits = size <= UINT16_MAX && out->size <= MOST_BYTES;
    out->size = fits ? out->size : start;
    return fits;
}

static int larger_first(const void *first, const void *second) {
    const Part *a = *(Part *const *)first;
    const Part *b = *(Part *const *)second;
    uint64_t sums[] = {counts_sum(&a->counts), counts_sum(&b->counts)};
    return sums[0] != sums[1] ? (sums[0] < sums[1]) - (sums[0] > sums[1])
                              : (a->id < b->id) - (a->id > b->id);
}

void ledger_write(const Ledger *ledger, Score *score) {
    Buffer out = {0};
    size_t start = begin_chunk(&out, KIND_OWNER, ledger->own_id);
    buffer_append(&out, &ledger->place, sizeof ledger->place);
    end_chunk(&out, start);

    Ledger sorted = *ledger;
    qsort((void *)sorted.parts, (size_t)sorted.count, sizeof(Part *), larger_first);
    for (int i = 0, written = 0; i < sorted.count && written < MOST_PARTS; i++) {
        start = begin_chunk(&out, (uint8_t)sorted.parts[i]->kind, sorted.parts[i]->id);
        pack_contents(sorted.parts[i], &out);
        written += end_chunk(&out, start);
    }

    Reader chunks = reader_at(buffer_bytes(&score->foreign_chunks), 0);
    for (Chunk chunk; chunk_next(&chunks, &chunk);)
        if (!ledger_owns_tag(chunk.header.tag))
            buffer_append(&out, chunk.whole.data, chunk.whole.size);
    buffer_free(&score->foreign_chunks);
    score->foreign_chunks = out;
}
