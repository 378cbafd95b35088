#include "formats/drill_file.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "base/util.h"

static const char MAGIC[4] = {'D', 'R', 'I', 'L'};
enum { VERSION = 1, SMALLEST_ATTEMPT = 20, FINISHED = 1 << 0, CAPTURED = 1 << 1 };

static uint64_t read_u64(Reader *reader) {
    uint64_t value = 0;
    reader_copy(reader, &value, sizeof value);
    return value;
}

static void read_text(Reader *reader, char *text, size_t size) {
    const char *stored = reader_string(reader);
    reader->failed |= strlen(stored) >= size;
    utf8_copy(text, size, stored);
}

static void read_attempt(Reader *reader, DrillAttempt *attempt) {
    attempt->id = read_u64(reader);
    attempt->frames = reader_u32(reader);
    attempt->score = reader_u32(reader);
    uint8_t flags = reader_u8(reader);
    attempt->finished = flags & FINISHED;
    attempt->captured = flags & CAPTURED;
    attempt->hits = reader_u8(reader);
    attempt->bombs = reader_u8(reader);
    attempt->place_count = reader_u8(reader);
    if (attempt->place_count > DRILL_HIT_PLACES)
        reader->failed = true;
    else if (attempt->place_count)
        reader_copy(reader, attempt->places, attempt->place_count * sizeof attempt->places[0]);
}

bool drill_file_read(DrillFile *drill, Bytes file, Error *error) {
    *drill = (DrillFile){0};
    if (file.size < sizeof MAGIC || memcmp(file.data, MAGIC, sizeof MAGIC) != 0)
        return error_set(error, "it is not a drill");
    Reader reader = reader_at(file, sizeof MAGIC);
    if (reader_u32(&reader) > VERSION)
        return error_set(error, "the drill is from a later version of TH08 Web");
    drill->id = read_u64(&reader);
    drill->named_at = read_u64(&reader);
    drill->started_at = read_u64(&reader);
    drill->in_playlist = reader_u8(&reader);
    read_text(&reader, drill->name, sizeof drill->name);
    read_text(&reader, drill->start, sizeof drill->start);
    uint32_t count = reader_u32(&reader);
    reader.failed |= count > file.size / SMALLEST_ATTEMPT;
    if (!reader.failed && count)
        drill->attempts = memory_allocate(count, sizeof *drill->attempts);
    for (uint32_t i = 0; i < count && !reader.failed; i++, drill->attempt_count++) {
        read_attempt(&reader, &drill->attempts[i]);
        reader.failed |= i && drill->attempts[i].id <= drill->attempts[i - 1].id;
    }
    if (!reader.failed && reader.offset == file.size)
        return true;
    drill_file_free(drill);
    return error_set(error, "the drill is damaged");
}

void drill_file_write(const DrillFile *drill, Buffer *out) {
    buffer_append(out, MAGIC, sizeof MAGIC);
    buffer_u32(out, VERSION);
    buffer_append(out, (uint64_t[]){drill->id, drill->named_at, drill->started_at},
                  3 * sizeof(uint64_t));
    buffer_u8(out, drill->in_playlist);
    buffer_append(out, drill->name, strlen(drill->name) + 1);
    buffer_append(out, drill->start, strlen(drill->start) + 1);
    buffer_u32(out, (uint32_t)drill->attempt_count);
    for (int i = 0; i < drill->attempt_count; i++) {
        const DrillAttempt *attempt = &drill->attempts[i];
        buffer_append(out, &attempt->id, sizeof attempt->id);
        buffer_u32(out, attempt->frames);
        buffer_u32(out, attempt->score);
        buffer_u8(out, (attempt->finished ? FINISHED : 0) | (attempt->captured ? CAPTURED : 0));
        buffer_u8(out, attempt->hits);
        buffer_u8(out, attempt->bombs);
        buffer_u8(out, attempt->place_count);
        buffer_append(out, attempt->places, attempt->place_count * sizeof attempt->places[0]);
    }
}

void drill_file_free(DrillFile *drill) {
    free(drill->attempts);
    *drill = (DrillFile){0};
}

void drill_file_add_attempt(DrillFile *drill, const DrillAttempt *attempt) {
    drill->attempts =
        memory_resize(drill->attempts, (size_t)drill->attempt_count + 1, sizeof *attempt);
    drill->attempts[drill->attempt_count++] = *attempt;
}

static bool join_attempts(DrillFile *drill, const DrillFile *other) {
    int before = drill->attempt_count;
    DrillAttempt *joined =
        memory_allocate((size_t)before + (size_t)other->attempt_count + 1, sizeof *joined);
    int count = 0;
    for (int ours = 0, theirs = 0; ours < before || theirs < other->attempt_count; count++) {
        bool takes_ours = theirs == other->attempt_count ||
                          (ours < before && drill->attempts[ours].id <= other->attempts[theirs].id);
        joined[count] = takes_ours ? drill->attempts[ours++] : other->attempts[theirs];
        theirs += theirs < other->attempt_count && other->attempts[theirs].id == joined[count].id;
    }
    free(drill->attempts);
    drill->attempts = joined;
    drill->attempt_count = count;
    return count > before;
}

bool drill_file_join(DrillFile *drill, const DrillFile *other) {
    bool is_renamed = other->named_at > drill->named_at;
    bool is_restarted = other->started_at > drill->started_at;
    if (is_renamed) {
        drill->named_at = other->named_at;
        drill->in_playlist = other->in_playlist;
        memcpy(drill->name, other->name, sizeof drill->name);
    }
    if (is_restarted) {
        drill->started_at = other->started_at;
        memcpy(drill->start, other->start, sizeof drill->start);
    }
    return join_attempts(drill, other) || is_renamed || is_restarted;
}
