// Instructions that bring enemies and items onto the field, or clear it of enemies.
#include "formats/sound_table.h"
#include "sim/ecl/vm.h"
#include "sim/enemy/familiar.h"
#include "sim/enemy/life.h"
#include "sim/enemy/spawn.h"

// Life, item and score are read last to first, as the original's compiler passed them.
static Enemy *spawn_at(Ecl *ecl, Vec3 pos, int life_word) {
    EnemySpawn order = {.sub = ecl_raw(ecl, 0).i, .pos = pos, .locals = &ecl->context->locals};
    order.score = ecl_int(ecl, life_word + 2);
    order.drop = ecl_int(ecl, life_word + 1);
    order.life = ecl_int(ecl, life_word);
    return enemy_spawn(ecl->sim, &order);
}

typedef enum Placement { ON_FIELD, NEAR_MASTER, ATTACHED } Placement;

// Quirk: the sound plays even when no familiar comes.
static void summon(Ecl *ecl, Placement placement) {
    Enemy *master = ecl->enemy;
    if (master->life > 0 && !master->lost_master) {
        Enemy *list_end = familiar_list_end(&ecl->world->enemies, master);
        Vec3 pos = vec2_with_z(ecl_vec2(ecl, 1), 0.0F);
        if (placement == NEAR_MASTER)
            pos = vec3_add(pos, master->field_pos);
        Enemy *familiar = spawn_at(ecl, pos, 3);
        if (familiar)
            familiar_bind(ecl->sim, familiar, master, list_end, placement == ATTACHED);
    }
    sim_play_sound_at(ecl->sim, SOUND_FAMILIAR_SPAWN, master->pos.x);
}

INSTRUCTION(FAMILIAR) {
    summon(ecl, ON_FIELD);
}

INSTRUCTION(FAMILIAR_NEAR) {
    summon(ecl, NEAR_MASTER);
}

INSTRUCTION(FAMILIAR_ATTACHED) {
    summon(ecl, ATTACHED);
}

INSTRUCTION(SPAWN) {
    if (ecl->enemy->life > 0)
        spawn_at(ecl, ecl_vec3(ecl, 1), 4);
}

INSTRUCTION(SPAWN_NEAR) {
    if (ecl->enemy->life > 0)
        spawn_at(ecl, vec3_add(ecl_vec3(ecl, 1), ecl->enemy->pos), 4);
}

INSTRUCTION(BLOCK_SPAWNS) {
    ecl->world->enemies.timelines.spawns_blocked = ecl_int(ecl, 0) != 0;
}

// Quirk: a main script that kills its own enemy uses up the death sub, but stays where it was.
INSTRUCTION(KILL_ALL) {
    enemies_kill_all(ecl->sim, ENEMY_BONUS_CAP, 0);
}

INSTRUCTION(ITEM) {
    item_spawn(ecl->sim, ecl->enemy->pos, ecl_int(ecl, 0), ITEM_FALLING);
}

// Each item counts as an instruction, so that an endless shower is stopped as soon as any loop.
static void scatter(Ecl *ecl, ItemType type, int32_t count) {
    ecl->memory->steps_left -= int_clamp(count, 0, ITEM_CAPACITY);
    enemy_scatter_items(ecl->sim, ecl->enemy->pos, type, count);
}

INSTRUCTION(SCATTER_POWER) {
    int32_t count = ecl_int(ecl, 0);
    bool full = ecl->world->stats.power >= MAX_POWER;
    if (count <= 0)
        return;
    scatter(ecl, full ? ITEM_POINT : ITEM_BIG_POWER, 1);
    scatter(ecl, full ? ITEM_POINT : ITEM_POWER, count - 1);
}

INSTRUCTION(SCATTER_POINTS) {
    scatter(ecl, ITEM_POINT, ecl_int(ecl, 0));
}

INSTRUCTION(SET_DROP) {
    ecl->enemy->drop = ecl_int(ecl, 0);
}

INSTRUCTION(EXTRA_DROPS) {
    ecl->enemy->point_drops = ecl_int(ecl, 0);
    ecl->enemy->power_drops = ecl_int(ecl, 1);
}
