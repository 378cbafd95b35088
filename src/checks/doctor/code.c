// The checks that the scripts of every machine get.
#include <stdio.h>
#include <stdlib.h>

#include "checks/doctor/checks.h"
#include "formats/msg.h"

// Scripts can overlap, so a file's size does not bound the work.
enum { INSTRUCTIONS_A_MEMBER = 500000 };

typedef struct Walk {
    Doctor *doctor;
    InstructionSet set;
    int number;
    Bytes file;
    size_t start;
    Buffer offsets; // uint32_t from the start: each instruction, and the end mark
} Walk;

static void turn_to_offset(const Walk *walk, size_t offset) {
    (void)snprintf(walk->doctor->place, sizeof walk->doctor->place, "%s %d, offset %#zx",
                   walk->set.noun, walk->number, walk->start + offset);
}

static bool ends_dialogue(const Walk *walk, const Instruction *instruction) {
    int opcode = instruction->opcode;
    return walk->set.machine == MACHINE_MSG &&
           (opcode == MSG_END || opcode == MSG_HALT || opcode == MSG_FINISH_GAME ||
            opcode == MSG_FOLLOW_CHOICE);
}

// Returns how many instructions there are.
static size_t list_offsets(Walk *walk) {
    Doctor *doctor = walk->doctor;
    size_t count = 0;
    for (size_t offset = 0; ++doctor->instructions <= INSTRUCTIONS_A_MEMBER; count++) {
        Instruction instruction;
        Decoded decoded =
            instruction_decode(walk->set.machine, walk->file, walk->start + offset, &instruction);
        buffer_u32(&walk->offsets, (uint32_t)offset);
        if (decoded == DECODED_NOTHING) {
            turn_to_offset(walk, offset);
            doctor_find(doctor, doctor_script_severity(doctor),
                        "the instruction has an impossible size, or lies past the file's end");
        }
        if (decoded != DECODED_INSTRUCTION)
            return count;
        if (ends_dialogue(walk, &instruction))
            return count + 1;
        offset += instruction.size;
    }
    if (doctor->instructions == INSTRUCTIONS_A_MEMBER + 1)
        doctor_find(doctor, SEVERITY_FAULT, "it has more than %d instructions",
                    INSTRUCTIONS_A_MEMBER);
    return 0;
}

static int compare_offsets(const void *target, const void *offset) {
    int64_t difference = *(const int64_t *)target - load_u32(offset);
    return (difference > 0) - (difference < 0);
}

static void check_jump(const Walk *walk, size_t from, double operand) {
    int64_t target = jump_target(walk->set.machine, from, (int32_t)operand);
    if (!bsearch(&target, walk->offsets.data, walk->offsets.size / sizeof(uint32_t),
                 sizeof(uint32_t), compare_offsets))
        doctor_find(walk->doctor, doctor_script_severity(walk->doctor),
                    "the jump does not land on an instruction of its %s", walk->set.noun);
}

bool step_constant(const Step *step, int operand, double *value) {
    const Operand *described = &step->signature->operands[operand];
    if (!bytes_has(step->instruction->operands, described->offset, described->size))
        return false;
    *value = operand_load(described, step->instruction->operands);
    return !(step->instruction->variable_mask & described->mask_bit);
}

static bool is_ignored(const Operand *operand) {
    return strcmp(operand->name, "ignored") == 0 ||
           strncmp(operand->name, "unused", strlen("unused")) == 0;
}

static void check_operands(const Walk *walk, size_t offset, const Step *step,
                           const char *mnemonic) {
    Doctor *doctor = walk->doctor;
    for (int i = 0; i < step->signature->count; i++) {
        const Operand *operand = &step->signature->operands[i];
        double value = 0;
        if (!bytes_has(step->instruction->operands, operand->offset, operand->size)) {
            if (!is_ignored(operand))
                doctor_find(doctor, doctor_script_severity(doctor),
                            "%s is too short to hold its %s", mnemonic, operand->name);
            return;
        }
        if (operand->type == 's')
            continue;
        bool is_constant = step_constant(step, i, &value);
        if (operand->type == 'o')
            check_jump(walk, offset, value);
        else if (!is_constant && !variable_by_id(&walk->set, value))
            doctor_find(doctor, doctor_script_severity(doctor), "there is no variable %g", value);
    }
}

void check_code(Doctor *doctor, Machine machine, int number, Bytes file, size_t start,
                StepCheck *check, const void *context) {
    Walk walk = {doctor, instruction_set(machine), number, file, start, {0}};
    size_t count = list_offsets(&walk);
    for (size_t i = 0; i < count; i++) {
        size_t offset = load_u32(walk.offsets.data + i * sizeof(uint32_t));
        Instruction instruction;
        instruction_decode(machine, file, start + offset, &instruction);
        turn_to_offset(&walk, offset);
        const OpcodeInfo *opcode = opcode_by_number(&walk.set, instruction.opcode);
        if (!opcode) {
            doctor_find(doctor, doctor_script_severity(doctor), "there is no opcode %d",
                        instruction.opcode);
            continue;
        }
        Signature signature;
        signature_parse(opcode->signature, &signature);
        Step step = {&instruction, &signature};
        check_operands(&walk, offset, &step, opcode->mnemonic);
        check(doctor, &step, context);
    }
    doctor->place[0] = '\0';
    buffer_free(&walk.offsets);
}

void step_check_index(Doctor *doctor, const Step *step, int operand, const char *what,
                      Range range) {
    double value = 0;
    if (step_constant(step, operand, &value))
        doctor_check_index(doctor, what, value, range);
}

void step_check_optional(Doctor *doctor, const Step *step, int operand, const char *what,
                         Range range) {
    double value = 0;
    if (step_constant(step, operand, &value) && value >= 0)
        doctor_check_index(doctor, what, value, range);
}
