#include "run/history/keyframes.h"

#include <stdlib.h>

#include "base/memory.h"
#include "run/history/world_delta.h"

static void set_delta(Keyframes *keyframes, int index, Buffer delta) {
    Buffer *held = &keyframes->chain[index].delta;
    keyframes->delta_bytes += delta.size - held->size;
    buffer_free(held);
    *held = delta;
}

static void cross(const Keyframes *keyframes, int index, World *world) {
    world_delta_apply(world, buffer_bytes(&keyframes->chain[index].delta));
}

const World *keyframes_world(Keyframes *keyframes, int index) {
    while (keyframes->cursor < index)
        cross(keyframes, ++keyframes->cursor, keyframes->world);
    while (keyframes->cursor > index)
        cross(keyframes, keyframes->cursor--, keyframes->world);
    return keyframes->world;
}

void keyframes_add(Keyframes *keyframes, int position, const World *world) {
    int index = keyframes->count++;
    keyframes->chain = memory_resize(keyframes->chain, (size_t)index + 1, sizeof(Keyframe));
    keyframes->chain[index] = (Keyframe){.position = position};
    if (index == 0) {
        keyframes->world = memory_allocate(1, sizeof(World));
        *keyframes->world = *world;
    } else {
        keyframes_world(keyframes, index - 1);
        set_delta(keyframes, index, world_delta_take(keyframes->world, world));
    }
    keyframes->cursor = index;
}

int keyframes_find(const Keyframes *keyframes, int position) {
    int index = keyframes->count - 1;
    while (index > 0 && keyframes->chain[index].position > position)
        index--;
    return index;
}

void keyframes_forget_after(Keyframes *keyframes, int index) {
    keyframes_world(keyframes, int_min(keyframes->cursor, index));
    while (keyframes->count > index + 1)
        set_delta(keyframes, --keyframes->count, (Buffer){0});
}

// Any but the last. `bridge` becomes the delta of the one that follows.
static void take_out(Keyframes *keyframes, int index, Buffer bridge) {
    if (keyframes->cursor == index)
        keyframes_world(keyframes, index + 1);
    set_delta(keyframes, index, (Buffer){0});
    set_delta(keyframes, index + 1, bridge);
    keyframes->count--;
    memmove(&keyframes->chain[index], &keyframes->chain[index + 1],
            (size_t)(keyframes->count - index) * sizeof(Keyframe));
    keyframes->cursor -= keyframes->cursor > index;
}

void keyframes_forget_oldest(Keyframes *keyframes, size_t budget) {
    while (keyframes->delta_bytes > budget)
        take_out(keyframes, 0, (Buffer){0});
}

static int gap_without(const Keyframes *keyframes, int index) {
    return keyframes->chain[index + 1].position - keyframes->chain[index - 1].position;
}

static int least_needed(const Keyframes *keyframes) {
    int found = 1;
    for (int index = 2; index < keyframes->count - 1; index++)
        if (gap_without(keyframes, index) < gap_without(keyframes, found))
            found = index;
    return found;
}

void keyframes_thin(Keyframes *keyframes, size_t budget) {
    while (keyframes->delta_bytes > budget && keyframes->count > 2) {
        int index = least_needed(keyframes);
        const Keyframe *pair = &keyframes->chain[index];
        take_out(keyframes, index,
                 world_delta_join(buffer_bytes(&pair[0].delta), buffer_bytes(&pair[1].delta)));
    }
}

void keyframes_free(Keyframes *keyframes) {
    for (int index = 0; index < keyframes->count; index++)
        buffer_free(&keyframes->chain[index].delta);
    free(keyframes->chain);
    free(keyframes->world);
    *keyframes = (Keyframes){0};
}
