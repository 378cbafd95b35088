// Prints a script's instructions, with their times, labels and masks.
#include "assembler/printer.h"

#include <stdlib.h>

#include "formats/ecl.h"
#include "formats/msg.h"

enum { WORD_SIZE = 4 };

// One more stands for the script's end.
typedef struct Line {
    size_t offset;
    Instruction instruction;
    int label; // from 1; 0 when nothing jumps here
    int32_t label_time;
} Line;

typedef struct Script {
    Printer *printer;
    InstructionSet set;
    Line *lines;
    int count; // of instructions
} Script;

// Stops at the end mark, or where a header holds something that the text cannot say.
static void decode_lines(Script *script, Bytes code) {
    Buffer lines = {0};
    Buffer again = {0};
    Line line = {0};
    while (instruction_decode(script->set.machine, code, line.offset, &line.instruction) ==
           DECODED_INSTRUCTION) {
        again.size = 0;
        instruction_encode(script->set.machine, &line.instruction, &again);
        if (memcmp(again.data, code.data + line.offset, again.size) != 0)
            break;
        buffer_append(&lines, &line, sizeof line);
        line.offset += line.instruction.size;
        script->count++;
    }
    buffer_append(&lines, &line, sizeof line);
    buffer_free(&again);
    script->lines = (Line *)lines.data;
}

static bool open_text_fits(const Operand *operand, Bytes operands) {
    size_t length = operands.size - operand->offset;
    while (length > 0 && operands.data[operand->offset + length - 1] == operand->key)
        length--;
    return operands.size - operand->offset == (length / WORD_SIZE + 1) * WORD_SIZE;
}

// NULL for an instruction that can only be printed raw.
static const OpcodeInfo *spelling_of(const Script *script, const Instruction *instruction,
                                     Signature *signature) {
    const OpcodeInfo *opcode = opcode_by_number(&script->set, instruction->opcode);
    if (!opcode)
        return NULL;
    signature_parse(opcode->signature, signature);
    if (instruction->operands.size < signature->size)
        return NULL;
    const Operand *last = signature->count ? &signature->operands[signature->count - 1] : NULL;
    if (last && last->size == 0) {
        signature->size = instruction->operands.size;
        return open_text_fits(last, instruction->operands) ? opcode : NULL;
    }
    return opcode;
}

static int compare_offset(const void *offset, const void *line) {
    int64_t difference = *(const int64_t *)offset - (int64_t)((const Line *)line)->offset;
    return (difference > 0) - (difference < 0);
}

static int32_t load_of_type(const Signature *signature, char type, const Line *line) {
    const Operand *operand = &signature->operands[signature_find(signature, type)];
    return (int32_t)operand_load(operand, line->instruction.operands);
}

// NULL unless the line jumps to the start of another.
static Line *target_of(const Script *script, const Line *line, const Signature *signature) {
    if (signature_find(signature, 'o') < 0)
        return NULL;
    int64_t offset =
        jump_target(script->set.machine, line->offset, load_of_type(signature, 'o', line));
    return bsearch(&offset, script->lines, (size_t)script->count + 1, sizeof(Line), compare_offset);
}

// A label stands before or after its line's change of time, whichever a jump to it asks for.
static void place_labels(Script *script) {
    Line *end = &script->lines[script->count];
    end->instruction.time = script->count ? end[-1].instruction.time : 0;
    for (const Line *line = script->lines; line < end; line++) {
        Signature signature;
        Line *target = spelling_of(script, &line->instruction, &signature)
                           ? target_of(script, line, &signature)
                           : NULL;
        if (!target || target->label)
            continue;
        int32_t before = target > script->lines ? target[-1].instruction.time : 0;
        target->label = 1;
        target->label_time =
            load_of_type(&signature, 't', line) == before ? before : target->instruction.time;
    }
    for (int i = 0, labels = 0; i <= script->count; i++)
        if (script->lines[i].label)
            script->lines[i].label = ++labels;
}

static void print_rank_mask(Buffer *out, int mask) {
    int forms = ECL_MASK_HUMAN | ECL_MASK_YOUKAI;
    int difficulties = mask & ECL_MASK_DIFFICULTIES;
    if (mask == EVERY_RANK)
        return;
    if ((mask | forms | ECL_MASK_DIFFICULTIES) != EVERY_RANK || !(mask & forms) || !difficulties) {
        buffer_printf(out, "[0x%02x] ", mask);
        return;
    }
    bool lettered = difficulties != ECL_MASK_DIFFICULTIES;
    buffer_printf(out, "[");
    for (int rank = 0; lettered && difficulties >> rank; rank++)
        if (difficulties >> rank & 1)
            buffer_printf(out, "%c", "ENHL"[rank]);
    if ((mask & forms) != forms)
        buffer_printf(out, "%s%s", lettered ? " " : "", mask & ECL_MASK_HUMAN ? "human" : "youkai");
    buffer_printf(out, "] ");
}

// NULL unless the assembler would write the same for that variable.
static const VariableInfo *variable_in(const Script *script, const Instruction *instruction,
                                       const Operand *operand) {
    if (!(instruction->variable_mask & operand->mask_bit))
        return NULL;
    double id = operand_load(operand, instruction->operands);
    const VariableInfo *info = variable_by_id(&script->set, id);
    bool fits =
        info && info->id == id &&
        (!operand_is_destination(operand) || operand_is_float(operand) == (info->type == 'f'));
    return fits ? info : NULL;
}

static bool is_plain_padding(const Script *script, size_t used, Bytes operands) {
    size_t padded = script->set.machine == MACHINE_STD
                        ? script->set.operand_room
                        : (used + WORD_SIZE - 1) / WORD_SIZE * WORD_SIZE;
    for (size_t i = used; i < operands.size; i++)
        if (operands.data[i])
            return false;
    return operands.size == padded;
}

static void next_operand(Buffer *out, int *printed) {
    buffer_printf(out, "%s", (*printed)++ ? ", " : " ");
}

// Returns the mask's bits that no variable accounts for.
static uint16_t print_operands(const Script *script, const Line *line, const Signature *signature,
                               int *printed) {
    Buffer *out = script->printer->out;
    const Instruction *instruction = &line->instruction;
    const Line *target = target_of(script, line, signature);
    uint16_t mask = instruction->variable_mask;
    for (int i = 0; i < signature->count; i++) {
        const Operand *operand = &signature->operands[i];
        if (operand->type == 't')
            continue;
        next_operand(out, printed);
        const VariableInfo *variable = variable_in(script, instruction, operand);
        if (variable) {
            buffer_printf(out, "$%s", variable->name);
            mask &= (uint16_t)~operand->mask_bit;
        } else if (operand->type == 'o' && target) {
            buffer_printf(out, "label%d", target->label);
        } else {
            print_operand(script->printer, operand, instruction->operands);
        }
    }
    if (signature_find(signature, 't') >= 0) {
        int32_t time = load_of_type(signature, 't', line);
        if (!target || target->label_time != time)
            buffer_printf(out, ", time = %d", time);
    }
    if (!is_plain_padding(script, signature->size, instruction->operands)) {
        next_operand(out, printed);
        buffer_printf(out, "extra_bytes = ");
        print_hex(script->printer, bytes_from(instruction->operands, signature->size));
    }
    return mask;
}

static void print_instruction(const Script *script, const Line *line) {
    Buffer *out = script->printer->out;
    const Instruction *instruction = &line->instruction;
    buffer_printf(out, "    ");
    print_rank_mask(out, instruction->rank_mask);
    Signature signature;
    const OpcodeInfo *opcode = spelling_of(script, instruction, &signature);
    uint16_t mask = instruction->variable_mask;
    int printed = !opcode;
    if (opcode) {
        buffer_printf(out, "%s", opcode->mnemonic);
        mask = print_operands(script, line, &signature, &printed);
    } else {
        buffer_printf(out, "raw %d, ", instruction->opcode);
        print_hex(script->printer, instruction->operands);
    }
    if (mask) {
        next_operand(out, &printed);
        buffer_printf(out, "extra_mask = 0x%x", mask);
    }
    buffer_printf(out, "\n");
}

static void print_time_and_label(Buffer *out, const Line *line, int32_t before) {
    int32_t time = line->instruction.time;
    if (line->label && line->label_time == before)
        buffer_printf(out, "label%d:\n", line->label);
    if (time > before)
        buffer_printf(out, "+%lld: // %d\n", (long long)time - before, time);
    else if (time < before)
        buffer_printf(out, "@%d:\n", time);
    if (line->label && line->label_time != before)
        buffer_printf(out, "label%d:\n", line->label);
}

static bool ends_as_usual(const Script *script, Bytes rest) {
    Bytes mark = script->set.end_mark;
    if (script->set.machine == MACHINE_MSG)
        return !rest.size && script->count &&
               script->lines[script->count - 1].instruction.opcode == MSG_END;
    return rest.data && rest.size == mark.size && memcmp(rest.data, mark.data, mark.size) == 0;
}

void print_code(Printer *printer, Machine machine, Bytes code) {
    Script script = {.printer = printer, .set = instruction_set(machine)};
    decode_lines(&script, code);
    place_labels(&script);
    buffer_printf(printer->out, " {\n");
    for (int i = 0; i <= script.count; i++) {
        const Line *line = &script.lines[i];
        print_time_and_label(printer->out, line, i ? line[-1].instruction.time : 0);
        if (i < script.count)
            print_instruction(&script, line);
    }
    Bytes rest = bytes_from(code, script.lines[script.count].offset);
    if (!ends_as_usual(&script, rest)) {
        buffer_printf(printer->out, "    end_bytes ");
        print_hex(printer, rest);
        buffer_printf(printer->out, "\n");
    }
    buffer_printf(printer->out, "}\n");
    free(script.lines);
}

void print_code_entry(Printer *printer, const Table *table, const TableEntry *entry,
                      Machine machine) {
    print_declaration(printer, table, entry);
    if (!print_alias(printer, table, entry))
        print_code(printer, machine, entry->bytes);
}

bool print_code_table(Printer *printer, const Table *table, Machine machine) {
    TableEntry *entries = table_entries(printer, table);
    if (!entries)
        return false;
    for (int i = 0; i < table->count; i++)
        print_code_entry(printer, table, &entries[i], machine);
    free(entries);
    return true;
}
