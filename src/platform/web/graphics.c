#include "platform/web/graphics.h"

#include "platform/web/page.h"

#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>
#include <emscripten/proxying.h>
#include <emscripten/threading.h>
#include <stdatomic.h>

#ifdef TH08_PROXIED_GL
static const bool PROXIED = true;
#else
static const bool PROXIED = false;
#endif

static EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context;
static _Atomic int32_t context_changes;
static int context_made_at; // `context_changes` at the time

static bool create_context(Error *error) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = false;
    attributes.depth = false; // The renderer draws into a frame of its own.
    attributes.antialias = false;
    attributes.explicitSwapControl = PROXIED;
    attributes.renderViaOffscreenBackBuffer = PROXIED;
    attributes.proxyContextToMainThread =
        PROXIED ? EMSCRIPTEN_WEBGL_CONTEXT_PROXY_ALWAYS : EMSCRIPTEN_WEBGL_CONTEXT_PROXY_DISALLOW;
    context = emscripten_webgl_create_context("#canvas", &attributes);
    if (!context)
        return error_set(error, "the browser gave no WebGL 2 context");
    emscripten_webgl_make_context_current(context);
    return true;
}

static void watch_context(void *unused) {
    (void)unused;
    page_watch_context(context, &context_changes);
}

bool graphics_open(Error *error) {
    bool first = !context;
    if (!first) {
        if (context_made_at == graphics_loss_count())
            return true;
        // Emscripten's own state, such as its back buffer, went with the context.
        emscripten_webgl_make_context_current(0);
        emscripten_webgl_destroy_context(context);
    }
    context_made_at = graphics_loss_count();
    if (!create_context(error))
        return false;
    if (first && PROXIED) {
        emscripten_proxy_sync(emscripten_proxy_get_system_queue(),
                              emscripten_main_runtime_thread_id(), watch_context, NULL);
    } else if (first) {
        watch_context(NULL);
    }
    return true;
}

int graphics_loss_count(void) {
    return atomic_load(&context_changes);
}

void graphics_present(void) {
    if (PROXIED) {
        glFlush();
        emscripten_webgl_commit_frame();
    }
}
