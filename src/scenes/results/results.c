#include "scenes/shell.h"

static void *open_scene(Shell *shell, Error *error) {
    (void)shell;
    error_set(error, "this screen does not exist yet");
    return NULL;
}

const Scene RESULTS_SCENE = {.name = "result", .open = open_scene};
