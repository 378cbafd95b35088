#include "sim/ecl/vm.h"

#include "sim/assets.h"
#include "sim/enemy/look.h"
#include "sim/enemy/motion.h"

// Far beyond what a real script does in a frame. The original would hang.
enum { MOST_STRAND_STEPS = 1 << 16, MOST_NESTED_STEPS = 1 << 19 };

#define OP(number, name, mnemonic, signature, meaning) ecl_instruction_##name,
static void (*const INSTRUCTIONS[ECL_OPCODE_COUNT])(Ecl *) = {
#include "formats/ecl_opcodes.def"
};
#undef OP

#define OP(number, name, mnemonic, signature, meaning) ecl_native_##name,
static void (*const NATIVES[ECL_NATIVE_COUNT])(Ecl *, int32_t) = {
#include "formats/ecl_natives.def"
};
#undef OP

Ecl ecl_for(Sim *sim, Enemy *enemy) {
    EclMemory *memory = &sim->world->enemies.ecl;
    EclContext *context = ecl_running_context(memory, &enemy->script);
    return (Ecl){.sim = sim,
                 .world = sim->world,
                 .memory = memory,
                 .enemy = enemy,
                 .context = context,
                 .offset = context->offset};
}

static void context_fault(Sim *sim, const EclContext *context, uint32_t offset, const char *what) {
    sim_fault(sim, sim->assets->ecl_name, context->sub, offset, what);
}

void ecl_fault(const Ecl *ecl, const char *what) {
    context_fault(ecl->sim, ecl->context, ecl->offset, what);
}

void ecl_enemy_fault(Sim *sim, const Enemy *enemy, const char *what) {
    const EclContext *context = ecl_main_context(&sim->world->enemies.ecl, &enemy->script);
    context_fault(sim, context, context->offset, what);
}

bool ecl_check_index(const Ecl *ecl, int index, int count, const char *what) {
    if (!index_in(index, count))
        ecl_fault(ecl, what);
    return index_in(index, count);
}

void ecl_enter_sub(Sim *sim, EclContext *context, int sub) {
    sub = (int16_t)sub;
    if (sub < 0)
        return;
    context->sub = (int16_t)sub;
    context->offset = ecl_sub_offset(&sim->assets->ecl, sub);
    timer_set(&context->clock, 0);
    timer_set(&context->wait, 0);
    if (context->offset == ECL_STOPPED)
        context_fault(sim, context, 0, "no such sub");
}

void ecl_switch_main_sub(Sim *sim, Enemy *enemy, int sub) {
    ecl_enter_sub(sim, ecl_main_context(&sim->world->enemies.ecl, &enemy->script), sub);
}

void ecl_run_native(Ecl *ecl, int native, int32_t argument) {
    if (ecl_check_index(ecl, native, ECL_NATIVE_COUNT, "no such native routine"))
        NATIVES[native](ecl, argument);
}

static void stop_strand(Ecl *ecl, const char *why) {
    ecl_fault(ecl, why);
    ecl->offset = ECL_STOPPED;
}

// Quirk: the time must match exactly, so a script that gets past one waits there for ever.
static bool fetch_due_instruction(Ecl *ecl) {
    Bytes bytes = ecl->sim->assets->ecl.bytes;
    if (ecl->offset == ECL_STOPPED)
        return false;
    int32_t now = ecl->context->clock.current;
    if (bytes_has(bytes, ecl->offset, sizeof now) && load_i32(bytes.data + ecl->offset) != now)
        return false;
    if (!ecl_instruction_at(bytes, ecl->offset, &ecl->instruction)) {
        stop_strand(ecl, "the instruction does not fit in the file");
        return false;
    }
    return ecl->instruction.opcode != ECL_END_OF_SUB;
}

static void execute(Ecl *ecl) {
    const EclInstruction *instruction = &ecl->instruction;
    uint8_t needed = ecl->world->enemies.difficulty_mask | ecl->enemy->form_mask;
    ecl->flow = FLOW_NEXT;
    if ((instruction->rank_mask & needed) == needed &&
        ecl_check_index(ecl, instruction->opcode, ECL_OPCODE_COUNT, "unknown opcode"))
        INSTRUCTIONS[instruction->opcode](ecl);
}

static void reload_context(Ecl *ecl) {
    ecl->offset = ecl->context->offset;
    if (ecl->enemy->script.pending_interrupt >= 0) {
        ecl_take_interrupt(ecl);
        ecl->offset = ecl->context->offset;
    }
}

// Gives FLOW_NEXT when the strand has to wait.
static EclFlow run_due_instructions(Ecl *ecl) {
    for (int steps = 0;; steps++) {
        enemy_update_field_pos(ecl->enemy);
        if (ecl->context->wait.current > 0) {
            timer_decrement(&ecl->context->wait, ecl->sim->tempo);
            timer_decrement(&ecl->context->clock, ecl->sim->tempo);
            return FLOW_NEXT;
        }
        if (!fetch_due_instruction(ecl))
            return FLOW_NEXT;
        if (steps == MOST_STRAND_STEPS || --ecl->memory->steps_left < 0) {
            stop_strand(ecl, "endless loop");
            return FLOW_NEXT;
        }
        execute(ecl);
        if (ecl->flow == FLOW_NEXT)
            ecl->offset += (uint32_t)ecl->instruction.size;
        else if (ecl->flow == FLOW_NEW_CONTEXT)
            reload_context(ecl);
        else if (ecl->flow != FLOW_JUMPED)
            return ecl->flow;
    }
}

static void run_frame_work(Ecl *ecl) {
    Vec3 pos_before = ecl->enemy->pos;
    if (ecl->context->native != ECL_NONE)
        ecl_run_native(ecl, ecl->context->native, ecl->context->native_argument);
    if (ecl->context->interpolating)
        ecl_run_interpolations(ecl, pos_before);
}

static bool run_strand(Sim *sim, Enemy *enemy, int index) {
    EclScript *script = &enemy->script;
    script->running = (uint8_t)index;
    script->working_depth = script->strands[index].depth;
    Ecl ecl = ecl_for(sim, enemy);
    // Quirk: a thread looks for an interrupt only after a call or a return.
    if (index == ECL_MAIN_STRAND)
        reload_context(&ecl);

    EclFlow flow = run_due_instructions(&ecl);
    if (flow == FLOW_NEXT) {
        if (enemy->life > 0)
            run_frame_work(&ecl);
        script->strands[index].depth = script->working_depth;
        ecl.context->offset = ecl.offset;
        timer_tick(&ecl.context->clock, sim->tempo);
    }
    script->running = ECL_MAIN_STRAND;
    return flow != FLOW_DELETE;
}

static bool run_strands(Sim *sim, Enemy *enemy) {
    for (int index = 0; index < ECL_STRAND_COUNT; index++)
        if (enemy->script.strands[index].context != ECL_NONE && !run_strand(sim, enemy, index))
            return false;
    return true;
}

bool ecl_run(Sim *sim, Enemy *enemy) {
    EclMemory *memory = &sim->world->enemies.ecl;
    // Each nested run holds an enemy's slot, which bounds the recursion.
    if (memory->nesting == 0)
        memory->steps_left = MOST_NESTED_STEPS;
    memory->nesting++;
    bool kept = run_strands(sim, enemy);
    memory->nesting--;
    if (!kept)
        return false;

    enemy_steer(enemy, sim->tempo);
    if (enemy->life > 0) {
        if (enemy->gun.autofire_interval > 0) {
            Ecl ecl = ecl_for(sim, enemy);
            ecl_run_autofire(&ecl);
        }
        enemy_choose_pose(sim, enemy);
    }
    return true;
}
