// SHA-256, from libmd natively and from Node.js as Wasm.
#pragma once

#include "base/bytes.h"

enum { SHA256_HEX_SIZE = 65 };

void sha256_hex(Bytes bytes, char hex[SHA256_HEX_SIZE]);
