#include "sim/enemy/look.h"

#include "formats/sound_table.h"
#include "sim/world.h"

// The labels of an aura's sprite script.
enum { AURA_HUMAN = 1, AURA_YOUKAI, AURA_END };
enum { LOW_LIFE_WARNING = 2 };

#define LEANING_SPEED 0.01F
#define HIT_RGB 0xFF6080U
#define PHASED_OUT_RGB 0x2020C0U
#define ORBIT_EFFECT_COLOR 0xFF6060D0U
#define ORBIT_EFFECT_GROWTH 0.3F
#define ORBIT_EFFECT_TURN 0.031415928F

void enemy_start_sprite(Sim *sim, const Enemy *enemy, AnmVm *vm, int script) {
    anm_start(sim->anm, vm, enemy->look.from_stage_anm ? ANM_STAGE_ENEMY : ANM_ENEMY, script);
}

static EnemyPose leaning_of(const EnemyMotion *motion) {
    float rightwards = motion->mirrored ? -motion->velocity.x : motion->velocity.x;
    if (rightwards < -LEANING_SPEED)
        return POSE_LEFT;
    return rightwards > LEANING_SPEED ? POSE_RIGHT : POSE_IDLE;
}

void enemy_choose_pose(Sim *sim, Enemy *enemy) {
    EnemyLook *look = &enemy->look;
    EnemyPose leaning = leaning_of(&enemy->motion);
    if (look->pose_scripts[POSE_LEFT] < 0 || leaning == look->leaning)
        return;
    EnemyPose pose = leaning;
    if (leaning == POSE_IDLE && look->leaning != POSE_UNDECIDED)
        pose = look->leaning == POSE_LEFT ? POSE_LEFT_TO_IDLE : POSE_RIGHT_TO_IDLE;
    enemy_start_sprite(sim, enemy, &look->vm, look->pose_scripts[pose]);
    look->leaning = (int8_t)leaning;
}

void enemy_animate(Sim *sim, Enemy *enemy) {
    EnemyLook *look = &enemy->look;
    look->vm.color = look->color;
    anm_run(sim->anm, &look->vm);
    look->color = look->vm.color;
    for (int i = 0; i < ENEMY_EXTRA_SPRITE_COUNT; i++)
        if (look->has_extra[i] && anm_run(sim->anm, &look->extras[i]))
            look->has_extra[i] = false;
}

static void tint(AnmVm *vm, uint32_t rgb, uint8_t alpha) {
    vm->color2.argb = rgb;
    vm->color2.a = alpha;
    vm->use_color2 = true;
}

// Under steady fire it flashes every other frame.
void enemy_show_hit(Sim *sim, Enemy *enemy, bool was_hit) {
    EnemyLook *look = &enemy->look;
    if (enemy->phased_out) {
        tint(&look->vm, PHASED_OUT_RGB, look->vm.color.a / 2);
        return;
    }
    look->flashed = was_hit && !look->flashed;
    look->vm.use_color2 = false;
    if (look->flashed) {
        tint(&look->vm, HIT_RGB, look->vm.color.a);
        int sound = look->warning >= LOW_LIFE_WARNING ? SOUND_DAMAGE_LOW_LIFE : SOUND_DAMAGE;
        sim_play_sound_at(sim, sound, enemy->field_pos.x);
    }
}

// Without an aura this is the dummy effect, which takes any write.
static Effect *aura_of(Sim *sim, const Enemy *enemy) {
    return effect_at(sim, enemy->look.aura);
}

void enemy_start_aura(Sim *sim, Enemy *enemy, int kind, Vec3 pos) {
    if (enemy->look.aura != NO_AURA)
        effect_free(sim, aura_of(sim, enemy));
    Effect *aura = effect_spawn_aura(sim, EFFECT_FAMILIAR_AURA + kind, pos, EFFECT_WHITE);
    enemy->look.aura = (int16_t)effect_slot(sim, aura);
    enemy_match_aura_to_player(sim, enemy);
    if (enemy->slot % 2 == 1)
        aura->vm.spin.z = -aura->vm.spin.z;
}

void enemy_match_aura_to_player(Sim *sim, const Enemy *enemy) {
    bool youkai = sim->world->player.is_youkai;
    anm_interrupt(&aura_of(sim, enemy)->vm, youkai ? AURA_YOUKAI : AURA_HUMAN);
}

void enemy_redden_aura(Sim *sim, const Enemy *enemy, bool red) {
    aura_of(sim, enemy)->vm.use_color2 = red;
}

void enemy_move_aura(Sim *sim, const Enemy *enemy) {
    if (enemy->look.aura != NO_AURA)
        aura_of(sim, enemy)->pos = enemy->field_pos;
}

void enemy_end_aura(Sim *sim, Enemy *enemy) {
    anm_interrupt(&aura_of(sim, enemy)->vm, AURA_END);
    enemy->look.aura = NO_AURA;
}

bool enemy_add_orbit_effect(Sim *sim, Enemy *enemy, Vec3 axis, float radius) {
    EnemyLook *look = &enemy->look;
    if (look->orbit_effect_count == ENEMY_ORBIT_EFFECT_CAPACITY)
        return false;
    Effect *effect = effect_spawn(sim, EFFECT_ORBIT, enemy->pos, 1, ORBIT_EFFECT_COLOR);
    effect->orbit.axis = axis;
    look->orbit_effects[look->orbit_effect_count++] = (int16_t)effect_slot(sim, effect);
    look->orbit_effect_radius = radius;
    return true;
}

void enemy_update_orbit_effects(Sim *sim, const Enemy *enemy) {
    const EnemyLook *look = &enemy->look;
    for (int i = 0; i < look->orbit_effect_count; i++) {
        Effect *effect = effect_at(sim, look->orbit_effects[i]);
        EffectOrbit *orbit = &effect->orbit;
        effect->vm.enabled = !enemy->hidden;
        effect->center = enemy->pos;
        if (orbit->radius < look->orbit_effect_radius)
            orbit->radius += ORBIT_EFFECT_GROWTH;
        else
            orbit->radius = look->orbit_effect_radius;
        orbit->angle = angle_add(orbit->angle, ORBIT_EFFECT_TURN);
    }
}

void enemy_release_orbit_effects(Sim *sim, Enemy *enemy) {
    for (int i = 0; i < enemy->look.orbit_effect_count; i++)
        effect_at(sim, enemy->look.orbit_effects[i])->orbit.released = true;
    enemy->look.orbit_effect_count = 0;
}

// The beams of native routines point along the main sprite, so its angle is part of the game.
static void turn_sprites(Enemy *enemy) {
    EnemyLook *look = &enemy->look;
    float angle = enemy->motion.angle;
    for (int i = 0; i < ENEMY_EXTRA_SPRITE_COUNT; i++)
        if (look->has_extra[i] && look->extras[i].tag != 0)
            look->extras[i].rotation.z = i == 0 ? angle : -angle;
    if (!look->faces_movement)
        return;
    // Quirk: after-images are drawn with the main sprite, which keeps the last one's angle.
    int image = trail_newest_image(&enemy->trail);
    look->vm.rotation.z = image ? trail_sample(&enemy->trail, image).angle : angle;
}

// Quirk: as with effects, a script's next move starts from where the sprite was drawn.
static void leave_places(Enemy *enemy) {
    enemy->look.vm.pos = enemy_body_drawn_pos(enemy);
    for (int i = 0; i < ENEMY_EXTRA_SPRITE_COUNT; i++)
        if (enemy->look.has_extra[i])
            enemy->look.extras[i].pos = enemy_extra_drawn_pos(enemy, i);
}

void enemies_draw_phase(Sim *sim) {
    Enemies *enemies = &sim->world->enemies;
    for (int layer = 0; layer < ENEMY_LAYER_COUNT; layer++)
        SLOT_SET_EACH (slot, enemies->drawn[layer], ENEMY_CAPACITY) {
            turn_sprites(&enemies->slots[slot]);
            leave_places(&enemies->slots[slot]);
        }
}
