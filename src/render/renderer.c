#include "render/renderer.h"

#include <stdlib.h>

#include "base/memory.h"
#include "formats/game.h"
#include "render/batch.h"
#include "render/program.h"
#include "render/textures.h"

// With several, the driver need not wait for the frame that it is still drawing.
enum { VERTEX_BUFFER_COUNT = 3, INDICES_PER_QUAD = 6 };

// Everything that is lost with the context.
typedef struct Device {
    Program program;
    GLuint frame, frame_color, frame_depth, capture_frame;
    GLuint index_buffer;
    GLuint vertex_buffers[VERTEX_BUFFER_COUNT], vertex_arrays[VERTEX_BUFFER_COUNT];
    int turn;
    GLuint blank; // bound where a texture is missing
    Textures textures;
    const AnmShared *frame_owner, *capture_owner; // only compared
    uint32_t capture_serial;
} Device;

// What GL is set to within a frame.
typedef struct Bound {
    DrawRect scissor;
    GLuint texture;
    int depth_flags;
} Bound;

struct Renderer {
    Font font;
    Device device;
    Bound bound;
    RenderStats stats;
    Batches batches;
};

static GLuint attach_storage(GLenum attachment, GLenum format) {
    GLuint name = 0;
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glRenderbufferStorage(GL_RENDERBUFFER, format, SCREEN_WIDTH, SCREEN_HEIGHT);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
    return name;
}

static bool create_frame(Device *device, Error *error) {
    glGenFramebuffers(1, &device->capture_frame);
    glGenFramebuffers(1, &device->frame);
    glBindFramebuffer(GL_FRAMEBUFFER, device->frame);
    device->frame_color = attach_storage(GL_COLOR_ATTACHMENT0, GL_RGBA8);
    device->frame_depth = attach_storage(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        return error_set(error, "the graphics driver could not make the game's frame");
    glDisable(GL_SCISSOR_TEST);
    glDepthMask(GL_TRUE);
    glClearColor(0.0F, 0.0F, 0.0F, 1.0F);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    return true;
}

static void upload_indices(void) {
    static const int CORNERS[INDICES_PER_QUAD] = {0, 1, 2, 1, 2, 3};
    enum { COUNT = DRAW_LIST_CAPACITY * INDICES_PER_QUAD };
    uint16_t *indices = memory_allocate(COUNT, sizeof *indices);
    for (int i = 0; i < COUNT; i++)
        indices[i] = (uint16_t)(i / INDICES_PER_QUAD * 4 + CORNERS[i % INDICES_PER_QUAD]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, COUNT * sizeof *indices, indices, GL_STATIC_DRAW);
    free(indices);
}

static void create_buffers(Device *device) {
    glGenBuffers(1, &device->index_buffer);
    glGenBuffers(VERTEX_BUFFER_COUNT, device->vertex_buffers);
    glGenVertexArrays(VERTEX_BUFFER_COUNT, device->vertex_arrays);
    for (int i = 0; i < VERTEX_BUFFER_COUNT; i++) {
        glBindVertexArray(device->vertex_arrays[i]);
        glBindBuffer(GL_ARRAY_BUFFER, device->vertex_buffers[i]);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, device->index_buffer);
        program_describe_vertices();
    }
    upload_indices();
}

bool renderer_restore(Renderer *renderer, Error *error) {
    Device *device = &renderer->device;
    memset(device, 0, sizeof *device);
    if (!program_create(&device->program, error) || !create_frame(device, error))
        return false;
    create_buffers(device);
    device->blank = texture_create(1, 1, (const uint8_t[4]){0});
    glDisable(GL_DITHER);
    // The frame's own alpha stays 1.
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    return true;
}

Renderer *renderer_create(Bytes font, Error *error) {
    Renderer *renderer = memory_allocate(1, sizeof *renderer);
    if (font_open(&renderer->font, font, error) && renderer_restore(renderer, error))
        return renderer;
    renderer_destroy(renderer);
    return NULL;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer)
        return;
    Device *device = &renderer->device;
    textures_release(&device->textures);
    glDeleteTextures(1, &device->blank);
    glDeleteVertexArrays(VERTEX_BUFFER_COUNT, device->vertex_arrays);
    glDeleteBuffers(VERTEX_BUFFER_COUNT, device->vertex_buffers);
    glDeleteBuffers(1, &device->index_buffer);
    glDeleteFramebuffers(2, (GLuint[]){device->frame, device->capture_frame});
    glDeleteRenderbuffers(2, (GLuint[]){device->frame_color, device->frame_depth});
    glDeleteProgram(device->program.name);
    free(renderer);
}

// The same World counts its captures upwards, and a new one in its place starts from 0.
static bool capture_is_due(Device *device, const AnmShared *shared) {
    if (!shared)
        return false;
    bool same_owner = shared == device->capture_owner;
    if (same_owner && !shared->capture.serial)
        device->capture_serial = 0;
    return shared->capture.serial &&
           (!same_owner || shared->capture.serial != device->capture_serial);
}

static void take_capture(Device *device, const AnmShared *shared) {
    device->capture_owner = shared;
    device->capture_serial = shared->capture.serial;
    GLuint texture = textures_find(&device->textures, ANM_CAPTURE, 0);
    if (!texture)
        return;
    AnmRect from = shared->capture.screen;
    AnmRect to = shared->capture.texture;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, device->capture_frame);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glDisable(GL_SCISSOR_TEST);
    glBlitFramebuffer(from.x, from.y, from.x + from.width, from.y + from.height, to.x, to.y,
                      to.x + to.width, to.y + to.height, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glEnable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, device->frame);
}

static void bind_scissor(Bound *bound, DrawRect scissor) {
    if (memcmp(&bound->scissor, &scissor, sizeof scissor) != 0)
        glScissor(scissor.x, scissor.y, scissor.width, scissor.height);
    bound->scissor = scissor;
}

// GL writes no depth with the test off, so writing alone needs a test that always passes.
static void bind_depth(Bound *bound, int flags) {
    if (bound->depth_flags == flags)
        return;
    bound->depth_flags = flags;
    if (!flags) {
        glDisable(GL_DEPTH_TEST);
        return;
    }
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(flags & DRAW_DEPTH_TEST ? GL_LEQUAL : GL_ALWAYS);
    glDepthMask(flags & DRAW_DEPTH_WRITE ? GL_TRUE : GL_FALSE);
}

static void bind_texture(Renderer *renderer, DrawState state) {
    Bound *bound = &renderer->bound;
    if (state.slot == DRAW_SLOT_NONE && bound->texture)
        return;
    GLuint texture = textures_find(&renderer->device.textures, state.slot, state.entry);
    if (!texture)
        texture = renderer->device.blank;
    if (bound->texture != texture)
        glBindTexture(GL_TEXTURE_2D, texture);
    bound->texture = texture;
}

static void clear(Bound *bound, const DrawQuad *clearing) {
    if (clearing->state.flags & DRAW_CLEAR_COLOR) {
        Color color = clearing->corners[0].color;
        glClearColor((float)color.r / 255.0F, (float)color.g / 255.0F, (float)color.b / 255.0F, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    if (clearing->state.flags & DRAW_CLEAR_DEPTH) {
        bind_depth(bound, DRAW_DEPTH_TEST | DRAW_DEPTH_WRITE);
        glClear(GL_DEPTH_BUFFER_BIT);
    }
}

static void draw_batch(Renderer *renderer, const DrawList *list, const Batch *batch) {
    bind_scissor(&renderer->bound, batch->state.viewport);
    if (batch->state.flags & (DRAW_CLEAR_COLOR | DRAW_CLEAR_DEPTH)) {
        clear(&renderer->bound, &list->quads[batch->first_quad]);
        return;
    }
    bind_depth(&renderer->bound, batch->state.flags);
    bind_texture(renderer, batch->state);
    size_t offset = (size_t)batch->first_quad * INDICES_PER_QUAD * sizeof(uint16_t);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers.
    const void *first = (const void *)offset;
    glDrawElements(GL_TRIANGLES, batch->quad_count * INDICES_PER_QUAD, GL_UNSIGNED_SHORT, first);
    renderer->stats.draw_calls++;
}

static void begin_frame(Renderer *renderer, const DrawList *list) {
    Device *device = &renderer->device;
    glBindFramebuffer(GL_FRAMEBUFFER, device->frame);
    glViewport(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    glEnable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);
    glUseProgram(device->program.name);
    program_set_fog(&device->program, list->fog);
    renderer->bound = (Bound){.scissor.width = -1, .depth_flags = -1};
    renderer->stats = (RenderStats){.vertices = list->count * 4};

    // Giving a buffer new contents as a whole orphans the old ones.
    device->turn = (device->turn + 1) % VERTEX_BUFFER_COUNT;
    glBindVertexArray(device->vertex_arrays[device->turn]);
    glBindBuffer(GL_ARRAY_BUFFER, device->vertex_buffers[device->turn]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(renderer->stats.vertices * sizeof(GpuVertex)),
                 renderer->batches.vertices, GL_STREAM_DRAW);
    renderer->stats.vertex_uploads++;
}

void renderer_draw(Renderer *renderer, const DrawList *list) {
    Device *device = &renderer->device;
    textures_match(&device->textures, list, &renderer->font);
    batches_build(&renderer->batches, list);
    begin_frame(renderer, list);
    // A capture is of the last frame. With none of the same game, as after a restore, this frame
    // stands in, as far as it is drawn when the capture is needed.
    if (list->shared == device->frame_owner && capture_is_due(device, list->shared))
        take_capture(device, list->shared);
    device->frame_owner = list->shared;
    for (int i = 0; i < renderer->batches.count; i++) {
        const Batch *batch = &renderer->batches.runs[i];
        if (batch->state.slot == ANM_CAPTURE && capture_is_due(device, list->shared))
            take_capture(device, list->shared);
        draw_batch(renderer, list, batch);
    }
    if (capture_is_due(device, list->shared))
        take_capture(device, list->shared);
    glDisable(GL_SCISSOR_TEST);
}

void renderer_present(Renderer *renderer, int width, int height) {
    int shown_width = int_min(width, height * SCREEN_WIDTH / SCREEN_HEIGHT);
    int shown_height = int_min(height, width * SCREEN_HEIGHT / SCREEN_WIDTH);
    int left = (width - shown_width) / 2;
    int bottom = (height - shown_height) / 2;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (shown_width != width || shown_height != height) {
        glClearColor(0.0F, 0.0F, 0.0F, 1.0F);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, renderer->device.frame);
    glBlitFramebuffer(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, left, bottom + shown_height,
                      left + shown_width, bottom, GL_COLOR_BUFFER_BIT,
                      shown_width % SCREEN_WIDTH == 0 ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

void renderer_read_pixels(Renderer *renderer, uint8_t *rgba) {
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->device.frame);
    glReadPixels(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
}

RenderStats renderer_stats(const Renderer *renderer) {
    return renderer->stats;
}
