#include "sim/player/rig.h"

enum { SCRIPT_COUNT = 128, SPRITE_COUNT = 256, INTERRUPT_TAGS = 100, NO_OPERAND = -1 };

static void emit(Buffer *code, AnmOpcode opcode, int operand) {
    buffer_u16(code, (uint16_t)opcode);
    buffer_u16(code, ANM_INSTRUCTION_HEADER_SIZE + (operand == NO_OPERAND ? 0 : 4));
    buffer_u32(code, 0);
    if (operand != NO_OPERAND)
        buffer_u32(code, (uint32_t)operand);
}

static AnmFile idle_sprites(void) {
    static Buffer code;
    static AnmEntry entry = {.name = "@", .width = 256, .height = 256};
    static AnmSprite sprites[SPRITE_COUNT];
    static uint32_t scripts[SCRIPT_COUNT];
    code.size = 0;
    buffer_extend(&code, ANM_ENTRY_HEADER_SIZE);
    emit(&code, ANM_OP_SPRITE, 0);
    emit(&code, ANM_OP_TAG, 1);
    emit(&code, ANM_OP_HALT, NO_OPERAND);
    for (int interrupt = 1; interrupt <= 5; interrupt++) {
        emit(&code, ANM_OP_INTERRUPT, interrupt);
        emit(&code, ANM_OP_TAG, INTERRUPT_TAGS + interrupt);
        emit(&code, ANM_OP_HALT, NO_OPERAND);
    }
    emit(&code, ANM_OP_END, NO_OPERAND);
    for (int i = 0; i < SPRITE_COUNT; i++)
        sprites[i] = (AnmSprite){.width = RIG_SPRITE_SIDE, .height = RIG_SPRITE_SIDE};
    for (int i = 0; i < SCRIPT_COUNT; i++)
        scripts[i] = ANM_ENTRY_HEADER_SIZE;
    return (AnmFile){.bytes = buffer_bytes(&code),
                     .entry_count = 1,
                     .sprite_count = SPRITE_COUNT,
                     .script_count = SCRIPT_COUNT,
                     .entries = &entry,
                     .sprites = sprites,
                     .scripts = scripts};
}

static void fill_table(Sht *table) {
    table->level_count = 1;
    table->bombs_per_life = 3.0F;
    table->deathbomb_frames = 10;
    table->hit_size = 2.0F;
    table->graze_size = 6.0F;
    table->collect_size = 24.0F;
    table->speed = 4.0F;
    table->focused_speed = 2.0F;
    table->diagonal_speed = 3.0F;
    table->focused_diagonal_speed = 1.5F;
}

PlayerRig *rig_begin(ShotType shot) {
    static PlayerRig rig;
    memset(&rig, 0, sizeof rig);
    AnmFile sprites = idle_sprites();
    for (int slot = 0; slot < ANM_SLOT_COUNT; slot++)
        rig.assets.anm.files[slot] = sprites;
    fill_table(&rig.assets.sht[0]);
    fill_table(&rig.assets.sht[1]);

    GameMode mode = {.shot = shot, .practice_card = NO_CARD, .starting_lives = 2};
    Outputs outputs = {&rig.events, &rig.faults};
    world_new_game(&rig.world, &(GameSetup){.start = {.mode = mode, .seed = 1}});
    world_begin_stage(&rig.world, &rig.assets, STAGE_1, NULL, outputs);
    rig.sim = world_sim(&rig.world, &rig.assets, outputs, &rig.anm);
    return &rig;
}

PlayerRig *rig_ready(ShotType shot) {
    PlayerRig *rig = rig_begin(shot);
    rig_play(rig, 0, 240);
    effects_begin_stage(&rig->sim);
    rig->faults.count = 0;
    return rig;
}

ShtShot *rig_arm(PlayerRig *rig) {
    rig->assets.sht[0].levels[0].shot_count = 1;
    rig->assets.sht[0].shots[0] = (ShtShot){.interval = 20,
                                            .size = {10, 10},
                                            .angle = -HALF_PI,
                                            .speed = 10,
                                            .damage = 30,
                                            .sound = -1};
    return &rig->assets.sht[0].shots[0];
}

void rig_play(PlayerRig *rig, Buttons held, int frames) {
    rig->assets.sht[1] = rig->assets.sht[0];
    for (int i = 0; i < frames; i++) {
        events_clear(&rig->events);
        input_advance(&rig->world.input, held);
        rig->world.game.frame++;
        player_update(&rig->sim);
        rig->world.stage.tint = (StageTint){0};
        player_draw_phase(&rig->sim);
    }
}

PlayerRig *rig_bomb(ShotType shot, bool last_spell) {
    PlayerRig *rig = rig_ready(shot);
    if (last_spell) {
        player_take_hit(&rig->sim);
        rig_play(rig, 0, 1);
    }
    rig_play(rig, BUTTON_BOMB, 1);
    return rig;
}

void rig_bomb_to(PlayerRig *rig, int frame) {
    rig_play(rig, 0, frame + 1 - rig->world.player.bomb.timer.current);
    rig->world.stats.gauge = 0;
}

Enemy *rig_boss(PlayerRig *rig, Vec3 pos) {
    Enemies *enemies = &rig->world.enemies;
    slot_set_add(enemies->live, 0);
    enemies->bosses[0] = 0;
    Enemy *boss = &enemies->slots[0];
    boss->pos = boss->field_pos = pos;
    boss->master = boss->previous_familiar = boss->next_familiar = NO_ENEMY;
    boss->is_boss = boss->takes_shots = true;
    boss->life = 1000;
    return boss;
}

int rig_damage(PlayerRig *rig, float x, float y) {
    int32_t orb_tally = 0;
    return player_damage_enemy(&rig->sim, (Vec3){x, y, 0}, (Vec2){20, 20}, &orb_tally, NULL);
}

bool rig_cancels(PlayerRig *rig, float x, float y) {
    return player_in_cancel_area(&rig->world.player, (Vec2){x, y});
}

bool rig_heard(const PlayerRig *rig, int sound) {
    for (int i = 0; i < rig->events.sound_count; i++)
        if (rig->events.sounds[i].sound == sound)
            return true;
    return false;
}

int rig_count_effects(const PlayerRig *rig, int type) {
    int count = 0;
    SLOT_SET_EACH (slot, rig->world.effects.live, EFFECT_CAPACITY)
        count += rig->world.effects.slots[slot].type == type;
    return count;
}

int rig_count_items(const PlayerRig *rig, int type) {
    int count = 0;
    SLOT_SET_EACH (slot, rig->world.items.live, ITEM_CAPACITY)
        count += rig->world.items.slots[slot].type == type;
    return count;
}

int rig_count_areas(const AreaPool *pool) {
    return slot_set_count(pool->live, AREA_CAPACITY);
}

int rig_interrupt(const AnmVm *vm) {
    return int_max(vm->tag - INTERRUPT_TAGS, 0);
}
