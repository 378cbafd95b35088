#include "saves/counts.h"

#include "base/util.h"

enum { RUN_TIME, PLAY_TIME, FIRST_PLAIN_COUNTER, MILLISECONDS_AN_HOUR = 3600000 };

// Where the next counter is copied to or from.
typedef struct Transfer {
    uint64_t *read;
    const uint64_t *written;
} Transfer;

// True if it changed the score.
static bool transfer(Transfer *next, uint32_t *counters, int count, uint32_t most) {
    bool raised = false;
    for (uint32_t *counter = counters; counter < counters + count; counter++) {
        uint64_t value = next->read ? *counter : *next->written++;
        value = value < most ? value : most;
        if (next->read) {
            *next->read++ = value;
        } else if (value > *counter) {
            *counter = (uint32_t)value;
            raised = true;
        }
    }
    return raised;
}

static void transfer_plays(Transfer *next, PlayCounts *row) {
    transfer(next, &row->plays, 1, PLAY_COUNT_MOST);
    transfer(next, row->plays_by_shot, SHOT_TYPE_COUNT, PLAY_COUNT_MOST);
    uint32_t *const others[] = {&row->retries, &row->clears, &row->continues, &row->practices};
    for (int i = 0; i < COUNT_OF(others); i++)
        transfer(next, others[i], 1, PLAY_COUNT_MOST);
}

static void transfer_all(Transfer next, Score *score) {
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        transfer_plays(&next, &score->statistics.by_difficulty[difficulty]);
    transfer_plays(&next, &score->statistics.spare);
    transfer_plays(&next, &score->statistics.total);
    for (PracticeRecord *row = score->practice; row < score->practice + SHOT_TYPE_COUNT; row++)
        for (int stage = 0; stage < STAGE_COUNT; stage++)
            if (transfer(&next, row->plays[stage], DIFFICULTY_COUNT, UINT32_MAX))
                row->used = true;
    for (CardRecord *card = score->cards; card < score->cards + SPELL_CARD_COUNT; card++) {
        uint32_t *const rows[] = {card->story.attempts, card->story.captures,
                                  card->practice.attempts, card->practice.captures};
        for (int i = 0; i < COUNT_OF(rows); i++)
            if (transfer(&next, rows[i], SHOT_ROW_COUNT, CARD_MOST_TRIES))
                card->checksum = card_checksum(card);
    }
}

static uint64_t milliseconds_of(Duration time) {
    return ((time.hours * UINT64_C(60) + time.minutes) * 60 + time.seconds) * 1000 +
           time.milliseconds;
}

static void raise_duration(Duration *time, uint64_t milliseconds) {
    if (milliseconds > milliseconds_of(*time) && milliseconds / MILLISECONDS_AN_HOUR <= UINT32_MAX)
        *time = (Duration){(uint32_t)(milliseconds / MILLISECONDS_AN_HOUR),
                           (uint32_t)(milliseconds / 60000 % 60),
                           (uint32_t)(milliseconds / 1000 % 60), (uint32_t)(milliseconds % 1000)};
}

void counts_read(Counts *counts, const Score *score) {
    counts->of[RUN_TIME] = milliseconds_of(score->statistics.run_time);
    counts->of[PLAY_TIME] = milliseconds_of(score->statistics.play_time);
    transfer_all((Transfer){.read = counts->of + FIRST_PLAIN_COUNTER}, (Score *)score);
}

void counts_write(const Counts *counts, Score *score) {
    raise_duration(&score->statistics.run_time, counts->of[RUN_TIME]);
    raise_duration(&score->statistics.play_time, counts->of[PLAY_TIME]);
    transfer_all((Transfer){.written = counts->of + FIRST_PLAIN_COUNTER}, score);
}

void counts_add(Counts *counts, const Counts *more) {
    for (int i = 0; i < COUNTER_COUNT; i++)
        counts->of[i] += more->of[i];
}

void counts_subtract(Counts *counts, const Counts *less) {
    for (int i = 0; i < COUNTER_COUNT; i++)
        counts->of[i] -= less->of[i] < counts->of[i] ? less->of[i] : counts->of[i];
}

void counts_raise_to(Counts *counts, const Counts *floor) {
    for (int i = 0; i < COUNTER_COUNT; i++)
        if (counts->of[i] < floor->of[i])
            counts->of[i] = floor->of[i];
}

void counts_lower_to(Counts *counts, const Counts *ceiling) {
    for (int i = 0; i < COUNTER_COUNT; i++)
        if (counts->of[i] > ceiling->of[i])
            counts->of[i] = ceiling->of[i];
}

bool counts_are_within(const Counts *counts, const Counts *ceiling) {
    for (int i = 0; i < COUNTER_COUNT; i++)
        if (counts->of[i] > ceiling->of[i])
            return false;
    return true;
}

uint64_t counts_sum(const Counts *counts) {
    uint64_t sum = 0;
    for (int i = 0; i < COUNTER_COUNT; i++)
        sum += counts->of[i];
    return sum;
}

static void pack_number(Buffer *out, uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        buffer_u8(out, (uint8_t)(number | 0x80));
    buffer_u8(out, (uint8_t)number);
}

static uint64_t unpack_number(Reader *reader) {
    uint64_t number = 0;
    for (int shift = 0; shift < 56; shift += 7) {
        uint8_t byte = reader_u8(reader);
        number |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80)
            return number;
    }
    reader->failed = true;
    return 0;
}

void counts_pack(const Counts *counts, Buffer *out) {
    for (int i = 0, skipped = 0; i < COUNTER_COUNT; i++, skipped++) {
        if (counts->of[i]) {
            pack_number(out, (uint64_t)skipped);
            pack_number(out, counts->of[i]);
            skipped = -1;
        }
    }
}

void counts_unpack(Counts *counts, Reader *reader) {
    memset(counts, 0, sizeof *counts);
    for (uint64_t i = 0; !reader->failed && reader->offset < reader->bytes.size; i++) {
        i += unpack_number(reader);
        if (i < COUNTER_COUNT)
            counts->of[i] = unpack_number(reader);
        else
            reader->failed = true;
    }
}
