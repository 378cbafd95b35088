// From values to the bytes of operands and of fixed records.
#include <float.h>
#include <math.h>

#include "assembler/assembler.h"
#include "base/slot_set.h"

enum { WORD_SIZE = 4 };

void output_check(Assembler *as, size_t size) {
    if (size > TEXT_SIZE_LIMIT)
        fail(as->work, "the result goes past the limit of %d MiB", TEXT_SIZE_LIMIT >> 20);
}

// Text ends in a NUL and is padded with more, and the key applies to those too.
static void write_text(Assembler *as, const Operand *operand, Value value, Buffer *out) {
    size_t start = out->size;
    value_as_cp932(as->work, value, operand->name, out);
    size_t length = out->size - start;
    size_t size = operand->size ? operand->size : (length / WORD_SIZE + 1) * WORD_SIZE;
    bool spells_its_bytes = value.kind == VALUE_STRING && strstr(value.text, "\\x");
    if (length + !spells_its_bytes > size)
        fail(as->work, "%s takes %zu bytes in CP932, and there is room for %zu", operand->name,
             length, size - 1);
    buffer_extend(out, size - length);
    for (size_t i = start; i < out->size; i++)
        out->data[i] ^= operand->key;
}

static Value variable_id(Assembler *as, const Operand *operand, Value variable) {
    const VariableInfo *info = as->block ? variable_by_id(&as->block->set, variable.integer) : NULL;
    if (!info || !operand->mask_bit)
        fail(as->work, "%s cannot be a variable: the game takes it as it is written",
             operand->name);
    if (operand_is_destination(operand) && operand_is_float(operand) != (info->type == 'f'))
        fail(as->work, "%s must be %s variable, and $%s is not", operand->name,
             operand_is_float(operand) ? "a float" : "an integer", info->name);
    if (!variable.is_local)
        slot_set_add(block_mentions(as)->words, info->id - FIRST_VARIABLE_ID);
    return value_integer(info->id);
}

static void write_number(Assembler *as, const Operand *operand, Value value, Buffer *out) {
    if (value.kind == VALUE_BITS && operand->size == WORD_SIZE) {
        buffer_u32(out, (uint32_t)value.integer);
    } else if (operand_is_float(operand)) {
        double number = value_as_number(as->work, value, operand->name);
        if (!(fabs(number) <= FLT_MAX))
            fail(as->work, "%s is not a number that a float can hold", operand->name);
        buffer_f32(out, (float)number);
    } else {
        // Signed and unsigned spellings both fit.
        int64_t span = INT64_C(1) << (8 * operand->size);
        int64_t integer = value_as_integer(as->work, value, operand->name, -span / 2, span - 1);
        buffer_append(out, &integer, operand->size);
    }
}

uint16_t operands_write(Assembler *as, const Signature *signature, const Value *values,
                        Buffer *out) {
    uint16_t variable_mask = 0;
    for (int i = 0; i < signature->count; i++) {
        const Operand *operand = &signature->operands[i];
        if (operand->type == 's') {
            write_text(as, operand, values[i], out);
        } else if (values[i].kind == VALUE_VARIABLE) {
            write_number(as, operand, variable_id(as, operand, values[i]), out);
            variable_mask |= operand->mask_bit;
        } else {
            write_number(as, operand, values[i], out);
        }
    }
    output_check(as, out->size);
    return variable_mask;
}

void record_read(Assembler *as, const char *owner, const Signature *signature, Value *values) {
    Parameters parameters = {
        .owner = owner, .count = signature->count, .positional = signature->count};
    for (int i = 0; i < signature->count; i++)
        parameters.names[i] = signature->operands[i].name;
    arguments_read(as, &parameters, values);
    for (int i = 0; i < signature->count; i++)
        if (signature->operands[i].has_default)
            values[i] = value_or(values[i], value_float(signature->operands[i].default_value));
}

void record_run(Assembler *as, const char *owner, const char *signature, Buffer *out) {
    Signature parsed;
    signature_parse(signature, &parsed);
    Value values[SIGNATURE_CAPACITY];
    record_read(as, owner, &parsed, values);
    operands_write(as, &parsed, values, out);
}
