#include "base/utf8.h"
#include "scenes/ui/list_layout.h"

#define PADDING 14.0F
#define METER_WIDTH 56.0F

static void view_tabs(View *view, const UiRow *row, bool lit) {
    view_ui_plate(view, row->box, UI_PANEL, lit);
    const char *name = row->label;
    for (int tab = 0; tab < row->count; tab++, name += strlen(name) + 1) {
        UiBox box = row_tab_box(row->box, tab, row->count);
        bool chosen = tab == row->chosen;
        if (chosen)
            view_ui_rounded(view, ui_box_inset(box, 5.0F, 6.0F), 4.0F, UI_ACCENT);
        view_ui_text(view, ui_box_inset(box, 7.0F, 0.0F),
                     (LabelStyle){chosen ? UI_GROUND : UI_INK, UI_TEXT_SIZE, .align = LABEL_CENTRE},
                     name);
    }
}

// These three return the x at which the row's label has to end.
static float view_choice(View *view, const UiRow *row, bool lit) {
    for (int direction = -1; direction <= 1; direction += 2) {
        UiBox box = row_arrow_box(row->box, direction);
        view_ui_arrow(view, (Vec2){box.x + box.width / 2, box.y + box.height / 2}, direction,
                      lit ? UI_ACCENT : ui_faded(UI_FAINT, 0x90));
    }
    UiBox box = row_value_box(row->box);
    view_ui_text(
        view, ui_box_inset(box, UI_ARROW_WIDTH - 10.0F, 0.0F),
        (LabelStyle){row->is_changed ? UI_ACCENT : UI_INK, UI_TEXT_SIZE, .align = LABEL_CENTRE},
        row->value);
    return box.x + 8.0F;
}

static float view_toggle(View *view, const UiRow *row) {
    UiBox track = {row->box.x + row->box.width - PADDING - 38.0F, row->box.y + 10.0F, 38.0F, 20.0F};
    view_ui_rounded(view, track, 10.0F, row->chosen ? UI_ACCENT : UI_GROUND);
    view_ui_dot(view, (Vec2){track.x + (row->chosen ? 28.0F : 10.0F), track.y + 10.0F}, 7.0F,
                row->chosen ? UI_GROUND : UI_FAINT);
    UiBox word = {track.x - 38.0F, row->box.y, 30.0F, row->box.height};
    view_ui_text(view, word, (LabelStyle){UI_FAINT, UI_SMALL_SIZE, .align = LABEL_RIGHT},
                 row->value);
    return word.x;
}

static float view_note(View *view, const UiRow *row) {
    float width = fminf((float)text_cells(row->value) * UI_SMALL_SIZE / 2, row->box.width / 2);
    width = row->has_meter ? METER_WIDTH : width;
    UiBox box = {row->box.x + row->box.width - PADDING - width, row->box.y, width, row->box.height};
    if (row->has_meter) {
        UiBox meter = {box.x, box.y + 28.0F, width, 4.0F};
        view_ui_fill(view, meter, UI_GROUND);
        meter.width *= row->meter;
        view_ui_fill(view, meter, UI_GOOD);
        box.height -= 8.0F;
    }
    view_ui_text(view, box, (LabelStyle){UI_FAINT, UI_SMALL_SIZE, .align = LABEL_RIGHT},
                 row->value);
    return box.x - 6.0F;
}

static void view_main_button(View *view, const UiRow *row, bool lit) {
    view_ui_rounded(view, ui_box_inset(row->box, 2.0F, 2.0F), 6.0F, lit ? UI_INK : 0xFFD8964CU);
    if (lit)
        view_ui_rounded(view, ui_box_inset(row->box, 4.0F, 4.0F), 4.0F, UI_ACCENT);
    view_ui_text(view, ui_box_inset(row->box, PADDING, 0.0F),
                 (LabelStyle){UI_GROUND, UI_TEXT_SIZE + 2.0F, .align = LABEL_CENTRE}, row->label);
}

static void view_row(View *view, const UiRow *row, bool lit) {
    UiBox box = row->box;
    view_ui_plate(view, box, row->kind == UI_BUTTON ? UI_RAISED : UI_PANEL, lit);
    view_ui_fill(view, (UiBox){box.x + 6.0F, box.y + 9.0F, 3.0F, box.height - 18.0F}, row->stripe);
    float end = row->kind == UI_CHOICE   ? view_choice(view, row, lit)
                : row->kind == UI_TOGGLE ? view_toggle(view, row)
                                         : view_note(view, row);
    view_ui_text(view, (UiBox){box.x + PADDING, box.y, end - box.x - PADDING, box.height},
                 (LabelStyle){row->ink, UI_TEXT_SIZE, .align = LABEL_LEFT}, row->label);
}

static void view_scrollbar(View *view, const UiList *list) {
    UiBox room = list_scrolling_box(list);
    float limit = list_scroll_limit(list);
    if (limit == 0.0F)
        return;
    float length = fmaxf(room.height * room.height / (room.height + limit), 16.0F);
    UiBox bar = {room.x + room.width - UI_SCROLLBAR_WIDTH + 2.0F,
                 room.y + (room.height - length) * list->scroll / limit, 4.0F, length};
    view_ui_rounded(view, bar, 2.0F, ui_faded(UI_FAINT, 0xA0));
}

void view_ui_list(View *view, const UiList *list) {
    DrawRect viewport = view->viewport;
    for (const UiRow *row = list->rows; row < list->rows + list->row_count; row++) {
        bool lit = row->index == list->cursor;
        view_set_viewport(
            view, ui_box_rect(row->index < list->pinned ? list->box : list_scrolling_box(list)));
        if (row->kind == UI_TABS)
            view_tabs(view, row, lit);
        else if (row->is_main)
            view_main_button(view, row, lit);
        else
            view_row(view, row, lit);
    }
    view_set_viewport(view, viewport);
    view_scrollbar(view, list);
}
