// Local variables, assignments, loops and branches, written with the machine's own instructions.
// Enemy and sprite scripts spell those alike.
#include <stdio.h>

#include "assembler/assembler.h"
#include "base/slot_set.h"
#include "base/util.h"
#include "formats/anm.h"
#include "formats/ecl.h"

// What a local may take, the least used by hand first. `laser_test` writes to count2.
static const int ECL_LOCALS[] = {
    ECL_VAR_COUNT3, ECL_VAR_COUNT1, ECL_VAR_COUNT0, ECL_VAR_I7, ECL_VAR_I6, ECL_VAR_I5, ECL_VAR_I4,
    ECL_VAR_I3,     ECL_VAR_I2,     ECL_VAR_I1,     ECL_VAR_I0, ECL_VAR_F9, ECL_VAR_F8, ECL_VAR_F7,
    ECL_VAR_F6,     ECL_VAR_F5,     ECL_VAR_F4,     ECL_VAR_F3, ECL_VAR_F2, ECL_VAR_F1, ECL_VAR_F0,
};
static const int ANM_LOCALS[] = {ANM_VAR_I5, ANM_VAR_I4, ANM_VAR_I3, ANM_VAR_I2, ANM_VAR_I1,
                                 ANM_VAR_I0, ANM_VAR_F3, ANM_VAR_F2, ANM_VAR_F1, ANM_VAR_F0};

typedef struct Spelling {
    const char *sign;
    const char *word;
} Spelling;

static const Spelling ARITHMETIC[] = {
    {"+", "add"}, {"-", "sub"}, {"*", "mul"}, {"/", "div"}, {"%", "mod"}};
// A branch jumps away when its condition fails.
static const Spelling OPPOSITES[] = {{"==", "ne"}, {"!=", "eq"}, {"<", "ge"},
                                     {"<=", "gt"}, {">", "le"},  {">=", "lt"}};

static const char *word_for(const Spelling *spellings, int count, const char *sign) {
    for (int i = 0; i < count; i++)
        if (strcmp(spellings[i].sign, sign) == 0)
            return spellings[i].word;
    return NULL;
}

// Fills the jump's operands from `label`, and the others from `values` in order.
static void write_spelled(Assembler *as, const char *type, const char *stem, const char *word,
                          const Value *values, const char *label) {
    char mnemonic[OPERAND_NAME_SIZE];
    (void)snprintf(mnemonic, sizeof mnemonic, "%s%s%s", type, stem, word);
    const OpcodeInfo *opcode = opcode_by_mnemonic(&as->block->set, mnemonic);
    if (!opcode)
        fail(as->work, "this needs the instruction %s, which a %s of this kind lacks", mnemonic,
             as->block->set.noun);
    Signature signature;
    signature_parse(opcode->signature, &signature);
    Value operands[SIGNATURE_CAPACITY] = {0};
    for (int i = 0; i < signature.count; i++)
        if (signature.operands[i].type == 'o')
            operands[i] = symbol_value(as, label);
        else if (signature.operands[i].type != 't')
            operands[i] = *values++;
    code_write(as, opcode, operands);
}

static void write_jump(Assembler *as, const char *label) {
    write_spelled(as, "", "jump", "", &(Value){0}, label);
}

static bool is_float(const Assembler *as, Value value) {
    if (value.kind == VALUE_LIST) {
        bool any = false;
        for (int i = 0; i < value.count; i++)
            any |= value.items[i].kind == VALUE_FLOAT;
        return any;
    }
    const VariableInfo *info = variable_by_id(&as->block->set, (double)value.integer);
    return value.kind == VALUE_VARIABLE ? info && info->type == 'f' : value.kind == VALUE_FLOAT;
}

static void write_assignment(Assembler *as, Value variable, Value value) {
    const char *type = is_float(as, variable) ? "f" : "i";
    if (value.kind != VALUE_OPERATION) {
        write_spelled(as, type, "set", "", (Value[]){variable, value}, NULL);
        return;
    }
    const char *word = word_for(ARITHMETIC, COUNT_OF(ARITHMETIC), value.text);
    if (!word)
        fail(as->work, "a script can work out + - * / and %% on variables, but not %s", value.text);
    write_spelled(as, type, "set_", word, (Value[]){variable, value.items[0], value.items[1]},
                  NULL);
}

void control_assignment(Assembler *as) {
    const char *name = as->next->text;
    Value variable = value_settled(as->work, expression_read(as));
    if (variable.kind != VALUE_VARIABLE)
        fail(as->work, "%s is %s, and only a variable can be assigned to", name,
             value_noun(variable));
    if (token_accept(as, "=")) {
        write_assignment(as, variable, expression_read(as));
        return;
    }
    for (int i = 0; i < COUNT_OF(ARITHMETIC); i++) {
        if (token_accept(as, (char[]){ARITHMETIC[i].sign[0], '=', '\0'})) {
            Value values[] = {variable, expression_read(as)};
            write_spelled(as, is_float(as, variable) ? "f" : "i", "", ARITHMETIC[i].word, values,
                          NULL);
            return;
        }
    }
    token_unexpected(as, "=");
}

// The first pass notes which variables the block names itself, so the second can avoid them all.
static Value take_local(Assembler *as, char type) {
    Block *block = as->block;
    bool is_ecl = block->set.machine == MACHINE_ECL;
    int count = is_ecl ? COUNT_OF(ECL_LOCALS) : COUNT_OF(ANM_LOCALS);
    if (!block->set.variable_count)
        fail(as->work, "this needs a variable, and a %s of this kind has none", block->set.noun);
    for (int i = 0; i < count; i++) {
        const VariableInfo *info =
            variable_by_id(&block->set, (is_ecl ? ECL_LOCALS : ANM_LOCALS)[i]);
        int slot = info->id - FIRST_VARIABLE_ID;
        if (info->type == type && !slot_set_has(block->locals.words, slot) &&
            !slot_set_has(block_mentions(as)->words, slot)) {
            slot_set_add(block->locals.words, slot);
            return (Value){.kind = VALUE_VARIABLE, .integer = info->id, .is_local = true};
        }
    }
    fail(as->work, "every local %s of this %s is in use", type == 'f' ? "float" : "integer",
         block->set.noun);
}

static void declare_locals(Assembler *as, char type) {
    do {
        const char *name = token_expect_name(as);
        Value variable = take_local(as, type);
        if (token_accept(as, "="))
            write_assignment(as, variable, expression_read(as));
        symbol_define(as, as->scope, name, SYMBOL_CONSTANT)->value = variable;
    } while (token_accept(as, ","));
}

static void write_jump_unless(Assembler *as, Value condition, const char *label) {
    if (condition.kind == VALUE_VARIABLE)
        condition = value_apply(as->work, "!=", condition, value_integer(0));
    const char *word = condition.kind == VALUE_OPERATION
                           ? word_for(OPPOSITES, COUNT_OF(OPPOSITES), condition.text)
                           : NULL;
    if (!word)
        fail(as->work, "the condition must be one comparison with a variable in it");
    bool floats = is_float(as, condition.items[0]) || is_float(as, condition.items[1]);
    write_spelled(as, floats ? "f" : "i", "jump_", word, condition.items, label);
}

// Each statement's labels get a scope of their own, under names that no source can spell.
#define START_LABEL "(start)"
#define ELSE_LABEL "(else)"
#define END_LABEL "(end)"

void control_if(Assembler *as, Value condition) {
    Scope scope = scope_inside(as, as->scope);
    as->scope = &scope;
    write_jump_unless(as, condition, ELSE_LABEL);
    braces_run_in_scope(as);
    bool has_else = else_accept(as);
    if (has_else)
        write_jump(as, END_LABEL);
    label_define(as, &scope, ELSE_LABEL);
    workspace_enter(as->work);
    if (has_else && token_is(as->next, "if"))
        statement_run(as);
    else if (has_else)
        braces_run_in_scope(as);
    workspace_leave(as->work);
    label_define(as, &scope, END_LABEL);
    as->scope = scope.outer;
}

static void run_loop(Assembler *as, bool has_condition) {
    label_define(as, as->scope, START_LABEL);
    if (has_condition)
        write_jump_unless(as, expression_read(as), END_LABEL);
    braces_run_in_scope(as);
    write_jump(as, START_LABEL);
    label_define(as, as->scope, END_LABEL);
}

static void run_repeat(Assembler *as) {
    VariableSet outer = as->block->locals;
    Value counter = take_local(as, 'i');
    Value count = expression_read(as);
    if (count.kind == VALUE_INTEGER)
        value_as_integer(as->work, count, "the count", 1, INT32_MAX);
    write_assignment(as, counter, count);
    label_define(as, as->scope, START_LABEL);
    braces_run_in_scope(as);
    write_spelled(as, "", "loop", "", &counter, START_LABEL);
    as->block->locals = outer;
}

bool control_statement(Assembler *as, const char *keyword) {
    if (strcmp(keyword, "int") == 0 || strcmp(keyword, "float") == 0) {
        declare_locals(as, keyword[0]);
        return true;
    }
    bool is_repeat = strcmp(keyword, "repeat") == 0;
    bool is_while = strcmp(keyword, "while") == 0;
    if (!is_repeat && !is_while && strcmp(keyword, "forever") != 0)
        return false;
    Scope scope = scope_inside(as, as->scope);
    as->scope = &scope;
    if (is_repeat)
        run_repeat(as);
    else
        run_loop(as, is_while);
    as->scope = scope.outer;
    return true;
}
