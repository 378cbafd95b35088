// cmocka with the headers that it needs first, and what most tests share.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/bytes.h"
#include "base/exact_math.h"

#define TEST(name) static void name(__attribute__((unused)) void **state)

// Equal in every bit.
#define assert_same_float(actual, expected)                                                        \
    assert_int_equal(float_bits(actual), float_bits(expected))

// Fails the test when the file cannot be read.
__attribute__((format(printf, 1, 2))) Buffer test_read_file(const char *path_format, ...);

// The folder of test data that the project does not hold. Skips the test when it is absent.
const char *test_data_or_skip(void);
