#include "audio/wav.h"

enum { TAG_SIZE = 4, RIFF_HEADER_SIZE = 12, FORMAT_PCM = 1, HIGHEST_RATE = 200000 };

static bool has_tag(Bytes bytes, size_t offset, const char *tag) {
    return bytes_has(bytes, offset, TAG_SIZE) && memcmp(bytes.data + offset, tag, TAG_SIZE) == 0;
}

// A chunk that claims more than the file holds gives what is there.
static Bytes find_chunk(Bytes file, const char *tag) {
    Reader reader = reader_at(file, RIFF_HEADER_SIZE);
    while (!reader.failed) {
        Bytes name = reader_take(&reader, TAG_SIZE);
        size_t size = reader_u32(&reader);
        Bytes rest = bytes_from(file, reader.offset);
        if (!reader.failed && has_tag(name, 0, tag))
            return size < rest.size ? bytes_slice(rest, 0, size) : rest;
        reader_take(&reader, size);
        reader_take(&reader, size % 2);
    }
    return (Bytes){0};
}

bool wav_read(Bytes file, Wav *wav, Error *error) {
    *wav = (Wav){0};
    if (!has_tag(file, 0, "RIFF") || !has_tag(file, RIFF_HEADER_SIZE - TAG_SIZE, "WAVE"))
        return error_set(error, "not a WAVE file");
    Reader format = reader_at(find_chunk(file, "fmt "), 0);
    uint16_t encoding = reader_u16(&format);
    uint16_t channels = reader_u16(&format);
    uint32_t rate = reader_u32(&format);
    reader_u32(&format); // bytes a second
    reader_u16(&format); // bytes a frame
    uint16_t bits = reader_u16(&format);
    if (format.failed || encoding != FORMAT_PCM || (channels != 1 && channels != 2) ||
        (bits != 8 && bits != 16) || rate == 0 || rate > HIGHEST_RATE) {
        return error_set(error, "not 8- or 16-bit PCM, mono or stereo, at up to %d Hz",
                         HIGHEST_RATE);
    }
    Bytes samples = find_chunk(file, "data");
    *wav = (Wav){samples, (uint32_t)(samples.size / (channels * bits / 8)), rate, channels, bits};
    return true;
}
