#include "run/history/survey.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    LONGEST_STAGE = 30 * 60 * 60,
    SHORTEST_ATTACK = 60, // a boss also spends moments between her attacks
};
#define AIMING_SLACK 8.0F

static void add_point(Survey *survey) {
    if (survey->count < SURVEY_CAPACITY)
        survey->points[survey->count++] =
            (StartingPoint){survey->phase, survey->keyframes.count - 1};
}

static void begin_phase(Survey *survey, BossPhase phase) {
    Keyframes *keyframes = &survey->keyframes;
    survey->phase = phase;
    survey->phase_frames = 0;
    survey->phase_has_fired = false;
    if (phase == NO_BOSS_PHASE)
        return;
    keyframes_forget_after(keyframes, survey->points[survey->count - 1].keyframe);
    keyframes_add(keyframes, (int)survey->run->world.game.frame, &survey->run->world);
}

Survey *survey_create(const Archive *archive, const GameSetup *setup, Error *error) {
    Events unheard = {0};
    GameSetup led_in = *setup;
    led_in.start.lead_in = LEAD_IN_ENDLESS;
    Run *run = run_start_game(archive, &led_in, (Outputs){&unheard, NULL}, error);
    if (!run)
        return NULL;
    Survey *survey = memory_allocate(1, sizeof *survey);
    *survey = (Survey){.run = run, .phase = NO_BOSS_PHASE};
    run_step(run, 0, &unheard); // No key counts in the first frame, and a lead-in needs one.
    keyframes_add(&survey->keyframes, 0, &run->world);
    add_point(survey);
    return survey;
}

void survey_destroy(Survey *survey) {
    if (!survey)
        return;
    run_destroy(survey->run);
    keyframes_free(&survey->keyframes);
    free(survey);
}

static Buttons stand_in_keys(const World *world) {
    if (world->dialogue.active)
        return BUTTON_SKIP | (world->game.frame % 2 ? BUTTON_SHOOT : 0);
    int boss = world->enemies.bosses[0];
    float goal = enemy_is_alive(&world->enemies, boss) ? world->enemies.slots[boss].field_pos.x
                                                       : FIELD_WIDTH / 2;
    float way = goal - world->player.pos.x;
    return BUTTON_SHOOT | (way > AIMING_SLACK ? BUTTON_RIGHT : 0) |
           (way < -AIMING_SLACK ? BUTTON_LEFT : 0);
}

static bool is_listed(const Survey *survey, BossPhase phase) {
    for (int i = 0; i < survey->count; i++)
        if (survey->points[i].phase == phase)
            return true;
    return false;
}

static void survey_frame(Survey *survey, Events *unheard) {
    World *world = &survey->run->world;
    int bullets = world->bullets.counted;
    run_step(survey->run, stand_in_keys(world), unheard);

    BossPhase phase = boss_phase_of(world);
    if (phase != survey->phase)
        begin_phase(survey, phase);
    else
        survey->phase_has_fired |= world->bullets.counted > bullets;
    bool is_attack = ++survey->phase_frames >= SHORTEST_ATTACK && survey->phase_has_fired;
    if ((is_attack || boss_phase_is_card(phase)) && !is_listed(survey, phase))
        add_point(survey);
}

void survey_advance(Survey *survey, int frames) {
    Events unheard;
    for (; frames > 0 && !survey->done; frames--) {
        events_clear(&unheard);
        survey_frame(survey, &unheard);
        const Game *game = &survey->run->world.game;
        survey->done =
            game->outcome != OUTCOME_PLAYING || game->game_over || game->frame >= LONGEST_STAGE;
    }
}

void survey_start_at(Survey *survey, int point, const StartValues *values, RunState *state) {
    const World *moment = keyframes_world(&survey->keyframes, survey->points[point].keyframe);
    run_state_hand_over(state, survey->run, moment, values);
}
