// Shot tables as text.
#include <math.h>
#include <stdlib.h>

#include "assembler/assembler.h"
#include "assembler/formats.h"
#include "assembler/printer.h"
#include "base/memory.h"
#include "formats/sht.h"

const char SHT_PLAYER_SIGNATURE[] =
    "f:bombs_per_life=3 i:deathbomb_frames=18 f:hit_size=2 f:graze_size=2.8 f:item_pull_speed=10 "
    "f:collect_size=24 f:collect_line=128 i:unused=8000 f:speed=4 f:focused_speed=2 "
    "f:diagonal_speed f:focused_diagonal_speed f:item_fall_speed=0.9";
const char SHT_SHOT_SIGNATURE[] =
    "h:interval h:phase=0 f:x=0 f:y=0 f:width=16 f:height=16 f:angle=-1.5707964 f:speed=12 "
    "h:damage h:side=0 h:origin=0 h:kind=0 h:script=0 h:sound=-1 i:launch=0 i:flight=0 i:look=0 "
    "i:impact=0";

enum { SPEED_OPERAND = 8, DIAGONAL_OPERAND = 10, PLAYER_OFFSET = 2 * sizeof(uint16_t) };

#define END_OF_LEVEL UINT32_MAX

typedef struct ShtDraft {
    Buffer *player;
    Numbering levels;
    int32_t powers[SHT_LEVEL_CAPACITY];
    Buffer *shots;
    int shot_count;
    bool in_level;
} ShtDraft;

static void *begin(Assembler *as) {
    ShtDraft *draft = workspace_allocate(as->work, sizeof *draft);
    draft->player = workspace_buffer(as->work);
    draft->levels = numbering_begin(as, "level", 0, SHT_LEVEL_CAPACITY);
    draft->shots = workspace_buffer(as->work);
    return draft;
}

static void run_player(Assembler *as, ShtDraft *draft) {
    if (draft->player->size)
        fail(as->work, "a shot table has one player");
    Signature signature;
    signature_parse(SHT_PLAYER_SIGNATURE, &signature);
    Value values[SIGNATURE_CAPACITY];
    record_read(as, "player", &signature, values);
    for (int focused = 0; focused < 2; focused++) {
        Value *diagonal = &values[DIAGONAL_OPERAND + focused];
        if (diagonal->kind == VALUE_NONE)
            *diagonal =
                value_apply(as->work, "/", values[SPEED_OPERAND + focused], value_float(M_SQRT2));
    }
    operands_write(as, &signature, values, draft->player);
}

static void run_level(Assembler *as, ShtDraft *draft) {
    int number = numbering_declare(as, &draft->levels);
    token_expect(as, "below");
    int32_t power = (int32_t)expression_read_integer(as, "the power", INT32_MIN, INT32_MAX);
    if (!numbering_accept_alias(as, &draft->levels, number)) {
        numbering_set(as, &draft->levels, number, draft->shots->size);
        draft->in_level = true;
        braces_run_in_scope(as);
        draft->in_level = false;
        buffer_u32(draft->shots, END_OF_LEVEL);
    }
    draft->powers[number] = power;
}

static void run_shot(Assembler *as, ShtDraft *draft) {
    if (++draft->shot_count > SHT_SHOT_CAPACITY)
        fail(as->work, "a shot table holds at most %d shots", SHT_SHOT_CAPACITY);
    record_run(as, "shot", SHT_SHOT_SIGNATURE, draft->shots);
    if (load_i16(draft->shots->data + draft->shots->size - SHT_SHOT_SIZE) < 0)
        fail(as->work, "an interval below 0 would mark the level's end");
}

static bool statement(Assembler *as, const char *keyword) {
    ShtDraft *draft = as->state;
    if (draft->in_level && strcmp(keyword, "shot") == 0)
        run_shot(as, draft);
    else if (!draft->in_level && strcmp(keyword, "player") == 0)
        run_player(as, draft);
    else if (!draft->in_level && strcmp(keyword, "level") == 0)
        run_level(as, draft);
    else
        return false;
    return true;
}

static void finish(Assembler *as, Buffer *out) {
    ShtDraft *draft = as->state;
    int count = numbering_count(&draft->levels);
    if (!draft->player->size || !count)
        fail(as->work, "a shot table needs a player and at least one level");
    if (numbering_fill(&draft->levels, draft->shots->size))
        buffer_u32(draft->shots, END_OF_LEVEL);
    buffer_u16(out, 0);
    buffer_u16(out, (uint16_t)count);
    buffer_append(out, draft->player->data, draft->player->size);
    for (int i = 0; i < count; i++) {
        buffer_u32(out, (uint32_t)(SHT_HEADER_SIZE + count * SHT_LEVEL_SIZE) +
                            numbering_offset(&draft->levels, i));
        buffer_u32(out, (uint32_t)draft->powers[i]);
    }
    buffer_append(out, draft->shots->data, draft->shots->size);
}

static void print_level(Printer *printer, const Table *table, const TableEntry *entry,
                        const ShtLevel *level) {
    print_declaration(printer, table, entry);
    buffer_printf(printer->out, " below %d", level->power_below);
    if (print_alias(printer, table, entry))
        return;
    buffer_printf(printer->out, " {\n");
    for (int i = 0; i < level->shot_count; i++)
        print_record(printer, "    shot", SHT_SHOT_SIGNATURE,
                     bytes_from(table->bytes, entry->offset + (size_t)i * SHT_SHOT_SIZE), true);
    buffer_printf(printer->out, "}\n");
}

static bool print_table(Printer *printer, const Sht *sht) {
    Bytes bytes = printer->job->file;
    Table levels = {.noun = "level",
                    .bytes = bytes,
                    .offsets = bytes_from(bytes, SHT_HEADER_SIZE),
                    .stride = SHT_LEVEL_SIZE,
                    .count = sht->level_count};
    TableEntry *entries = table_entries(printer, &levels);
    if (!entries)
        return false;
    print_record(printer, "player", SHT_PLAYER_SIGNATURE, bytes_from(bytes, PLAYER_OFFSET), true);
    for (int i = 0; i < levels.count; i++)
        print_level(printer, &levels, &entries[i], &sht->levels[entries[i].number]);
    free(entries);
    return true;
}

static bool print(Printer *printer) {
    Sht *sht = memory_allocate(1, sizeof *sht);
    bool printed = sht_read(printer->job->file, sht, printer->error) && print_table(printer, sht);
    free(sht);
    return printed;
}

const TextFormat SHT_TEXT = {
    "sht", "player or level, and shot inside a level", MACHINE_COUNT, begin, statement, finish,
    print};
