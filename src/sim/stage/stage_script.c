#include "sim/stage/stage_script.h"

#include "sim/assets.h"
#include "sim/world.h"

enum { STEPS_PER_FRAME_LIMIT = 100000 };

// In the order of the opcodes, which repeat for the position, the facing and the up.
typedef enum CurveStep { FROM, TO, FROM_TANGENT, TO_TANGENT, START, CURVE_STEP_COUNT } CurveStep;

static void report(Sim *sim, const char *what) {
    sim_fault(sim, sim->assets->std.name, 0, (uint32_t)sim->world->stage.instruction, what);
}

// Quirk: a request for a section that does not exist stays, and rewinds the script every frame.
static void seek_section(Stage *stage, const StdFile *file) {
    stage->instruction = 0;
    for (int i = 0; i < file->instruction_count; i++) {
        const StdInstruction *label = &file->instructions[i];
        if (label->opcode == STD_OP_SECTION && label->operands.ints[0] == stage->section_request) {
            stage->instruction = i + 1;
            timer_set(&stage->clock, label->time);
            stage->section_request = 0;
            return;
        }
    }
}

static void shape_curve(Camera *camera, const StdInstruction *instruction) {
    int index = instruction->opcode - STD_OP_POS_FROM;
    CameraTrack *tracks[] = {&camera->pos, &camera->facing, &camera->up};
    CameraTrack *track = tracks[index / CURVE_STEP_COUNT];
    Vec3 *points[] = {[FROM] = &track->from,
                      [TO] = &track->to,
                      [FROM_TANGENT] = &track->from_tangent,
                      [TO_TANGENT] = &track->to_tangent};
    if (index % CURVE_STEP_COUNT == START)
        camera_track_start(track, instruction->operands.ints[0], CAMERA_EASE_HERMITE);
    else
        *points[index % CURVE_STEP_COUNT] = instruction->operands.vector;
}

// Stages loop by jumping back and resetting the camera, and the fireflies are carried along.
static void aim_position(Sim *sim, Vec3 pos) {
    Stage *stage = &sim->world->stage;
    if (stage->jumped)
        effects_shift_fireflies(sim, vec3_sub(pos, stage->camera.pos.to));
    stage->jumped = false;
    camera_track_aim(&stage->camera.pos, pos);
}

static bool direct_camera(Sim *sim, const StdInstruction *instruction) {
    Camera *camera = &sim->world->stage.camera;
    const StdOperands *operands = &instruction->operands;
    switch (instruction->opcode) {
    case STD_OP_POS:
        aim_position(sim, operands->vector);
        return true;
    case STD_OP_FACING:
        camera_track_aim(&camera->facing, operands->vector);
        return true;
    case STD_OP_UP:
        camera_track_aim(&camera->up, operands->vector);
        return true;
    case STD_OP_FOV:
        camera_track_aim(&camera->fov, (Vec3){.x = operands->floats[0]});
        return true;
    case STD_OP_POS_TIME:
        camera_track_start(&camera->pos, operands->ints[0], operands->ints[1]);
        return true;
    case STD_OP_FACING_TIME:
        camera_track_start(&camera->facing, operands->ints[0], operands->ints[1]);
        return true;
    case STD_OP_UP_TIME:
        camera_track_start(&camera->up, operands->ints[0], operands->ints[1]);
        return true;
    case STD_OP_FOV_TIME:
        camera_track_start(&camera->fov, operands->ints[0], operands->ints[1]);
        return true;
    case STD_OP_EYE_OFFSET:
        camera->eye_offset = operands->vector;
        return true;
    case STD_OP_SWAY:
        camera->sway = (uint8_t)operands->words[0];
        timer_set(&camera->sway_clock, 0);
        return true;
    default:
        if (instruction->opcode < STD_OP_POS_FROM || instruction->opcode > STD_OP_UP_CURVE)
            return false;
        shape_curve(camera, instruction);
        return true;
    }
}

static void switch_picture(Sim *sim, int script, AnmVm *started, AnmVm *removed) {
    if (script >= 0)
        anm_start_at_origin(sim->anm, started, ANM_STAGE, script);
    else
        removed->sprite = -1;
}

static bool dress_stage(Sim *sim, const StdInstruction *instruction) {
    Stage *stage = &sim->world->stage;
    const StdOperands *operands = &instruction->operands;
    switch (instruction->opcode) {
    case STD_OP_ORIGIN:
        stage->origin = operands->vector;
        return true;
    case STD_OP_FOG:
        stage->fog.now = (Fog){{operands->words[0]}, operands->floats[1], operands->floats[2]};
        stage->fog.to = stage->fog.now;
        return true;
    case STD_OP_FOG_TIME:
        stage->fog.from = stage->fog.now;
        stage->fog.duration = operands->ints[0];
        timer_set(&stage->fog.elapsed, 0);
        return true;
    case STD_OP_CLEAR_COLOR:
        stage->clear_color.argb = operands->words[0];
        return true;
    case STD_OP_BACKDROP:
        switch_picture(sim, operands->ints[0], &stage->backdrops[0], &stage->backdrops[0]);
        return true;
    case STD_OP_BACKDROP2: // quirk: the original removes the wrong one
        switch_picture(sim, operands->ints[0], &stage->backdrops[1], &stage->backdrops[0]);
        return true;
    case STD_OP_CLEAR_SCRIPT:
        switch_picture(sim, operands->ints[0], &stage->clear_script, &stage->clear_script);
        return true;
    default:
        return instruction->opcode == STD_OP_SECTION;
    }
}

static void jump(Sim *sim, const StdOperands *operands) {
    Stage *stage = &sim->world->stage;
    if (!index_in(operands->ints[0], sim->assets->std.instruction_count + 1))
        report(sim, "the stage script jumps outside itself");
    stage->instruction = operands->ints[0];
    timer_set(&stage->clock, operands->ints[1]);
    stage->camera.pos.duration = 0;
    stage->jumped = true;
}

bool stage_run_script(Sim *sim) {
    Stage *stage = &sim->world->stage;
    const StdFile *file = &sim->assets->std;
    if (stage->section_request)
        seek_section(stage, file);
    for (int steps = 0; index_in(stage->instruction, file->instruction_count); steps++) {
        const StdInstruction *instruction = &file->instructions[stage->instruction];
        // Quirk: a halt holds the clock as soon as it is next, even before its time.
        if (stage->clock.current < instruction->time)
            return instruction->opcode != STD_OP_HALT;
        if (steps == STEPS_PER_FRAME_LIMIT) {
            report(sim, "the stage script loops without waiting");
            stage->instruction = file->instruction_count;
        } else if (instruction->opcode == STD_OP_JUMP) {
            jump(sim, &instruction->operands);
        } else if (instruction->opcode == STD_OP_HALT) {
            if (!stage->section_request)
                return false;
            stage->section_request = 0;
            stage->instruction++;
        } else {
            if (!direct_camera(sim, instruction) && !dress_stage(sim, instruction))
                report(sim, "unknown stage instruction");
            stage->instruction++;
        }
    }
    return true;
}
