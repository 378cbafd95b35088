// The members that the engine asks for by name.
#include <stdio.h>

#include "base/util.h"
#include "checks/doctor/checks.h"
#include "formats/game_info.h"
#include "formats/sound_table.h"

enum { DEMO_COUNT = 4 };

typedef struct Search {
    Doctor *doctor;
    Buffer asked; // MemberName after MemberName
    Severity severity;
} Search;

static void require(Search *search, const char *name, const char *purpose) {
    for (size_t at = 0; at < search->asked.size; at += sizeof(MemberName))
        if (strcmp((const char *)search->asked.data + at, name) == 0)
            return;
    (void)snprintf((char *)buffer_extend(&search->asked, sizeof(MemberName)), sizeof(MemberName),
                   "%s", name);
    if (!name[0] || archive_find(search->doctor->archive, name))
        return;
    doctor_turn_to(search->doctor, name);
    doctor_find(search->doctor, search->severity, "is missing, and is needed for %s", purpose);
}

static void require_plays(Search *search, int first, int end, const char *purpose) {
    for (int i = first; i < end; i++) {
        const StageFiles *play = &search->doctor->plays[i];
        const char *scripts[] = {play->ecl, play->std, play->msg, play->sht[0], play->sht[1]};
        for (int k = 0; k < COUNT_OF(scripts); k++)
            require(search, scripts[k], purpose);
        for (AnmSlot slot = 0; slot < ANM_SLOT_COUNT; slot++)
            require(search, play->anm[slot], purpose);
    }
}

static void require_endings(Search *search) {
    require(search, "staff01.anm", "the endings");
    for (int team = 0; team < TEAM_COUNT; team++) {
        for (const char *kind = "abc"; *kind; kind++) {
            MemberName name;
            (void)snprintf(name, sizeof name, "end0%d%c.end", team, *kind);
            require(search, name, "the endings");
        }
    }
}

void check_required_members(Doctor *doctor) {
    static const char *const MENUS[] = {
        "th08logo.jpg", "nowloading.anm", "title01.anm", "title00.png", "select00.png",
        "result00.anm", "resulttext.anm", "result.jpg",  "music00.anm", "music.jpg",
        "musiccmt.txt", "info00.jpg",     "info01.jpg",  "info02.jpg",
    };
    Search search = {.doctor = doctor, .severity = SEVERITY_FAULT};
    require_plays(&search, 0, STORY_PLAY_COUNT, "play");
    for (int i = 0; i < COUNT_OF(MENUS); i++)
        require(&search, MENUS[i], "the menus");
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        require(&search, sound_info(sound)->file, "sound effects");
    require_endings(&search);
    if (doctor_has_music_file(doctor))
        require(&search, "thbgm.fmt", "the music in thbgm.dat");

    // Another game lists its own cards, and may do without demos.
    if (archive_find(doctor->archive, GAME_INFO_MEMBER))
        search.severity = SEVERITY_NOTE;
    require_plays(&search, STORY_PLAY_COUNT, PLAY_COUNT, "spell practice");
    for (int demo = 0; demo < DEMO_COUNT; demo++) {
        MemberName name;
        (void)snprintf(name, sizeof name, "demorpy%d.rpy", demo);
        require(&search, name, "the title screen's demos");
    }
    buffer_free(&search.asked);
}
