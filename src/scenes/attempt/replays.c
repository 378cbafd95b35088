// An attempt, saved as a replay under the date and time.
#include <stdlib.h>

#include "base/memory.h"
#include "scenes/attempt/trainer.h"

enum { SHORTEST_KEPT = 60 };

ReplayLabel training_label(const Shell *shell, int speed_percent) {
    ReplayLabel label = {.name = "Training",
                         .config = shell->profile.config,
                         .slowdown = (float)int_max(100 - speed_percent, 0)};
    shell_format_time(label.time, sizeof label.time, "%Y/%m/%d %H:%M:%S");
    return label;
}

void trainer_keep_as_previous(Trainer *trainer) {
    if (trainer->frames_played >= SHORTEST_KEPT) {
        if (!trainer->previous)
            trainer->previous = memory_allocate(1, sizeof *trainer->previous);
        run_save_state(trainer->game->run, trainer->previous);
        trainer->previous_speed = trainer->start.speed_percent;
    }
    trainer->frames_played = 0;
}

static SaveName free_path(const Shell *shell) {
    char name[64];
    shell_format_time(name, sizeof name, "th8_training_%y%m%d_%H%M%S.rpy");
    SaveNames taken = profile_list(&shell->profile, REPLAY_FOLDER, ".rpy");
    SaveName path = path_in(REPLAY_FOLDER, names_first_free(&taken, name).text);
    free(taken.names);
    return path;
}

void trainer_save_replay(Trainer *trainer, Shell *shell, bool of_previous) {
    const Run *run = trainer->game->run;
    const World *world = of_previous ? &trainer->previous->world : &run->world;
    if (world->game.frame == 0) {
        trainer_remark(trainer, STRING_NOTHING_TO_SAVE);
        return;
    }
    ReplayLabel label =
        training_label(shell, of_previous ? trainer->previous_speed : trainer->start.speed_percent);
    Buffer file = {0};
    recording_write(of_previous ? &trainer->previous->recording : &run->recording, world, &label,
                    &file);
    SaveName path = free_path(shell);
    Error error;
    if (profile_replace(&shell->profile, path.text, buffer_bytes(&file), &error))
        shell_notify(shell, of_previous ? STRING_PREVIOUS_ATTEMPT_SAVED : STRING_ATTEMPT_SAVED,
                     path.text);
    else
        shell_notify_failure(shell, &error, STRING_SAVE_FAILED);
    buffer_free(&file);
}
