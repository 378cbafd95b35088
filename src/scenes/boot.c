// The maker's logo, for as long as the loading sign takes.
#include "scenes/shell.h"

static void *open_boot(Shell *shell, Error *error) {
    shell_leave(shell, &TITLE_SCENE);
    return menu_art_load_picture(&shell->art, "title/th08logo.jpg", error) ? shell : NULL;
}

static View draw_boot(const void *state, const Shell *shell, DrawList *list) {
    (void)state;
    return menu_art_view(&shell->art, list, 0);
}

const Scene BOOT_SCENE = {.name = "loading", .open = open_boot, .draw = draw_boot};
