#include "view/miniature.h"

#include "view/view.h"

// Of a viewport's side, from the field's pixels to the miniature's.
static int16_t scaled_edge(int edge, int field_start, int field_length, int start, int length) {
    return (int16_t)(start +
                     int_clamp(edge - field_start, 0, field_length) * length / field_length);
}

static DrawRect scaled_viewport(DrawRect from, DrawRect place) {
    DrawRect field = FIELD_RECT;
    int16_t left = scaled_edge(from.x, field.x, field.width, place.x, place.width);
    int16_t top = scaled_edge(from.y, field.y, field.height, place.y, place.height);
    int16_t right = scaled_edge(from.x + from.width, field.x, field.width, place.x, place.width);
    int16_t bottom =
        scaled_edge(from.y + from.height, field.y, field.height, place.y, place.height);
    return (DrawRect){left, top, (int16_t)(right - left), (int16_t)(bottom - top)};
}

void miniature_of_field(DrawList *list, DrawRect place) {
    Vec2 scale = {(float)place.width / FIELD_WIDTH, (float)place.height / FIELD_HEIGHT};
    Vec2 shift = {(float)place.x - 0.5F - (FIELD_LEFT - 0.5F) * scale.x,
                  (float)place.y - 0.5F - (FIELD_TOP - 0.5F) * scale.y};
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        DrawQuad quad = list->quads[i];
        quad.state.viewport = scaled_viewport(quad.state.viewport, place);
        quad.state.flags &= (uint8_t)~DRAW_SNAP;
        for (DrawVertex *corner = quad.corners; corner < quad.corners + 4; corner++) {
            corner->x = corner->x * scale.x + shift.x * corner->w;
            corner->y = corner->y * scale.y + shift.y * corner->w;
        }
        if (quad.state.viewport.width && quad.state.viewport.height)
            list->quads[kept++] = quad;
    }
    list->count = kept;
    draw_list_clear_first(list, place);
}
