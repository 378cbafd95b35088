#include "sim/dialogue/cast.h"

#include "sim/world.h"

enum { PORTRAIT_FORWARD = 3, PORTRAIT_BACK = 4, PORTRAIT_DIM = 6 }; // interrupts
enum { BOSS_SPEAKER = 2, BOSS_CARD_SCRIPT = 1 };

static const uint32_t SPEAKER_COLORS[SPEAKER_COUNT] = {0xFFF0E8, 0xFFE8F0, 0xF0E8FF, 0xF0E8FF};

void dialogue_fault(Sim *sim, const char *what) {
    const Dialogue *dialogue = &sim->world->dialogue;
    sim_fault(sim, sim->assets->msg_name, dialogue->entry, dialogue->offset, what);
}

static bool speaker_exists(Sim *sim, int speaker) {
    if (!index_in(speaker, SPEAKER_COUNT))
        dialogue_fault(sim, "no such speaker");
    return index_in(speaker, SPEAKER_COUNT);
}

static AnmSlot portrait_slot(const Sim *sim, int speaker) {
    return banners_portrait_slot(&sim->world->spell.banners, speaker);
}

void cast_start_portrait(Sim *sim, int speaker, int script) {
    if (speaker_exists(sim, speaker))
        anm_start(sim->anm, &sim->world->dialogue.portraits[speaker], portrait_slot(sim, speaker),
                  script);
}

void cast_set_face(Sim *sim, int speaker, int sprite) {
    if (sprite >= 0 && speaker_exists(sim, speaker))
        anm_set_sprite(sim->anm, &sim->world->dialogue.portraits[speaker],
                       portrait_slot(sim, speaker), sprite);
}

void cast_interrupt(Sim *sim, int speaker, int interrupt) {
    if (speaker_exists(sim, speaker))
        anm_interrupt(&sim->world->dialogue.portraits[speaker], interrupt);
}

void cast_give_floor(Sim *sim, int speaker) {
    Dialogue *dialogue = &sim->world->dialogue;
    dialogue->new_box = true;
    if (!speaker_exists(sim, speaker))
        return;
    for (int other = 0; dialogue->highlighted != speaker && other < SPEAKER_COUNT; other++) {
        bool answered = other == dialogue->highlighted && other / 2 != speaker / 2;
        anm_interrupt(&dialogue->portraits[other], answered ? PORTRAIT_DIM : PORTRAIT_BACK);
    }
    anm_interrupt(&dialogue->portraits[speaker], PORTRAIT_FORWARD);
    dialogue->highlighted = dialogue->speaker = speaker;
}

void cast_show_boss_card(Sim *sim) {
    Dialogue *dialogue = &sim->world->dialogue;
    anm_start(sim->anm, &dialogue->lines[LINE_NAME_CARD], portrait_slot(sim, BOSS_SPEAKER),
              BOSS_CARD_SCRIPT);
    dialogue->waited = 0;
}

void cast_write_line(Sim *sim, int line, int speaker, const char *text) {
    Dialogue *dialogue = &sim->world->dialogue;
    dialogue->waited = 0;
    if (!index_in(line, LINE_VM_COUNT)) {
        dialogue_fault(sim, "too many lines in one box");
    } else if (speaker_exists(sim, speaker)) {
        AnmTextStyle style = {.rgb = SPEAKER_COLORS[speaker],
                              .source = ANM_SOURCE_DIALOGUE,
                              .source_id = (int32_t)dialogue->offset};
        anm_start(sim->anm, &dialogue->lines[line], ANM_TEXT, line);
        anm_write_text(sim->anm, &dialogue->lines[line], style, text);
    }
}

void cast_clear_lower_line(Sim *sim) {
    AnmVm *line = &sim->world->dialogue.lines[LINE_LOWER];
    if (line->has_sprite)
        anm_write_text(sim->anm, line, (AnmTextStyle){0}, " ");
}

void cast_highlight_choice(Dialogue *dialogue) {
    dialogue->lines[dialogue->choice].color.argb = 0xFFFFFFFFU;
    dialogue->lines[1 - dialogue->choice].color.argb = 0xE0606060U;
}
