#include "scenes/results/short_game.h"

#include <stdio.h>
#include <stdlib.h>

#include "assembler/sources.h"
#include "base/memory.h"
#include "run/stage_files.h"

enum { ALIAS_LIMIT = STAGE_COUNT * TEAM_COUNT * (ANM_SLOT_COUNT + 3), PATIENCE = 20000 };

static const char DIALOGUES[] = "for entry in 0..11 {\n"
                                "  dialogue { stage_results 0; +1: wait 5; finish_game; halt }\n"
                                "}";
static const char STAGE[] = "sub night { %s; delete }\n"
                            "timeline { +10: spawn night, 0, 0, 1, -1, 0; +200: %s }";

static Buffer file;
static Archive made;
static MemberName names[ALIAS_LIMIT];
static int alias_count;

static void add_script(ArchiveWriter *writer, const char *name, const char *kind, Buffer source) {
    Buffer script = assembled(kind, (const char *)source.data);
    Error error;
    assert_true(archive_writer_add(writer, name, buffer_bytes(&script), &error));
    buffer_free(&script);
    buffer_free(&source);
}

static void make_members(ShortGame game) {
    ArchiveWriter writer = {0};
    Buffer sources[3] = {0};
    Error error;
    buffer_printf(&sources[0], "%s", DIALOGUES);
    buffer_printf(&sources[1], STAGE, "wait 1", "dialogue 10");
    buffer_printf(&sources[2], STAGE, game.until_dawn ? "repeat 12 { clock_advance }" : "wait 1",
                  "end_game; +300: end_game");
    add_script(&writer, "cleared.dat", "msg", sources[0]);
    add_script(&writer, "cleared.ecl", "ecl", sources[1]);
    add_script(&writer, "lost.ecl", "ecl", sources[2]);
    if (game.name)
        assert_true(archive_writer_add(&writer, game.name, game.contents, &error));
    file = archive_writer_finish(&writer);
    archive_open_any_version(&made, buffer_bytes(&file), &error);
}

// The member takes the name, in place of any that has it.
static void alias(const char *name, const ArchiveMember *member) {
    if (!name[0] || !member)
        return;
    ArchiveMember copy = *member;
    visit_drop_member(name);
    (void)snprintf(names[alias_count], sizeof names[0], "%s", name);
    copy.name = names[alias_count++];
    visit.archive.members[visit.archive.count++] = copy;
}

// Every stage borrows the first one's looks.
static void shorten_stage(ShortGame game, StageId stage, ShotType shot) {
    GameMode mode = {.shot = shot, .practice_card = NO_CARD};
    StageFiles first;
    StageFiles files;
    stage_files_name(&first, &mode, STAGE_1);
    stage_files_name(&files, &mode, stage);
    alias(files.ecl, archive_find(&made, stage == game.lost_in ? "lost.ecl" : "cleared.ecl"));
    alias(files.msg, archive_find(&made, "cleared.dat"));
    alias(files.std, archive_find(&visit.archive, first.std));
    memcpy(first.anm[ANM_FACE_ENEMY2], first.anm[ANM_FACE_ENEMY], sizeof(MemberName));
    if (stage == STAGE_6B) // which asks for more scenery scripts than stage 1 has
        memcpy(first.anm[ANM_STAGE], first.anm[ANM_BULLETS], sizeof(MemberName));
    for (AnmSlot slot = 0; slot < ANM_SLOT_COUNT; slot++)
        alias(files.anm[slot], archive_find(&visit.archive, first.anm[slot]));
}

void short_game_install(ShortGame game) {
    Archive *archive = &visit.archive;
    archive->members = memory_resize(archive->members, (size_t)archive->count + ALIAS_LIMIT,
                                     sizeof *archive->members);
    make_members(game);
    for (StageId stage = STAGE_1; stage < STAGE_COUNT; stage++)
        for (ShotType shot = 0; (int)shot < TEAM_COUNT; shot++)
            shorten_stage(game, stage, shot);
    if (game.name)
        alias(game.name, archive_find(&made, game.name));
}

int short_game_tear_down(void **state) {
    const FaultLog *log = visit.app ? app_faults(visit.app) : &(FaultLog){0};
    for (const Fault *fault = log->faults; fault < log->faults + log->count; fault++)
        print_error("%s, script %d: %s\n", fault->file, fault->script, fault->what);
    int result = visit_tear_down(state);
    archive_close(&made);
    buffer_free(&file);
    alias_count = 0;
    return result;
}

bool scene_is(const char *name) {
    return strcmp(app_status(visit.app).scene, name) == 0;
}

bool music_started(const char *member) {
    for (int i = 0; i < visit.events.music_count; i++)
        if (visit.events.music[i].action == MUSIC_PLAY &&
            strstr(visit.events.music[i].name, member))
            return true;
    return false;
}

void short_game_begin(int team) {
    visit_choose(STRING_HELP_START);
    visit_press(BUTTON_SHOOT);
    visit_press_times(BUTTON_RIGHT, team);
    visit_press(BUTTON_SHOOT);
    visit_await("play");
}

void short_game_finish(void) {
    for (int i = 0; i < PATIENCE && scene_is("play"); i++) {
        events_clear(&visit.events);
        visit_hold(i % 8 ? 0 : BUTTON_SHOOT, 1);
    }
    assert_string_equal(app_status(visit.app).scene, "loading");
}
