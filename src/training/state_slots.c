#include "training/state_slots.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "saves/bin.h"

#define NAME_START "th8_state"

static bool read_replay(const StateSlots *slots, const StateSlot *slot, Replay *replay,
                        Error *error) {
    Buffer file = {0};
    bool read = profile_read(slots->profile, slot->path.text, &file)
                    ? replay_read(replay, buffer_bytes(&file), error)
                    : error_set(error, "it cannot be opened");
    buffer_free(&file);
    return read;
}

static void describe_stored(const StateSlots *slots, StateSlot *slot) {
    Replay replay = {0};
    Error unheeded; // The Replay menu names damaged files.
    if (!read_replay(slots, slot, &replay, &unheeded))
        return;
    slot->is_used = replay.run.last_frame;
    slot->shot = (ShotType)replay.info.shot;
    slot->difficulty = (Difficulty)replay.info.difficulty;
    slot->frame = replay.run.last_frame;
    for (StageId stage = STAGE_1; stage < STAGE_COUNT; stage++)
        slot->stage = replay.stages[stage].recorded ? stage : slot->stage;
    replay_free(&replay);
}

static StateSlot *slot_for(StateSlots *slots, const SaveName *path) {
    for (int i = 0; i < slots->count; i++)
        if (strcasecmp(slots->list[i].path.text, path->text) == 0)
            return &slots->list[i];
    return slots->count < STATE_SLOT_CAPACITY ? &slots->list[slots->count++] : NULL;
}

void state_slots_open(StateSlots *slots, const Profile *profile) {
    *slots = (StateSlots){.profile = profile, .count = NUMBERED_STATE_SLOTS};
    for (int i = 0; i < slots->count; i++)
        (void)snprintf(slots->list[i].path.text, sizeof(SavePath),
                       REPLAY_FOLDER "/" NAME_START "%d.rpy", i + 1);
    SaveNames found = profile_list(profile, REPLAY_FOLDER, ".rpy");
    for (int i = 0; i < found.count; i++) {
        if (strncasecmp(found.names[i].text, NAME_START, strlen(NAME_START)) != 0)
            continue;
        SaveName path = path_in(REPLAY_FOLDER, found.names[i].text);
        StateSlot *slot = slot_for(slots, &path);
        if (!slot)
            continue;
        slot->path = path;
        describe_stored(slots, slot);
    }
    free(found.names);
}

void state_slots_free(StateSlots *slots) {
    for (int i = 0; i < slots->count; i++) {
        run_state_destroy(slots->list[i].state);
        buffer_free(&slots->list[i].last_file);
        buffer_free(&slots->list[i].file_before);
    }
    *slots = (StateSlots){0};
}

bool state_can_be_saved(const World *world) {
    const Game *game = &world->game;
    return game->outcome == OUTCOME_PLAYING && !game->game_over && game->frame > 0;
}

static void keep_state(StateSlot *slot, const Run *run) {
    const Game *game = &run->world.game;
    if (!slot->state)
        slot->state = memory_allocate(1, sizeof *slot->state);
    run_save_state(run, slot->state);
    slot->is_used = true;
    slot->shot = game->mode.shot;
    slot->difficulty = game->mode.difficulty;
    slot->stage = game->stage;
    slot->frame = game->frame;
}

// Saving in mistake for loading must not cost the state, so it goes to the bin. The many of one
// visit would flood that, so only the last of them stays there.
static bool store(const Profile *profile, StateSlot *slot, Bytes file, Error *error) {
    if (file.size == slot->last_file.size && !memcmp(file.data, slot->last_file.data, file.size))
        return true;
    if (!profile_replace(profile, slot->path.text, file, error))
        return false;
    SaveJob tidy = {.carry_out = bin_forget,
                    .path = slot->path.text,
                    .contents = buffer_bytes(&slot->file_before)};
    Error unheeded; // The bin merely keeps one more.
    if (tidy.contents.size)
        storage_submit(profile->storage, tidy, &unheeded);
    buffer_free(&slot->file_before);
    slot->file_before = slot->last_file;
    slot->last_file = (Buffer){0};
    buffer_append(&slot->last_file, file.data, file.size);
    return true;
}

bool state_slots_save(StateSlots *slots, int slot, const Run *run, const ReplayLabel *label,
                      Error *error) {
    StateSlot *chosen = &slots->list[slot];
    keep_state(chosen, run);
    if (!slots->profile->storage)
        return true;
    Buffer file = {0};
    recording_write(&run->recording, &run->world, label, &file);
    bool saved = store(slots->profile, chosen, buffer_bytes(&file), error);
    buffer_free(&file);
    return saved;
}

bool state_fetch_begin(StateFetch *fetch, StateSlots *slots, int slot, const Archive *archive,
                       const GameSetup *setup, Error *error) {
    Events unheard = {0};
    if (!read_replay(slots, &slots->list[slot], &fetch->replay, error))
        return false;
    fetch->slot = &slots->list[slot];
    GameSetup from_the_first = *setup;
    from_the_first.start = (GameStart){0};
    fetch->run = run_start_replay(archive, &fetch->replay, &from_the_first,
                                  (Outputs){&unheard, NULL}, error);
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        fetch->length += fetch->replay.stages[stage].inputs_size / fetch->replay.input_stride;
    if (!fetch->run)
        state_fetch_end(fetch);
    return fetch->run;
}

bool state_fetch_advance(StateFetch *fetch, int frames, Error *error) {
    bool arrived = false;
    bool played = run_catch_up(fetch->run, frames, &arrived, error);
    fetch->played += (uint32_t)frames;
    if (played && arrived && !run_is_at_last_frame(fetch->run))
        played = error_set(error, "the saved state is out of sync with this game");
    if (played && arrived) {
        run_take_over(fetch->run);
        run_mark_training(fetch->run);
        keep_state(fetch->slot, fetch->run);
    }
    if (!played || arrived)
        state_fetch_end(fetch);
    return played;
}

void state_fetch_end(StateFetch *fetch) {
    run_destroy(fetch->run);
    replay_free(&fetch->replay);
    *fetch = (StateFetch){0};
}
