// The maker's logo, for as long as the loading sign takes.
#include "scenes/shell.h"

static bool open_boot(void *state, Shell *shell, Error *error) {
    (void)state;
    title_enter(shell, TITLE_AS_LEFT);
    return menu_art_load_picture(&shell->art, "title/th08logo.jpg", error);
}

static View draw_boot(const void *state, const Shell *shell, DrawList *list) {
    (void)state;
    return menu_art_view(&shell->art, list, 0);
}

static const Scene SCENE = {.name = "loading", .open = open_boot, .draw = draw_boot};

void boot_enter(Shell *shell) {
    if (shell->has_menus)
        shell_enter(shell, &SCENE);
    else
        play_enter_first_stage(shell);
}
