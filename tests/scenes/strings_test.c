#include "scenes/strings.h"

#include <string.h>

#include "base/error.h"
#include "support/test.h"

typedef struct Arguments {
    char text[128];
} Arguments;

// Each printf conversion without its flags and width, as in "s,zu,*s,".
static Arguments arguments_of(const char *format) {
    Arguments found = {0};
    char *out = found.text;
    size_t length = 0;
    for (const char *at = format; (at = format_conversion(at + length, &length));) {
        for (size_t i = 1; i < length; i++)
            if (!strchr("-+ #0123456789.", at[i]))
                *out++ = at[i];
        *out++ = ',';
    }
    return found;
}

TEST(every_translation_takes_the_same_arguments_as_its_english) {
    assert_string_equal(arguments_of("%-8s 100%% %3zu %.*s%").text, "s,zu,*s,");
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        for (StringId id = 0; id < STRING_COUNT; id++) {
            const char *english = string_in(id, LANGUAGE_ENGLISH);
            const char *text = string_in(id, language);
            if (strcmp(arguments_of(text).text, arguments_of(english).text) != 0)
                fail_msg("\"%s\" does not take the arguments of \"%s\"", text, english);
        }
}

TEST(a_tag_finds_its_language) {
    Language found = LANGUAGE_COUNT;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        assert_true(language_find(language_tag(language), &found));
        assert_int_equal(found, language);
    }
    assert_true(language_find("EN_gb", &found));
    assert_int_equal(found, LANGUAGE_ENGLISH);
    assert_true(language_find("ja-JP", &found));
    assert_false(language_find("jam", &found));
    assert_false(language_find("", &found));
    assert_int_equal(found, LANGUAGE_JAPANESE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_translation_takes_the_same_arguments_as_its_english),
        cmocka_unit_test(a_tag_finds_its_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
