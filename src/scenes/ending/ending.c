// Chooses the finished game's ending, and whether the player has seen it and so may skip it.
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "saves/records.h"
#include "scenes/ending/ending_player.h"

// Their places in the music room.
enum { TRACK_ENDING = 18, TRACK_STAFF_ROLL = 19 };

static void allow_skipping(EndingPlayer *player, const CurrentGame *game) {
    const World *world = &game->run->world;
    bool final_b = world->game.stage == STAGE_6B;
    uint16_t ending = final_b ? CLEAR_FINAL_B : CLEAR_FINAL_A;
    const ClearRecord *own = &game->clears_before[world->game.mode.shot];
    player->skippable = records_cleared(
        world->stats.continues ? own->with_continues : own->without_continues, ending);
    // The staff roll is the same for every team.
    for (int team = 0; team < TEAM_COUNT; team++) {
        const ClearRecord *clears = &game->clears_before[team];
        player->next_script_skippable |=
            records_cleared(final_b ? clears->without_continues : clears->with_continues, ending);
    }
}

static void *open_ending(Shell *shell, Error *error) {
    const Game *game = &shell->game.run->world.game;
    Score *score = &shell->profile.score;
    bool won = game_was_won(game);
    char script[32];
    (void)snprintf(script, sizeof script, "end%02d%c.end", shot_team(game->mode.shot),
                   !won                      ? 'a'
                   : game->stage == STAGE_6B ? 'c'
                                             : 'b');

    EndingPlayer *player = memory_allocate(1, sizeof *player);
    if (!ending_player_open(player, shell, script, error)) {
        free(player);
        return NULL;
    }
    if (won) {
        allow_skipping(player, &shell->game);
        score->statistics.music_heard[TRACK_STAFF_ROLL] = true;
    } else {
        // The original reads this mark but forgets to set it.
        player->skippable = score->clears[game->mode.shot].bad_ending_seen;
        score->clears[game->mode.shot].bad_ending_seen = true;
    }
    score->statistics.music_heard[TRACK_ENDING] = true;
    shell_save_score(shell);
    return player;
}

static void step_ending(void *state, Shell *shell) {
    if (!ending_player_step(state, shell))
        shell_leave(shell, &RESULTS_SCENE);
}

static View draw_ending(const void *state, const Shell *shell, DrawList *list) {
    return ending_player_view(state, shell, list);
}

static void close_ending(void *state, Shell *shell) {
    (void)shell;
    ending_player_free(state);
    free(state);
}

const Scene ENDING_SCENE = {"ending", open_ending, step_ending, draw_ending, close_ending};
