// A quick, seeded pass over the fuzz targets. With TH08_FUZZ_SEEDS set, it writes every seed into
// that folder instead, for scripts/fuzz.sh.
#include "support/test.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/rng.h"
#include "disk/files.h"
#include "fuzz/seeds.h"
#include "fuzz/targets.h"

enum { MUTANTS = 3, BYTES_CHANGED = 6 };

static void write_seed(void *folder, const char *target, Bytes seed) {
    Buffer path = {0};
    Error error;
    buffer_printf(&path, "%s/%s", (const char *)folder, target);
    assert_true(folder_create((const char *)path.data, &error));
    buffer_printf(&path, "/%016llx", (unsigned long long)hash_bytes(seed));
    assert_true(file_write((const char *)path.data, seed, &error));
    buffer_free(&path);
}

static void try_mutants(void *count, const char *target, Bytes seed) {
    Rng rng = {.state = (uint16_t)hash_bytes(seed)};
    Buffer mutant = {0};
    buffer_append(&mutant, seed.data, seed.size);
    for (int i = 0; i < MUTANTS; i++, ++*(int *)count) {
        for (int k = 0; k < BYTES_CHANGED; k++) {
            uint32_t at = rng_range(&rng, (uint32_t)mutant.size);
            mutant.data[at] = (uint8_t)rng_next16(&rng);
        }
        assert_true(fuzz_run(target, buffer_bytes(&mutant)));
    }
    buffer_free(&mutant);
}

// The sanitisers are what judges.
TEST(damaged_files_are_refused_or_contained) {
    char *folder = getenv("TH08_FUZZ_SEEDS");
    int count = 0;
    if (folder) {
        fuzz_visit_seeds("*", write_seed, folder);
        return;
    }
    fuzz_visit_seeds("8[0-8]*", try_mutants, &count);
    assert_true(count > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_files_are_refused_or_contained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
