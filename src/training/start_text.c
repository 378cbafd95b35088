#include "training/start_text.h"

#include <stdio.h>
#include <stdlib.h>

#include "formats/key_value.h"

void start_text_write(const DrillStart *start, Buffer *out) {
    buffer_printf(out, "shot = %d\ndifficulty = %d\nstage = %d\n", start->shot, start->difficulty,
                  start->stage);
    buffer_printf(out, "kind = %d\nphase = %d\nnumber = %d\nframe = %u\n", start->kind,
                  start->kind == SECTION_STAGE ? NO_BOSS_PHASE : start->phase, start->number,
                  start->frame);
    for (int i = 0; i < START_VALUE_COUNT; i++)
        if (start->values.given[i])
            buffer_printf(out, "%s = %d\n", START_VALUE_KINDS[i].key, start->values.numbers[i]);
    buffer_printf(out, "automatic_bomb = %d\nspeed = %d\n", start->automatic_bomb,
                  start->speed_percent);
    buffer_printf(out, "dialogue = %d\nmusic_carries_on = %d\nretry = %d\n", start->with_dialogue,
                  start->music_carries_on, start->retry);
}

static int number_in(Bytes text, const char *key, int fallback) {
    Bytes value = key_value_find(text, key, (Bytes){0});
    if (!value.size)
        return fallback;
    char digits[sizeof "-2147483648"];
    (void)snprintf(digits, sizeof digits, "%.*s", (int)value.size, (const char *)value.data);
    return (int)strtoll(digits, NULL, 10);
}

bool start_text_read(DrillStart *start, Bytes text) {
    int shot = number_in(text, "shot", -1);
    int difficulty = number_in(text, "difficulty", -1);
    int stage = number_in(text, "stage", -1);
    int kind = number_in(text, "kind", -1);
    int phase = number_in(text, "phase", NO_BOSS_PHASE);
    if (!index_in(shot, SHOT_TYPE_COUNT) || !index_in(difficulty, DIFFICULTY_COUNT) ||
        !index_in(stage, STAGE_COUNT) || !index_in(kind, SECTION_CARD + 1) ||
        (kind == SECTION_CARD) != boss_phase_is_card(phase) ||
        (kind != SECTION_STAGE && !index_in(phase, BOSS_PHASE_LIMIT)))
        return false;
    *start = (DrillStart){
        .shot = (ShotType)shot,
        .difficulty = (Difficulty)difficulty,
        .stage = (StageId)stage,
        .kind = (SectionKind)kind,
        .phase = kind == SECTION_STAGE ? NO_BOSS_PHASE : phase,
        .number = number_in(text, "number", 1),
        .frame = (uint32_t)int_max(number_in(text, "frame", 0), 0),
        .with_dialogue = number_in(text, "dialogue", 0),
        .automatic_bomb = number_in(text, "automatic_bomb", 0),
        .music_carries_on = number_in(text, "music_carries_on", 0),
        .speed_percent = int_clamp(number_in(text, "speed", 100), SLOWEST_PERCENT, FASTEST_PERCENT),
        .retry = (RetryRule)int_clamp(number_in(text, "retry", 0), 0, RETRY_ON_HIT_OR_END),
    };
    for (StartValue which = 0; which < START_VALUE_COUNT; which++) {
        const char *key = START_VALUE_KINDS[which].key;
        if (key_value_find(text, key, (Bytes){0}).size)
            start_values_set(&start->values, which, number_in(text, key, 0));
    }
    return true;
}
