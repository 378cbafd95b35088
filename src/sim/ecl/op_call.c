// Instructions for calls, interrupts, threads and native routines, and those that reach into a
// boss's script.
#include "sim/assets.h"
#include "sim/ecl/vm.h"

static EclStrand *running_strand(const Ecl *ecl) {
    EclScript *script = &ecl->enemy->script;
    return &script->strands[script->running];
}

static void resume_after_instruction(Ecl *ecl) {
    EclInstruction instruction;
    bool exists = ecl->offset != ECL_STOPPED &&
                  ecl_instruction_at(ecl->sim->assets->ecl.bytes, ecl->offset, &instruction);
    ecl->context->offset = exists ? ecl->offset + (uint32_t)instruction.size : ECL_STOPPED;
}

static void save_context(Ecl *ecl, const EclContext *context) {
    const EclScript *script = &ecl->enemy->script;
    if (!script->no_call_stack &&
        !ecl_stack_save(ecl->memory, running_strand(ecl), script->working_depth, context))
        ecl_fault(ecl, "too many calls are open at once");
}

// Quirk: the deepest calls all share the stack's last level, which no return reaches.
static void deepen_stack(EclScript *script) {
    if (script->working_depth < ECL_STACK_SIZE - 1)
        script->working_depth++;
}

static void call(Ecl *ecl, int sub) {
    resume_after_instruction(ecl);
    save_context(ecl, ecl->context);
    ecl_enter_sub(ecl->sim, ecl->context, sub);
    ecl->context->locals.arguments = ecl->memory->passed;
    if (!ecl->enemy->script.no_call_stack)
        deepen_stack(&ecl->enemy->script);
    ecl->flow = FLOW_NEW_CONTEXT;
}

static void leave_strand(Ecl *ecl) {
    EclScript *script = &ecl->enemy->script;
    if (script->running == ECL_MAIN_STRAND)
        ecl_fault(ecl, "return without a call");
    else
        ecl_strand_stop(ecl->memory, running_strand(ecl));
    script->working_depth = script->strands[ECL_MAIN_STRAND].depth;
    ecl->flow = FLOW_LEAVE;
}

// Quirks: the instruction that was next is skipped on return. And it is always the main context
// that is saved and sent to the sub, though a thread that takes the interrupt lends its stack.
void ecl_take_interrupt(Ecl *ecl) {
    EclScript *script = &ecl->enemy->script;
    int interrupt = script->pending_interrupt;
    script->pending_interrupt = ECL_NONE;
    ecl->flow = FLOW_NEXT;
    if (!ecl_check_index(ecl, interrupt, ECL_INTERRUPT_COUNT, "no such interrupt"))
        return;
    EclContext *main_context = ecl_main_context(ecl->memory, script);
    resume_after_instruction(ecl);
    save_context(ecl, main_context);
    ecl_enter_sub(ecl->sim, main_context, script->interrupt_subs[interrupt]);
    deepen_stack(script);
    ecl->flow = FLOW_NEW_CONTEXT;
}

static Enemy *boss_in_operand(Ecl *ecl, int word) {
    return enemy_boss(&ecl->world->enemies, ecl_int(ecl, word));
}

INSTRUCTION(CALL) {
    call(ecl, ecl_raw(ecl, 0).i);
}

INSTRUCTION(RETURN) {
    EclScript *script = &ecl->enemy->script;
    if (script->working_depth == 0) {
        leave_strand(ecl);
        return;
    }
    script->working_depth--;
    if (!ecl_stack_restore(ecl->memory, running_strand(ecl), script->working_depth)) {
        ecl_fault(ecl, "return to a caller that was not saved");
        ecl->context->offset = ECL_STOPPED;
    }
    ecl->flow = FLOW_NEW_CONTEXT;
}

INSTRUCTION(NO_CALL_STACK) {
    ecl->enemy->script.no_call_stack = ecl_raw_switch(ecl, 0);
}

INSTRUCTION(INTERRUPT) {
    ecl->enemy->script.pending_interrupt = (int16_t)ecl_int(ecl, 0);
    ecl_take_interrupt(ecl);
}

INSTRUCTION(ON_INTERRUPT) {
    int sub = ecl_int(ecl, 0);
    int interrupt = ecl_int(ecl, 1);
    if (ecl_check_index(ecl, interrupt, ECL_INTERRUPT_COUNT, "no such interrupt"))
        ecl->enemy->script.interrupt_subs[interrupt] = (int16_t)sub;
}

INSTRUCTION(THREAD) {
    EclScript *script = &ecl->enemy->script;
    int thread = ecl_int(ecl, 0);
    if (!ecl_check_index(ecl, thread, ECL_THREAD_COUNT, "no such thread"))
        return;
    EclStrand *strand = &script->strands[ECL_MAIN_STRAND + 1 + thread];
    bool wanted = ecl_int(ecl, 1) >= 0;
    int sub = wanted ? ecl_int(ecl, 1) : ECL_NONE;
    EclLocals locals = ecl->context->locals;

    // The original went on running in freed memory here.
    if (strand == running_strand(ecl))
        leave_strand(ecl);
    ecl_strand_stop(ecl->memory, strand);
    if (!wanted)
        return;
    EclContext *context = ecl_strand_start(ecl->memory, strand);
    if (!context) {
        ecl_fault(ecl, "too many threads are running at once");
        return;
    }
    context->locals = locals;
    ecl_enter_sub(ecl->sim, context, sub);
}

INSTRUCTION(NATIVE) {
    ecl_run_native(ecl, ecl_int(ecl, 0), ecl_raw(ecl, 1).i);
}

INSTRUCTION(NATIVE_EACH_FRAME) {
    bool wanted = ecl_int(ecl, 0) >= 0;
    ecl->context->native = wanted ? ecl_int(ecl, 0) : ECL_NONE;
    ecl->context->native_argument = ecl_raw(ecl, 1).i;
}

INSTRUCTION(IGET_BOSS) {
    int32_t value = ecl_raw(ecl, 1).i;
    if (ecl_is_variable(ecl, 1)) {
        // Without a boss the original could still read the variables that belong to no enemy.
        Enemy *boss = boss_in_operand(ecl, 2);
        Ecl remote = boss ? ecl_for(ecl->sim, boss) : *ecl;
        value = ecl_read_int(&remote, value);
    }
    ecl_set_int(ecl, 0, value);
}

INSTRUCTION(FGET_BOSS) {
    if (!boss_in_operand(ecl, 2))
        return;
    float value = ecl_raw(ecl, 1).f;
    Enemy *boss = ecl_is_variable(ecl, 1) ? boss_in_operand(ecl, 2) : NULL;
    if (boss) {
        Ecl remote = ecl_for(ecl->sim, boss);
        value = ecl_read_float(&remote, value);
    }
    ecl_set_float(ecl, 0, value);
}

// Quirk: the boss forgets the added depth at its next run, so the sub had better not return.
INSTRUCTION(CALL_BOSS) {
    Enemy *boss = boss_in_operand(ecl, 0);
    if (!boss) {
        ecl_fault(ecl, "there is no such boss");
        return;
    }
    Ecl remote = ecl_for(ecl->sim, boss);
    call(&remote, ecl_raw(ecl, 1).i);
}

INSTRUCTION(INTERRUPT_BOSS) {
    if (!boss_in_operand(ecl, 0))
        return;
    int interrupt = ecl_int(ecl, 1);
    Enemy *boss = boss_in_operand(ecl, 0);
    if (boss)
        boss->script.pending_interrupt = (int16_t)interrupt;
}
