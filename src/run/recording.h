// The inputs of a live game, kept to be written as a replay.
#pragma once

#include "formats/archive.h"
#include "formats/replay.h"
#include "sim/world.h"

// Starts as zeros, but for its archive and the notes on its start.
typedef struct Recording {
    const Archive *archive;
    RunNotes notes;
    ReplayStageRecord records[STAGE_COUNT];
    Buffer inputs[STAGE_COUNT];
} Recording;

void recording_begin_stage(Recording *recording, StageId stage, const Carry *carry);
// After each frame of gameplay.
void recording_note_frame(Recording *recording, const World *world);
// Forgets what came after `world`, an earlier moment of the same game.
void recording_cut(Recording *recording, const World *world);
// Makes it the recording of a replay that has been played from `first` up to `world`.
void recording_from_replay(Recording *recording, const Replay *replay, StageId first,
                           const World *world);
void recording_copy(Recording *to, const Recording *from);
void recording_free(Recording *recording);

// What a replay says beside the game itself.
typedef struct ReplayLabel {
    const char *name; // of the player
    char time[20];    // "2004/08/15 23:00:00"
    Config config;
    float slowdown; // percent
} ReplayLabel;

// The original can play back neither a continue, slow mode nor a start of its own values.
bool recording_can_be_saved(const World *world);
// Appends the replay of the game up to `world`, whether it has ended there or not. At least one
// frame has been played.
void recording_write(const Recording *recording, const World *world, const ReplayLabel *label,
                     Buffer *out);
// The same in two halves. The first is quick, and its draft borrows the recording's inputs. The
// second is slow, and may run on any thread.
ReplayDraft recording_draft(const Recording *recording, const World *world,
                            const ReplayLabel *label);
void recording_write_draft(const Archive *archive, ReplayDraft draft, Buffer *out);

// The other direction: what a replay gives a game.
GameMode replay_game_mode(const Replay *replay);
StartValues replay_start_values(const Replay *replay);
Carry replay_carry(const Replay *replay, StageId stage);
// The score on which the stage that `world` has played must end. It is the recorded one, but for
// the bonus that only playback pays in the practice of a last stage.
uint32_t expected_end_score(const Replay *replay, const World *world);
