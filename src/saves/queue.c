#include "saves/queue.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "saves/names.h"

typedef struct Waiting {
    struct Waiting *next;
    SaveJob job; // points at the fields below
    SaveName path;
    bool failed;
    double due; // by clock_seconds
    uint8_t contents[];
} Waiting;

struct SaveQueue {
    Storage storage;
    const Storage *inner;
    Storage direct; // `inner`, one change at a time
    double retry_seconds;
    pthread_t thread;
    bool has_thread;
    pthread_mutex_t changing; // held across a change to `inner`
    pthread_mutex_t lock;     // for the rest, and never held across a call to `inner`
    pthread_cond_t woken;
    Waiting *first, *running;
    bool finishing, has_news;
    Error trouble;
};

static bool share_path(const Waiting *one, const Waiting *other) {
    return strcmp(one->path.text, other->path.text) == 0;
}

static bool is_superseded(const Waiting *old, const Waiting *fresh) {
    return fresh->job.supersedes && old->job.carry_out == fresh->job.carry_out &&
           share_path(old, fresh);
}

// The successor of a job that has failed takes over its turn, so the failure is not yet over.
static void drop_superseded(SaveQueue *queue) {
    for (Waiting **link = &queue->first; *link;) {
        Waiting *old = *link;
        Waiting *fresh = old->next;
        while (fresh && !share_path(old, fresh))
            fresh = fresh->next;
        if (old != queue->running && fresh && is_superseded(old, fresh)) {
            fresh->failed = old->failed;
            *link = old->next;
            free(old);
        } else {
            link = &old->next;
        }
    }
}

static void defer(void *context, const SaveJob *job) {
    SaveQueue *queue = context;
    Waiting *fresh = memory_resize(NULL, 1, sizeof *fresh + job->contents.size);
    *fresh = (Waiting){.job = *job, .path = path_in("", job->path)};
    if (job->contents.size)
        memcpy(fresh->contents, job->contents.data, job->contents.size);
    fresh->job.path = fresh->path.text;
    fresh->job.contents.data = fresh->contents;

    pthread_mutex_lock(&queue->lock);
    Waiting **end = &queue->first;
    while (*end)
        end = &(*end)->next;
    *end = fresh;
    drop_superseded(queue);
    pthread_mutex_unlock(&queue->lock);
    pthread_cond_signal(&queue->woken);
}

// Of those that are first for their path, the one that is due soonest.
static Waiting *next_due(const SaveQueue *queue) {
    Waiting *soonest = NULL;
    for (Waiting *waiting = queue->first; waiting; waiting = waiting->next) {
        const Waiting *earlier = queue->first;
        while (!share_path(earlier, waiting))
            earlier = earlier->next;
        if (earlier == waiting && (!soonest || waiting->due < soonest->due))
            soonest = waiting;
    }
    return soonest;
}

static void note_success(SaveQueue *queue, Waiting *done) {
    bool failing = false;
    for (Waiting **link = &queue->first; *link;) {
        if (*link == done) {
            *link = done->next;
        } else {
            failing |= (*link)->failed;
            link = &(*link)->next;
        }
    }
    free(done);
    if (!failing && queue->trouble.message[0]) {
        queue->trouble.message[0] = '\0';
        queue->has_news = true;
    }
}

// Called with the lock, which it lets go of meanwhile.
static void attempt(SaveQueue *queue, Waiting *waiting) {
    bool is_last_try = queue->finishing;
    queue->running = waiting;
    pthread_mutex_unlock(&queue->lock);
    Error error;
    const SaveJob *job = &waiting->job;
    bool done = job->carry_out(&queue->direct, job->path, job->contents, &error);
    pthread_mutex_lock(&queue->lock);
    queue->running = NULL;
    if (done) {
        note_success(queue, waiting);
        return;
    }
    queue->has_news |= !waiting->failed;
    queue->trouble = error;
    waiting->failed = true;
    waiting->due = is_last_try ? INFINITY : clock_seconds() + queue->retry_seconds;
    drop_superseded(queue);
}

static void sleep_until(SaveQueue *queue, double due) {
    struct timespec end;
    clock_gettime(CLOCK_REALTIME, &end);
    double seconds = (double)end.tv_nsec / 1e9 + fmax(due - clock_seconds(), 0);
    end.tv_sec += (time_t)seconds;
    end.tv_nsec = (long)(fmod(seconds, 1) * 1e9);
    pthread_cond_timedwait(&queue->woken, &queue->lock, &end);
}

static void *work(void *context) {
    SaveQueue *queue = context;
    pthread_mutex_lock(&queue->lock);
    for (;;) {
        Waiting *waiting = next_due(queue);
        if (queue->finishing && (!waiting || isinf(waiting->due)))
            break;
        if (!waiting)
            pthread_cond_wait(&queue->woken, &queue->lock);
        else if (queue->finishing || waiting->due <= clock_seconds())
            attempt(queue, waiting);
        else
            sleep_until(queue, waiting->due);
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

static ReadResult read_direct(void *context, const char *path, Buffer *out, Error *error) {
    const FileSource *files = &((SaveQueue *)context)->inner->files;
    return files->read(files->context, path, out, error);
}

static bool list_direct(void *context, const char *folder, VisitFile *visit, void *user,
                        Error *error) {
    const FileSource *files = &((SaveQueue *)context)->inner->files;
    return files->list(files->context, folder, visit, user, error);
}

static ReadResult read_file(void *context, const char *path, Buffer *out, Error *error) {
    SaveQueue *queue = context;
    const Waiting *last = NULL;
    pthread_mutex_lock(&queue->lock);
    for (const Waiting *waiting = queue->first; waiting; waiting = waiting->next)
        if (waiting->job.holds_the_file && strcmp(waiting->path.text, path) == 0)
            last = waiting;
    if (last)
        buffer_append(out, last->contents, last->job.contents.size);
    pthread_mutex_unlock(&queue->lock);
    return last ? READ_DONE : read_direct(queue, path, out, error);
}

typedef struct Listing {
    SaveNames waiting;
    VisitFile *visit;
    void *user;
} Listing;

static void visit_unless_waiting(void *user, const char *name, uint64_t stamp) {
    const Listing *listing = user;
    for (int i = 0; i < listing->waiting.count; i++)
        if (strcmp(listing->waiting.names[i].text, name) == 0)
            return;
    listing->visit(listing->user, name, stamp);
}

static bool list_files(void *context, const char *folder, VisitFile *visit, void *user,
                       Error *error) {
    SaveQueue *queue = context;
    Listing listing = {.visit = visit, .user = user};
    pthread_mutex_lock(&queue->lock);
    for (const Waiting *waiting = queue->first; waiting; waiting = waiting->next) {
        const char *name = name_in_path(waiting->path.text);
        if (waiting->job.holds_the_file && !names_find(&listing.waiting, name) &&
            strcmp(path_in(folder, name).text, waiting->path.text) == 0)
            names_add(&listing.waiting, name, 0);
    }
    pthread_mutex_unlock(&queue->lock);
    for (int i = 0; i < listing.waiting.count; i++)
        visit(user, listing.waiting.names[i].text, 0);
    bool listed = list_direct(queue, folder, visit_unless_waiting, &listing, error);
    free(listing.waiting.names);
    return listed;
}

static bool write_file(void *context, const char *path, Bytes contents, Error *error) {
    SaveQueue *queue = context;
    pthread_mutex_lock(&queue->changing);
    bool written = storage_write(queue->inner, path, contents, error);
    pthread_mutex_unlock(&queue->changing);
    return written;
}

static bool move_file(void *context, const char *from, const char *to, Error *error) {
    return storage_move(((SaveQueue *)context)->inner, from, to, error);
}

static bool remove_file(void *context, const char *path, Error *error) {
    return storage_remove(((SaveQueue *)context)->inner, path, error);
}

SaveQueue *save_queue_start(const Storage *inner, double retry_seconds) {
    SaveQueue *queue = memory_allocate(1, sizeof *queue);
    queue->inner = inner;
    queue->retry_seconds = retry_seconds;
    queue->storage = queue->direct = (Storage){
        {queue, read_direct, list_direct}, write_file, move_file, remove_file, NULL, inner->place};
    pthread_mutex_init(&queue->changing, NULL);
    pthread_mutex_init(&queue->lock, NULL);
    pthread_cond_init(&queue->woken, NULL);
    queue->has_thread = pthread_create(&queue->thread, NULL, work, queue) == 0;
    if (queue->has_thread) {
        queue->storage.files = (FileSource){queue, read_file, list_files};
        queue->storage.defer = defer;
    }
    return queue;
}

const Storage *save_queue_storage(const SaveQueue *queue) {
    return &queue->storage;
}

bool save_queue_take_news(SaveQueue *queue, Error *trouble) {
    pthread_mutex_lock(&queue->lock);
    bool has_news = queue->has_news;
    if (has_news)
        *trouble = queue->trouble;
    queue->has_news = false;
    pthread_mutex_unlock(&queue->lock);
    return has_news;
}

// A replay does not reach the disk while the one that it replaces cannot be put in the bin. Under
// another name it needs no bin, and a browser's page gets it to go on trying.
static void write_beside(const Storage *storage, const Waiting *left) {
    const char *name = name_in_path(left->path.text);
    if (!left->job.holds_the_file ||
        strcmp(path_in(REPLAY_FOLDER, name).text, left->path.text) != 0)
        return;
    SaveNames taken;
    Error ignored; // The job's own failure is reported.
    if (names_list(&storage->files, REPLAY_FOLDER, "", &taken, &ignored))
        storage_write(storage, path_in(REPLAY_FOLDER, names_first_free(&taken, name).text).text,
                      left->job.contents, &ignored);
    free(taken.names);
}

bool save_queue_finish(SaveQueue *queue, Error *error) {
    if (!queue)
        return true;
    pthread_mutex_lock(&queue->lock);
    queue->finishing = true;
    pthread_mutex_unlock(&queue->lock);
    pthread_cond_signal(&queue->woken);
    if (queue->has_thread)
        pthread_join(queue->thread, NULL);
    bool saved = !queue->first;
    if (!saved)
        *error = queue->trouble;
    for (Waiting *next; queue->first; queue->first = next) {
        next = queue->first->next;
        write_beside(queue->inner, queue->first);
        free(queue->first);
    }
    pthread_cond_destroy(&queue->woken);
    pthread_mutex_destroy(&queue->lock);
    pthread_mutex_destroy(&queue->changing);
    free(queue);
    return saved;
}
