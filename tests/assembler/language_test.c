// Each convenience of the language gives the same bytes as the plain instructions that it stands
// for.
#include <stdio.h>

#include "assembler/anm_layout.h"
#include "assembler/sources.h"
#include "base/util.h"

static void assert_sub_means(const char *body, const char *plain) {
    Buffer sources[2] = {0};
    buffer_printf(&sources[0], "sub {\n%s\n}", body);
    buffer_printf(&sources[1], "sub {\n%s\n}", plain);
    assert_means("ecl", (char *)sources[0].data, (char *)sources[1].data);
    buffer_free(&sources[0]);
    buffer_free(&sources[1]);
}

TEST(instructions_have_the_games_layout) {
    static const char EXPECTED[] = "\x1E\0\0\0"
                                   "\x3F\0"
                                   "\x14\0"
                                   "\0"
                                   "\xFC"
                                   "\x02\0"
                                   "\0\0\xC0\x3F"
                                   "\0\x80\x1C\x46"
                                   "\x28\0\0\0"
                                   "\x04\0"
                                   "\x14\0"
                                   "\0"
                                   "\xFF"
                                   "\0\0"
                                   "\x1E\0\0\0"
                                   "\xEC\xFF\xFF\xFF"
                                   "\xFF\xFF\xFF\xFF"
                                   "\xFF\xFF"
                                   "\x0C\0";
    Buffer file = assembled("ecl", "sub { 30: top: [HL] set_position 1.5, $f0; +10: jump top }");
    assert_memory_equal(file.data, "\0\x08\0\0\x01\0\0\0", 8);
    assert_int_equal(load_u32(file.data + 0x48), 0x4C);
    assert_memory_equal(file.data + 0x4C, EXPECTED, sizeof EXPECTED - 1);
    buffer_free(&file);
}

TEST(strings_are_cp932_under_their_key) {
    Buffer file = assembled("msg", "dialogue { 5: say \"あ\\\"\\x01\" }");
    assert_int_equal(file.size, 24);
    assert_memory_equal(file.data,
                        "\x01\0\0\0\x08\0\0\0"
                        "\x05\0\x10\x08"
                        "\xF5\xD7\x55\x76wwww"
                        "\x05\0\0\0",
                        24);
    buffer_free(&file);
}

TEST(pixels_round_to_the_nearest_level) {
    static const uint8_t RGBA[] = {255, 9, 247, 128};
    Buffer stored = {0};
    for (AnmFormat format = ANM_FORMAT_ARGB8888; format <= ANM_FORMAT_ARGB4444; format++)
        pixels_encode(format, RGBA, 1, &stored);
    assert_int_equal(stored.size, 13);
    assert_memory_equal(stored.data,
                        "\xF7\x09\xFF\x80"
                        "\x3E\xFC"
                        "\x5E\xF8"
                        "\xF7\x09\xFF"
                        "\x1F\x8F",
                        13);
    buffer_free(&stored);
}

TEST(expressions) {
    assert_sub_means(
        "wait 1 + 2 * 3 - 7 / 2 % 2; wait -(1 << 4 | 3) & 0xff; wait ~5 ^ 1; wait 64 >> 2",
        "wait 6; wait 237; wait -5; wait 16");
    assert_sub_means(
        "wait (2 < 3) + (2 >= 3) + (1 && 0) + (0 || 2) + !0 + (\"a\" == \"a\") + (6 & 2 == 2)",
        "wait 5");
    assert_sub_means(
        "aim deg(90), 7 / 2.0; aim atan2(1, 0) - pi, sqrt(16) + cos(0) + sin(0); aim .5f, 1e1 % 4",
        "aim 1.5707964, 3.5; aim -1.5707964, 5; aim 0.5, 2");
    assert_sub_means(
        "wait int(-2.9); wait min(3, 4) * max(1, 2) + abs(-1); wait pick(0, 1, 2); wait 6.0",
        "wait -2; wait 7; wait 2; wait 6");
    assert_sub_means("const L = [1, 2, 3] * 2; wait L[2] + len(L) + len(\"あa\") + (4..9)[1]",
                     "wait 17");
    assert_sub_means("aim bits(0x3f800000), float(1) / 4", "aim 1, 0.25");
}

TEST(constants_functions_and_enums) {
    assert_sub_means("enum A, B, C = 7, D; const twice(x, by = 2) = x * by; const v = $i3\n"
                     "wait B + D; wait twice(twice(3), by = 5); wait v",
                     "wait 9; wait 30; wait $10003");
    assert_sub_means("sound sound.player_hit; native native.flash, 0; move 1, ease.out2, 0, 0",
                     "sound 4; native 1, 0; move 1, 4, 0, 0");
    assert_means("std", "script { pos_time 1, ease.out2 }", "script { pos_time 1, 1 }");
}

TEST(operands_by_name_in_parentheses_and_over_lines) {
    assert_sub_means(
        "move_to 40, y = 2, x = 1,\n easing = 4 // why\n/* so\n*/ hitbox(1,\n2); wait (1 + 2) * 3",
        "move_to 40, 4, 1, 2; hitbox 1, 2; wait 9");
}

TEST(macros_have_their_own_labels_and_see_where_they_were_defined) {
    assert_means("ecl",
                 "const K = 1\nmacro spin(out, n = K + 1) { top: +n: jump top; jump out; wait K }\n"
                 "macro rest { nop }\nsub { const K = 5; spin done; spin(done, 7); rest; done: }",
                 "sub { a: 2: jump a; jump c; wait 1; b: 9: jump b; jump c; wait 1; nop; c: }");
}

TEST(loops_and_branches_while_assembling) {
    assert_sub_means(
        "for i in 0..4 { if i == 0 { wait 10 } else if i < 3 { wait i }\nelse { nop } }\n"
        "for i in [] { delete }; if true { const X = 3 } else if 1 { delete } else { }; wait X",
        "wait 10; wait 1; wait 2; nop; wait 3");
}

TEST(times) {
    assert_sub_means(
        "const T = 8; +T * 2: nop; @T: nop; 100: here: +1: jump here, time = 3; @-1: nop",
        "16: nop; 8: nop; 101: jump 0, time = 3; @-1: nop");
}

TEST(masks_and_lists) {
    assert_sub_means("[EN] nop; [HL youkai] nop; [human] nop; [NHL] { [EN] nop }",
                     "[0xf3] nop; [0xdc] nop; [0xbf] nop; [0xf2] nop");
    assert_sub_means("[EHL] hitbox [1, 2, 3, 4], 9",
                     "[E] hitbox 1, 9; [H] hitbox 3, 9; [L] hitbox 4, 9");
}

TEST(assignments) {
    assert_sub_means("$i0 = 3; $f0 = $i0; $i0 += 1; $f0 %= 2; $f1 = $random * (2 * pi); $i1 = -$i0",
                     "iset $i0, 3; fset $f0, $i0; iadd $i0, 1; fmod $f0, 2\n"
                     "fset_mul $f1, $random, 6.2831855; iset_mul $i1, $i0, -1");
}

TEST(locals_avoid_what_the_sub_names_even_later_and_are_reused) {
    assert_sub_means("int a = 1, b; if a { float c = 2 }; float d = 3; b = $count3",
                     "iset $count1, 1; ijump_eq $count1, 0, past; fset $f9, 2; past: fset $f9, 3\n"
                     "iset $count0, $count3");
}

TEST(loops_and_branches_as_the_script_runs) {
    assert_sub_means(
        "repeat 3 { repeat $i0 { +5: } }",
        "iset $count3, 3; a: iset $count1, $i0; b: 5: loop b, $count1; loop a, $count3");
    assert_sub_means("while $x < 100 { +2: nop }; forever { +1: }",
                     "a: fjump_ge $x, 100, b; 2: nop; jump a; b: 3: jump b");
    assert_sub_means("if $i0 == 1 { +4: nop } else if $i0 > 1.5 { wait 1 } else { +6: wait 2 }",
                     "ijump_ne $i0, 1, a; 4: nop; jump c; a: fjump_le $i0, 1.5, b; wait 1; jump c\n"
                     "b: 10: wait 2; c:");
    assert_means("anm", "blank 8, 8; script { repeat 2 { $F0 += 1; +3: } }",
                 "blank 8, 8; script { iset $I5, 2; a: fadd $F0, 1; 3: loop $I5, a }");
    assert_means("std", "script { halt; forever { +9: } }", "script { halt; 9: jump 1, time = 0 }");
}

TEST(numbers_names_and_gaps) {
    assert_means(
        "ecl",
        "sub { call later; call named(\"n\" + 1) }; sub (\"n\" + 1) { }; sub later at 3 { nop }",
        "sub { call 3; call 1 }; sub { }; sub at 3 { nop }");
    Buffer file = assembled("msg", "dialogue a at 2 { halt; @0: end }; dialogue at 0 = a");
    assert_int_equal(file.size, 28);
    assert_memory_equal(file.data, "\x03\0\0\0\x10\0\0\0\x18\0\0\0\x10\0\0\0", 16);
    buffer_free(&file);
}

TEST(sprite_grids_and_numbers_across_textures) {
    assert_means("anm",
                 "blank 64, 64; sprite a = 1, 2, 8, 4, count = 3, columns = 2, step_y = 5\n"
                 "blank 8, 8; script { sprite b }; sprite b at 4 = 0, 0, 8, 8",
                 "blank 64, 64; sprite = 1, 2, 8, 4; sprite = 9, 2, 8, 4; sprite = 1, 7, 8, 4\n"
                 "blank 8, 8; sprite = 0, 0, 0, 0; sprite = 0, 0, 8, 8; script { sprite 4 }");
}

TEST(includes_run_once_and_imports_give_names) {
    other_source = "const K = 4\nmacro rest { wait K }";
    assert_means("ecl", "include \"other\"; include \"other\"; sub { rest }", "sub { wait 4 }");
    other_source = "const W = 8; texture \"unmade.png\"; script { }; script fairy at 5 { }";
    assert_means("ecl", "import \"other.anm.txt\" as art; sub { sprite art.fairy; wait art.W }",
                 "sub { sprite 5; wait 8 }");
}

TEST(files_as_editors_save_them) {
    static const char *const SOURCES[] = {
        "\xEF\xBB\xBF"
        "dialogue {\r\n\tsay \"夜\" // 月\r\n}\r\n\x1A",
        "dialogue\r{\rsay \"夜\"\r}",
        "\n\ndialogue {  \n\xE3\x80\x80say\xC2\xA0\"夜\" \n\n}\n\n",
    };
    for (int i = 0; i < COUNT_OF(SOURCES); i++)
        assert_means("msg", SOURCES[i], "dialogue { say \"夜\" }");
    assert_means("msg", "dialogue { say \"x\xC2\xA0y\" }", "dialogue { say \"x y\" }");
}

TEST(the_manuals_examples_assemble) {
    Buffer manual = test_read_file("docs/making-games/scripting.md");
    buffer_u8(&manual, 0);
    int examples = 0;
    for (char *at = (char *)manual.data; (at = strstr(at, "```")); examples++) {
        char *source = strchr(at, '\n');
        char *end = strstr(source, "```");
        *source++ = *end = '\0';
        char *picture = strstr(source, "texture \"bullets.png\"");
        if (picture)
            picture[snprintf(picture, 22, "%-21s", "blank 128, 128")] = ',';
        Buffer file = assembled(at + 3, source);
        assert_round_trip(at + 3, buffer_bytes(&file));
        buffer_free(&file);
        at = end + 3;
    }
    assert_int_equal(examples, 5);
    buffer_free(&manual);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(instructions_have_the_games_layout),
        cmocka_unit_test(strings_are_cp932_under_their_key),
        cmocka_unit_test(pixels_round_to_the_nearest_level),
        cmocka_unit_test(expressions),
        cmocka_unit_test(constants_functions_and_enums),
        cmocka_unit_test(operands_by_name_in_parentheses_and_over_lines),
        cmocka_unit_test(macros_have_their_own_labels_and_see_where_they_were_defined),
        cmocka_unit_test(loops_and_branches_while_assembling),
        cmocka_unit_test(times),
        cmocka_unit_test(masks_and_lists),
        cmocka_unit_test(assignments),
        cmocka_unit_test(locals_avoid_what_the_sub_names_even_later_and_are_reused),
        cmocka_unit_test(loops_and_branches_as_the_script_runs),
        cmocka_unit_test(numbers_names_and_gaps),
        cmocka_unit_test(sprite_grids_and_numbers_across_textures),
        cmocka_unit_test(includes_run_once_and_imports_give_names),
        cmocka_unit_test(files_as_editors_save_them),
        cmocka_unit_test(the_manuals_examples_assemble),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
