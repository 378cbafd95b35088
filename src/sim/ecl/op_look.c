// Instructions for sprites, effects and sounds.
#include "formats/sound_table.h"
#include "sim/ecl/vm.h"
#include "sim/enemy/look.h"

typedef enum SpriteFile { COMMON_FILE, STAGE_FILE } SpriteFile;

static EnemyLook *choose_file(Ecl *ecl, SpriteFile file) {
    ecl->enemy->look.from_stage_anm = file == STAGE_FILE;
    return &ecl->enemy->look;
}

static void start_sprite(Ecl *ecl, SpriteFile file) {
    enemy_start_sprite(ecl->sim, ecl->enemy, &choose_file(ecl, file)->vm, ecl_int(ecl, 0));
}

static void use_sprite_set(Ecl *ecl, SpriteFile file) {
    EnemyLook *look = choose_file(ecl, file);
    int32_t first = ecl_int(ecl, 0);
    for (int pose = 0; pose < POSE_COUNT; pose++)
        look->pose_scripts[pose] = (int16_t)(first + pose);
    look->leaning = POSE_UNDECIDED;
}

static void use_sprite_list(Ecl *ecl, SpriteFile file) {
    EnemyLook *look = choose_file(ecl, file);
    for (int pose = POSE_COUNT - 1; pose >= 0; pose--)
        look->pose_scripts[pose] = (int16_t)ecl_int(ecl, pose);
    look->leaning = POSE_UNDECIDED;
}

static bool check_extra(const Ecl *ecl, int index) {
    return ecl_check_index(ecl, index, ENEMY_EXTRA_SPRITE_COUNT, "no such extra sprite");
}

static void start_extra_sprite(Ecl *ecl) {
    EnemyLook *look = &ecl->enemy->look;
    ecl_int(ecl, 0); // The original checks the index, and then reads it again.
    bool wanted = ecl_int(ecl, 1) >= 0;
    int script = wanted ? ecl_int(ecl, 1) : -1;
    int index = ecl_int(ecl, 0);
    if (!check_extra(ecl, index))
        return;
    look->has_extra[index] = wanted;
    if (wanted)
        enemy_start_sprite(ecl->sim, ecl->enemy, &look->extras[index], script);
}

// Quirk: the colour is fetched as a destination, so only writable variables count.
static void spawn_effects(Ecl *ecl, const Vec3 *direction) {
    uint32_t color = (uint32_t)ecl_int_destination(ecl, 2);
    int count = ecl_int(ecl, 1);
    int type = ecl_int(ecl, 0);
    if (direction)
        effect_spawn_with(ecl->sim, type, ecl->enemy->pos, *direction, count, color);
    else
        effect_spawn(ecl->sim, type, ecl->enemy->pos, count, color);
}

INSTRUCTION(SPRITE) {
    start_sprite(ecl, COMMON_FILE);
}

INSTRUCTION(STAGE_SPRITE) {
    start_sprite(ecl, STAGE_FILE);
}

INSTRUCTION(SPRITE_SET) {
    use_sprite_set(ecl, COMMON_FILE);
}

INSTRUCTION(STAGE_SPRITE_SET) {
    use_sprite_set(ecl, STAGE_FILE);
}

INSTRUCTION(SPRITE_LIST) {
    use_sprite_list(ecl, COMMON_FILE);
}

INSTRUCTION(STAGE_SPRITE_LIST) {
    use_sprite_list(ecl, STAGE_FILE);
}

// Quirk: the file changes too late, so this one takes its script from the file last used.
INSTRUCTION(EXTRA_SPRITE) {
    start_extra_sprite(ecl);
    choose_file(ecl, COMMON_FILE);
}

INSTRUCTION(STAGE_EXTRA_SPRITE) {
    choose_file(ecl, STAGE_FILE);
    start_extra_sprite(ecl);
}

INSTRUCTION(POSE) {
    EnemyLook *look = &ecl->enemy->look;
    enemy_start_sprite(ecl->sim, ecl->enemy, &look->vm, look->pose_scripts[POSE_SPECIAL]);
}

INSTRUCTION(SPRITE_INTERRUPT) {
    anm_interrupt(&ecl->enemy->look.vm, ecl_int(ecl, 0));
}

INSTRUCTION(EXTRA_SPRITE_INTERRUPT) {
    int index = ecl_raw(ecl, 0).i;
    if (check_extra(ecl, index))
        anm_interrupt(&ecl->enemy->look.extras[index], ecl_raw(ecl, 1).i);
}

INSTRUCTION(SPRITE_ANGLE) {
    ecl->enemy->look.vm.rotation.z = ecl_float(ecl, 0);
}

INSTRUCTION(FACE_MOVEMENT) {
    ecl->enemy->look.faces_movement = ecl_raw_switch(ecl, 0);
}

INSTRUCTION(EXTRA_SPRITES_FOLLOW) {
    ecl->enemy->look.extras_follow = ecl_switch(ecl, 0);
}

INSTRUCTION(LAYER) {
    int layer = (uint8_t)ecl_int(ecl, 0);
    if (ecl_check_index(ecl, layer, ENEMY_LAYER_COUNT, "no such layer"))
        ecl->enemy->look.layer = (uint8_t)layer;
}

INSTRUCTION(TRAIL) {
    Trail *trail = &ecl->enemy->trail;
    trail->flags = (uint8_t)ecl_raw(ecl, 0).i;
    int length = (int16_t)ecl_int(ecl, 1);
    trail->solid_length = (int16_t)ecl_int(ecl, 2);
    trail->step = (int16_t)int_max((int16_t)ecl_int(ecl, 3), 1);
    trail->length = (int16_t)int_clamp(length, 0, TRAIL_LONGEST);
    if (trail->flags && trail->length != length)
        ecl_fault(ecl, "there is no room for a trail of this length");
}

INSTRUCTION(AURA) {
    enemy_start_aura(ecl->sim, ecl->enemy, ecl_int(ecl, 0), ecl->enemy->field_pos);
}

INSTRUCTION(FAMILIAR_SPARKLES) {
    ecl->enemy->look.sparkles = ecl_switch(ecl, 0);
}

INSTRUCTION(ORBIT_EFFECT) {
    Vec3 axis = {ecl_raw(ecl, 1).f, ecl_raw(ecl, 2).f, ecl_raw(ecl, 3).f};
    if (!enemy_add_orbit_effect(ecl->sim, ecl->enemy, axis, ecl_raw(ecl, 4).f))
        ecl_fault(ecl, "too many effects circle this enemy");
}

INSTRUCTION(DEATH_EFFECTS) {
    int32_t bytes = ecl_raw(ecl, 0).i;
    ecl->enemy->look.death_burst = (int8_t)bytes;
    ecl->enemy->look.death_sparks = (uint8_t)(bytes >> 8);
}

INSTRUCTION(EFFECT) {
    spawn_effects(ecl, NULL);
}

INSTRUCTION(EFFECT_DIRECTED) {
    Vec3 direction = ecl_vec3(ecl, 3);
    spawn_effects(ecl, &direction);
}

INSTRUCTION(SOUND) {
    int sound = ecl_int(ecl, 0);
    if (ecl_check_index(ecl, sound, SOUND_COUNT, "no such sound"))
        sim_play_sound_at(ecl->sim, sound, ecl->enemy->pos.x);
}
