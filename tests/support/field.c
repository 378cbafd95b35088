#include "support/field.h"

enum { SPRITE_COUNT = 512, SCRIPT_COUNT = 116 };

static struct {
    World world;
    Assets assets;
    Events events;
    FaultLog faults;
    AnmContext anm;
    Sim sim;
    AnmEntry entry;
    AnmSprite sprites[SPRITE_COUNT];
    uint32_t scripts[SCRIPT_COUNT];
    uint8_t code[8192];
    uint32_t code_size;
} field;

static void emit(AnmOpcode opcode, int time, int operand) {
    uint8_t *at = &field.code[field.code_size];
    store_i16(at, (int16_t)opcode);
    store_u16(at + 2, 12);
    store_i16(at + 4, (int16_t)time);
    store_i32(at + 8, operand);
    field.code_size += 12;
}

static void emit_timed(int sprite, int frames) {
    emit(ANM_OP_SPRITE, 0, sprite);
    emit(ANM_OP_DELETE, frames, 0);
}

static void emit_bullet(int script, int sprite) {
    emit(ANM_OP_SPRITE, 0, sprite);
    emit(ANM_OP_TAG, 0, script == 2 || script == 106);
    if (script == 115)
        emit(ANM_OP_SPRITE, 5, 0);
    emit(script == 106 ? ANM_OP_HALT : ANM_OP_STOP, 0, 0);
}

static void emit_script(int script) {
    static const int FIRST_BULLETS[] = {0, 16, 32, 48, 64, 80, 96, 112, 120, 128};
    static const int LAST_BULLETS[] = {240, 256, 272, 320, 328, 288, 304, 336, 344, 352};
    if (script < 10)
        emit_bullet(script, FIRST_BULLETS[script]);
    else if (script >= 106)
        emit_bullet(script, LAST_BULLETS[script - 106]);
    else if (script == 25)
        emit_bullet(script, 168);
    else if (script < 15)
        emit_bullet(script, FIELD_LASER_SPRITE);
    else if (script < 18 || script == 26)
        emit_timed(FIELD_VANISH_SPRITE, FIELD_APPEAR_FRAMES);
    else if (script < 28)
        emit_timed(FIELD_APPEAR_SPRITE, FIELD_APPEAR_FRAMES);
    else if (script >= 61 && script <= 70)
        emit_timed(172 + script - 61, FIELD_EFFECT_FRAMES);
    else
        emit_timed(FIELD_EFFECT_SPRITE, FIELD_EFFECT_FRAMES);
}

static float sprite_side(int sprite) {
    if (sprite < 16)
        return 8.0F;
    if (sprite >= 168 && sprite < 172)
        return 64.0F;
    return (sprite >= 112 && sprite < 146) || sprite >= 320 ? 32.0F : 16.0F;
}

static AnmFile make_sprite_file(void) {
    field.code_size = ANM_ENTRY_HEADER_SIZE;
    for (int script = 0; script < SCRIPT_COUNT; script++) {
        field.scripts[script] = field.code_size;
        emit_script(script);
    }
    for (int i = 0; i < SPRITE_COUNT; i++) {
        field.sprites[i] = (AnmSprite){.width = sprite_side(i),
                                       .height = sprite_side(i),
                                       .u0 = (float)i / SPRITE_COUNT,
                                       .u1 = (float)(i + 1) / SPRITE_COUNT,
                                       .v1 = 1.0F};
    }
    return (AnmFile){.bytes = {field.code, sizeof field.code},
                     .entry_count = 1,
                     .entries = &field.entry,
                     .sprite_count = SPRITE_COUNT,
                     .sprites = field.sprites,
                     .script_count = SCRIPT_COUNT,
                     .scripts = field.scripts};
}

Sim *field_open(void) {
    memset(&field, 0, sizeof field);
    field.assets.anm.files[ANM_BULLETS] = field.assets.anm.files[ANM_ASCII] = make_sprite_file();
    for (int focused = 0; focused < 2; focused++) {
        Sht *sht = &field.assets.sht[focused];
        sht->item_pull_speed = 10.0F;
        sht->collect_size = 24.0F;
        sht->collect_line = 128.0F;
        sht->item_fall_speed = focused ? 0.5F : 1.0F;
    }
    World *world = &field.world;
    world->tempo.speed = 1.0F;
    world->rng.state = 0x1234;
    world->game.frame = 100;
    world->stats = (Stats){
        .point_value = 100000,
        .gauge_limits = {-10000, 10000, -8000, 8000, -2000, 2000},
        .rank = 10,
        .min_rank = 8,
        .max_rank = 16,
    };
    world->player.state = PLAYER_INVULNERABLE;
    for (int i = 0; i < COUNT_OF(world->enemies.bosses); i++)
        world->enemies.bosses[i] = -1;
    field.sim =
        world_sim(world, &field.assets, (Outputs){&field.events, &field.faults}, &field.anm);
    field_place_player(&field.sim, 192.0F, 400.0F);
    bullets_begin_stage(&field.sim);
    effects_begin_stage(&field.sim);
    return &field.sim;
}

void field_place_player(Sim *sim, float x, float y) {
    Player *player = &sim->world->player;
    player->pos = (Vec3){x, y, 0.0F};
    player->hit_box = box_around((Vec2){x, y}, (Vec2){2.0F, 2.0F});
    player->graze_box = box_around((Vec2){x, y}, (Vec2){4.0F, 4.0F});
    player->item_box = box_around((Vec2){x, y}, (Vec2){24.0F, 24.0F});
}

void field_run(Sim *sim, void (*update)(Sim *), int frames) {
    for (int i = 0; i < frames; i++)
        update(sim);
}

int field_count_sounds(const Sim *sim, int sound) {
    int count = 0;
    for (int i = 0; i < sim->events->sound_count; i++)
        count += sim->events->sounds[i].sound == sound;
    return count;
}

BulletPattern field_pattern(float angle, float speed) {
    return (BulletPattern){.pos = {192.0F, 100.0F, 0.0F},
                           .type = 1,
                           .count = 1,
                           .layers = 1,
                           .aim = BULLET_AIM_FAN,
                           .angle = angle,
                           .speed = speed,
                           .command_sound = -1};
}

LaserPattern field_laser(void) {
    return (LaserPattern){.pos = {100.0F, 100.0F, 0.0F},
                          .head = 200.0F,
                          .max_length = 200.0F,
                          .width = 16.0F,
                          .startup = 40,
                          .duration = 30,
                          .fade = 20,
                          .harmful_from = 40};
}

const DrawList *field_draw(const Sim *sim, void (*draw)(View *)) {
    static DrawList list;
    View view = view_begin(&list, &sim->assets->anm, &sim->world->anm_shared);
    view.world = sim->world;
    view.assets = sim->assets;
    view_set_viewport(&view, FIELD_RECT);
    view.billboard_right = (Vec3){1.0F, 0.0F, 0.0F};
    draw(&view);
    return &list;
}

Vec2 quad_center(const DrawQuad *quad) {
    const DrawVertex *first = &quad->corners[0], *last = &quad->corners[3];
    return (Vec2){(first->x + last->x) / 2.0F, (first->y + last->y) / 2.0F};
}

Vec2 quad_size(const DrawQuad *quad) {
    const DrawVertex *first = &quad->corners[0], *last = &quad->corners[3];
    return (Vec2){fabsf(last->x - first->x), fabsf(last->y - first->y)};
}

int quad_sprite(const DrawQuad *quad) {
    return (int)(quad->corners[0].u * SPRITE_COUNT);
}
