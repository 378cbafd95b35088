// The ground, and the picture of the start that is shown.
#include "scenes/error_words.h"
#include "scenes/training/training.h"
#include "view/miniature.h"
#include "view/world.h"

static const UiBox TITLE_BOX = {482, 4, 150, 40};

// The picture is in the list already, so the ground goes round it.
static void view_ground(View *view) {
    DrawRect hole = ui_box_rect(PICTURE_BOX);
    int16_t right = (int16_t)(hole.x + hole.width);
    int16_t bottom = (int16_t)(hole.y + hole.height);
    const DrawRect parts[] = {{0, 0, hole.x, SCREEN_HEIGHT},
                              {right, 0, (int16_t)(SCREEN_WIDTH - right), SCREEN_HEIGHT},
                              {hole.x, 0, hole.width, hole.y},
                              {hole.x, bottom, hole.width, (int16_t)(SCREEN_HEIGHT - bottom)}};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        view_set_viewport(view, parts[i]);
        view_gradient(view, -1, -1, SCREEN_WIDTH, SCREEN_HEIGHT,
                      (Gradient){.from = UI_GROUND, .to = 0xFF1A1238U});
        view_ui_fill(view, ui_box_inset(PICTURE_BOX, -1.0F, -1.0F), UI_LIT);
    }
    view_set_viewport(view, SCREEN_RECT);
}

static void view_missing_picture(View *view, const Training *training) {
    const Preview *preview = &training->preview;
    UiBox inside = ui_box_inset(PICTURE_BOX, 12.0F, 12.0F);
    view_ui_fill(view, PICTURE_BOX, 0xFF05061AU);
    if (preview->failed) {
        view_paragraph(view, (Vec2){inside.x, inside.y},
                       (LabelStyle){UI_FAINT, UI_SMALL_SIZE, inside.width, LABEL_LEFT},
                       error_words(&preview->failure, training->shell->language).text);
    } else if (preview_sections(preview, &training->shown)) {
        view_ui_text(view, inside, (LabelStyle){UI_LIT, 56.0F, .align = LABEL_CENTRE}, "?");
    } else {
        enum { DOTS = 3, FRAMES_OF_A_DOT = 1200 };
        uint32_t lit = preview->finder ? preview->finder->last_frame / FRAMES_OF_A_DOT % DOTS : 0;
        for (uint32_t dot = 0; dot < DOTS; dot++)
            view_ui_dot(view,
                        (Vec2){inside.x + inside.width / 2 + 20.0F * ((float)dot - 1.0F),
                               inside.y + inside.height / 2},
                        4.0F, dot == lit ? UI_FAINT : UI_LIT);
    }
}

static View view_moving_picture(const Training *training, DrawList *list) {
    const Run *run = training->preview.finder->run;
    view_world(list, &run->world, &run->loaded.assets,
               training->shell->profile.config.effect_level);
    miniature_of_field(list, ui_box_rect(PICTURE_BOX));
    return view_resume(list);
}

View view_training_side(const Training *training, DrawList *list) {
    const Shell *shell = training->shell;
    bool has_picture = training->preview.frame && !start_is_hidden(training, &training->shown);
    View view =
        has_picture ? view_moving_picture(training, list) : menu_art_view(&shell->art, list, 0);
    view_ground(&view);
    if (!has_picture)
        view_missing_picture(&view, training);
    view_label(&view, (Vec2){TITLE_BOX.x, TITLE_BOX.y + 2.0F},
               (LabelStyle){UI_ACCENT, 20.0F, TITLE_BOX.width, LABEL_LEFT}, "%s",
               shell_string(shell, STRING_TRAINING));
    view_label(&view, (Vec2){TITLE_BOX.x, TITLE_BOX.y + 24.0F},
               (LabelStyle){UI_FAINT, UI_SMALL_SIZE, TITLE_BOX.width, LABEL_LEFT}, "%s",
               stage_title(training, training->shown.stage).text);
    view_drill_record(&view, training, drills_find(&shell->drills, &training->shown));
    return view;
}
