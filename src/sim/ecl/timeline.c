#include "sim/ecl/timeline.h"

#include "sim/assets.h"
#include "sim/enemy/spawn.h"
#include "sim/flow/practice_start.h"
#include "sim/world.h"

// Like the original, this reads on into the next instruction when its own is too short.
typedef struct Step {
    Sim *sim;
    int timeline;
    uint32_t offset;
    Reader operands;
} Step;

static void step_fault(const Step *step, const char *what) {
    sim_fault(step->sim, step->sim->assets->ecl_name, step->timeline, step->offset, what);
}

static float read_spawn_x(Step *step, int opcode) {
    Rng *rng = step->sim->rng;
    if (opcode == TIMELINE_OP_SPAWN_ANYWHERE || opcode == TIMELINE_OP_SPAWN_ANYWHERE_MIRRORED)
        return rng_float_range(rng, FIELD_WIDTH);
    float x = reader_f32(&step->operands);
    if (opcode == TIMELINE_OP_SPAWN_BETWEEN || opcode == TIMELINE_OP_SPAWN_BETWEEN_MIRRORED)
        return rng_float_range(rng, reader_f32(&step->operands) - x) + x;
    return x;
}

static void spawn(Step *step, int opcode, bool mirrored) {
    const World *world = step->sim->world;
    bool blocked = world->hud.boss_bar.boss_present || world->enemies.timelines.spawns_blocked;
    if (blocked && opcode != TIMELINE_OP_SPAWN_ALWAYS)
        return;
    Reader *operands = &step->operands;
    bool carrier =
        opcode == TIMELINE_OP_SPAWN_CARRIER || opcode == TIMELINE_OP_SPAWN_CARRIER_MIRRORED;
    EnemySpawn order = {.sub = reader_i32(operands), .mirrored = mirrored};
    order.pos.x = read_spawn_x(step, opcode);
    order.pos.y = reader_f32(operands);
    order.life = reader_i32(operands);
    order.drop = carrier ? DROP_FROM_CYCLE : reader_i32(operands);
    int32_t point_drops = carrier ? reader_i32(operands) : 0;
    int32_t power_drops = carrier ? reader_i32(operands) : 0;
    order.score = reader_i32(operands);
    Enemy *enemy = enemy_spawn(step->sim, &order);
    if (enemy && carrier) {
        enemy->point_drops = point_drops;
        enemy->power_drops = power_drops;
    }
}

static void interrupt_boss(Step *step) {
    Enemy *boss = enemy_boss(&step->sim->world->enemies, reader_i32(&step->operands));
    if (boss)
        boss->script.pending_interrupt = (int16_t)reader_i32(&step->operands);
    else
        step_fault(step, "a timeline interrupts a boss that is not there");
}

static bool boss_lives(Enemies *enemies, int boss_slot) {
    const Enemy *boss = enemy_boss(enemies, boss_slot);
    return boss && enemy_is_alive(enemies, boss->slot);
}

// Quirk: a signal fills every free place and is taken from all of them, so one waits at a time.
static void send_signal(Timelines *timelines, int32_t signal) {
    for (int i = 0; i < TIMELINE_SIGNAL_COUNT; i++)
        if (timelines->signals[i] < 0)
            timelines->signals[i] = signal;
}

static bool take_signal(Timelines *timelines, int32_t signal) {
    bool taken = false;
    for (int i = 0; i < TIMELINE_SIGNAL_COUNT; i++) {
        if (timelines->signals[i] == signal) {
            timelines->signals[i] = TIMELINE_NO_SIGNAL;
            taken = true;
        }
    }
    return taken;
}

// False when the timeline has to wait at this instruction.
static bool execute(Step *step, int opcode) {
    World *world = step->sim->world;
    switch (opcode) {
    case TIMELINE_OP_SPAWN:
    case TIMELINE_OP_SPAWN_BETWEEN:
    case TIMELINE_OP_SPAWN_ANYWHERE:
    case TIMELINE_OP_SPAWN_CARRIER:
    case TIMELINE_OP_SPAWN_ALWAYS:
        spawn(step, opcode, false);
        break;
    case TIMELINE_OP_SPAWN_MIRRORED:
    case TIMELINE_OP_SPAWN_BETWEEN_MIRRORED:
    case TIMELINE_OP_SPAWN_ANYWHERE_MIRRORED:
    case TIMELINE_OP_SPAWN_CARRIER_MIRRORED:
        spawn(step, opcode, true);
        break;
    case TIMELINE_OP_DIALOGUE:
        dialogue_start(step->sim, reader_i32(&step->operands));
        break;
    case TIMELINE_OP_WAIT_DIALOGUE:
        return !dialogue_blocks_timeline(&world->dialogue);
    case TIMELINE_OP_INTERRUPT_BOSS:
        interrupt_boss(step);
        break;
    case TIMELINE_OP_WAIT_BOSS:
        return !boss_lives(&world->enemies, reader_i32(&step->operands));
    case TIMELINE_OP_SIGNAL:
        send_signal(&world->enemies.timelines, reader_i32(&step->operands));
        break;
    case TIMELINE_OP_WAIT_SIGNAL:
        return take_signal(&world->enemies.timelines, reader_i32(&step->operands));
    case TIMELINE_OP_SET_POWER:
        stats_set_power(step->sim,
                        practice_start_scripted_power(world, reader_i32(&step->operands)));
        break;
    case TIMELINE_OP_END_GAME:
        world->game.game_over = true;
        break;
    default:
        step_fault(step, "unknown timeline opcode");
    }
    return true;
}

// Unlike a sub, a timeline skips the instructions whose time has passed.
static void run_due_instructions(Sim *sim, Timeline *timeline, int index) {
    Bytes bytes = sim->assets->ecl.bytes;
    while (timeline->offset != ECL_STOPPED) {
        Step step = {sim, index, timeline->offset,
                     reader_at(bytes, (size_t)timeline->offset + ECL_TIMELINE_HEADER_SIZE)};
        EclInstruction instruction;
        bool fits = ecl_timeline_instruction_at(bytes, timeline->offset, &instruction);
        if (!fits)
            step_fault(&step, "the timeline's instruction does not fit in the file");
        if (!fits || instruction.time < 0) {
            timeline->offset = ECL_STOPPED;
            return;
        }
        if (instruction.time > timeline->clock.current)
            return;
        bool due = instruction.time == timeline->clock.current &&
                   (instruction.rank_mask & sim->world->enemies.difficulty_mask);
        if (due && !execute(&step, instruction.opcode)) {
            timer_decrement(&timeline->clock, sim->tempo);
            return;
        }
        timeline->offset += (uint32_t)instruction.size;
    }
}

void timelines_begin_stage(Sim *sim) {
    Timelines *timelines = &sim->world->enemies.timelines;
    const EclFile *file = &sim->assets->ecl;
    memset(timelines, 0, sizeof *timelines);
    for (int i = 0; i < file->timeline_count; i++)
        timelines->slots[i].offset = file->timeline_offsets[i];
    for (int i = 0; i < TIMELINE_SIGNAL_COUNT; i++)
        timelines->signals[i] = TIMELINE_NO_SIGNAL;
}

void timelines_update(Sim *sim) {
    for (int i = 0; i < sim->assets->ecl.timeline_count; i++) {
        Timeline *timeline = &sim->world->enemies.timelines.slots[i];
        run_due_instructions(sim, timeline, i);
        timer_tick(&timeline->clock, sim->tempo);
    }
}
