#include "scenes/library/facts.h"

#include <stdio.h>

#include "base/hash.h"
#include "base/utf8.h"
#include "base/util.h"
#include "formats/cp932.h"

_Static_assert(sizeof(Facts) == 72, "the cache's layout");

static uint8_t marks_of(const Replay *replay) {
    const RunNotes *run = &replay->run;
    bool is_training = run->training || replay->thprac.kind != THPRAC_NONE;
    bool is_practice = !is_training && (replay->info.practice || replay->info.spell_card >= 0);
    unsigned marks = (is_training ? FACT_TRAINING : 0) | (is_practice ? FACT_PRACTICE : 0) |
                     (replay->kept.is_best ? FACT_BEST : 0) | (run->resumes ? FACT_RESUMED : 0) |
                     (run->last_frame ? FACT_UNFINISHED : 0);
    if (replay->notes.cleared && !is_training && !is_practice)
        marks |= FACT_CLEARED;
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        marks |= run->continues[stage] ? FACT_CONTINUED : 0;
    return (uint8_t)marks;
}

static void copy_texts(Facts *facts, const Replay *replay) {
    if (replay->notes.time[0])
        memcpy(facts->time, replay->notes.time, sizeof facts->time);
    else if (strspn(replay->info.date, "0123456789/") == strlen("08/15"))
        (void)snprintf(facts->time, sizeof facts->time, "0000/%.5s", replay->info.date);
    Buffer name = {0};
    cp932_to_utf8(text_in_field(replay->info.name, sizeof replay->info.name), &name);
    while (name.size && name.data[name.size - 1] == ' ')
        name.data[--name.size] = '\0';
    utf8_copy(facts->player, sizeof facts->player, (const char *)name.data);
    buffer_free(&name);
}

Facts facts_of_file(Bytes file) {
    Facts facts = {.hash = hash_bytes(file), .soundness = FACTS_DAMAGED};
    Replay replay;
    Error unheeded;
    if (!replay_read(&replay, file, &unheeded))
        return facts;
    bool has_notes = replay.notes.time[0];
    facts.soundness = FACTS_UNCHECKED;
    facts.score = replay.info.score;
    facts.deaths = (int16_t)(has_notes ? replay.notes.misses : NOT_KNOWN);
    facts.bombs = (int16_t)(has_notes ? replay.notes.bombs : NOT_KNOWN);
    facts.captures = NOT_KNOWN;
    facts.card = replay.info.spell_card;
    facts.shot = replay.info.shot;
    facts.difficulty = replay.info.difficulty;
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        if (replay.stages[stage].recorded)
            facts.stage = (uint8_t)stage;
    facts.marks = marks_of(&replay);
    copy_texts(&facts, &replay);
    replay_free(&replay);
    return facts;
}

bool facts_are_valid(const Facts *facts) {
    return facts->soundness <= FACTS_DAMAGED && facts->shot < SHOT_TYPE_COUNT &&
           facts->difficulty < DIFFICULTY_COUNT && facts->stage < STAGE_COUNT &&
           !facts->time[sizeof facts->time - 1] && !facts->player[sizeof facts->player - 1];
}
