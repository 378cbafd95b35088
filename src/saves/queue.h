// A thread that carries out a Storage's jobs, so that saving never holds up a frame. Jobs for one
// path run in order. One that fails is tried again until it works, and holds up no other path.
#pragma once

#include "saves/storage.h"

enum { SAVE_RETRY_SECONDS = 2 };

typedef struct SaveQueue SaveQueue;

// `inner` outlives the queue. It must allow reading on one thread while another writes.
SaveQueue *save_queue_start(const Storage *inner, double retry_seconds);
// Defers jobs, and shows the files of those that wait. Its other calls go straight through.
const Storage *save_queue_storage(const SaveQueue *queue);

// Whether saving has begun to fail, or works again, since the last call. `trouble` then gets a
// failing file's name and the cause, or "" once every failed job has been carried out.
bool save_queue_take_news(SaveQueue *queue, Error *trouble);
// Tries what is left once more, and frees the queue. False if that failed. Accepts NULL.
bool save_queue_finish(SaveQueue *queue, Error *error);
