#include "saves/history.h"

#include <stdlib.h>

#include "saves/rig.h"

// TH08_SEEDS asks for more.
TEST(random_orders_of_events_end_with_the_union) {
    const char *seeds = getenv("TH08_SEEDS");
    for (uint64_t seed = 1; seed <= (seeds ? strtoull(seeds, NULL, 10) : 4); seed++) {
        MemoryStorage one;
        MemoryStorage other;
        memory_storage_open(&one);
        memory_storage_open(&other);
        history_run(100 + seed, &one.storage, &other.storage);
        memory_storage_close(&one);
        memory_storage_close(&other);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_orders_of_events_end_with_the_union),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
