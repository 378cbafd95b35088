#include "formats/signature.h"

#include <stdio.h>
#include <stdlib.h>

enum { MASK_BITS = 16 };

static size_t size_of_type(char type) {
    if (type == 'b' || type == 'B')
        return sizeof(uint8_t);
    return type == 'h' || type == 'H' || type == 'U' ? sizeof(uint16_t) : sizeof(uint32_t);
}

// Returns where the operand's text ends.
static const char *parse_operand(const char *text, long bit, Operand *operand) {
    *operand = (Operand){.type = text[0], .size = size_of_type(text[0])};
    char *at = (char *)text + 1;
    if (operand->type == 's') {
        operand->size = strtoul(at, &at, 10);
        bit = MASK_BITS;
    }
    while (*at != ':') {
        char mark = *at++;
        if (mark == '^')
            operand->key = (uint8_t)strtoul(at, &at, 16);
        else
            bit = mark == '@' ? strtol(at, &at, 10) : MASK_BITS;
    }
    operand->mask_bit = bit < MASK_BITS ? (uint16_t)(1U << bit) : 0;
    size_t length = strcspn(++at, "= ");
    (void)snprintf(operand->name, sizeof operand->name, "%.*s", (int)length, at);
    at += length;
    operand->has_default = *at == '=';
    if (operand->has_default)
        operand->default_value = strtod(at + 1, &at);
    return at + strspn(at, " ");
}

void signature_parse(const char *text, Signature *signature) {
    signature->count = 0;
    signature->size = 0;
    for (; *text && signature->count < SIGNATURE_CAPACITY; signature->count++) {
        Operand *operand = &signature->operands[signature->count];
        text = parse_operand(text, signature->count, operand);
        operand->offset = signature->size;
        signature->size += operand->size;
    }
}

int signature_find(const Signature *signature, char type) {
    for (int i = 0; i < signature->count; i++)
        if (signature->operands[i].type == type)
            return i;
    return -1;
}

double operand_load(const Operand *operand, Bytes operands) {
    const uint8_t *at = operands.data + operand->offset;
    switch (operand->type) {
    case 'f':
    case 'F':
        return load_f32(at);
    case 'x':
        return load_u32(at);
    case 'h':
    case 'U':
        return load_i16(at);
    case 'H':
        return load_u16(at);
    case 'b':
        return (int8_t)*at;
    case 'B':
        return *at;
    default:
        return load_i32(at);
    }
}
