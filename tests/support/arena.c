#include "support/arena.h"

#include "assembler/text.h"
#include "sim/enemy/spawn.h"

Arena arena;

static const char SPRITES[] = "blank 256, 256\n"
                              "sprite cell = 0, 0, 32, 16, count = 16, columns = 8\n"
                              "for n in 0..16 { script {\n"
                              "    sprite cell + n\n"
                              "    if n == 11 { +1: alpha 128 }\n"
                              "    if n == 12 { use_offset 1; pos 3, 4, 0 }\n"
                              "    if n == 13 { tag 1 }\n"
                              "    if n == 14 { +2: delete }\n"
                              "    halt; interrupt 1; sprite cell + 15; halt\n"
                              "} }\n";

static Buffer script;

static Bytes assemble(const char *kind, const char *source, Buffer *out) {
    AssembleJob job = {.format = text_format_named(kind),
                       .path = kind,
                       .source = {(const uint8_t *)source, strlen(source)}};
    Error error;
    buffer_free(out);
    if (!text_assemble(&job, out, &error))
        fail_msg("%s", error.message);
    return buffer_bytes(out);
}

// Every file that the field leaves empty gets the same sprites.
static void fill_library(AnmLibrary *library) {
    static Buffer bytes;
    static AnmFile file;
    Error error;
    if (bytes.size == 0)
        assert_true(anm_read(assemble("anm", SPRITES, &bytes), "arena.anm", &file, &error));
    for (int slot = 0; slot < ANM_SLOT_COUNT; slot++)
        if (library->files[slot].script_count == 0)
            library->files[slot] = file;
}

void arena_open(const char *source) {
    Sim *sim = field_open();
    Assets *assets = (Assets *)sim->assets;
    World *world = sim->world;
    arena = (Arena){sim, world, &world->enemies};
    Error error;
    assert_true(ecl_read(assemble("ecl", source, &script), &assets->ecl, &error));
    fill_library(&assets->anm);
    assets->sht[0].hit_size = 2.0F;
    world->game.mode = (GameMode){.difficulty = DIFFICULTY_NORMAL, .practice_card = NO_CARD};
    world->player.time_orb_step = 40;
    world->player.aimed_enemy = PLAYER_AIMS_AT_NOTHING;
    timer_set(&world->player.state_timer, 0);
    enemies_begin_stage(sim);
    world->rng.draws = 0;
}

Buffer *arena_script(void) {
    return &script;
}

Enemy *arena_spawn(int sub) {
    EnemySpawn order = {.sub = sub, .pos = {192, 100, 0}, .life = 1000, .drop = DROP_NOTHING};
    return enemy_spawn(arena.sim, &order);
}

Enemy *arena_play(const char *source) {
    arena_open(source);
    return arena_spawn(0);
}

void arena_run(int frames) {
    for (int i = 0; i < frames; i++) {
        enemies_update(arena.sim);
        enemies_draw_phase(arena.sim);
    }
}

void arena_hit(int damage) {
    Vec2 size = {FIELD_WIDTH, FIELD_HEIGHT};
    damage_rect(arena.sim, vec2_scale(size, 0.5F), size, 0, damage)->sparkless = true;
    arena_run(1);
    areas_update(&arena.world->player.damage_areas);
}

EclLocals *arena_locals(const Enemy *enemy) {
    return &ecl_main_context(&arena.enemies->ecl, &enemy->script)->locals;
}

Enemy *arena_enemy(int slot) {
    return &arena.enemies->slots[slot];
}

int arena_count_enemies(void) {
    return slot_set_count(arena.enemies->live, ENEMY_CAPACITY);
}

int arena_count_bullets(void) {
    return slot_set_count(arena.world->bullets.live, BULLET_CAPACITY);
}

int arena_count_items(int type) {
    const Items *items = &arena.world->items;
    int count = 0;
    SLOT_SET_EACH (slot, items->live, ITEM_CAPACITY)
        count += items->slots[slot].type == type;
    return count;
}

int arena_count_effects(int type) {
    const Effects *effects = &arena.world->effects;
    int count = 0;
    SLOT_SET_EACH (slot, effects->live, EFFECT_CAPACITY)
        count += effects->slots[slot].type == type;
    return count;
}

int arena_count_sounds(int sound) {
    return field_count_sounds(arena.sim, sound);
}
