#include "scenes/play/final_score.h"

static HighScore describe_game(const Shell *shell) {
    const World *world = &shell->game.run->world;
    const Stats *stats = &world->stats;
    HighScore entry = {
        .score = stats_final_score(stats),
        .slowdown = slowdown_percent(&shell->game.slowdown),
        .shot = (uint8_t)world->game.mode.shot,
        .difficulty = (uint8_t)world->game.mode.difficulty,
        .stage = (uint8_t)(game_was_won(&world->game) ? HIGH_SCORE_CLEARED : world->game.stage),
        .continues = stats->continues,
        .config = shell->profile.config,
        .play_frames = shell->game.frames,
        .point_items = (uint32_t)(stats->point_items + stats->point_items_before_continues),
        .misses = (uint32_t)stats->deaths,
        .bombs = (uint32_t)(stats->bombs_used - stats->deathbombs),
        .last_spells = (uint32_t)stats->deathbombs,
        .pauses = (uint32_t)stats->pauses,
        .time_orbs = (uint32_t)stats->total_time,
        .human_rate = (uint32_t)stats_human_rate(stats),
    };
    entry.config.lives = world->game.mode.starting_lives;
    memcpy(entry.name, shell->profile.score.last_name, PLAYER_NAME_LENGTH);
    memcpy(entry.captured, shell->game.captured, sizeof entry.captured);
    shell_format_time(entry.date, sizeof entry.date, "%m/%d");
    return entry;
}

// A score must beat the placeholders too.
static int enter_ranking(Ranking *ranking, const HighScore *entry) {
    Ranking shown;
    ranking_with_placeholders(ranking, &shown);
    return ranking_insert(&shown, entry) < RANKING_LENGTH ? ranking_insert(ranking, entry)
                                                          : RANKING_LENGTH;
}

void final_score_record(Shell *shell) {
    const Game *game = &shell->game.run->world.game;
    const GameMode *mode = &game->mode;
    Score *score = &shell->profile.score;
    HighScore entry = describe_game(shell);
    shell->game.place = RANKING_LENGTH;
    if (game_is_spell_practice(game) || mode->slow_mode)
        return;
    uint32_t *best = &score->practice[mode->shot].best_scores[game->stage][mode->difficulty];
    if (!mode->practice)
        shell->game.place = enter_ranking(&score->rankings[mode->difficulty][mode->shot], &entry);
    else if (entry.score > *best)
        *best = entry.score;
}
