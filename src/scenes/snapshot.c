#include "scenes/snapshot.h"

#include <stb/stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"

#define FOLDER "snapshot"

static void append(void *buffer, void *data, int size) {
    buffer_append(buffer, data, (size_t)size);
}

static void name_first_free(const Profile *profile, char path[SAVE_PATH_SIZE]) {
    SaveNames taken = profile_list(profile, FOLDER, ".bmp");
    bool free_name = false;
    for (int number = 0; !free_name; number++) {
        (void)snprintf(path, SAVE_PATH_SIZE, FOLDER "/th%.3d.bmp", number);
        free_name = true;
        for (int i = 0; i < taken.count; i++)
            free_name &= strcasecmp(taken.names[i], path + sizeof FOLDER) != 0;
    }
    free(taken.names);
}

void snapshot_save(Shell *shell, const uint8_t *rgba) {
    const size_t pixels = (size_t)SCREEN_WIDTH * SCREEN_HEIGHT;
    uint8_t *rgb = memory_allocate(pixels, 3);
    for (size_t i = 0; i < pixels; i++)
        memcpy(rgb + 3 * i, rgba + 4 * i, 3);
    Buffer file = {0};
    stbi_write_bmp_to_func(append, &file, SCREEN_WIDTH, SCREEN_HEIGHT, 3, rgb);
    free(rgb);

    char path[SAVE_PATH_SIZE];
    Error error;
    name_first_free(&shell->profile, path);
    if (profile_write(&shell->profile, path, buffer_bytes(&file), &error))
        shell_notify(shell, STRING_SNAPSHOT_SAVED, path);
    else
        shell_notify(shell, STRING_SAVE_FAILED, error.message);
    buffer_free(&file);
}
