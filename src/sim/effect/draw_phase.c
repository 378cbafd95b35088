// What drawing leaves in the effects.
#include "formats/instruction_set.h"
#include "sim/effect/behaviour.h"
#include "sim/world.h"

// Scripts can overlap, so a file's size does not bound the search.
enum { INSTRUCTION_LIMIT = 100000 };

static bool is_move(int opcode) {
    return opcode == ANM_OP_MOVE_TO || opcode == ANM_OP_MOVE_LINEAR ||
           opcode == ANM_OP_MOVE_SLOWING || opcode == ANM_OP_MOVE_BRAKING;
}

static bool may_switch_in_a_move(const AnmFile *file, int script, int *left) {
    bool moves = false;
    Instruction at;
    for (size_t offset = file->scripts[script];
         instruction_decode(MACHINE_ANM, file->bytes, offset, &at) == DECODED_INSTRUCTION;
         offset += at.size) {
        if (--*left < 0 || (moves && at.opcode == ANM_OP_USE_OFFSET))
            return true;
        moves |= is_move(at.opcode);
    }
    return false;
}

bool effects_need_drawn_places(const Sim *sim) {
    const AnmFile *file = &sim->anm->library->files[ANM_BULLETS];
    int left = INSTRUCTION_LIMIT;
    for (int script = 0; script < file->script_count; script++)
        if (may_switch_in_a_move(file, script, &left))
            return true;
    return false;
}

// Quirk: drawing leaves an effect's place in its sprite, and a move of the script's starts from
// there. That shows only if the script then switches to offsets, so most games are spared the work.
void effects_draw_phase(Sim *sim) {
    Effects *effects = &sim->world->effects;
    background_particles_drift(sim);
    if (!effects->keeps_drawn_places)
        return;
    SLOT_SET_EACH (slot, effects->live, EFFECT_CAPACITY) {
        Effect *effect = &effects->slots[slot];
        if (effect->updated && !effect->is_ring)
            effect->vm.pos = effect_drawn_pos(effect);
    }
}
