#include "platform/pointer_queue.h"

// Moves give way first, since every later event has the place too.
void pointer_queue_add(PointerQueue *queue, PointerEvent event) {
    unsigned added = atomic_load(&queue->added);
    unsigned room = POINTER_QUEUE_CAPACITY / (event.action == POINTER_MOVE ? 2 : 1);
    if (added - atomic_load(&queue->taken) >= room)
        return;
    queue->events[added % POINTER_QUEUE_CAPACITY] = event;
    atomic_store(&queue->added, added + 1);
}

bool pointer_queue_take(PointerQueue *queue, PointerEvent *event) {
    unsigned taken = atomic_load(&queue->taken);
    if (taken == atomic_load(&queue->added))
        return false;
    *event = queue->events[taken % POINTER_QUEUE_CAPACITY];
    atomic_store(&queue->taken, taken + 1);
    return true;
}
