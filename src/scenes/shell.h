// What the scenes share: the game's files, the player's profile, input, and what one scene hands
// to the next.
#pragma once

#include "base/commands.h"
#include "base/control_names.h"
#include "run/history/boss_phase.h"
#include "run/run.h"
#include "saves/profile.h"
#include "scenes/menu_art.h"
#include "scenes/play/slowdown.h"
#include "scenes/scene.h"
#include "scenes/strings.h"

// What PLAY_SCENE is to play. It stays as it is, so the title can return to the same menu.
typedef struct PlayRequest {
    // A live game needs `shot`, `difficulty`, `practice` and `practice_card`. For a replay, call
    // shell_request_replay.
    GameMode mode;
    StageId stage;
    PlaybackSpeed speed;
    int demo; // which of the attract demos, when the mode says it is one
} PlayRequest;

// The game being played, or the last one, until the title opens.
typedef struct CurrentGame {
    Run *run;
    bool assisted;   // it adds nothing to the records, and has no ending, results or replay
    bool taken_over; // from a replay: PLAY_SCENE is to go on with `run`
    uint32_t frames; // pauses included
    Slowdown slowdown;
    uint8_t captured[SPELL_CARD_COUNT];
    int place; // once it is over: in its Ranking, or RANKING_LENGTH
    // The records as they were before the game, for telling what it has unlocked.
    ClearRecord clears_before[SHOT_ROW_COUNT];
} CurrentGame;

enum { NOTICE_CAPACITY = 8 };

struct Shell {
    const Archive *archive;
    GameInfo info;
    Buffer info_bytes;
    bool japanese;
    bool has_music_file;
    bool has_menus; // an archive without them goes straight to stage 1
    Profile profile;
    MenuArt art;

    Input keys;
    Input commands; // of base/commands.h
    uint32_t pad_buttons;
    ControlNames control_names;
    Events *events; // valid in `open`, `step` and `close`
    FaultLog faults;

    const Scene *previous; // the scene before the one that is open
    const Scene *next;
    bool quit;
    PlayRequest request;
    Replay replay; // the request's
    CurrentGame game;
    PhasesMet phases_met; // since the program started
    bool shows_inputs, shows_hitboxes;

    uint32_t unsaved_run_frames, unsaved_play_frames;
    int notice_count;
    Error notices[NOTICE_CAPACITY];
};

// Ends the scene after this step. It stays on screen, under the loading sign, until the next opens.
static inline void shell_leave(Shell *shell, const Scene *next) {
    shell->next = next;
}

// Takes the replay over, and sets `request` to play it from its first stage at normal speed.
void shell_request_replay(Shell *shell, Replay *replay);
// Completes a mode from the player's options and records.
GameSetup shell_game_setup(Shell *shell, GameMode mode, StageId stage);
// Replaces `game` with the one that `request` describes.
bool shell_start_game(Shell *shell, Error *error);
void shell_end_game(Shell *shell);
// After a stage's files have failed to load: says why, and leaves for the title.
void shell_abandon_game(Shell *shell, const Error *error);

// The game's own text for the key, if its game.txt has one, else the engine's.
GameInfoValue shell_text(const Shell *shell, const char *key, int number, StringId id);
static inline const char *shell_string(const Shell *shell, StringId id) {
    return string_in(id, shell->japanese);
}

// For the platform to show. The string takes the printf arguments.
void shell_notify(Shell *shell, StringId id, ...);

// A failure becomes a notice.
void shell_save_score(Shell *shell);
void shell_save_config(Shell *shell);

// The local time, by a strftime format.
void shell_format_time(char *text, size_t size, const char *format);
