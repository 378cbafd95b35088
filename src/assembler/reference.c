// The reference page, from the same tables that the machines and the assembler use.
#include "assembler/assembler.h"
#include "assembler/formats.h"
#include "base/util.h"
#include "formats/ecl.h"

static const char *type_label(char type) {
    static const char TYPES[] = "fFIxuUnpos";
    static const char *const LABELS[] = {
        "float", "float variable", "int variable", "bits",  "sub",
        "sub",   "native",         "sprite",       "label", "string"};
    const char *found = strchr(TYPES, type);
    return found ? LABELS[found - TYPES] : "int";
}

static void write_operands(Buffer *out, const InstructionSet *set, const char *text) {
    Signature signature;
    signature_parse(text, &signature);
    for (int i = 0, written = 0; i < signature.count; i++) {
        const Operand *operand = &signature.operands[i];
        bool could_be_variable = set->variable_count && !strchr("os", operand->type);
        if (operand->type != 't')
            buffer_printf(out, "%s%s `%s`%s", written++ ? ", " : "", type_label(operand->type),
                          operand->name, could_be_variable && !operand->mask_bit ? "†" : "");
    }
}

static void write_meaning(Buffer *out, const char *meaning) {
    buffer_printf(out, " | ");
    for (const char *at = meaning; *at; at++)
        buffer_printf(out, "%s%c", strchr("|*<", *at) ? "\\" : "", *at);
    buffer_printf(out, " |\n");
}

static void write_machine(Buffer *out, const char *title, Machine machine) {
    InstructionSet set = instruction_set(machine);
    buffer_printf(out, "\n## %s\n\n| Number | Mnemonic | Operands | Meaning |\n|---|---|---|---|\n",
                  title);
    for (const OpcodeInfo *opcode = set.opcodes; opcode < set.opcodes + set.opcode_count;
         opcode++) {
        buffer_printf(out, "| %d | `%s` | ", opcode->number, opcode->mnemonic);
        write_operands(out, &set, opcode->signature);
        write_meaning(out, opcode->meaning);
    }
    if (set.variable_count)
        buffer_printf(out,
                      "\n### Variables\n\n| Id | Name | Type | Meaning |\n|---|---|---|---|\n");
    for (int i = 0; i < set.variable_count; i++) {
        const VariableInfo *variable = &set.variables[i];
        buffer_printf(out, "| %d | `$%s` | %s", variable->id, variable->name,
                      type_label(variable->type));
        write_meaning(out, variable->meaning);
    }
}

static void write_natives(Buffer *out) {
    buffer_printf(out, "\n### Native routines\n\n| Number | Name | Meaning |\n|---|---|---|\n");
    for (int i = 0; i < ECL_NATIVE_COUNT; i++) {
        buffer_printf(out, "| %d | `native.%s`", i, ecl_natives[i].mnemonic);
        write_meaning(out, ecl_natives[i].meaning);
    }
}

static void write_record(Buffer *out, const char *keyword, const char *fields) {
    Signature signature;
    signature_parse(fields, &signature);
    buffer_printf(out, "| `%s` | ", keyword);
    for (int i = 0; i < signature.count; i++) {
        const Operand *operand = &signature.operands[i];
        buffer_printf(out, "%s%s `%s", i ? ", " : "", type_label(operand->type), operand->name);
        if (operand->has_default)
            buffer_printf(out, " = %.8g", operand->default_value);
        buffer_printf(out, "`");
    }
    buffer_printf(out, " |\n");
}

static void write_built_in(void *out, const char *name, Value value) {
    bool listed_elsewhere = strncmp(name, "native.", strlen("native.")) == 0 ||
                            strcmp(name, "true") == 0 || strcmp(name, "false") == 0;
    if (value.kind == VALUE_INTEGER && !listed_elsewhere)
        buffer_printf(out, " `%s` %d,", name, (int)value.integer);
}

void text_write_reference(Buffer *out) {
    buffer_printf(out,
                  "# Instructions, variables and names\n\n"
                  "What [scripts](scripting.md) can say. `th08-tool opcodes` writes this page "
                  "from the `.def` tables in\n`src/formats`, so change those. An operand marked "
                  "† is never read as a variable.\n");
    write_machine(out, "Enemy subs", MACHINE_ECL);
    write_natives(out);
    write_machine(out, "Enemy timelines", MACHINE_TIMELINE);
    write_machine(out, "Sprite scripts", MACHINE_ANM);
    write_machine(out, "Stage scripts", MACHINE_STD);
    write_machine(out, "Dialogue", MACHINE_MSG);
    buffer_printf(out, "\n## Shot tables\n\nA diagonal speed that is left out is the straight one "
                       "over √2. `src/formats/sht.h` explains the fields.\n\n"
                       "| Statement | Operands |\n|---|---|\n");
    write_record(out, "player", SHT_PLAYER_SIGNATURE);
    write_record(out, "shot", SHT_SHOT_SIGNATURE);

    buffer_printf(out, "\n## Built-in names\n\n| Kind | Names and values |\n|---|---|\n");
    const TextFormat *formats[] = {&ECL_TEXT, &ANM_TEXT, &STD_TEXT, &SHT_TEXT};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        buffer_printf(out, "| %s |", formats[i]->kind);
        built_ins_visit(formats[i], write_built_in, out);
        out->size--; // the last comma
        buffer_printf(out, " |\n");
    }
}
