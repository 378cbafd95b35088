// Inside the Training scene: the state that its pages share. The front has the lists of starts, and
// choosing one opens the page on which it is set up and begun.
#pragma once

#include "scenes/section_names.h"
#include "scenes/training/preview.h"
#include "scenes/ui/list.h"
#include "scenes/ui/question.h"
#include "scenes/ui/text_entry.h"
#include "training/preferences.h"

#define FRONT_BOX ((UiBox){6, 4, 386, 442})
#define START_BOX ((UiBox){6, 58, 386, 388})
#define BACK_BOX ((UiBox){392, 4, 84, 40})
#define PICTURE_BOX ((UiBox){394, 48, 240, 280})

enum { TAB_SECTIONS, TAB_DRILLS, TAB_WEAKEST, TAB_OPTIONS, FRONT_TAB_COUNT };
enum { FIRST_SECTION_ROW = 4 };

typedef struct Training Training;

struct Training {
    Shell *shell;
    bool keeps_music;
    TrainingPreferences preferences;
    DrillStart start;       // as chosen so far
    DrillStart shown;       // by the picture and the counts: the cursor's, or else `start`
    Difficulty story_level; // the difficulty to go back to from Extra
    Preview preview;

    bool on_start_page;
    int front_tab, start_tab;
    UiList front, start_page;
    bool seeks_section; // the front's cursor goes to the start's section, once that is found

    UiQuestion question; // whether to delete the drill
    UiTextEntry entry;
    void (*take_entry)(Training *training, const char *text);
    StartValue entered_value;
};

static inline const char *training_string(const Training *training, StringId id) {
    return shell_string(training->shell, id);
}

// Each names its page's rows, between the list's beginning and its end.
void front_rows(Training *training, UiList *list);
void section_rows(Training *training, UiList *list);
void drill_rows(Training *training, UiList *list);
void weakest_rows(Training *training, UiList *list);
void start_page_rows(Training *training, UiList *list);
void value_rows(Training *training, UiList *list);
void aid_rows(Training *training, UiList *list);
int aids_in_use(const DrillStart *start);

// Two rows, for the lists that depend on them.
void shot_and_difficulty_rows(Training *training, UiList *list);
// A button for a start, which is shown while it has the cursor and opened when it is pressed.
void start_row(Training *training, UiList *list, const DrillStart *start, const char *name,
               int captures, int attempts);
// To its beginning.
void start_move_to_stage(DrillStart *start, StageId stage);
void training_open_start(Training *training, const DrillStart *start);
// For a call that has saved, or failed to.
void training_note_saving(Training *training, bool saved, const Error *error);

// As a new player's: Lunatic, at full power and with all the lives.
DrillStart usual_start(void);

const char *level_name(const Training *training, Difficulty difficulty);
// Such as "Stage 4A", and the game's own name for it if it has one.
SectionName stage_title(const Training *training, StageId stage);
bool start_is_hidden(const Training *training, const DrillStart *start);
// Its section's name, or as much as is known of it while its stage has not been played through.
SectionName start_name(const Training *training, const DrillStart *start);

// Starts a frame with the ground, the picture and the counts of the start that is shown.
View view_training_side(const Training *training, DrawList *list);
void view_drill_record(View *view, const Training *training, const Drill *drill);
