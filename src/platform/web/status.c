#include "platform/web/status.h"

#include "platform/web/exports.h"

#include <pthread.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static AppStatus published, sampled;

void status_publish(AppStatus status) {
    pthread_mutex_lock(&lock);
    published = status;
    pthread_mutex_unlock(&lock);
}

void web_sample_status(void) {
    pthread_mutex_lock(&lock);
    sampled = published;
    pthread_mutex_unlock(&lock);
}

const char *web_status_scene(void) {
    return sampled.scene;
}

double web_status_frame(void) {
    return sampled.frame;
}

int web_status_stage(void) {
    return sampled.stage;
}

double web_status_score(void) {
    return (double)sampled.score;
}
