// Starts attempts, and adds each one to its drill.
#include "base/clock.h"
#include "scenes/attempt/trainer.h"

// Long enough to see what hit her, or to read the bonus.
enum { FRAMES_AFTER_HIT = 30, FRAMES_AFTER_END = 75 };

static void count_attempt(Trainer *trainer, Shell *shell) {
    const Referee *referee = &trainer->referee;
    Error error;
    trainer->is_counting = false;
    if (!drills_note_attempt(shell_drills(shell), &trainer->start, &referee->attempt,
                             referee->hit_places,
                             int_min(referee->attempt.hits, REFEREE_HIT_PLACES), &error))
        shell_notify_failure(shell, &error, STRING_SAVE_FAILED);
}

void trainer_break_off(Trainer *trainer, Shell *shell, bool for_retry) {
    if (trainer->is_counting && referee_counts_broken_off(&trainer->referee, for_retry))
        count_attempt(trainer, shell);
    trainer->is_counting = trainer->shows_hit = false;
    trainer->automatic_frames = 0;
}

static void note_start(const Trainer *trainer, Shell *shell) {
    Error error;
    if (!drills_note_start(shell_drills(shell), &trainer->start, &error))
        shell_notify_failure(shell, &error, STRING_SAVE_FAILED);
}

static void begin_attempt(Trainer *trainer, Shell *shell) {
    const DrillStart *start = &trainer->start;
    if (!trainer_put_state(trainer, shell, trainer->origin))
        return;
    Run *run = trainer->game->run;
    StartValues values = start->values;
    if (!values.given[START_SEED])
        start_values_set(&values, START_SEED, rng_next16(&shell->art.rng));
    run_hand_over(run, &values);
    Section section = trainer->referee.section;
    referee_begin(&trainer->referee, &section, &run->world);
    trainer->is_counting = true;

    const char *track = trainer->section_music.track;
    trainer->skips_lead_in_music =
        start->music_carries_on && track[0] && strcmp(track, trainer->jukebox.sounding.track) == 0;
    if (!trainer->skips_lead_in_music)
        jukebox_follow(&trainer->jukebox, shell->events, &run->world, !start->music_carries_on);
}

void trainer_retry(Trainer *trainer, Shell *shell) {
    trainer_break_off(trainer, shell, true);
    trainer_keep_as_previous(trainer);
    if (trainer->has_drill) {
        begin_attempt(trainer, shell);
    } else if (trainer_put_state(trainer, shell, trainer->origin)) {
        jukebox_follow(&trainer->jukebox, shell->events, &trainer->game->run->world, false);
        trainer->holding = true;
    }
}

static void begin_drill(Trainer *trainer, Shell *shell, const Section *section) {
    const DrillStart *start = &trainer->start;
    trainer->start = *playlist_coming(&trainer->playlist);
    playlist_advance(&trainer->playlist);
    trainer->has_drill = true;
    trainer->awaits_drill = false;
    trainer->referee.section = *section;
    uint32_t frame = start->frame ? start->frame : section->frame;
    bool talks_first = start->with_dialogue && !start->frame;
    trainer_set_origin(trainer, section_finder_seek(trainer->finder,
                                                    talks_first ? section->dialogue_frame : frame));
    trainer->section_music = section_finder_seek(trainer->finder, frame)->world.music;
    note_start(trainer, shell);
    begin_attempt(trainer, shell);
}

static bool make_finder(Trainer *trainer, Shell *shell, const DrillStart *start) {
    if (trainer->finder && drill_start_fits_finder(start, trainer->finder))
        return true;
    section_finder_destroy(trainer->finder);
    GameMode mode = {
        .shot = start->shot, .difficulty = start->difficulty, .practice_card = NO_CARD};
    GameSetup setup = game_setup_for(shell, mode, start->stage);
    Error error;
    trainer->finder = section_finder_create(shell->archive, &setup, &error);
    if (!trainer->finder)
        shell_notify_failure(shell, &error, STRING_LOAD_FAILED);
    return trainer->finder;
}

static void drop_coming_drill(Trainer *trainer, Shell *shell) {
    playlist_drop_coming(&trainer->playlist);
    if (!trainer->playlist.count)
        training_enter(shell);
}

void trainer_prepare_drill(Trainer *trainer, Shell *shell) {
    if (!trainer->playlist.count)
        return;
    const DrillStart *coming = playlist_coming(&trainer->playlist);
    if (!make_finder(trainer, shell, coming)) {
        drop_coming_drill(trainer, shell);
        return;
    }
    SectionFinder *finder = trainer->finder;
    double deadline =
        clock_seconds() + (trainer->awaits_drill ? WAITING_SECONDS : BACKGROUND_SECONDS);
    while (!finder->done && clock_seconds() < deadline)
        section_finder_advance(finder, FRAMES_PER_CLOCK_READING);
    if (!finder->done || !trainer->awaits_drill)
        return;
    int section = drill_start_section(coming, finder);
    if (section != NO_SECTION) {
        begin_drill(trainer, shell, &finder->sections[section]);
        return;
    }
    shell_notify(shell, STRING_SECTION_GONE);
    drop_coming_drill(trainer, shell);
}

void trainer_next_drill(Trainer *trainer, Shell *shell) {
    trainer_break_off(trainer, shell, false);
    trainer_keep_as_previous(trainer);
    trainer->awaits_drill = true;
    trainer_prepare_drill(trainer, shell);
}

void trainer_change_start(Trainer *trainer, Shell *shell, const DrillStart *start) {
    if (!trainer->has_drill) {
        trainer->start = *start;
    } else if (!drill_starts_are_one_drill(start, &trainer->start)) {
        trainer->playlist.starts[0] = *start;
        trainer_next_drill(trainer, shell);
    } else if (start->retry != trainer->start.retry) {
        trainer->playlist.starts[0] = trainer->start = *start;
        note_start(trainer, shell);
    }
}

static StringId verdict_on(const Referee *referee) {
    const Attempt *attempt = &referee->attempt;
    if (attempt->captured)
        return referee->section.kind == SECTION_CARD ? STRING_VERDICT_CAPTURED
                                                     : STRING_VERDICT_CLEAN;
    return attempt->hits    ? STRING_VERDICT_HIT
           : attempt->bombs ? STRING_VERDICT_BOMBED
                            : STRING_VERDICT_NOT_CAPTURED;
}

void trainer_judge_frame(Trainer *trainer, Shell *shell) {
    if (!trainer->is_counting)
        return;
    const Referee *referee = &trainer->referee;
    RetryRule rule = trainer->start.retry;
    referee_note_frame(&trainer->referee, &trainer->game->run->world);
    trainer->shows_hit =
        referee->attempt.hits && (rule == RETRY_ON_HIT || rule == RETRY_ON_HIT_OR_END);
    if (!trainer->shows_hit && !referee->is_over)
        return;
    count_attempt(trainer, shell);
    trainer_remark(trainer, verdict_on(referee));
    if (trainer->shows_hit)
        trainer->automatic_frames = FRAMES_AFTER_HIT;
    else if (trainer->moves_on || rule == RETRY_AT_END || rule == RETRY_ON_HIT_OR_END)
        trainer->automatic_frames = FRAMES_AFTER_END;
}
