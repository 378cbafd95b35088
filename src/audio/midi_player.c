#include "audio/midi_player.h"

#include "audio/midi_file.h"
#include "audio/synth/synth.h"
#include "base/audio_rate.h"
#include "base/memory.h"
#include "base/util.h"

#include <math.h>
#include <stdlib.h>

enum {
    NOTE_ON = 0x90,
    CONTROL_CHANGE = 0xB0,
    CONTROL_LOOP_START = 2,
    CONTROL_LOOP_END = 4,
    FIRST_TEMPO = 1000000, // microseconds a beat: half the standard's speed, as in the original
    MOST_EVENTS_PER_STEP = 512, // a loop of no length would never end
    HALL_TAIL_STEPS = 4000,
};

static const float LONGEST_FADE_SECONDS = 3600;

// Everything that says where in the song we are.
typedef struct SongPosition {
    MidiFile file;
    uint32_t tempo;
    uint64_t tick_at_tempo_change, steps_since_tempo_change;
} SongPosition;

struct MidiPlayer {
    Synth *synth;
    Buffer bytes;
    bool playing;
    SongPosition top, loop_start, now;
    int fade_length, fade_remaining; // steps; a length of 0 is no fade
    int tail_steps;                  // how much longer a stopped song's reverb is worked out

    float step[SYNTH_MAX_STEP_FRAMES * AUDIO_CHANNELS];
    int step_frames, step_frames_used;
    int leftover; // thousandths of a frame
};

MidiPlayer *midi_player_create(void) {
    MidiPlayer *player = memory_allocate(1, sizeof *player);
    player->synth = synth_create();
    return player;
}

void midi_player_destroy(MidiPlayer *player) {
    synth_destroy(player->synth);
    buffer_free(&player->bytes);
    free(player);
}

void midi_player_stop(MidiPlayer *player) {
    player->playing = false;
    synth_reset(player->synth);
}

bool midi_player_play(MidiPlayer *player, Bytes file, Error *error) {
    midi_player_stop(player);
    player->bytes.size = 0;
    buffer_append(&player->bytes, file.data, file.size);
    player->top = (SongPosition){.tempo = FIRST_TEMPO};
    if (!midi_file_read(buffer_bytes(&player->bytes), &player->top.file, error))
        return false;
    player->now = player->loop_start = player->top;
    player->fade_length = 0;
    player->playing = true;
    return true;
}

void midi_player_fade_out(MidiPlayer *player, float seconds) {
    if (player->playing) {
        float steps = fminf(seconds, LONGEST_FADE_SECONDS) * SYNTH_STEPS_PER_SECOND;
        player->fade_length = player->fade_remaining = (int)fmaxf(steps, 1);
    }
}

static uint64_t current_tick(const SongPosition *now) {
    uint64_t microseconds = now->steps_since_tempo_change * (1000000 / SYNTH_STEPS_PER_SECOND);
    return now->tick_at_tempo_change + microseconds * now->file.ticks_per_beat / now->tempo;
}

// Quirk: the original shifts the bytes together in base 257, so every song runs about 0.75% slow.
static uint32_t tempo_in_base_257(Bytes payload) {
    uint32_t tempo = 0;
    for (size_t i = 0; i < payload.size; i++)
        tempo = tempo * 257 + payload.data[i];
    return tempo ? tempo : 1;
}

static void run_event(MidiPlayer *player, const MidiEvent *event) {
    SongPosition *now = &player->now;
    bool is_control = (event->status & 0xF0) == CONTROL_CHANGE;
    if (event->status == MIDI_META && event->first == MIDI_META_TEMPO) {
        now->tick_at_tempo_change = current_tick(now);
        now->steps_since_tempo_change = 0;
        now->tempo = tempo_in_base_257(event->payload);
    } else if (event->status == MIDI_SYSTEM_EXCLUSIVE) {
        synth_system_exclusive(player->synth, event->payload.data, event->payload.size);
    } else if (is_control && event->first == CONTROL_LOOP_START) {
        player->loop_start = *now;
    } else if (is_control && event->first == CONTROL_LOOP_END) {
        *now = player->loop_start;
    } else {
        synth_message(player->synth, event->status, event->first, event->second);
    }
}

static MidiTrack *earliest_track(MidiFile *file) {
    MidiTrack *earliest = NULL;
    for (MidiTrack *track = file->tracks; track < file->tracks + file->track_count; track++)
        if (!track->ended && (!earliest || track->next_tick < earliest->next_tick))
            earliest = track;
    return earliest;
}

static void run_due_events(MidiPlayer *player, bool with_notes) {
    SongPosition *now = &player->now;
    if (!earliest_track(&now->file)) {
        *now = player->top;
        return;
    }
    for (int i = 0; i < MOST_EVENTS_PER_STEP; i++) {
        MidiTrack *track = earliest_track(&now->file);
        if (!track || track->next_tick > current_tick(now))
            break;
        MidiEvent event = midi_track_next(track);
        if (with_notes || (event.status & 0xF0) != NOTE_ON)
            run_event(player, &event);
    }
    now->steps_since_tempo_change++;
}

void midi_player_skip(MidiPlayer *player, float seconds) {
    for (int steps = (int)(seconds * SYNTH_STEPS_PER_SECOND); player->playing && steps > 0; steps--)
        run_due_events(player, false);
}

// The original scales every channel's volume, which is a square law.
static float fade_step(MidiPlayer *player) {
    if (player->fade_length == 0)
        return 1;
    float volume = (float)player->fade_remaining / (float)player->fade_length;
    if (player->fade_remaining > 0 && --player->fade_remaining == 0)
        midi_player_stop(player);
    return volume * volume;
}

static void render_step(MidiPlayer *player) {
    player->leftover += AUDIO_RATE;
    player->step_frames = player->leftover / SYNTH_STEPS_PER_SECOND;
    player->leftover %= SYNTH_STEPS_PER_SECOND;
    player->step_frames_used = 0;
    if (player->playing) {
        run_due_events(player, true);
        player->tail_steps = HALL_TAIL_STEPS;
    }
    if (player->tail_steps == 0) {
        memset(player->step, 0, sizeof player->step);
        return;
    }
    player->tail_steps--;
    synth_render_step(player->synth, player->step, player->step_frames);
    float gain = fade_step(player);
    for (int i = 0; i < player->step_frames * AUDIO_CHANNELS; i++)
        player->step[i] *= gain;
}

void midi_player_render(MidiPlayer *player, float *samples, int frames) {
    while (frames > 0) {
        if (player->step_frames_used == player->step_frames)
            render_step(player);
        int count = int_min(frames, player->step_frames - player->step_frames_used);
        memcpy(samples, &player->step[player->step_frames_used * AUDIO_CHANNELS],
               (size_t)count * AUDIO_CHANNELS * sizeof *samples);
        player->step_frames_used += count;
        samples += count * AUDIO_CHANNELS;
        frames -= count;
    }
}
