#include "sim/assets.h"
#include "sim/ecl/vm.h"

static uint32_t word_offset(const Ecl *ecl, int word) {
    return ecl->offset + ECL_INSTRUCTION_HEADER_SIZE + (uint32_t)(word * sizeof(EclWord));
}

bool ecl_is_variable(const Ecl *ecl, int word) {
    return ecl->instruction.variable_mask >> word & 1;
}

// Like the original, this reads on into the next instruction when its own is too short.
EclWord ecl_raw(const Ecl *ecl, int word) {
    Bytes bytes = ecl->sim->assets->ecl.bytes;
    uint32_t offset = word_offset(ecl, word);
    if (ecl->offset == ECL_STOPPED || !bytes_has(bytes, offset, sizeof(EclWord)))
        return (EclWord){0};
    const EclWord *patch = ecl->memory->patch_count ? ecl_patch_find(ecl->memory, offset) : NULL;
    return patch ? *patch : (EclWord){.i = load_i32(bytes.data + offset)};
}

static int32_t int_operand(Ecl *ecl, int32_t raw, int bit) {
    return ecl_is_variable(ecl, bit) ? ecl_read_int(ecl, raw) : raw;
}

static float float_operand(Ecl *ecl, float raw, int bit) {
    return ecl_is_variable(ecl, bit) ? ecl_read_float(ecl, raw) : raw;
}

int32_t ecl_int(Ecl *ecl, int word) {
    return int_operand(ecl, ecl_raw(ecl, word).i, word);
}

float ecl_float(Ecl *ecl, int word) {
    return float_operand(ecl, ecl_raw(ecl, word).f, word);
}

Vec2 ecl_vec2(Ecl *ecl, int first_word) {
    float x = ecl_float(ecl, first_word);
    return (Vec2){x, ecl_float(ecl, first_word + 1)};
}

Vec3 ecl_vec3(Ecl *ecl, int first_word) {
    Vec2 xy = ecl_vec2(ecl, first_word);
    return vec2_with_z(xy, ecl_float(ecl, first_word + 2));
}

int32_t ecl_packed_half(Ecl *ecl, int half) {
    return int_operand(ecl, (int16_t)(ecl_raw(ecl, 0).i >> 16 * half), half);
}

int32_t ecl_packed_int(Ecl *ecl, int word) {
    return int_operand(ecl, ecl_raw(ecl, word).i, word + 1);
}

float ecl_packed_float(Ecl *ecl, int word) {
    return float_operand(ecl, ecl_raw(ecl, word).f, word + 1);
}

bool ecl_switch(Ecl *ecl, int word) {
    return ecl_int(ecl, word) & 1;
}

bool ecl_raw_switch(const Ecl *ecl, int word) {
    return ecl_raw(ecl, word).i & 1;
}

static int32_t *int_target(Ecl *ecl, int word) {
    return ecl_is_variable(ecl, word) ? ecl_int_variable(ecl, ecl_raw(ecl, word).i) : NULL;
}

static float *float_target(Ecl *ecl, int word) {
    int32_t id = float_to_int(ecl_raw(ecl, word).f);
    return ecl_is_variable(ecl, word) ? ecl_float_variable(ecl, id) : NULL;
}

static void overwrite_operand(Ecl *ecl, int word, EclWord value) {
    if (!ecl_patch_set(ecl->memory, word_offset(ecl, word), value))
        ecl_fault(ecl, "too many instructions write to their own operands");
}

int32_t ecl_int_destination(Ecl *ecl, int word) {
    const int32_t *target = int_target(ecl, word);
    return target ? *target : ecl_raw(ecl, word).i;
}

float ecl_float_destination(Ecl *ecl, int word) {
    const float *target = float_target(ecl, word);
    return target ? *target : ecl_raw(ecl, word).f;
}

void ecl_set_int(Ecl *ecl, int word, int32_t value) {
    int32_t *target = int_target(ecl, word);
    if (!target)
        overwrite_operand(ecl, word, (EclWord){.i = value});
    // Tables all over the game are indexed by the difficulty.
    else if (ecl_raw(ecl, word).i != ECL_VAR_DIFFICULTY ||
             ecl_check_index(ecl, value, DIFFICULTY_COUNT, "no such difficulty"))
        *target = value;
}

void ecl_set_float(Ecl *ecl, int word, float value) {
    float *target = float_target(ecl, word);
    if (target)
        *target = value;
    else
        overwrite_operand(ecl, word, (EclWord){.f = value});
}
