// Lists where training can start in a stage.
#include "disk/game_files.h"
#include "tool/command.h"
#include "tool/print.h"
#include "training/section_finder.h"

static const char *const KINDS[] = {"stage", "nonspell", "card"};

static void print_name(const Section *section, void (*print)(const char *utf8)) {
    char name[SECTION_NAME_SIZE];
    const char *owner = section->of_midboss ? "Midboss" : "Boss";
    if (section->kind == SECTION_STAGE)
        (void)snprintf(name, sizeof name, "Stage, part %d", section->number);
    else
        (void)snprintf(name, sizeof name, "%s, %s %d", owner, KINDS[section->kind],
                       section->number);
    print(section->card_name[0] ? section->card_name : name);
}

static void print_json(const SectionFinder *finder) {
    printf("{\"sections\": [");
    for (int i = 0; i < finder->count; i++) {
        const Section *section = &finder->sections[i];
        printf("%s\n  {\"name\": ", i ? "," : "");
        print_name(section, print_quoted);
        printf(", \"kind\": \"%s\", \"frame\": %u", KINDS[section->kind], section->frame);
        if (section->kind != SECTION_STAGE)
            printf(", \"midboss\": %s", section->of_midboss ? "true" : "false");
        if (section->kind == SECTION_CARD)
            printf(", \"card\": %d", section->phase);
        printf("}");
    }
    printf("\n]}\n");
}

static void print_text(const SectionFinder *finder) {
    for (const Section *section = finder->sections; section < finder->sections + finder->count;
         section++) {
        printf("%6u  %-9s", section->frame, KINDS[section->kind]);
        print_name(section, print_plain);
        printf(section->kind == SECTION_CARD ? " (card %d)\n" : "\n", section->phase);
    }
}

static ExitStatus run_sections(const Arguments *arguments) {
    long stage = 0;
    long shot = 0;
    long difficulty = -1;
    if (!option_number(arguments, "--stage", STAGE_COUNT - 1, &stage) ||
        !option_number(arguments, "--shot", SHOT_TYPE_COUNT - 1, &shot) ||
        !option_number(arguments, "--difficulty", DIFFICULTY_EXTRA, &difficulty))
        return EXIT_WRONG_USAGE;
    if (difficulty < 0)
        difficulty = stage == STAGE_EXTRA ? DIFFICULTY_EXTRA : DIFFICULTY_NORMAL;
    if ((stage == STAGE_EXTRA) != (difficulty == DIFFICULTY_EXTRA))
        return tool_misuse("Difficulty 4 is that of stage 8, Extra, and of no other.");

    GameData data;
    Error error;
    if (!game_data_open(&data, option_value(arguments, "--data"), &error))
        return tool_fail(&error);
    GameSetup setup = {
        .start = {.mode = {.shot = (ShotType)shot, .difficulty = (Difficulty)difficulty},
                  .stage = (StageId)stage}};
    SectionFinder *finder = section_finder_create(&data.archive, &setup, &error);
    ExitStatus status = finder ? EXIT_GOOD : tool_fail(&error);
    if (finder) {
        section_finder_advance(finder, INT32_MAX);
        (option_given(arguments, "--json") ? print_json : print_text)(finder);
    }
    section_finder_destroy(finder);
    game_data_close(&data);
    return status;
}

TOOL_COMMAND(sections, .name = "sections",
             .usage = "--data DIR --stage N [--shot N] [--difficulty N] [--json]",
             .summary = "Lists a stage's sections, nonspells and cards, by playing it",
             .run = run_sections)
