// The targets by name, and libFuzzer's way in: TH08_FUZZ_TARGET names its target, and
// TH08_FUZZ_SECONDS ends the run after so much processor time.
#include <signal.h>
#include <stdlib.h>
#include <time.h>

#include "base/util.h"
#include "fuzz/targets.h"

bool fuzz_run(const char *target, Bytes input) {
    static const struct {
        const char *name;
        void (*run)(Bytes input);
    } TARGETS[] = {{"archive", fuzz_archive}, {"saves", fuzz_saves}, {"audio", fuzz_audio},
                   {"text", fuzz_text},       {"patch", fuzz_patch}, {"menus", fuzz_menus},
                   {"enemies", fuzz_enemies}, {"stage", fuzz_stage}};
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
    const char *seconds = getenv("TH08_FUZZ_SECONDS");
    if (!target || !fuzz_run(target, (Bytes){data, size}))
        abort();
    // libFuzzer's own limit counts the wall's clock. This signal has it print its figures and stop.
    if (seconds && clock() / CLOCKS_PER_SEC >= strtol(seconds, NULL, 10))
        (void)raise(SIGUSR1);
    return 0;
}
