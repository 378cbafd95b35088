// th08-tool preview: pictures of a stage or a card for script writers, with no replay needed.
#include <math.h>
#include <stb/stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "disk/files.h"
#include "disk/resources.h"
#include "platform/offscreen.h"
#include "run/stage_files.h"
#include "tool/playback.h"
#include "view/world.h"

enum { CHANNELS = 4, SHEET_COLUMNS = 4, MOST_PICTURES = 64, MOST_FRAMES = 100000 };
enum { LEAD_IN_FRAMES = 2, LAST_CARD = 221, FULL_POWER = 128 };

typedef struct Request {
    long stage, card, difficulty, shot, power;
    long frame, every, count, bomb_frame;
    Buttons held;
} Request;

// Pictures in rows. A single one is the whole screen; several show only the field.
typedef struct Sheet {
    DrawRect crop;
    int columns, width, filled;
    uint8_t *pixels;
} Sheet;

static bool read_request(const Arguments *arguments, Request *request) {
    *request = (Request){.card = NO_CARD,
                         .difficulty = DIFFICULTY_NORMAL,
                         .power = -1,
                         .frame = 300,
                         .every = 300,
                         .count = 1};
    request->held = (Buttons)((option_given(arguments, "--hold-fire") ? 0 : BUTTON_SHOOT) |
                              (option_given(arguments, "--focus") ? BUTTON_FOCUS : 0));
    return option_number(arguments, "--stage", STAGE_COUNT - 1, &request->stage) &&
           option_number(arguments, "--card", LAST_CARD, &request->card) &&
           option_number(arguments, "--difficulty", DIFFICULTY_COUNT - 1, &request->difficulty) &&
           option_number(arguments, "--shot", SHOT_TYPE_COUNT - 1, &request->shot) &&
           option_number(arguments, "--power", FULL_POWER, &request->power) &&
           option_number(arguments, "--frame", MOST_FRAMES, &request->frame) &&
           option_number(arguments, "--every", MOST_FRAMES, &request->every) &&
           option_number(arguments, "--count", MOST_PICTURES, &request->count) &&
           option_number(arguments, "--bomb", MOST_FRAMES, &request->bomb_frame);
}

static Run *start_run(const Request *request, Playback *playback) {
    bool on_card = request->card != NO_CARD;
    GameStart start = {.mode = {.shot = (ShotType)request->shot,
                                .difficulty = (Difficulty)request->difficulty,
                                .practice_card = (int)request->card,
                                .practice = on_card,
                                .starting_lives = 2}};
    start.stage = on_card ? card_stage((int)request->card) : (StageId)request->stage;
    if (request->power >= 0)
        start_values_set(&start.values, START_POWER, request->power);
    Run *run = run_start_game(&playback->data.archive, &(GameSetup){.start = start},
                              (Outputs){&playback->events, &playback->faults}, &playback->error);
    if (!run)
        return NULL;
    // A box turned inside out touches nothing. Invulnerability would hold Last Spells still.
    run->loaded.assets.sht[0].hit_size = -4 * FIELD_HEIGHT;
    return run;
}

// The stand-in keeps under the boss, or else sweeps the field, and taps through dialogue.
static Buttons stand_in_buttons(const Request *request, World *world, long frame) {
    enum { READING_FRAMES = 60 };
    const float slack = 8.0F;
    if (world->dialogue.active)
        return frame % READING_FRAMES == 0 ? BUTTON_SHOOT : 0;
    const Enemy *boss = enemy_boss(&world->enemies, 0);
    float goal = boss ? boss->pos.x : FIELD_WIDTH * (0.5F + 0.3F * sinf((float)frame / 50.0F));
    float gap = goal - world->player.pos.x;
    return (Buttons)(request->held | (gap > slack ? BUTTON_RIGHT : 0) |
                     (gap < -slack ? BUTTON_LEFT : 0) |
                     (frame == request->bomb_frame ? BUTTON_BOMB : 0));
}

static Sheet sheet_create(int count) {
    Sheet sheet = {.crop = count == 1 ? SCREEN_RECT : FIELD_RECT,
                   .columns = int_min(count, SHEET_COLUMNS)};
    sheet.width = sheet.columns * (int)sheet.crop.width;
    int height = (count + sheet.columns - 1) / sheet.columns * (int)sheet.crop.height;
    sheet.pixels = memory_allocate((size_t)sheet.width * (size_t)height, CHANNELS);
    return sheet;
}

static void sheet_add(Sheet *sheet, Renderer *renderer) {
    uint8_t *screen = memory_allocate((size_t)SCREEN_WIDTH * SCREEN_HEIGHT, CHANNELS);
    renderer_read_pixels(renderer, screen);
    size_t width = (size_t)sheet->crop.width;
    size_t height = (size_t)sheet->crop.height;
    size_t left = (size_t)(sheet->filled % sheet->columns) * width;
    size_t top = (size_t)(sheet->filled / sheet->columns) * height;
    for (size_t y = 0; y < height; y++) {
        size_t from = ((size_t)sheet->crop.y + y) * SCREEN_WIDTH + (size_t)sheet->crop.x;
        size_t to = (top + y) * (size_t)sheet->width + left;
        memcpy(sheet->pixels + to * CHANNELS, screen + from * CHANNELS, width * CHANNELS);
    }
    sheet->filled++;
    free(screen);
}

static void append(void *buffer, void *data, int size) {
    buffer_append(buffer, data, (size_t)size);
}

static void sheet_save(const Sheet *sheet, const char *path, Error *error) {
    Buffer png = {0};
    int rows = (sheet->filled + sheet->columns - 1) / sheet->columns;
    int height = rows * (int)sheet->crop.height;
    if (stbi_write_png_to_func(append, &png, sheet->width, height, CHANNELS, sheet->pixels, 0))
        file_write(path, buffer_bytes(&png), error);
    else
        error_set(error, "%s: the picture could not be encoded", path);
    buffer_free(&png);
}

static void fill_sheet(const Request *request, Playback *playback, Renderer *renderer,
                       Sheet *sheet) {
    World *world = &playback->run->world;
    DrawList *list = memory_allocate(1, sizeof *list);
    for (long frame = 1; sheet->filled < request->count; frame++) {
        if (world->game.outcome != OUTCOME_PLAYING || world->game.game_over) {
            printf("frame %ld: the end\n", frame);
            break;
        }
        playback->events = (Events){0};
        run_step(playback->run, stand_in_buttons(request, world, frame), &playback->events);
        long due = request->frame + sheet->filled * request->every;
        if (frame + LEAD_IN_FRAMES < due)
            continue;
        view_world(list, world, &playback->run->loaded.assets, EFFECT_LEVEL_ALL);
        renderer_draw(renderer, list);
        if (frame < due)
            continue;
        sheet_add(sheet, renderer);
        printf("frame %ld: %d bullets, power %d, time %d\n", frame, world->bullets.counted,
               world->stats.power, world->stats.time);
    }
    free(list);
}

static void preview(const Request *request, Playback *playback, const char *path) {
    Buffer font = {0};
    Offscreen offscreen;
    if (resource_read("font.ttf", &font, &playback->error) &&
        offscreen_open(&offscreen, buffer_bytes(&font), &playback->error)) {
        Sheet sheet = sheet_create((int)request->count);
        fill_sheet(request, playback, offscreen.renderer, &sheet);
        if (sheet.filled > 0)
            sheet_save(&sheet, path, &playback->error);
        else
            error_set(&playback->error, "play ends before frame %ld", request->frame);
        free(sheet.pixels);
        offscreen_close(&offscreen);
    }
    buffer_free(&font);
}

static ExitStatus run_preview(const Arguments *arguments) {
    Request request;
    if (!read_request(arguments, &request))
        return EXIT_WRONG_USAGE;
    if (request.frame == 0 || request.every == 0 || request.count == 0)
        return tool_misuse("--frame, --every and --count start at 1");
    Playback playback = {0};
    if (!game_data_open(&playback.data, option_value(arguments, "--data"), &playback.error))
        return tool_fail(&playback.error);
    playback.run = start_run(&request, &playback);
    if (playback.run) {
        preview(&request, &playback, arguments->operands[0]);
        print_faults(&playback.faults);
        run_destroy(playback.run);
    }
    game_data_close(&playback.data);
    return playback.error.message[0] ? tool_fail(&playback.error) : EXIT_GOOD;
}

TOOL_COMMAND(preview, .name = "preview",
             .usage = "--data DIR [--stage N] [--card ID] [--difficulty N] [--shot N] [--power N] "
                      "[--frame N] [--every N] [--count N] [--bomb FRAME] [--focus] [--hold-fire] "
                      "OUT.png",
             .summary = "Saves pictures of a stage or a card, flown by a player who cannot be hit",
             .run = run_preview)
