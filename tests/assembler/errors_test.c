#include "assembler/sources.h"
#include "base/util.h"
#include "formats/cp932.h"
#include "support/damage.h"

typedef struct Mistake {
    const char *kind, *source, *words;
} Mistake;

static void assert_errors(const Mistake *mistakes, int count) {
    for (int i = 0; i < count; i++)
        assert_error(mistakes[i].kind, mistakes[i].source, mistakes[i].words);
}

TEST(errors_give_the_file_the_line_and_the_calls) {
    assert_error("ecl", "sub {\r\n/* a\r\nb */ nop\r\n  wiat 3\r\n}",
                 "test:4: wiat is not an instruction of a sub");
    assert_error("ecl", "macro m(x) {\nwait x\n}\nsub {\nm 1.5\n}",
                 "test:2: frames must be a whole number, not 1.5; int() rounds towards zero\n  in "
                 "m at test:5");
    other_source = "\nconst A = 1 / 0";
    assert_error("ecl", "\n\ninclude \"other\"",
                 "other:2: this divides by zero\n  in the include at test:3");
    assert_error("ecl", "\nsub {\nnop\n", "test:2: this { is never closed");
    assert_error("ecl", "sub {\nwait (1\nnop\n}\nsub { }", "test:3: expected ), not nop");
    assert_error("ecl", "sub a { }\n\nsub a { }", "test:3: a is already defined at test:1");
}

TEST(mistakes_in_the_text) {
    static const Mistake MISTAKES[] = {
        {"ecl", "sub { jump nowhere }", "nowhere is not defined"},
        {"ecl", "sub { wait K }; const K = 1", "K is used before its definition"},
        {"ecl", "if later { }; sub later { }", "later must be defined before this line"},
        {"ecl", "sub { wait 1 2 }", "expected a comma, not 2"},
        {"ecl", "sub { wait 12ab }", "12ab is not a number"},
        {"ecl", "sub { wait $nope }", "there is no variable $nope"},
        {"ecl", "sub { wait f(1) }", "there is no function f"},
        {"ecl", "sub { wait [1, 2][2] }", "the index must be from 0 to 1"},
        {"ecl", "sub { hitbox 1 }", "hitbox needs height; it takes width, height"},
        {"ecl", "sub { wait 1, 2 }", "too many operands; it takes frames"},
        {"ecl", "sub { wait time = 2 }", "no operand named time"},
        {"ecl", "sub { hitbox 1, width = 2 }", "width is given twice"},
        {"ecl", "macro m(a) { }; m", "m needs a"},
        {"ecl", "assert 1 > 2, \"too small\"", "test:1: too small"},
        {"ecl", "include \"absent\"", "there is no file \"absent\""},
        {"ecl", "\n// nothing\n", "this source is empty"},
        {"ecl", "}", "closes nothing"},
        {"ecl", "wait 1", "what can stand here is sub or timeline"},
        {"ecl", "# note", "comments start with //"},
        {"ecl", "/* note", "never closed"},
        {"msg", "dialogue { say “hello” }", "curly quotes"},
        {"msg", "dialogue { say \"hello }", "no closing quote"},
        {"msg", "dialogue { say \"a\\b\" }", "unknown escape"},
        {"msg", "dialogue { say \"😀\" }", "CP932 lacks"},
        {"msg", "dialogue { say \"\x82\xA0\" }", "not UTF-8"},
    };
    assert_errors(MISTAKES, COUNT_OF(MISTAKES));
    Error error;
    assert_false(try_assemble_bytes("ecl", (Bytes){(const uint8_t *)"\xFF\xFEs\0u\0", 6},
                                    &(Buffer){0}, &error));
    assert_non_null(strstr(error.message, "save it as UTF-8"));
}

TEST(what_the_game_could_not_run) {
    static const Mistake MISTAKES[] = {
        {"ecl", "sub { call $i0 }", "sub cannot be a variable"},
        {"ecl", "sub { iset $f0, 1 }", "to must be an integer variable"},
        {"ecl", "sub { wait $i0 + 1 }", "assign that to another variable first"},
        {"ecl", "sub { $i0 = $i1 * 2 + 1 }", "one operator on variables"},
        {"ecl", "const K = 1; sub { K = 2 }", "only a variable can be assigned to"},
        {"ecl", "sub { if $i0 & 1 { } }", "one comparison"},
        {"ecl", "sub { repeat 0 { } }", "the count must be from 1"},
        {"ecl", "sub { wait [1, 2] }", "one item for each of Easy"},
        {"ecl", "sub { [X] nop }", "the letters E, N, H and L"},
        {"ecl", "sub { jump 3 }", "must be a label"},
        {"ecl", "sub { aim 1e39, 0 }", "a float can hold"},
        {"ecl", "sub { }; sub at 0 { }", "already a sub numbered 0"},
        {"ecl", "timeline { @-1: }", "the time must be from 0"},
        {"ecl", "timeline { repeat 2 { } }", "has none"},
        {"ecl", "for i in 0..17 { timeline { } }", "at most 16"},
        {"ecl",
         "sub { spell_card 0, 0, 0, \"あいうえおあいうえおあいうえおあいうえおあいうえ\", \"\", "
         "\"\", \"\" }",
         "name takes 48 bytes in CP932, and there is room for 47"},
        {"anm", "blank 8, 8; script { 40000: }", "to 32767"},
        {"anm", "blank 8, 8; script { [E] stop }", "only enemy scripts"},
        {"anm", "blank 8, 8; script { float a, b, c, d, e }", "every local float"},
        {"anm", "script { }", "one must come first"},
        {"anm", "blank 8, 8; script { }; blank 8, 8; script at 0 { }", "earlier texture"},
        {"anm", "blank 5000, 8", "width must be from 1 to 4096"},
        {"anm", "texture \"other.png\"", "not a PNG"},
        {"anm", "inline_texture 2, 2; pixels \"00\"", "takes 16 bytes of pixels, not 1"},
        {"std", "script { }; script { }", "one script"},
        {"sht", "player", "at least one level"},
        {"sht", "player; level below 8 { shot damage = 1 }", "interval is missing"},
    };
    assert_errors(MISTAKES, COUNT_OF(MISTAKES));
}

TEST(runaway_sources_stop_at_a_limit) {
    other_source = "import \"other.ecl\" as again";
    static const Mistake MISTAKES[] = {
        {"ecl", "macro m { m }; m", "nested more than 64 deep"},
        {"ecl", "const f(x) = f(x); const A = f(1)", "nested more than 64 deep"},
        {"ecl", "import \"other.ecl\" as a", "more than 64"},
        {"ecl", "for i in 0..70000 { }", "at most 65536 items"},
        {"ecl", "const L = 0..60000; for i in L { for k in L { } }", "limit of"},
        {"ecl", "macro m(s) { m s + s }; m \"x\"", "limit of"},
    };
    assert_errors(MISTAKES, COUNT_OF(MISTAKES));
}

// Swaps a piece of the source for another piece of it, which gets further than random bytes do.
TEST(a_scrambled_source_gives_a_file_or_an_error_with_its_place) {
    static const Mistake SEEDS[] = {
        {"ecl",
         "const f(x) = x * 2; macro m(a, b = [1, 2, 3, 4]) { l: [HL] hitbox a, b; jump l }\n"
         "sub s { int n = f(3); +5: if n < 2 { m 1 } else { repeat 2 { n += 1 } } call s }\n"
         "timeline at 2 { for i in 0..3 { spawn s, i, 0, 1, 1, len(\"a\" + i) } }",
         ""},
        {"anm",
         "inline_texture 1, 1; pixels \"00000000\"; sprite a = 0, 0, 1, 1, count = 2\n"
         "script_id 4; script b { forever { sprite a; +1: } }; script = b; blank 2, 2",
         ""},
        {"std",
         "music \"a\"; object o at 1 { layer 1; quad 0, 0, 0, 0 }; object = o; place o, 0, 0, 0\n"
         "script { a: raw 9, \"00\"; jump a; end_bytes \"ff\" }",
         ""},
        {"sht", "player speed = 3; level a below 8 { shot 1, damage = 2 }; level at 3 below 9 = a",
         ""},
    };
    int accepted = 0;
    for (uint32_t round = 0, seed = 5; round < 4000; round++) {
        const Mistake *original = &SEEDS[round % COUNT_OF(SEEDS)];
        Bytes text = text_bytes(original->source);
        size_t cut = damage_random(&seed) % text.size;
        Bytes rest = bytes_from(text, cut + damage_random(&seed) % 6);
        size_t from = damage_random(&seed) % text.size;
        Bytes piece = bytes_slice(text, from, damage_random(&seed) % 9);
        Buffer source = {0};
        Buffer file = {0};
        Error error;
        buffer_append(&source, text.data, cut);
        buffer_append(&source, piece.data, piece.size);
        buffer_append(&source, rest.data, rest.size);
        if (try_assemble_bytes(original->kind, buffer_bytes(&source), &file, &error))
            accepted++;
        else
            assert_memory_equal(error.message, "test:", strlen("test:"));
        buffer_free(&file);
        buffer_free(&source);
    }
    assert_in_range(accepted, 40, 2000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_give_the_file_the_line_and_the_calls),
        cmocka_unit_test(mistakes_in_the_text),
        cmocka_unit_test(what_the_game_could_not_run),
        cmocka_unit_test(runaway_sources_stop_at_a_limit),
        cmocka_unit_test(a_scrambled_source_gives_a_file_or_an_error_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
