#include "base/bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

Reader reader_at(Bytes bytes, size_t offset) {
    return (Reader){bytes, offset, offset > bytes.size};
}

Bytes reader_take(Reader *reader, size_t size) {
    if (reader->failed || !bytes_has(reader->bytes, reader->offset, size)) {
        reader->failed = true;
        return (Bytes){0};
    }
    reader->offset += size;
    return bytes_slice(reader->bytes, reader->offset - size, size);
}

void reader_copy(Reader *reader, void *out, size_t size) {
    Bytes taken = reader_take(reader, size);
    if (taken.data)
        memcpy(out, taken.data, size);
    else
        memset(out, 0, size);
}

#define READ_VALUE(name, type)                                                                     \
    type reader_##name(Reader *reader) {                                                           \
        type value;                                                                                \
        reader_copy(reader, &value, sizeof value);                                                 \
        return value;                                                                              \
    }
READ_VALUE(u8, uint8_t)
READ_VALUE(u16, uint16_t)
READ_VALUE(i16, int16_t)
READ_VALUE(u32, uint32_t)
READ_VALUE(i32, int32_t)
READ_VALUE(f32, float)

const char *reader_string(Reader *reader) {
    Bytes rest = bytes_from(reader->bytes, reader->offset);
    size_t length = rest.data ? strnlen((const char *)rest.data, rest.size) : 0;
    Bytes text = reader_take(reader, length + 1);
    return text.data ? (const char *)text.data : "";
}

uint8_t *buffer_extend(Buffer *buffer, size_t size) {
    size_t needed = buffer->size + size;
    if (!buffer->data || needed > buffer->capacity) {
        buffer->capacity = needed > 2 * buffer->capacity ? needed : 2 * buffer->capacity;
        buffer->data = memory_resize(buffer->data, buffer->capacity, 1);
    }
    uint8_t *added = buffer->data + buffer->size;
    memset(added, 0, size);
    buffer->size = needed;
    return added;
}

void buffer_append(Buffer *buffer, const void *data, size_t size) {
    if (size)
        memcpy(buffer_extend(buffer, size), data, size);
}

void buffer_u8(Buffer *buffer, uint8_t value) {
    buffer_append(buffer, &value, sizeof value);
}

void buffer_u16(Buffer *buffer, uint16_t value) {
    buffer_append(buffer, &value, sizeof value);
}

void buffer_u32(Buffer *buffer, uint32_t value) {
    buffer_append(buffer, &value, sizeof value);
}

void buffer_f32(Buffer *buffer, float value) {
    buffer_append(buffer, &value, sizeof value);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        return;
    size_t size = (size_t)length + 1;
    va_start(arguments, format);
    (void)vsnprintf((char *)buffer_extend(buffer, size), size, format, arguments);
    va_end(arguments);
    buffer->size--;
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}
