#include "training/section.h"

SectionProgress section_progress(const Section *section, const World *world,
                                 SectionProgress before) {
    const Game *game = &world->game;
    if (before == SECTION_OVER || game->outcome != OUTCOME_PLAYING || game->clear_bonus)
        return SECTION_OVER;
    bool inside = section->kind == SECTION_STAGE ? game->frame < section->end_frame
                                                 : boss_phase_of(world) == section->phase;
    if (inside)
        return SECTION_UNDER_WAY;
    return before == SECTION_AHEAD && section->kind != SECTION_STAGE ? SECTION_AHEAD : SECTION_OVER;
}
