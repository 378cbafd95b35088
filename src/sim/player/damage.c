// What shots and damage areas do to an enemy, and what the hit does to them.
#include "sim/player/steps.h"

enum {
    BOMBING_SHOT_DIVISOR = 5,
    MOST_TALLIED_DAMAGE = 50,
    EXTREME_YOUKAI_PERCENT = 106,
    BLAST_SPARK_PERIOD = 6,
    HITS_PER_LASER_SPARK = 8,
    HITS_PER_AREA_SPARK = 4,
};

#define SPENT_DEPTH 0.1F
#define BLAST_SPEED 6.0F
#define BLAST_DRAG 0.88F

static void spark(Sim *sim, Vec3 pos) {
    effect_spawn(sim, EFFECT_SHOT_SPARK, pos, 1, EFFECT_WHITE);
}

// The original knows each level's missile by its script.
static void detonate(Sim *sim, Shot *shot) {
    static const struct {
        int script;
        float size;
    } BLASTS[] = {{12, 48.0F}, {14, 64.0F}, {16, 80.0F}, {18, 96.0F}, {20, 128.0F}};
    float angle = rng_float_range(sim->rng, HALF_PI) - 3.0F * PI / 4.0F;
    for (int i = 0; i < COUNT_OF(BLASTS); i++) {
        if (shot->script == BLASTS[i].script) {
            shot->size = (Vec2){BLASTS[i].size, BLASTS[i].size};
            shot->velocity = vec2_from_polar(angle, BLAST_SPEED);
        }
    }
}

static bool impact_explode(Sim *sim, Shot *shot, Vec3 enemy_pos) {
    if (shot->state == SHOT_FLYING) {
        detonate(sim, shot);
    } else {
        if (shot->age.current % (sim->world->spell.active ? 4 : 2) != 0)
            return false;
        shot->damage = (int16_t)(shot->damage / 3 != 0 ? shot->damage / 3 : 1);
        shot->velocity = vec2_scale(shot->velocity, BLAST_DRAG);
    }
    if (shot->age.current % BLAST_SPARK_PERIOD == 0)
        spark(sim, enemy_pos);
    return true;
}

static void impact_sparks(Sim *sim, const Shot *shot, Vec3 enemy_pos) {
    if (++player_of(sim)->spark_count % HITS_PER_LASER_SPARK == 0)
        spark(sim, (Vec3){shot->pos.x, enemy_pos.y, enemy_pos.z});
}

// False when a shot that touches the enemy does nothing this frame.
static bool strike(Sim *sim, Shot *shot, Vec3 enemy_pos) {
    if (shot_is_laser(shot) && shot->age.current % 2 != 0)
        return false;
    if (shot->impact == SHT_IMPACT_EXPLODE)
        return impact_explode(sim, shot, enemy_pos);
    if (shot->impact == SHT_IMPACT_SPARKS)
        impact_sparks(sim, shot, enemy_pos);
    return true;
}

static void spend(Sim *sim, Shot *shot) {
    if (shot->state == SHOT_FLYING) {
        float rotation = shot->vm.rotation.z;
        player_start_script(sim, &shot->vm, shot->script + 1);
        shot->vm.rotation.z = rotation;
        spark(sim, shot->pos);
        shot->pos.z = SPENT_DEPTH;
        shot->state = SHOT_SPENT;
    }
    if (shot->kind != SHT_KIND_PIERCING)
        shot->velocity = vec2_scale(shot->velocity, 1.0F / 8.0F);
}

// The tally holds earlier frames' damage, so the first shot of a later frame collects for it.
static void pay_time_orbs(Sim *sim, const Shot *shot, int32_t *orb_tally) {
    int step = player_of(sim)->time_orb_step;
    for (; *orb_tally >= step; *orb_tally -= step)
        if (shot->human_side && gauge_is_extremely_human(&sim->world->stats))
            item_spawn(sim, shot->pos, ITEM_TIME, ITEM_RISING);
}

static int damage_by_shots(Sim *sim, Vec3 centre, Vec2 size, int32_t *orb_tally) {
    Player *player = player_of(sim);
    Box target = box_around(vec3_xy(centre), size);
    int damage = 0;
    SLOT_SET_EACH (slot, player->shots.live, SHOT_CAPACITY) {
        Shot *shot = &player->shots.slots[slot];
        if ((shot->state != SHOT_FLYING && shot->kind != SHT_KIND_PIERCING) ||
            !box_overlaps(box_around(vec3_xy(shot->pos), shot->size), target) ||
            !strike(sim, shot, centre))
            continue;
        int weakened = shot->damage / BOMBING_SHOT_DIVISOR;
        if (player->bomb.active)
            damage += weakened != 0 ? weakened : 1;
        else
            damage += shot->damage;
        pay_time_orbs(sim, shot, orb_tally);
        if (!shot_is_laser(shot) && shot->kind != SHT_KIND_UNSTOPPED)
            spend(sim, shot);
    }
    return damage;
}

// Quirk: a used-up area takes back its overshoot again at every later hit, which heals.
static int draw_on_area(Area *area) {
    int damage = area->damage;
    area->dealt += damage;
    if (area->most_dealt > 0 && area->dealt >= area->most_dealt) {
        area->damage = 0;
        damage -= area->dealt - area->most_dealt;
    }
    return damage;
}

static int damage_by_areas(Sim *sim, Vec3 centre, Vec2 size, bool *touched) {
    Player *player = player_of(sim);
    int damage = 0;
    SLOT_SET_EACH (slot, player->damage_areas.live, AREA_CAPACITY) {
        Area *area = &player->damage_areas.slots[slot];
        if (area->life % area->period != 0 || !area_reaches(area, vec3_xy(centre), size))
            continue;
        *touched = true;
        damage += draw_on_area(area);
        if (!area->sparkless && ++player->spark_count % HITS_PER_AREA_SPARK == 0)
            effect_spawn(sim, EFFECT_BOMB_SPARK, centre, 1, EFFECT_WHITE);
    }
    return damage;
}

int player_damage_enemy(Sim *sim, Vec3 centre, Vec2 size, int32_t *orb_tally, bool *hit_by_bomb) {
    const Player *player = player_of(sim);
    if (!timer_advanced(&player->state_timer))
        return 0;
    int damage = damage_by_shots(sim, centre, size, orb_tally);
    *orb_tally += int_min(damage, MOST_TALLIED_DAMAGE);
    bool touched = false;
    damage += damage_by_areas(sim, centre, size, &touched);
    if (hit_by_bomb)
        *hit_by_bomb = touched && player->bomb.active;
    if (gauge_is_extremely_youkai(&sim->world->stats))
        damage = damage * EXTREME_YOUKAI_PERCENT / 100;
    return damage;
}
