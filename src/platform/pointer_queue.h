// The pointer's events, between the thread that hears them and the game's.
#pragma once

#include "base/pointer.h"

#include <stdatomic.h>

enum { POINTER_QUEUE_CAPACITY = 256 };

// Start from all zeroes.
typedef struct PointerQueue {
    PointerEvent events[POINTER_QUEUE_CAPACITY];
    atomic_uint added, taken;
    atomic_bool takes_screen, takes_text; // the game's answers, as in SceneStatus
} PointerQueue;

void pointer_queue_add(PointerQueue *queue, PointerEvent event);
bool pointer_queue_take(PointerQueue *queue, PointerEvent *event);
