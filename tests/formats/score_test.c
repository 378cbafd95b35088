#include "formats/score.h"

#include "base/util.h"
#include "formats/cipher.h"
#include "formats/score_container.h"
#include "support/damage.h"
#include "support/players.h"
#include "support/test.h"

static Score score, again;

static Buffer saved(const Score *records) {
    Buffer file = {0};
    score_write(records, 0x5A, 0xC3, &file);
    return file;
}

// Frees the file.
static Buffer chunks_of(Buffer file) {
    Buffer chunks = {0};
    Error error;
    assert_true(score_unwrap(buffer_bytes(&file), &chunks, &error));
    buffer_free(&file);
    return chunks;
}

static bool read_chunks(Score *records, Bytes chunks, Error *error) {
    Buffer file = {0};
    score_wrap(chunks, 1, 2, &file);
    bool read = score_read(records, buffer_bytes(&file), error);
    buffer_free(&file);
    return read;
}

static void play_a_little(void) {
    score_init(&score);
    ranking_insert(
        &score.rankings[DIFFICULTY_HARD][SHOT_YOUMU],
        &(HighScore){
            .score = 500000, .shot = SHOT_YOUMU, .difficulty = DIFFICULTY_HARD, .name = "Youmu"});
    score.clears[ALL_SHOTS].without_continues[DIFFICULTY_EASY] |= CLEAR_FINAL_B;
    score.cards[221].practice.captures[SHOT_YUYUKO] = 3;
    score.practice[SHOT_ALICE].used = true;
    score.practice[SHOT_ALICE].best_scores[STAGE_5][DIFFICULTY_LUNATIC] = 77;
    score.last_words.unlocked[2] = FIRST_LAST_WORD + 2;
    score.statistics.total.plays = 30;
}

// Follows the original's loader by its own offsets and numbers.
TEST(what_we_write_passes_the_originals_loader) {
    play_a_little();
    Buffer file = saved(&score);
    cipher_decrypt((Cipher){0x59, 0x79, 0x100, 0xC00}, file.data, file.size);
    uint8_t mask = 0;
    uint16_t sum = 0;
    for (size_t i = 2; i < file.size; i++) {
        mask += file.data[i - 1];
        mask = (uint8_t)(mask << 3 | mask >> 5);
        file.data[i] ^= mask;
        sum += i >= 4 ? file.data[i] : 0;
    }
    assert_int_equal(load_u16(file.data + 2), sum);
    assert_int_equal(load_u16(file.data + 4), 1);
    assert_int_equal(load_u32(file.data + 8), 0x1C);
    assert_int_equal(load_u32(file.data + 0x18), file.size - 0x1C);
    Buffer chunks = chunks_of(saved(&score));
    assert_int_equal(chunks.size,
                     0xC + 0x168 + 13 * 0x24 + 222 * 0x22C + 0x178 + 0x18 + 0x20 + 0x228 + 0x1C);
    assert_int_equal(load_u32(file.data + 0x14), chunks.size);
    assert_int_equal(load_u32(file.data + 0x10), chunks.size + 0x1C);
    assert_memory_equal(chunks.data, "TH8K\x0C\0\x0C\0\x01", 9);
    assert_memory_equal(chunks.data + chunks.size - 0x1C,
                        "VRSM\x1C\0\x1C\0\x01\0\0\0"
                        "0100d\0\0\0"
                        "\x00\xD4\x0C\x00\xB9\x61\x68\xA2",
                        0x1C);
    buffer_free(&chunks);
    buffer_free(&file);
}

TEST(records_survive_a_save) {
    play_a_little();
    Buffer file = saved(&score);
    Error error;
    assert_true(score_read(&again, buffer_bytes(&file), &error));
    assert_int_equal(memcmp((uint8_t *)&again, (uint8_t *)&score, sizeof score), 0);
    buffer_free(&file);
}

TEST(chunks_that_we_do_not_know_are_kept) {
    static const char FOREIGN[] = "MODS\x0F\0\x0F\0\x01\0\0\0abc"
                                  "LSNM\x0D\0\x0D\0\x09\0\0\0x";
    score_init(&score);
    Buffer chunks = chunks_of(saved(&score));
    buffer_append(&chunks, FOREIGN, sizeof FOREIGN - 1);
    Error error;
    assert_true(read_chunks(&again, buffer_bytes(&chunks), &error));
    Buffer after = chunks_of(saved(&again));
    assert_int_equal(after.size, chunks.size);
    assert_memory_equal(after.data, chunks.data, chunks.size);
    score_free(&again);
    buffer_free(&after);
    buffer_free(&chunks);
}

TEST(a_bad_file_gives_a_cause_and_a_new_players_records) {
    play_a_little();
    Error error;
    Buffer file = saved(&score);
    assert_false(score_read(&again, bytes_slice(buffer_bytes(&file), 0, file.size - 9), &error));
    assert_non_null(strstr(error.message, "damaged or cut off"));
    assert_false(score_read(&again, (Bytes){0}, &error));
    assert_non_null(strstr(error.message, "cut off"));

    Buffer chunks = chunks_of(file);
    assert_false(
        read_chunks(&again, bytes_from(buffer_bytes(&chunks), sizeof(ChunkHeader)), &error));
    assert_non_null(strstr(error.message, "does not belong"));
    buffer_extend(&chunks, sizeof(ChunkHeader));
    assert_false(read_chunks(&again, buffer_bytes(&chunks), &error));
    assert_non_null(strstr(error.message, "impossible size"));
    assert_int_equal(again.statistics.total.plays, 0);
    assert_int_equal(again.clears[SHOT_REIMU].with_continues[DIFFICULTY_EXTRA], 1);
    assert_string_equal(again.last_name, "        ");
    buffer_free(&chunks);
}

TEST(a_tie_takes_the_better_place_and_the_eleventh_drops_out) {
    static Ranking ranking;
    static Ranking shown;
    assert_int_equal(ranking_best_score(&ranking), 100000);
    assert_int_equal(ranking_insert(&ranking, &(HighScore){.score = 90000, .name = "old"}), 0);
    assert_int_equal(ranking_insert(&ranking, &(HighScore){.score = 90000, .name = "new"}), 0);
    ranking_with_placeholders(&ranking, &shown);
    assert_string_equal(shown.entries[0].name, "--------");
    assert_string_equal(shown.entries[1].name, "new");
    assert_string_equal(shown.entries[2].name, "old");
    assert_int_equal(shown.entries[9].score, 30000);
    for (uint32_t i = 0; i < 9; i++)
        ranking_insert(&ranking, &(HighScore){.score = 200000 + i});
    assert_string_equal(ranking.entries[9].name, "new");
    assert_int_equal(ranking_insert(&ranking, &(HighScore){.score = 1}), RANKING_LENGTH);
    assert_int_equal(ranking_best_score(&ranking), 200008);
}

TEST(whatever_damaged_chunks_load_as_also_survives_a_save) {
    play_a_little();
    score.cards[221] = (CardRecord){.id = 221};
    Buffer chunks = chunks_of(saved(&score));
    int accepted = 0;
    for (uint32_t round = 0, seed = 3; round < 400; round++) {
        Buffer damaged = damaged_copy(buffer_bytes(&chunks), &seed);
        Error error;
        if (read_chunks(&score, buffer_bytes(&damaged), &error)) {
            Buffer file = saved(&score);
            assert_true(score_read(&again, buffer_bytes(&file), &error));
            assert_int_equal(again.foreign_chunks.size, score.foreign_chunks.size);
            assert_memory_equal(again.clears, score.clears, sizeof score.clears);
            accepted++;
            score_free(&again);
            buffer_free(&file);
        }
        score_free(&score);
        buffer_free(&damaged);
    }
    assert_in_range(accepted, 100, 390);
    buffer_free(&chunks);
}

PLAYERS_TEST(players_scores_survive_a_save_byte_for_byte) {
    enum { EXECUTABLE_STAMP_SIZE = 16 };
    for (int veteran = 0; veteran < 2; veteran++) {
        Buffer file = veteran ? veterans_score_file(players) : newcomers_file(players, "score.dat");
        Error error;
        assert_true(score_read(&score, buffer_bytes(&file), &error));
        assert_int_equal(score.foreign_chunks.size, 0);
        for (const CardRecord *card = score.cards; card < score.cards + SPELL_CARD_COUNT; card++)
            assert_int_equal(card_checksum(card), card->checksum);
        Buffer before = chunks_of(file);
        Buffer after = chunks_of(saved(&score));
        assert_int_equal(after.size, before.size);
        assert_memory_equal(after.data, before.data, before.size - EXECUTABLE_STAMP_SIZE);
        buffer_free(&after);
        buffer_free(&before);
    }
}

TEST(a_veterans_file_gives_the_values_that_its_writer_put_in) {
    Buffer file = veterans_score_file(STAND_IN_PLAYERS);
    Error error;
    assert_true(score_read(&score, buffer_bytes(&file), &error));
    buffer_free(&file);
    const Ranking *easy = &score.rankings[DIFFICULTY_EASY][0];
    assert_int_equal(easy->count, RANKING_LENGTH);
    assert_string_equal(easy->entries[0].name, "Easy 0  "); // tied with the next
    assert_int_equal(easy->entries[0].human_rate, 5715);
    assert_int_equal(easy->entries[0].config.pad_buttons[PAD_MENU], 9);
    assert_int_equal(score.rankings[DIFFICULTY_LUNATIC][3].entries[0].score, 612345678);
    assert_int_equal(score.clears[ALL_SHOTS].with_continues[DIFFICULTY_EASY], 0xC1FF);
    assert_string_equal(score.cards[204].owner, "Owner");
    assert_int_equal(score.cards[204].story.best_bonus[0], 20000204);
    assert_int_equal(score.cards[204].story.attempts[ALL_SHOTS], 213);
    assert_int_equal(score.cards[204].practice.attempts[0], 2);
    assert_int_equal(score.practice[7].best_scores[STAGE_2][DIFFICULTY_NORMAL], 51);
    assert_int_equal(score.last_words.unlocked[16], 221);
    assert_int_equal(score.statistics.play_time.hours, 123);
    assert_int_equal(score.statistics.total.clears, 100);
    assert_string_equal(score.last_name, "Veteran ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_we_write_passes_the_originals_loader),
        cmocka_unit_test(records_survive_a_save),
        cmocka_unit_test(chunks_that_we_do_not_know_are_kept),
        cmocka_unit_test(a_bad_file_gives_a_cause_and_a_new_players_records),
        cmocka_unit_test(a_tie_takes_the_better_place_and_the_eleventh_drops_out),
        cmocka_unit_test(whatever_damaged_chunks_load_as_also_survives_a_save),
        cmocka_unit_test(a_veterans_file_gives_the_values_that_its_writer_put_in),
        PLAYERS_TESTS(cmocka_unit_test, players_scores_survive_a_save_byte_for_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
