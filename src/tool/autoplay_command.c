// th08-tool autoplay.
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "disk/files.h"
#include "run/autoplay/pilot.h"
#include "saves/records.h"
#include "tool/playback.h"
#include "tool/print.h"

enum { MOST_TRIES = 1000, STAGE_FRAME_LIMIT = 200000, NO_STAGE = -1 };

typedef struct Request {
    long shot, difficulty, stage, card, lives, seed, tries;
    bool final_b, lists_cards;
} Request;

static bool read_request(const Arguments *arguments, Request *request) {
    *request = (Request){.difficulty = DIFFICULTY_NORMAL,
                         .stage = NO_STAGE,
                         .card = NO_CARD,
                         .lives = config_default().lives,
                         .tries = 1,
                         .final_b = option_given(arguments, "--final-b"),
                         .lists_cards = option_given(arguments, "--list-cards")};
    return option_number(arguments, "--shot", SHOT_TYPE_COUNT - 1, &request->shot) &&
           option_number(arguments, "--difficulty", DIFFICULTY_EXTRA, &request->difficulty) &&
           option_number(arguments, "--stage", STAGE_6B, &request->stage) &&
           option_number(arguments, "--card", SPELL_CARD_COUNT - 1, &request->card) &&
           option_number(arguments, "--lives", CONFIG_MOST_LIVES, &request->lives) &&
           option_number(arguments, "--seed", UINT16_MAX, &request->seed) &&
           option_number(arguments, "--tries", MOST_TRIES, &request->tries);
}

static Run *start_run(const Request *request, uint16_t seed, Playback *playback) {
    GameStart start = {.mode = {.shot = (ShotType)request->shot,
                                .difficulty = (Difficulty)request->difficulty,
                                .practice_card = (int)request->card,
                                .practice = request->stage != NO_STAGE || request->card != NO_CARD,
                                .route_access = ROUTE_CHOICE},
                       .seed = seed};
    start.mode.starting_lives = records_starting_lives(&start.mode, (int)request->lives);
    start.stage = request->card != NO_CARD ? card_stage((int)request->card)
                  : request->difficulty == DIFFICULTY_EXTRA
                      ? STAGE_EXTRA
                      : (StageId)int_max((int)request->stage, STAGE_1);
    return run_start_game(&playback->data.archive, &(GameSetup){.start = start},
                          (Outputs){&playback->events, &playback->faults}, &playback->error);
}

typedef struct CardWatch {
    int card; // or NO_CARD
    uint32_t first_frame;
} CardWatch;

static void report_ended_card(CardWatch *watch, const World *world) {
    int card = world->spell.active ? world->spell.card.id : NO_CARD;
    if (card == watch->card)
        return;
    if (watch->card != NO_CARD)
        printf("  card %d from frame %u to %u\n", watch->card, watch->first_frame,
               world->game.frame);
    *watch = (CardWatch){card, world->game.frame};
}

static void play_stage(const Request *request, Playback *playback, Pilot *pilot) {
    CardWatch watch = {.card = NO_CARD};
    Run *run = playback->run;
    const World *world = &run->world;
    while (world->game.outcome == OUTCOME_PLAYING && world->game.frame < STAGE_FRAME_LIMIT) {
        bool was_dying = world->player.state == PLAYER_DYING;
        const ContinueMenu *menu = &world->continue_menu;
        Buttons declining = menu->frames % 2 ? 0 : menu->yes ? BUTTON_DOWN : BUTTON_SHOOT;
        events_clear(&playback->events);
        run_step(run,
                 world->game.game_over ? declining
                                       : pilot_buttons(pilot, world, &run->loaded.assets),
                 &playback->events);
        if (request->lists_cards)
            report_ended_card(&watch, world);
        if (was_dying || world->player.state != PLAYER_DYING)
            continue;
        printf("  hit on frame %u", world->game.frame);
        printf(world->spell.active ? ", in card %d\n" : "\n", world->spell.card.id);
    }
    const Stats *stats = &world->stats;
    printf(
        "stage %s: %u frames, score %llu, lives %d, bombs %d, power %d, time %d of %d, cards %d\n",
        stage_label(world->game.stage), world->game.frame, stats->score * 10ULL, stats->lives,
        stats->bombs, stats->power, stats->time, stats->time_threshold, stats->cards_captured);
}

static bool play_game(const Request *request, Playback *playback) {
    const World *world = &playback->run->world;
    Pilot *pilot = memory_allocate(1, sizeof *pilot);
    pilot->wants_final_b = request->final_b;
    do
        play_stage(request, playback, pilot);
    while (run_goes_on(playback->run) &&
           run_go_on(playback->run, &playback->events, &playback->error));
    free(pilot);
    if (game_is_spell_practice(&world->game))
        return world->stats.cards_captured > 0;
    return world->game.mode.practice ? world->game.outcome == OUTCOME_STAGE_CLEARED
                                     : game_was_won(&world->game);
}

static void save(const Run *run, const char *path, Error *error) {
    // A fixed date, so that the same request gives the same bytes.
    ReplayLabel label = {
        .name = "AUTOPLAY", .time = "2000/01/01 00:00:00", .config = config_default()};
    Buffer file = {0};
    recording_write(&run->recording, &run->world, &label, &file);
    file_write(path, buffer_bytes(&file), error);
    buffer_free(&file);
}

static ExitStatus run_autoplay(const Arguments *arguments) {
    Request request;
    if (!read_request(arguments, &request))
        return EXIT_WRONG_USAGE;
    if (request.tries == 0)
        return tool_misuse("--tries starts at 1");
    Playback playback = {0};
    const Error *error = &playback.error;
    if (!game_data_open(&playback.data, option_value(arguments, "--data"), &playback.error))
        return tool_fail(error);
    bool cleared = false;
    for (long i = 0; i < request.tries && !cleared && !error->message[0]; i++) {
        run_destroy(playback.run);
        playback.run = start_run(&request, (uint16_t)(request.seed + i), &playback);
        cleared = playback.run && play_game(&request, &playback);
        if (!error->message[0])
            printf("seed %ld: %s\n", request.seed + i, cleared ? "cleared" : "not cleared");
    }
    if (!error->message[0])
        save(playback.run, arguments->operands[0], &playback.error);
    if (!cleared && !error->message[0])
        error_set(&playback.error, "no try cleared the game; the last one's replay was written");
    return playback_close(&playback);
}

TOOL_COMMAND(
    autoplay, .name = "autoplay",
    .usage = "--data DIR [--shot N] [--difficulty N] [--final-b] [--stage N] [--card ID] [--lives "
             "N] [--seed N] [--tries N] [--list-cards] OUT.rpy",
    .summary = "Plays a game, a practice stage or a card by dodging, and records its replay",
    .run = run_autoplay)
