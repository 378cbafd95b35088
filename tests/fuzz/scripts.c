// The virtual machines: a scenario's first stage, played and drawn with one file replaced.
#include "fuzz/targets.h"
#include "render/batch.h"
#include "sim/enemy/spawn.h"
#include "support/game.h"
#include "view/sprite.h"
#include "view/world.h"

enum { SHORT_PLAY = 16, DRAW_INTERVAL = 16, SUBS_STARTED = 12, SCRIPTS_STARTED = 6 };

static TestGame *game;
static Assets original;
static DrawList list;
static Batches batches;

static Assets *fresh_assets(void) {
    if (!game) {
        game = test_game_start("90-mixed-stages-1-2", test_mode(SHOT_REIMU_YUKARI), STAGE_1);
        original = *game->assets;
    }
    *game->assets = original;
    game->faults.count = 0;
    return game->assets;
}

static void begin(uint8_t variety) {
    GameSetup setup = {.start.mode = test_mode((ShotType)(variety % SHOT_TYPE_COUNT))};
    setup.start.mode.difficulty = (Difficulty)(variety % DIFFICULTY_COUNT);
    world_new_game(game->world, &setup);
    world_begin_stage(game->world, game->assets, (StageId)(variety % STAGE_COUNT), NULL,
                      (Outputs){&game->events, &game->faults});
    game->world->stats.power = variety % (MAX_POWER + 1);
}

// One input in four plays for long. Keys are the replay's, if there is one.
static void play(uint8_t variety, const Replay *replay) {
    int frames = variety / 16 % 4 ? SHORT_PLAY : 8 * SHORT_PLAY;
    const Game *state = &game->world->game;
    for (int frame = 1; frame <= frames; frame++) {
        TickInput input = {.keys = BUTTON_SHOOT |
                                   (frame & 8 ? BUTTON_FOCUS | BUTTON_UP : BUTTON_LEFT) |
                                   (frame == frames / 2 ? BUTTON_BOMB : 0)};
        if (replay)
            input = (TickInput){.recorded = replay_input(replay, state->stage, state->inputs)};
        events_clear(&game->events);
        world_tick(game->world, game->assets, input, (Outputs){&game->events, &game->faults});
        if (frame % DRAW_INTERVAL == 0) {
            view_world(&list, game->world, game->assets, EFFECT_LEVEL_ALL);
            batches_build(&batches, &list);
        }
    }
}

// Its shot type, card and counters are whatever the file says.
static void play_replay(uint8_t variety, Bytes image) {
    Buffer file = {0};
    Replay replay;
    Error error;
    fuzz_seal_replay(image, &file);
    if (replay_read(&replay, buffer_bytes(&file), &error)) {
        StageId stage = (StageId)replay_next_stage(&replay, 0);
        Carry carry = replay_carry(&replay, stage);
        world_new_game(game->world, &(GameSetup){.start.mode = replay_game_mode(&replay)});
        world_begin_stage(game->world, game->assets, stage, &carry,
                          (Outputs){&game->events, &game->faults});
        play(variety, &replay);
        replay_free(&replay);
    }
    buffer_free(&file);
}

// Subs are started directly too, since a timeline takes minutes to reach most of them.
void fuzz_enemies(Bytes input) {
    Assets *assets = fresh_assets();
    Error error;
    if (!input.size || !ecl_read(bytes_from(input, 1), &assets->ecl, &error))
        return;
    begin(input.data[0]);
    for (int i = 0; i < int_min(assets->ecl.sub_count, SUBS_STARTED); i++)
        enemy_spawn(&game->sim, &(EnemySpawn){.sub = (input.data[0] + i) % assets->ecl.sub_count,
                                              .pos = {160.0F + 8.0F * (float)i, 300.0F, 0.0F},
                                              .life = 10 * i});
    play(input.data[0], NULL);
}

static void run_sprite_scripts(AnmSlot slot, int first) {
    const AnmFile *file = &game->assets->anm.files[slot];
    for (int i = 0; i < int_min(file->script_count, SCRIPTS_STARTED); i++) {
        AnmVm vm = {0};
        View view = view_begin(&list, &game->assets->anm, &game->world->anm_shared);
        anm_start(&game->anm, &vm, slot, (first + i) % file->script_count);
        for (int frame = 0; frame < DRAW_INTERVAL; frame++) {
            anm_interrupt(&vm, frame % 8 ? 0 : frame / 8);
            anm_run(&game->anm, &vm);
            view_vm(&view, &vm, (SpriteMode)(frame % (SPRITE_PROJECTED + 1)));
        }
    }
    for (const AnmEntry *entry = file->entries; entry < file->entries + file->entry_count;
         entry++) {
        uint8_t pixel[4];
        if (entry->pixels.size)
            anm_decode_pixels(entry, entry->texture_width - 1, entry->texture_height - 1, 1, pixel);
    }
}

void fuzz_stage(Bytes input) {
    Assets *assets = fresh_assets();
    Error error;
    if (input.size < 2)
        return;
    int kind = fuzz_kind(input, PLAYED_KINDS);
    uint8_t variety = input.data[1];
    Bytes file = bytes_from(input, 2);
    if (kind == PLAYED_REPLAY) {
        play_replay(variety, file);
    } else if (kind == PLAYED_SCENERY && std_read(file, "input", &assets->std, &error)) {
        begin(variety);
        play(variety, NULL);
        std_free(&assets->std);
    } else if (kind == PLAYED_DIALOGUE && msg_read(file, &assets->msg, &error)) {
        begin(variety);
        dialogue_start(&game->sim, variety / STAGE_COUNT % 12);
        play(variety, NULL);
    } else if (kind == PLAYED_SHOTS && sht_read(file, &assets->sht[0], &error)) {
        assets->sht[1] = assets->sht[0];
        begin(variety);
        play(variety, NULL);
    } else if (kind >= PLAYED_SPRITES &&
               anm_read(file, "input", &assets->anm.files[kind - PLAYED_SPRITES], &error)) {
        begin(variety);
        run_sprite_scripts((AnmSlot)(kind - PLAYED_SPRITES), variety);
        play(variety, NULL);
        anm_free(&assets->anm.files[kind - PLAYED_SPRITES]);
    }
}
