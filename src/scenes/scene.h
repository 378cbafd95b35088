// The screens that the App switches between. One is open at a time.
#pragma once

#include "view/view.h"

typedef struct Shell Shell;

// `state` is whatever `open` returned. A scene that leaves as it opens needs no `step`, and one
// that holds nothing no `close`.
typedef struct Scene {
    const char *name; // as AppStatus gives it
    // NULL, with the cause, when its files cannot be loaded.
    void *(*open)(Shell *shell, Error *error);
    void (*step)(void *state, Shell *shell);
    // Returns its view, in the whole screen's viewport, for the App to draw on top. It may be
    // called before the first step, and any number of times between two.
    View (*draw)(const void *state, const Shell *shell, DrawList *list);
    void (*close)(void *state, Shell *shell);
} Scene;

extern const Scene BOOT_SCENE;
extern const Scene TITLE_SCENE;
extern const Scene PLAY_SCENE;    // the Shell's `request`
extern const Scene THEATRE_SCENE; // opens in its place for any replay but a demo
extern const Scene ENDING_SCENE;  // of the Shell's `game`
extern const Scene RESULTS_SCENE; // likewise: name entry and saving the replay
extern const Scene RECORDS_SCENE; // rankings, cards and statistics, from the title
extern const Scene MUSIC_ROOM_SCENE;
