// Being hit, the deathbomb window, death, respawning and invulnerability.
#include "sim/flow/aids.h"
#include "sim/player/hit_test.h"
#include "sim/player/steps.h"

enum {
    SHORTEST_WINDOW = 2,
    WINDOW_PER_BOMB = 6,
    WINDOW_FOR_TIME = 7,
    LONGEST_WINDOW = 15,
    TIME_LOST_PER_WINDOW_FRAME = 15,
    MOST_TIME_LOST = 500,
    POWER_LOST = 16,
    RANK_LOST = 1600,
    SMALL_DROPS = 5,
    DEATH_SPARKS = 16,
    FADE_FRAMES = 30,
    CLEARING_FRAMES = 60,
    RESPAWN_INVULNERABILITY = 240,
};

#define RESPAWN_DEPTH 0.2F
#define BLINK_COLOR 0xFFF02020U
#define DEATHBOMB_RING_COLOR 0xFFF0404FU
#define DEATH_BURST_COLOR 0xFF4040FFU
#define SHIELD_RGB 0xFF4040U

static int deathbomb_window(const World *world) {
    const Stats *stats = &world->stats;
    int frames = stats->bombs * WINDOW_PER_BOMB;
    if (stats->time >= stats->time_threshold)
        frames += WINDOW_FOR_TIME;
    frames = int_min(frames, LONGEST_WINDOW);
    if (world->spell.active)
        frames *= 2;
    return shot_team(world->game.mode.shot) == SHOT_REIMU_YUKARI ? frames * 9 / 5 : frames;
}

static void open_deathbomb_window(Sim *sim) {
    World *world = sim->world;
    Player *player = &world->player;
    player->deathbomb_frames = deathbomb_window(world);
    player->vm.color2.argb = player->vm.color.argb | RGB_MASK;
    player->vm.use_color2 = true;

    // The sprite's x is the ring's radius, and its y the height of the waves.
    const Vec3 wide = {128.0F, 32.0F, 0.0F};
    Effect *ring = effect_spawn_fixed(sim, EFFECT_DEATHBOMB_RING, player->pos, FIXED_DEATHBOMB_RING,
                                      DEATHBOMB_RING_COLOR);
    anm_tween_pos(&ring->vm, player->deathbomb_frames, ANM_EASE_OUT_SQUARE, wide,
                  (Vec3){.x = 8.0F});
    ring->vm.pos = wide;
    ring->ring = (EffectRing){.segments = 64, .radius = wide.x, .width = 15.0F, .waves = 6.0F};
    ring->runs_when_frozen = true;
    player->shows_deathbomb_ring = true;

    if (world->spell.active)
        world->game.death_freeze = true;
}

void player_close_deathbomb_window(Sim *sim) {
    Player *player = player_of(sim);
    if (player->shows_deathbomb_ring)
        effect_free(sim, effect_fixed(sim, FIXED_DEATHBOMB_RING));
    player->shows_deathbomb_ring = false;
    player->vm.use_color2 = false;
    sim->world->game.death_freeze = false;
}

// The hit is seen and heard, and costs the capture. She then blinks, so that it counts once.
static void shrug_off_hit(Sim *sim) {
    Player *player = player_of(sim);
    effect_spawn(sim, EFFECT_PLAYER_SPARK, player->pos, DEATH_SPARKS, EFFECT_WHITE);
    sim_play_sound_at(sim, SOUND_PLAYER_HIT, player->pos.x);
    spell_forfeit(&sim->world->spell);
    player->state = PLAYER_INVULNERABLE;
    timer_set(&player->state_timer, FADE_FRAMES);
}

void player_take_hit(Sim *sim) {
    World *world = sim->world;
    Player *player = &world->player;
    if (player->state != PLAYER_NORMAL)
        return;
    world->stats.hits++;
    world->stats.hit_by = HIT_UNEXPLAINED;
    world->stats.last_hit = vec3_xy(player->pos);
    if (aid_is_on(world, START_INVINCIBLE)) {
        shrug_off_hit(sim);
        return;
    }
    stats_scramble(sim);
    stats_reseal(sim);
    world->game.time_stopped = false;
    effect_spawn(sim, EFFECT_PLAYER_SPARK, player->pos, DEATH_SPARKS, EFFECT_WHITE);
    sim_play_sound_at(sim, SOUND_PLAYER_HIT, player->pos.x);
    player->state = PLAYER_DYING;
    timer_set(&player->state_timer, 0);

    player->deathbomb_frames = SHORTEST_WINDOW;
    if (world->game.last_spell != LAST_SPELL_NONE) {
        player->dissolve_due = true;
    } else {
        world->stats.gauge = 0;
        if (world->stats.bombs > 0)
            open_deathbomb_window(sim);
    }
    items_drop_attracted(sim);
}

static void scatter(Sim *sim, ItemType type, int count) {
    for (int i = 0; i < count; i++)
        item_spawn(sim, player_of(sim)->pos, type, ITEM_SCATTERING);
}

static void drop_power(Sim *sim) {
    const Stats *stats = &sim->world->stats;
    if (stats->lives <= 0) {
        stats_set_power(sim, 0);
        scatter(sim, ITEM_FULL_POWER, SMALL_DROPS);
        return;
    }
    stats_set_power(sim, int_max(stats->power - POWER_LOST, 0));
    scatter(sim, ITEM_BIG_POWER, 1);
    scatter(sim, ITEM_POWER, SMALL_DROPS);
    if (stats->bombs > 0 && shot_team(player_shot_type(sim)) == SHOT_SAKUYA_REMILIA)
        scatter(sim, ITEM_BOMB, 1);
    items_drop_attracted(sim);
}

static void die(Sim *sim) {
    World *world = sim->world;
    Player *player = &world->player;
    player_close_deathbomb_window(sim);
    effect_spawn_fixed(sim, EFFECT_BURST, player->pos, FIXED_DEATH_BURST, DEATH_BURST_COLOR);
    effect_spawn(sim, EFFECT_PLAYER_SPARK, player->pos, DEATH_SPARKS, EFFECT_WHITE);
    sim_play_sound_at(sim, SOUND_BLAST, player->pos.x);
    spell_forfeit(&world->spell);
    stats_count_death(sim);
    stats_add_time(sim, -int_min(world->stats.time / 10, MOST_TIME_LOST));
    drop_power(sim);
    stats_lower_rank(&world->stats, RANK_LOST);
}

// She leaves and returns as a streak of light: `thinness` runs from 0, her own shape, to 1.
static void stretch(AnmVm *vm, float thinness, float extra_height, int alpha) {
    vm->scale = (Vec2){1.0F - thinness, extra_height * thinness + 1.0F};
    vm->color.argb = (uint32_t)alpha << 24 | RGB_MASK;
    vm->blend = ANM_BLEND_ADDITIVE;
}

static void grow_back(Sim *sim) {
    Player *player = player_of(sim);
    const Timer *timer = &player->state_timer;
    player->clearing_frames = CLEARING_FRAMES;
    player->speed_factor = 1.0F;
    player->deathbomb_frames = 0;
    if (timer->current < FADE_FRAMES) {
        stretch(&player->vm, 1.0F - timer_value(timer) / FADE_FRAMES, 2.0F,
                timer->current * 255 / FADE_FRAMES);
        return;
    }
    player->state = PLAYER_INVULNERABLE;
    player->vm.scale = (Vec2){1.0F, 1.0F};
    player->vm.blend = ANM_BLEND_NORMAL;
    player->deathbomb_frames = player_human_table(sim)->deathbomb_frames;
    // Quirk: spell practice keeps the timer, and so has only 30 frames of safety.
    if (!game_is_spell_practice(&sim->world->game))
        timer_set(&player->state_timer, RESPAWN_INVULNERABILITY);
}

static void respawn(Sim *sim) {
    World *world = sim->world;
    Player *player = &world->player;
    player->state = PLAYER_RESPAWNING;
    player->pos = (Vec3){PLAYER_START_X, PLAYER_START_Y, RESPAWN_DEPTH};
    timer_set(&player->state_timer, 0);
    // Quirk: teams with an even number come back showing the human even when focused.
    ShotType shot = player_shot_type(sim);
    bool youkai = shot % 2 == 1 && ((int)shot >= TEAM_COUNT || player_focused(player));
    player_strike_pose(sim, youkai, PLAYER_POSE_IDLE);

    if (world->stats.lives <= 0) {
        world->game.game_over = true;
        return;
    }
    stats_add_lives(sim, -1);
    world->stats.bombs = float_to_int(player_human_table(sim)->bombs_per_life);
    grow_back(sim);
}

static void update_dying(Sim *sim) {
    Player *player = player_of(sim);
    if (player->deathbomb_frames != 0) {
        stats_add_time(sim, -TIME_LOST_PER_WINDOW_FRAME);
        player->last_spell_ready = --player->deathbomb_frames != 0;
        if (!player->last_spell_ready)
            die(sim);
        return;
    }
    // Quirk: the fade is timed from the hit, so a long window leaves little or none of it.
    float elapsed = timer_value(&player->state_timer);
    stretch(&player->vm, elapsed / FADE_FRAMES, 3.0F,
            float_to_int(255.0F - elapsed * 255.0F / FADE_FRAMES));
    player->last_speed_x = 0.0F;
    if (player->state_timer.current >= FADE_FRAMES)
        respawn(sim);
}

void player_raise_shield(Sim *sim, int frames) {
    Player *player = player_of(sim);
    player->state = PLAYER_INVULNERABLE;
    timer_set(&player->state_timer, frames);
    player->shows_shield = true;

    AnmVm *ring = &effect_spawn_fixed(sim, EFFECT_INVULNERABILITY_RING, player->pos,
                                      FIXED_INVULNERABILITY, EFFECT_WHITE)
                       ->vm;
    anm_tween_scale(ring, frames, ANM_EASE_LINEAR, ring->scale, (Vec2){0.0625F, 0.0625F});
    ring->ints[0] = frames; // its script waits this long
    ring->spin.z = -ring->spin.z;
    ring->color.argb = (ring->color.argb & ~RGB_MASK) | SHIELD_RGB;
}

static void update_invulnerable(Sim *sim) {
    Player *player = player_of(sim);
    Effect *shield = player->shows_shield ? effect_fixed(sim, FIXED_INVULNERABILITY) : NULL;
    player->last_spell_ready = false;
    if (shield)
        shield->pos = player->pos;

    timer_decrement(&player->state_timer, sim->tempo);
    int left = player->state_timer.current;
    player->vm.color.argb = left > 0 && left % 8 < 2 ? BLINK_COLOR : EFFECT_WHITE;
    if (left > 0)
        return;
    if (shield)
        effect_free(sim, shield);
    player->shows_shield = false;
    player->state = PLAYER_NORMAL;
    timer_set(&player->state_timer, 0);
}

void player_update_life(Sim *sim) {
    Player *player = player_of(sim);
    if (player->state == PLAYER_DYING)
        update_dying(sim);
    else if (player->state == PLAYER_RESPAWNING)
        grow_back(sim);

    if (player->clearing_frames != 0) {
        player->clearing_frames--;
        const Vec2 everywhere = {2.0F * FIELD_WIDTH, 2.0F * FIELD_HEIGHT};
        cancel_rect(sim, vec3_xy(player->pos), everywhere, 0, CANCEL_TO_NOTHING);
    }
    if (player->state == PLAYER_INVULNERABLE)
        update_invulnerable(sim);
    else
        timer_tick(&player->state_timer, sim->tempo);
}
