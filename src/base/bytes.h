// Little-endian bytes: a borrowed span, a bounded reader and a growing buffer.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct Bytes {
    const uint8_t *data;
    size_t size;
} Bytes;

static inline bool bytes_has(Bytes bytes, size_t offset, size_t size) {
    return offset <= bytes.size && size <= bytes.size - offset;
}

// Empty when the range is not inside.
static inline Bytes bytes_slice(Bytes bytes, size_t offset, size_t size) {
    bool inside = size && bytes_has(bytes, offset, size);
    return inside ? (Bytes){bytes.data + offset, size} : (Bytes){0};
}

static inline Bytes bytes_from(Bytes bytes, size_t offset) {
    return bytes_slice(bytes, offset, bytes.size - offset);
}

// Unchecked access at any alignment. Both targets are little-endian, like the files.
#define BYTES_ACCESSORS(name, type)                                                                \
    static inline type load_##name(const uint8_t *at) {                                            \
        type value;                                                                                \
        memcpy(&value, at, sizeof value);                                                          \
        return value;                                                                              \
    }                                                                                              \
    static inline void store_##name(uint8_t *at, type value) {                                     \
        memcpy(at, &value, sizeof value);                                                          \
    }
BYTES_ACCESSORS(u16, uint16_t)
BYTES_ACCESSORS(i16, int16_t)
BYTES_ACCESSORS(u32, uint32_t)
BYTES_ACCESSORS(i32, int32_t)
BYTES_ACCESSORS(f32, float)
#undef BYTES_ACCESSORS

// A read past the end gives zeros and sets `failed`, so a parser checks once, when it is done.
typedef struct Reader {
    Bytes bytes;
    size_t offset;
    bool failed;
} Reader;

Reader reader_at(Bytes bytes, size_t offset);
Bytes reader_take(Reader *reader, size_t size);
void reader_copy(Reader *reader, void *out, size_t size);
uint8_t reader_u8(Reader *reader);
uint16_t reader_u16(Reader *reader);
int16_t reader_i16(Reader *reader);
uint32_t reader_u32(Reader *reader);
int32_t reader_i32(Reader *reader);
float reader_f32(Reader *reader);
// A NUL-terminated string inside the bytes, or "" on failure.
const char *reader_string(Reader *reader);

// Owns its bytes. Starts as {0}.
typedef struct Buffer {
    uint8_t *data;
    size_t size;
    size_t capacity;
} Buffer;

static inline Bytes buffer_bytes(const Buffer *buffer) {
    return (Bytes){buffer->data, buffer->size};
}

// Appends zeros and returns where they start.
uint8_t *buffer_extend(Buffer *buffer, size_t size);
void buffer_append(Buffer *buffer, const void *data, size_t size);
void buffer_u8(Buffer *buffer, uint8_t value);
void buffer_u16(Buffer *buffer, uint16_t value);
void buffer_u32(Buffer *buffer, uint32_t value);
void buffer_f32(Buffer *buffer, float value);
// Appends text. A NUL follows it, outside `size`.
__attribute__((format(printf, 2, 3))) void buffer_printf(Buffer *buffer, const char *format, ...);
void buffer_free(Buffer *buffer);
