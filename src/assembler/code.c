// Instructions, and the times, labels and masks between them.
#include "assembler/assembler.h"
#include "formats/ecl.h"
#include "formats/msg.h"
#include "formats/std.h"

enum { WORD_SIZE = 4, RANK_COUNT = 4, NO_OPCODE = -1, SIGNATURE_STEPS = 8 };

// What any instruction takes by name, after its own operands.
typedef struct Extras {
    Value bytes, mask;
} Extras;

static size_t position(const Block *block) {
    return block->code->size - block->start;
}

VariableSet *block_mentions(Assembler *as) {
    return (VariableSet *)as->mentions->data + as->block->number;
}

static void write_end(Machine machine, int32_t time, int last_opcode, Buffer *code) {
    Bytes mark = instruction_set(machine).end_mark;
    buffer_append(code, mark.data, mark.size);
    if (machine == MACHINE_MSG && last_opcode != MSG_END)
        instruction_encode(machine, &(Instruction){.time = time, .opcode = MSG_END}, code);
}

void code_write_empty(Machine machine, Buffer *code) {
    write_end(machine, 0, NO_OPCODE, code);
}

void code_read(Assembler *as, Machine machine, Buffer *code) {
    Block block = {.set = instruction_set(machine),
                   .number = as->block_count++,
                   .code = code,
                   .start = code->size,
                   .rank_mask = EVERY_RANK,
                   .last_opcode = NO_OPCODE};
    if (as->mentions->size < (size_t)as->block_count * sizeof(VariableSet))
        buffer_extend(as->mentions, sizeof(VariableSet));
    as->block = &block;
    braces_run_in_scope(as);
    as->block = NULL;
    if (!block.ended)
        write_end(machine, block.time, block.last_opcode, code);
}

void label_define(Assembler *as, const Scope *scope, const char *name) {
    symbol_define(as, scope, name, SYMBOL_NUMBERED)->value =
        (Value){.kind = VALUE_LABEL,
                .integer = (int64_t)position(as->block),
                .time = as->block->time,
                .block = as->block->number};
}

// Its operands are in the scratch buffer.
static void append_instruction(Assembler *as, int opcode, uint8_t rank_mask,
                               uint16_t variable_mask) {
    Block *block = as->block;
    if (block->ended)
        fail(as->work, "nothing can follow end_bytes");
    if (as->scratch->size > block->set.operand_room)
        fail(as->work, "the operands take %zu bytes, and there is room for %zu", as->scratch->size,
             block->set.operand_room);
    if (block->set.machine == MACHINE_STD && block->time == STD_END_TIME)
        fail(as->work, "time %d would mark the script's end", STD_END_TIME);
    Instruction instruction = {
        block->time, opcode, rank_mask, variable_mask, buffer_bytes(as->scratch), 0};
    instruction_encode(block->set.machine, &instruction, block->code);
    output_check(as, block->code->size);
    block->last_opcode = opcode;
}

static void resolve_jump(Assembler *as, Value *target, Value *time) {
    if (target->kind == VALUE_LABEL) {
        if (target->block != as->block->number)
            fail(as->work, "a jump cannot leave its %s", as->block->set.noun);
        *time = value_or(*time, value_integer(target->time));
        *target = value_integer(
            jump_operand(as->block->set.machine, position(as->block), target->integer));
    } else if (as->pass < LAST_PASS) {
        *time = value_or(*time, value_integer(0));
    } else if (time->kind == VALUE_NONE) {
        fail(as->work, "a jump's target must be a label, or else come with time = …");
    }
}

static uint16_t read_mask(Assembler *as, Value mask) {
    int64_t most = as->block->set.variable_count ? UINT16_MAX : 0;
    return (uint16_t)value_as_integer(as->work, value_or(mask, value_integer(0)), "the mask", 0,
                                      most);
}

// `rank` picks from each list, or is -1.
static void write_for_rank(Assembler *as, int opcode, const Signature *signature,
                           const Value *given, Extras extras, int rank) {
    uint8_t rank_mask = as->block->rank_mask;
    if (rank >= 0 && !(rank_mask & 1 << rank))
        return;
    if (rank >= 0)
        rank_mask = (uint8_t)((rank_mask & ~ECL_MASK_DIFFICULTIES) | 1 << rank);
    Value values[SIGNATURE_CAPACITY];
    for (int i = 0; i < signature->count; i++)
        values[i] = rank >= 0 && given[i].kind == VALUE_LIST ? given[i].items[rank] : given[i];
    int target = signature_find(signature, 'o');
    if (target >= 0)
        resolve_jump(as, &values[target], &values[signature_find(signature, 't')]);

    as->scratch->size = 0;
    uint16_t variable_mask = operands_write(as, signature, values, as->scratch);
    if (extras.bytes.kind == VALUE_NONE)
        buffer_extend(as->scratch, (WORD_SIZE - as->scratch->size % WORD_SIZE) % WORD_SIZE);
    else
        value_as_hex_bytes(as->work, extras.bytes, "extra_bytes", as->scratch);
    append_instruction(as, opcode, rank_mask, variable_mask | read_mask(as, extras.mask));
}

static void write_for_ranks(Assembler *as, int opcode, const Signature *signature,
                            const Value *values, Extras extras) {
    workspace_spend(as->work, SIGNATURE_STEPS);
    bool by_rank = false;
    for (int i = 0; as->block->set.has_ranks && i < signature->count; i++) {
        if (values[i].kind == VALUE_LIST && values[i].count != RANK_COUNT)
            fail(as->work, "%s needs one item for each of Easy, Normal, Hard and Lunatic, not %d",
                 signature->operands[i].name, values[i].count);
        by_rank |= values[i].kind == VALUE_LIST;
    }
    for (int rank = by_rank ? 0 : -1; rank < (by_rank ? RANK_COUNT : 0); rank++)
        write_for_rank(as, opcode, signature, values, extras, rank);
}

void code_write(Assembler *as, const OpcodeInfo *opcode, const Value *values) {
    Signature signature;
    signature_parse(opcode->signature, &signature);
    write_for_ranks(as, opcode->number, &signature, values, (Extras){0});
}

// A jump's time comes from its label, so it is given by name only.
static void run_instruction(Assembler *as, const OpcodeInfo *opcode) {
    Signature signature;
    signature_parse(opcode->signature, &signature);
    int time = signature_find(&signature, 't');
    Parameters parameters = {.owner = opcode->mnemonic};
    for (int i = 0; i < signature.count; i++)
        if (i != time)
            parameters.names[parameters.count++] = signature.operands[i].name;
    parameters.positional = parameters.count;
    if (time >= 0)
        parameters.names[parameters.count++] = signature.operands[time].name;
    parameters.names[parameters.count++] = "extra_bytes";
    parameters.names[parameters.count++] = "extra_mask";

    Value values[MOST_ARGUMENTS];
    arguments_read(as, &parameters, values);
    for (int i = 0; i < parameters.positional; i++)
        if (values[i].kind == VALUE_NONE)
            arguments_fail_missing(as, &parameters, i);
    if (time >= 0) {
        Value given = values[parameters.positional];
        memmove(&values[time + 1], &values[time],
                (size_t)(parameters.positional - time) * sizeof given);
        values[time] = given;
    }
    Extras extras = {values[signature.count], values[signature.count + 1]};
    write_for_ranks(as, opcode->number, &signature, values, extras);
}

static void run_raw(Assembler *as) {
    Value values[3];
    arguments_read(as, &(Parameters){"raw", {"opcode", "bytes", "extra_mask"}, 3, 2}, values);
    bool is_byte = as->block->set.machine == MACHINE_MSG;
    int64_t opcode = value_as_integer(as->work, values[0], "opcode", is_byte ? 0 : INT16_MIN,
                                      is_byte ? UINT8_MAX : INT16_MAX);
    as->scratch->size = 0;
    if (values[1].kind != VALUE_NONE)
        value_as_hex_bytes(as->work, values[1], "bytes", as->scratch);
    append_instruction(as, (int)opcode, as->block->rank_mask, read_mask(as, values[2]));
}

bool code_statement(Assembler *as, const char *keyword) {
    const OpcodeInfo *opcode = opcode_by_mnemonic(&as->block->set, keyword);
    if (opcode) {
        run_instruction(as, opcode);
    } else if (strcmp(keyword, "raw") == 0) {
        run_raw(as);
    } else if (strcmp(keyword, "end_bytes") == 0) {
        value_as_hex_bytes(as->work, expression_read(as), keyword, as->block->code);
        output_check(as, as->block->code->size);
        as->block->ended = true;
    } else {
        return control_statement(as, keyword);
    }
    return true;
}

static void read_time(Assembler *as, int64_t from) {
    Block *block = as->block;
    int64_t time = from + expression_read_integer(as, "a time", INT32_MIN, UINT32_MAX);
    token_expect(as, ":");
    block->time = (int32_t)value_as_integer(as->work, value_integer(time), "the time",
                                            block->set.earliest_time, block->set.latest_time);
}

static int difficulty_bits(Assembler *as, const char *letters) {
    static const char LETTERS[] = "ENHL";
    int bits = 0;
    for (const char *at = letters; *at; at++) {
        const char *found = strchr(LETTERS, *at);
        if (!found)
            fail(as->work, "a mask takes the letters E, N, H and L, human or youkai, not %s",
                 letters);
        bits |= 1 << (found - LETTERS);
    }
    return bits;
}

static uint8_t read_rank_mask(Assembler *as) {
    if (!as->block->set.has_ranks)
        fail(as->work, "only enemy scripts have difficulty masks");
    int mask = EVERY_RANK;
    int difficulties = 0;
    do {
        if (token_accept(as, "human"))
            mask &= ~ECL_MASK_YOUKAI;
        else if (token_accept(as, "youkai"))
            mask &= ~ECL_MASK_HUMAN;
        else if (as->next->kind == TOKEN_NAME)
            difficulties |= difficulty_bits(as, token_take(as)->text);
        else
            mask &= (int)expression_read_integer(as, "the mask", 0, UINT8_MAX);
        token_accept(as, ",");
    } while (!token_accept(as, "]"));
    return (uint8_t)(difficulties ? mask & (difficulties | ~ECL_MASK_DIFFICULTIES) : mask);
}

static void run_masked(Assembler *as) {
    uint8_t outer = as->block->rank_mask;
    as->block->rank_mask &= read_rank_mask(as);
    workspace_enter(as->work);
    if (token_is(as->next, "{"))
        braces_run(as);
    else
        statement_run(as);
    workspace_leave(as->work);
    as->block->rank_mask = outer;
}

bool code_prefix(Assembler *as) {
    if (token_accept(as, "+")) {
        read_time(as, as->block->time);
    } else if (token_accept(as, "@") || as->next->kind == TOKEN_NUMBER) {
        read_time(as, 0);
    } else if (token_accept(as, "[")) {
        run_masked(as);
    } else if (as->next->kind == TOKEN_NAME && token_is(as->next + 1, ":")) {
        label_define(as, as->scope, token_take(as)->text);
        token_take(as);
    } else {
        return false;
    }
    return true;
}
