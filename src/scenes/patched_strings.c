#include "scenes/patched_strings.h"

#include <stdio.h>

// thcrap's ids. The colour depth keeps our help, which says that it has no effect here.
static const char *const IDS[STRING_COUNT] = {
    [STRING_HELP_START] = "th07 Menu Start",
    [STRING_HELP_EXTRA] = "th07 Menu Extra Start",
    [STRING_HELP_SPELL_PRACTICE] = "th08 Menu Spell Practice",
    [STRING_HELP_PRACTICE] = "th07 Menu Practice Start",
    [STRING_HELP_REPLAY] = "th07 Menu Replay",
    [STRING_HELP_RECORDS] = "th07 Menu Result",
    [STRING_HELP_MUSIC_ROOM] = "th07 Menu Music Room",
    [STRING_HELP_OPTIONS] = "th07 Menu Option",
    [STRING_HELP_QUIT] = "th07 Menu Quit",
    [STRING_HELP_LIVES] = "th07 Option Player",
    [STRING_HELP_MUSIC_MODE] = "th07 Option BGM",
    [STRING_HELP_MUSIC_VOLUME] = "th08 Option BGM Volume",
    [STRING_HELP_SOUND_VOLUME] = "th08 Option SE Volume",
    [STRING_HELP_WINDOW_MODE] = "th07 Option Window Mode",
    [STRING_HELP_SLOW_MODE] = "th07 Option Slow Mode",
    [STRING_HELP_RESET] = "th07 Option Reset",
    [STRING_HELP_KEYS] = "th07 Option Key Config",
    [STRING_HELP_LEAVE_OPTIONS] = "th07 Option Quit",
    [STRING_HELP_KEY_SHOOT] = "th07 Key Shot",
    [STRING_HELP_KEY_BOMB] = "th07 Key Bomb",
    [STRING_HELP_KEY_FOCUS] = "th07 Key Slow",
    [STRING_HELP_KEY_SKIP] = "th07 Key Skip",
    [STRING_HELP_KEY_PAUSE] = "th07 Key Pause",
    [STRING_HELP_KEY_UP] = "th07 Key Up",
    [STRING_HELP_KEY_DOWN] = "th07 Key Down",
    [STRING_HELP_KEY_LEFT] = "th07 Key Left",
    [STRING_HELP_KEY_RIGHT] = "th07 Key Right",
    [STRING_HELP_SHOT_FOCUSES] = "th07 Key ShotSlow",
    [STRING_HELP_RESET_KEYS] = "th07 Key Reset",
    [STRING_HELP_LEAVE_KEYS] = "th07 Key Quit",
    [STRING_SPELL_STAGES_HEADER] = "th08 Spell Practice Description",
    [STRING_SPELL_PIES_CAPTION] = "th08 Spell Practice Percentages",
    [STRING_SPELL_CARDS_HEADER] = "th08 Spell Practice List Description",
    [STRING_CARD_EASY] = "th08 Spell Practice Easy Mode",
    [STRING_CARD_NORMAL] = "th08 Spell Practice Normal Mode",
    [STRING_CARD_HARD] = "th08 Spell Practice Hard Mode",
    [STRING_CARD_LUNATIC] = "th08 Spell Practice Lunatic Mode",
    [STRING_CARD_EXTRA] = "th08 Spell Practice Extra Mode",
    [STRING_CARD_LAST_WORD] = "th08 Spell Practice Last Word",
};

TranslatedLine shell_patched_string(const Shell *shell, StringId id) {
    TranslatedLine line = translation_phrase(shell->art.translation, IDS[id]);
    if (!line.text[0])
        (void)snprintf(line.text, sizeof line.text, "%s", shell_string(shell, id));
    return line;
}
