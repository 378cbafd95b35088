#include "scenes/shell.h"

static void *open_scene(Shell *shell, Error *error) {
    (void)shell;
    error_set(error, "this screen does not exist yet");
    return NULL;
}

const Scene ENDING_SCENE = {.name = "ending", .open = open_scene};
