#include "sim/flow/aids.h"

// An endless stock is topped up to what the start gave, and never runs out.
static void top_up(const World *world, StartValue aid, StartValue given, int usual,
                   int32_t *stock) {
    if (aid_is_on(world, aid))
        *stock = int_max(*stock, int_max(start_value_or(&world->start_values, given, usual), 1));
}

void aids_update(World *world) {
    enum { USUAL_LIVES = 2, USUAL_BOMBS = 3 };
    Stats *stats = &world->stats;
    top_up(world, START_ENDLESS_LIVES, START_LIVES, USUAL_LIVES, &stats->lives);
    top_up(world, START_ENDLESS_BOMBS, START_BOMBS, USUAL_BOMBS, &stats->bombs);
    top_up(world, START_ENDLESS_POWER, START_POWER, MAX_POWER, &stats->power);
    for (int i = 0; i < COUNT_OF(world->enemies.bosses) && aid_is_on(world, START_IMMORTAL_BOSS);
         i++) {
        Enemy *boss = enemy_at(&world->enemies, world->enemies.bosses[i]);
        if (boss && boss->life > 0)
            boss->life = int_max(boss->life, boss->phase_life);
    }
}

void aids_move_time_limit(const World *world, Enemy *enemy, int frames) {
    if (enemy->is_boss && enemy->timeout >= 0 && aid_is_on(world, START_TIMER_LOCK))
        enemy->timeout += frames;
}
