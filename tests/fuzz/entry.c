// The targets by name, and libFuzzer's way in: TH08_FUZZ_TARGET names its target.
#include <stdlib.h>

#include "base/util.h"
#include "fuzz/targets.h"

bool fuzz_run(const char *target, Bytes input) {
    static const struct {
        const char *name;
        void (*run)(Bytes input);
    } TARGETS[] = {{"archive", fuzz_archive}, {"saves", fuzz_saves},     {"audio", fuzz_audio},
                   {"text", fuzz_text},       {"enemies", fuzz_enemies}, {"stage", fuzz_stage}};
    for (int i = 0; i < COUNT_OF(TARGETS); i++) {
        if (!strcmp(TARGETS[i].name, target)) {
            TARGETS[i].run(input);
            return true;
        }
    }
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *target = getenv("TH08_FUZZ_TARGET");
    if (!target || !fuzz_run(target, (Bytes){data, size}))
        abort();
    return 0;
}
