#include "training/drill_start.h"

#include "training/section_finder.h"

static bool is_alike(const Section *section, SectionKind kind, BossPhase phase) {
    return section->kind == kind && (kind == SECTION_STAGE || section->phase == phase);
}

bool drill_start_fits_finder(const DrillStart *start, const SectionFinder *finder) {
    const Game *game = &finder->run->world.game;
    return game->stage == start->stage && game->mode.shot == start->shot &&
           game->mode.difficulty == start->difficulty;
}

int drill_start_section(const DrillStart *start, const SectionFinder *finder) {
    for (int i = 0, seen = 0; i < finder->count; i++)
        if (is_alike(&finder->sections[i], start->kind, start->phase) && ++seen == start->number)
            return i;
    return NO_SECTION;
}

void drill_start_move_to(DrillStart *start, const SectionFinder *finder, int section) {
    start->kind = finder->sections[section].kind;
    start->phase = finder->sections[section].phase;
    start->frame = 0;
    start->number = 0;
    for (int i = 0; i <= section; i++)
        start->number += is_alike(&finder->sections[i], start->kind, start->phase);
}
