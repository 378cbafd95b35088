// The tables that give subs, scripts, sprites and the like their numbers.
#include "assembler/assembler.h"

Numbering numbering_begin(Assembler *as, const char *noun, int first, int limit) {
    return (Numbering){noun, first, limit, workspace_buffer(as->work)};
}

int numbering_count(const Numbering *numbering) {
    return (int)(numbering->offsets->size / sizeof(uint32_t));
}

static uint8_t *slot_of(const Numbering *numbering, int index) {
    return numbering->offsets->data + (size_t)index * sizeof(uint32_t);
}

uint32_t numbering_offset(const Numbering *numbering, int index) {
    bool inside = index >= 0 && index < numbering_count(numbering);
    return inside ? load_u32(slot_of(numbering, index)) : UNUSED_NUMBER;
}

static const char *read_optional_name(Assembler *as) {
    if (token_accept(as, "(")) {
        Value name = value_settled(as->work, expression_read(as));
        token_expect(as, ")");
        return value_as_utf8(as->work, name, "the name");
    }
    bool is_keyword = token_is(as->next, "at") || token_is(as->next, "below");
    return as->next->kind == TOKEN_NAME && !is_keyword ? token_take(as)->text : NULL;
}

int numbering_declare(Assembler *as, const Numbering *numbering) {
    const char *name = read_optional_name(as);
    int number = numbering->first + numbering_count(numbering);
    if (token_accept(as, "at"))
        number = (int)expression_read_integer(as, "the number", 0, numbering->limit - 1);
    if (number < numbering->first)
        fail(as->work, "%s %d would belong to an earlier texture; this one's start at %d",
             numbering->noun, number, numbering->first);
    if (name)
        symbol_define(as, &as->global, name, SYMBOL_NUMBERED)->value = value_integer(number);
    return number;
}

void numbering_set(Assembler *as, Numbering *numbering, int number, size_t offset) {
    if (number >= numbering->limit)
        fail(as->work, "a file holds at most %d of \"%s\"", numbering->limit, numbering->noun);
    int index = number - numbering->first;
    if (numbering_offset(numbering, index) != UNUSED_NUMBER)
        fail(as->work, "there is already a %s numbered %d", numbering->noun, number);
    while (numbering_count(numbering) <= index)
        buffer_u32(numbering->offsets, UNUSED_NUMBER);
    store_u32(slot_of(numbering, index), (uint32_t)offset);
}

bool numbering_accept_alias(Assembler *as, Numbering *numbering, int number) {
    if (!token_accept(as, "="))
        return false;
    int other = (int)expression_read_integer(as, "the other's number", 0, numbering->limit - 1);
    uint32_t offset = numbering_offset(numbering, other - numbering->first);
    if (offset == UNUSED_NUMBER)
        fail(as->work, "there is no %s numbered %d to share%s", numbering->noun, other,
             numbering->first ? " in this texture" : " yet");
    numbering_set(as, numbering, number, offset);
    return true;
}

int numbering_read_code(Assembler *as, Numbering *numbering, Machine machine, Buffer *code) {
    int number = numbering_declare(as, numbering);
    if (!numbering_accept_alias(as, numbering, number)) {
        numbering_set(as, numbering, number, code->size);
        code_read(as, machine, code);
    }
    return number;
}

bool numbering_fill(Numbering *numbering, size_t offset) {
    bool any = false;
    for (int i = 0; i < numbering_count(numbering); i++) {
        if (numbering_offset(numbering, i) == UNUSED_NUMBER) {
            store_u32(slot_of(numbering, i), (uint32_t)offset);
            any = true;
        }
    }
    return any;
}

void numbering_fill_code(Numbering *numbering, Machine machine, Buffer *code) {
    if (numbering_fill(numbering, code->size))
        code_write_empty(machine, code);
}

void numbering_write(const Numbering *numbering, size_t base, Buffer *out) {
    for (int i = 0; i < numbering_count(numbering); i++)
        buffer_u32(out, (uint32_t)base + numbering_offset(numbering, i));
}
