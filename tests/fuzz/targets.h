// What the fuzzer feeds. Each takes any bytes, and must neither crash, leak nor hang.
#pragma once

#include "base/bytes.h"

// Where a target reads several kinds of file, the input's first byte chooses one.
void fuzz_archive(Bytes input);
void fuzz_saves(Bytes input);
void fuzz_audio(Bytes input);
void fuzz_text(Bytes input);
void fuzz_enemies(Bytes input);
void fuzz_stage(Bytes input);

// False when there is no target of that name, such as "archive".
bool fuzz_run(const char *target, Bytes input);
