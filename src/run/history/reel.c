#include "run/history/reel.h"

#include <stdlib.h>

#include "base/memory.h"
#include "run/verify.h"

enum { KEYFRAME_INTERVAL = 300, FRAMES_PER_SECOND = 60, LEAST_DELTA_BUDGET = 4 << 20 };

// What the marks are told from.
typedef struct Tally {
    int card, deaths, bombs;
} Tally;

static Tally tally_of(const World *world) {
    return (Tally){world->spell.active ? world->spell.card.id : NO_CARD, world->stats.deaths,
                   world->stats.bombs_used};
}

static void mark(Reel *reel, MarkKind kind, int subject) {
    Marks *marks = &reel->marks;
    if (marks->count < MARK_CAPACITY - (kind == MARK_STAGE ? 0 : STAGE_COUNT))
        marks->list[marks->count++] = (Mark){reel->indexed, kind, subject};
}

Reel *reel_create(Run *run, Error *error) {
    Run *scout = run_copy(run, error);
    if (!scout)
        return NULL;
    Reel *reel = memory_allocate(1, sizeof *reel);
    reel->run = run;
    reel->scout = scout;
    reel->memory_limit = REEL_MEMORY_LIMIT;
    keyframes_add(&reel->keyframes, 0, &run->world);
    mark(reel, MARK_STAGE, run->world.game.stage);
    return reel;
}

void reel_destroy(Reel *reel) {
    if (!reel)
        return;
    run_destroy(reel->scout);
    keyframes_free(&reel->keyframes);
    buffer_free(&reel->track_starts);
    free(reel);
}

static bool stage_is_over(const Run *run) {
    return run->world.game.outcome != OUTCOME_PLAYING;
}

static bool play_frame(Run *run, Events *events, Error *error) {
    if (stage_is_over(run) && !run_go_on(run, events, error))
        return false;
    run_step(run, 0, events);
    return true;
}

static size_t scout_memory(const Run *scout) {
    const LoadedAssets *loaded = &scout->loaded;
    size_t bytes = sizeof *scout + loaded->ecl.capacity + loaded->msg.capacity;
    for (AnmSlot slot = 0; slot < ANM_SLOT_COUNT; slot++)
        bytes += loaded->sprites.bytes[slot].capacity;
    return bytes;
}

size_t reel_memory(const Reel *reel) {
    return sizeof *reel + sizeof(World) + reel->keyframes.delta_bytes +
           (reel->scout ? scout_memory(reel->scout) : 0);
}

static void add_keyframe(Reel *reel) {
    Keyframes *keyframes = &reel->keyframes;
    keyframes_add(keyframes, reel->indexed, &reel->scout->world);
    size_t others = reel_memory(reel) - keyframes->delta_bytes;
    keyframes_thin(keyframes,
                   (size_t)int_max((int)reel->memory_limit - (int)others, LEAST_DELTA_BUDGET));
}

static void note_events(Reel *reel, Tally before) {
    Tally now = tally_of(&reel->scout->world);
    if (now.card != before.card && now.card != NO_CARD)
        mark(reel, MARK_CARD, now.card);
    if (now.deaths > before.deaths)
        mark(reel, MARK_DEATH, 0);
    if (now.bombs > before.bombs)
        mark(reel, MARK_BOMB, 0);
    for (int i = 0; i < reel->unheard.music_count; i++)
        if (reel->unheard.music[i].action == MUSIC_PLAY)
            buffer_u32(&reel->track_starts, (uint32_t)reel->indexed);
}

static void judge_stage(Reel *reel) {
    const Run *scout = reel->scout;
    StageId stage = scout->world.game.stage;
    uint32_t recorded = expected_end_score(scout->replay, &scout->world);
    uint32_t score = stats_final_score(&scout->world.stats);
    if (!reel->desync.found && score != recorded)
        reel->desync = (Desync){true, stage, recorded, score};
}

static bool index_frame(Reel *reel, Error *error) {
    Run *scout = reel->scout;
    bool begins_stage = stage_is_over(scout);
    Tally before = tally_of(&scout->world);
    events_clear(&reel->unheard);
    if (!play_frame(scout, &reel->unheard, error))
        return false;
    reel->indexed++;
    if (begins_stage)
        mark(reel, MARK_STAGE, scout->world.game.stage);
    note_events(reel, before);
    // With a keyframe at its start, a seek into a stage need not load the one before.
    if (begins_stage || reel->indexed % KEYFRAME_INTERVAL == 0)
        add_keyframe(reel);
    if (stage_is_over(scout))
        judge_stage(reel);
    return true;
}

bool reel_index(Reel *reel, int frames, Error *error) {
    bool loaded = true;
    for (; frames > 0 && reel->scout; frames--) {
        loaded = index_frame(reel, error);
        reel->cut_short = !loaded;
        if (!loaded || run_is_played_out(reel->scout)) {
            run_destroy(reel->scout);
            reel->scout = NULL;
        }
    }
    return loaded;
}

int reel_length(const Reel *reel) {
    const Run *scout = reel->scout;
    if (!scout)
        return reel->indexed;
    const Game *game = &scout->world.game;
    int left = -(int)game->inputs;
    for (int stage = game->stage; stage < STAGE_COUNT; stage++)
        left += (int)(scout->replay->stages[stage].inputs_size / scout->replay->input_stride);
    return reel->indexed + int_max(left, 1);
}

bool reel_advance(Reel *reel, Events *events, Error *error) {
    if (reel->position == reel->indexed)
        return true;
    reel->position++;
    return play_frame(reel->run, events, error);
}

bool reel_seek(Reel *reel, int position, Error *error) {
    Keyframes *keyframes = &reel->keyframes;
    position = int_clamp(position, 0, reel->indexed);
    int nearest = keyframes_find(keyframes, position);
    int start = keyframes->chain[nearest].position;
    if (reel->position < start || reel->position > position) {
        reel->position = start;
        if (!run_restore(reel->run, keyframes_world(keyframes, nearest), error))
            return false;
    }
    while (reel->position < position) {
        events_clear(&reel->unheard);
        if (!reel_advance(reel, &reel->unheard, error))
            return false;
    }
    return true;
}

float reel_music_seconds(const Reel *reel) {
    const Buffer *starts = &reel->track_starts;
    int start = reel->position;
    for (size_t at = 0; at < starts->size && load_i32(starts->data + at) <= reel->position;
         at += sizeof(int32_t))
        start = load_i32(starts->data + at);
    return (float)(reel->position - start) / FRAMES_PER_SECOND;
}
