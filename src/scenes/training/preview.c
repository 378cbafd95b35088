#include "scenes/training/preview.h"

#include "base/clock.h"
#include "scenes/game/current_game.h"

enum {
    STEPS_TO_REST = 10, // so that no stage is loaded for a cursor that only passes
    FRAMES_AT_A_TIME = 16,
    WARM_UP_FRAMES = 180, // before them an attack has fired little
    LONGEST_LOOP = 720,
};
#define SECONDS_OF_A_STEP 0.009

static bool shares_stage(const DrillStart *one, const DrillStart *other) {
    return one->stage == other->stage && one->shot == other->shot &&
           one->difficulty == other->difficulty;
}

static void open_finder(Preview *preview, Shell *shell) {
    const DrillStart *start = &preview->start;
    GameMode mode = {
        .shot = start->shot, .difficulty = start->difficulty, .practice_card = NO_CARD};
    GameSetup setup = game_setup_for(shell, mode, start->stage);
    preview->finder = section_finder_create(shell->archive, &setup, &preview->failure);
    preview->failed = !preview->finder;
}

static void play_on(Preview *preview, int section_index) {
    const Section *section = &preview->finder->sections[section_index];
    uint32_t length = section->end_frame - section->frame;
    uint32_t first = section->frame + (uint32_t)int_min(WARM_UP_FRAMES, (int)length / 2);
    uint32_t end = section->frame + (uint32_t)int_min(WARM_UP_FRAMES + LONGEST_LOOP, (int)length);
    bool goes_on = preview->frame >= first && preview->frame + 1 < end;
    preview->frame = preview->start.frame ? preview->start.frame
                     : goes_on            ? preview->frame + 1
                                          : first;
    section_finder_seek(preview->finder, preview->frame);
}

void preview_step(Preview *preview, Shell *shell, const DrillStart *start) {
    if (preview->finder ? !drill_start_fits_finder(start, preview->finder)
                        : !shares_stage(start, &preview->start))
        preview_free(preview);
    preview->start = *start;
    if (!preview->finder && preview->rested_steps++ == STEPS_TO_REST)
        open_finder(preview, shell);
    if (!preview->finder)
        return;
    for (double end = clock_seconds() + SECONDS_OF_A_STEP;
         !preview->finder->done && clock_seconds() < end;)
        section_finder_advance(preview->finder, FRAMES_AT_A_TIME);
    int section = preview->finder->done ? drill_start_section(start, preview->finder) : NO_SECTION;
    if (section == NO_SECTION)
        preview->frame = 0;
    else
        play_on(preview, section);
}

const SectionFinder *preview_sections(const Preview *preview, const DrillStart *start) {
    const SectionFinder *finder = preview->finder;
    return finder && finder->done && drill_start_fits_finder(start, finder) ? finder : NULL;
}

const Section *preview_section(const Preview *preview, const DrillStart *start) {
    const SectionFinder *finder = preview_sections(preview, start);
    int section = finder ? drill_start_section(start, finder) : NO_SECTION;
    return section == NO_SECTION ? NULL : &finder->sections[section];
}

void preview_free(Preview *preview) {
    section_finder_destroy(preview->finder);
    *preview = (Preview){0};
}
