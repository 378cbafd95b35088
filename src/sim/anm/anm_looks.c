// The sprite VM's instructions that change how the sprite looks, at once or over time.
#include "sim/anm/anm_step.h"

static Vec2 read_vec2(const AnmStep *step, int first) {
    return (Vec2){anm_step_float(step, first), anm_step_float(step, first + 1)};
}

static Vec3 read_vec3(const AnmStep *step, int first) {
    return vec2_with_z(read_vec2(step, first), anm_step_float(step, first + 2));
}

static uint8_t read_byte(const AnmStep *step, int operand) {
    return (uint8_t)anm_step_int(step, operand);
}

static uint32_t read_rgb(const AnmStep *step, int first) {
    return (uint32_t)(read_byte(step, first) << 16 | read_byte(step, first + 1) << 8 |
                      read_byte(step, first + 2));
}

static Vec3 *moved_point(AnmVm *vm) {
    return vm->use_offset ? &vm->offset : &vm->pos;
}

static bool set_value(const AnmStep *step) {
    AnmVm *vm = step->vm;
    switch (step->opcode) {
    case ANM_OP_SPRITE:
        vm->visible = true;
        anm_set_sprite(step->context, vm, (AnmSlot)vm->slot, anm_step_int(step, 0));
        return true;
    case ANM_OP_POS:
        *moved_point(vm) = read_vec3(step, 0);
        return true;
    case ANM_OP_SCALE:
        vm->scale = read_vec2(step, 0);
        vm->pose_changed = true;
        return true;
    case ANM_OP_FLIP_X:
        vm->scale.x = -vm->scale.x;
        vm->pose_changed = true;
        return true;
    case ANM_OP_FLIP_Y:
        vm->scale.y = -vm->scale.y;
        vm->pose_changed = true;
        return true;
    case ANM_OP_ROTATION:
        vm->rotation = read_vec3(step, 0);
        vm->pose_changed = true;
        return true;
    case ANM_OP_COLOR:
        color_set_rgb(&vm->color, read_rgb(step, 0));
        return true;
    case ANM_OP_COLOR2:
        color_set_rgb(&vm->color2, read_rgb(step, 0));
        return true;
    case ANM_OP_ALPHA:
        vm->color.a = read_byte(step, 0);
        return true;
    case ANM_OP_ALPHA2:
        vm->color2.a = read_byte(step, 0);
        return true;
    case ANM_OP_SHIFT_U:
        vm->uv_offset.x = anm_shift_uv(vm->uv_offset.x, anm_step_float(step, 0));
        return true;
    case ANM_OP_SHIFT_V:
        vm->uv_offset.y = anm_shift_uv(vm->uv_offset.y, anm_step_float(step, 0));
        return true;
    default:
        return false;
    }
}

static bool set_rate(const AnmStep *step) {
    AnmVm *vm = step->vm;
    switch (step->opcode) {
    case ANM_OP_SPIN:
        vm->spin = read_vec3(step, 0);
        vm->pose_changed = true;
        return true;
    case ANM_OP_GROW:
        vm->growth = read_vec2(step, 0);
        return true;
    case ANM_OP_SCROLL_U:
        vm->uv_scroll.x = anm_step_float(step, 0);
        return true;
    case ANM_OP_SCROLL_V:
        vm->uv_scroll.y = anm_step_float(step, 0);
        return true;
    default:
        return false;
    }
}

// None of these looks at the variable mask.
static bool set_mode(const AnmStep *step) {
    AnmVm *vm = step->vm;
    uint32_t value = step->operands[0];
    switch (step->opcode) {
    case ANM_OP_ADDITIVE:
        vm->blend = value ? ANM_BLEND_ADDITIVE : ANM_BLEND_NORMAL;
        return true;
    case ANM_OP_BLEND:
        vm->blend = value & 3;
        return true;
    case ANM_OP_ANCHOR_TOP_LEFT:
        vm->anchor_left = vm->anchor_top = true;
        return true;
    case ANM_OP_USE_OFFSET:
        vm->use_offset = value & 1;
        return true;
    case ANM_OP_TAG:
        vm->tag = (int16_t)value;
        return true;
    case ANM_OP_VISIBLE:
        vm->visible = value & 1;
        return true;
    case ANM_OP_NO_DEPTH_WRITE:
        vm->no_depth_write = value & 1;
        return true;
    case ANM_OP_STAGE_CAMERA:
        vm->stage_camera = value & 1;
        return true;
    case ANM_OP_DRAW_MODE:
        vm->draw_mode = (uint8_t)(value > UINT8_MAX ? UINT8_MAX : value);
        return true;
    case ANM_OP_USE_COLOR2:
        vm->use_color2 = value >> 8 & 1; // quirk: the original reads the operand's second byte
        return true;
    default:
        return false;
    }
}

static void move(const AnmStep *step, AnmEasing easing) {
    anm_tween_pos(step->vm, anm_step_int(step, 3), easing, *moved_point(step->vm),
                  read_vec3(step, 0));
}

static bool start_fixed_tween(const AnmStep *step) {
    AnmVm *vm = step->vm;
    switch (step->opcode) {
    case ANM_OP_FADE:
        anm_tween_alpha(vm, anm_step_int(step, 1), ANM_EASE_LINEAR, vm->color.a,
                        anm_step_literal(step, 0));
        return true;
    case ANM_OP_MOVE_LINEAR:
        move(step, ANM_EASE_LINEAR);
        return true;
    case ANM_OP_MOVE_SLOWING:
        move(step, ANM_EASE_OUT_SQUARE);
        return true;
    case ANM_OP_MOVE_BRAKING:
        move(step, ANM_EASE_OUT_FOURTH);
        return true;
    case ANM_OP_SCALE_LINEAR:
        anm_tween_scale(vm, anm_step_int(step, 2), ANM_EASE_LINEAR, vm->scale, read_vec2(step, 0));
        return true;
    default:
        return false;
    }
}

static bool start_eased_tween(const AnmStep *step) {
    AnmVm *vm = step->vm;
    int frames = anm_step_int(step, 0);
    int easing = anm_step_literal(step, 1);
    switch (step->opcode) {
    case ANM_OP_MOVE_TO:
        anm_tween_pos(vm, frames, easing, *moved_point(vm), read_vec3(step, 2));
        return true;
    case ANM_OP_COLOR_TO:
        anm_tween_color(vm, frames, easing, vm->color.argb, read_rgb(step, 2));
        return true;
    case ANM_OP_ALPHA_TO:
        anm_tween_alpha(vm, frames, easing, vm->color.a, read_byte(step, 2));
        return true;
    case ANM_OP_SCALE_TO:
        anm_tween_scale(vm, frames, easing, vm->scale, read_vec2(step, 2));
        vm->pose_changed = true;
        return true;
    case ANM_OP_ROTATE_TO:
        vm->rotation_from = vm->rotation;
        vm->rotation_to = read_vec3(step, 2);
        anm_tween(vm, ANM_TWEEN_ROTATION, frames, easing);
        vm->pose_changed = true;
        return true;
    case ANM_OP_COLOR2_TO:
        color_set_rgb(&vm->color2_from, vm->color2.argb);
        color_set_rgb(&vm->color2_to, read_rgb(step, 2));
        anm_tween(vm, ANM_TWEEN_COLOR2, frames, easing);
        return true;
    case ANM_OP_ALPHA2_TO:
        vm->color2_from.a = vm->color2.a;
        vm->color2_to.a = read_byte(step, 2);
        anm_tween(vm, ANM_TWEEN_ALPHA2, frames, easing);
        return true;
    default:
        return false;
    }
}

bool anm_step_change_looks(const AnmStep *step) {
    return set_value(step) || set_rate(step) || set_mode(step) || start_fixed_tween(step) ||
           start_eased_tween(step);
}
