// What ANM files hold, and what their scripts refer to.
#include <strings.h>

#include "checks/doctor/checks.h"

// A script, as far as it has been read from top to bottom.
typedef struct Showing {
    bool has_sprite, visible, transparent;
    int time;
} Showing;

typedef struct SpriteScript {
    Range sprites;
    Showing *showing; // NULL where a script need not choose a sprite
} SpriteScript;

// The engine gives the scripts of these files their sprites, or skips those that have none.
static bool needs_own_sprites(const char *member) {
    static const char *const STARTS[] = {"ascii", "etama", "face_", "music",
                                         "staff", "text",  "times", "title"};
    for (int i = 0; i < COUNT_OF(STARTS); i++)
        if (strncasecmp(member, STARTS[i], strlen(STARTS[i])) == 0)
            return false;
    return true;
}

static void note_drawing(Doctor *doctor, Showing *showing) {
    if (showing->has_sprite || !showing->visible || showing->transparent)
        return;
    doctor_find(doctor, doctor_script_severity(doctor),
                "it shows with no sprite, which crashes the original; give it one, or alpha 0");
    showing->has_sprite = true; // Once is enough.
}

static void follow_showing(Doctor *doctor, const Step *step, Showing *showing) {
    int opcode = step->instruction->opcode;
    double value = 0;
    if (step->instruction->time > showing->time || opcode == ANM_OP_HALT || opcode == ANM_OP_STOP ||
        opcode == ANM_OP_WAIT)
        note_drawing(doctor, showing);
    showing->time = step->instruction->time;
    if (opcode == ANM_OP_SPRITE)
        showing->has_sprite = true;
    else if (opcode == ANM_OP_INTERRUPT)
        showing->visible = true;
    else if (opcode == ANM_OP_HIDE_AND_HALT || opcode == ANM_OP_DELETE)
        showing->visible = false;
    else if (opcode == ANM_OP_VISIBLE && step_constant(step, 0, &value))
        showing->visible = value != 0;
    else if (opcode == ANM_OP_ALPHA)
        showing->transparent = step_constant(step, 0, &value) && value == 0;
    else if (opcode == ANM_OP_FADE || opcode == ANM_OP_ALPHA_TO)
        showing->transparent &=
            step_constant(step, opcode == ANM_OP_FADE ? 0 : 2, &value) && value == 0;
    // An interrupt takes up the time of the instruction after its label.
    if (opcode == ANM_OP_INTERRUPT)
        showing->time = INT16_MAX;
}

static void check_anm_step(Doctor *doctor, const Step *step, const void *context) {
    const SpriteScript *script = context;
    if (step->instruction->opcode == ANM_OP_SPRITE)
        step_check_index(doctor, step, 0, "sprite", script->sprites);
    if (script->showing)
        follow_showing(doctor, step, script->showing);
}

void check_anm(Doctor *doctor, Bytes bytes) {
    AnmFile file;
    Error error;
    if (!anm_read(bytes, doctor->member, &file, &error)) {
        doctor_find(doctor, SEVERITY_FAULT, "%s", error.message);
        return;
    }
    *doctor->found =
        (Contents){.known = true, .scripts = file.script_count, .sprites = file.sprite_count};
    for (int i = 0; i < file.entry_count; i++)
        if (!file.entries[i].pixels.size && file.entries[i].name[0] != '@')
            doctor_find(doctor, doctor_script_severity(doctor),
                        "entry %d takes its picture from outside the archive, and will be blank",
                        i);
    for (int i = 0; i < file.script_count; i++) {
        Showing showing = {0};
        SpriteScript script = {{file.sprite_count, "the file"},
                               needs_own_sprites(doctor->member) ? &showing : NULL};
        check_code(doctor, MACHINE_ANM, i, bytes, file.scripts[i], check_anm_step, &script);
    }
    anm_free(&file);
}
