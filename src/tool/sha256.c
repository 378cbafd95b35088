#include "tool/sha256.h"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

// clang-format off
EM_JS(void, node_sha256, (const uint8_t *data, size_t size, char *hex), {
    const hash = require("node:crypto").createHash("sha256");
    HEAPU8.set(Buffer.from(hash.update(HEAPU8.subarray(data, data + size)).digest("hex") + "\0"), hex);
})
// clang-format on

void sha256_hex(Bytes bytes, char hex[SHA256_HEX_SIZE]) {
    node_sha256(bytes.data, bytes.size, hex);
}
#else
#include <sha2.h>

void sha256_hex(Bytes bytes, char hex[SHA256_HEX_SIZE]) {
    SHA256Data(bytes.data, bytes.size, hex);
}
#endif
