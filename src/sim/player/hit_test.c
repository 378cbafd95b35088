#include "sim/player/hit_test.h"

#include "sim/player/steps.h"

enum {
    MOST_STAGE_GRAZE = 99999,
    MOST_GRAZE = 999999,
    GRAZE_RANK = 6,
    GRAZE_POINTS = 2000,
    YOUKAI_GRAZE_POINTS = 4000,
    YOUKAI_GRAZE_GAUGE = 100,
};

#define LASER_GRAZE_MARGIN 48.0F

static void count_graze(Stats *stats) {
    int worth = 1;
    if (gauge_leans_human(stats))
        worth = gauge_is_extremely_human(stats) ? 3 : 2;
    if (stats->stage_graze < MOST_STAGE_GRAZE)
        stats->stage_graze += worth;
    if (stats->graze < MOST_GRAZE)
        stats->graze += worth;
}

static int time_orbs_for_graze(Sim *sim, bool from_laser) {
    const World *world = sim->world;
    ShotType shot = player_shot_type(sim);
    if (shot_is_solo_human(shot) && shot != SHOT_YOUMU)
        return 0;
    if (!gauge_is_extremely_youkai(&world->stats) || !enemies_any_boss(&world->enemies))
        return 0;
    if (from_laser || !world->spell.active)
        return 1;
    return shot_is_solo_youkai(shot) ? 2 : 3;
}

void player_award_graze(Sim *sim, Vec3 pos, bool from_laser) {
    const Player *player = player_of(sim);
    Stats *stats = &sim->world->stats;
    if (!player->bomb.active)
        count_graze(stats);
    Vec3 midway = vec3_scale(vec3_add(player->pos, pos), 0.5F);
    effect_spawn(sim, EFFECT_GRAZE_SPARK, midway, 1, EFFECT_WHITE);
    sim_play_sound_at(sim, SOUND_GRAZE, pos.x);
    stats_raise_rank(stats, GRAZE_RANK);
    stats_add_score(stats, gauge_leans_youkai(stats) ? YOUKAI_GRAZE_POINTS : GRAZE_POINTS);
    if (player->is_youkai)
        stats_move_gauge(sim, YOUKAI_GRAZE_GAUGE, false);
    for (int orbs = time_orbs_for_graze(sim, from_laser); orbs > 0; orbs--)
        item_spawn(sim, pos, ITEM_TOSSED_TIME, ITEM_ATTRACTED);
}

void player_test_laser(Sim *sim, Vec2 centre, Vec2 size, Vec2 origin, float angle, bool may_graze) {
    const Player *player = player_of(sim);
    float hit_size = player_human_table(sim)->hit_size;
    Vec2 turned = vec2_add(vec2_rotate(vec2_sub(vec3_xy(player->pos), origin), -angle), origin);
    Box body = box_around(turned, (Vec2){hit_size, hit_size});
    Box beam = box_around(centre, size);
    if (box_overlaps(body, beam))
        player_take_hit(sim);
    else if (may_graze && player_in_play(player) &&
             box_overlaps(body, box_grow(beam, LASER_GRAZE_MARGIN)))
        player_award_graze(sim, player->pos, true);
}
