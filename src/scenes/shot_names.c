#include "scenes/shot_names.h"

#include "view/fixed_words.h"

#include <stdio.h>

GameInfoValue shot_type_name(const Shell *shell, int shot) {
    return shell_text(shell, "shot", shot, STRING_NAME_REIMU_YUKARI + shot);
}

GameInfoValue shot_type_label(const Shell *shell, int shot) {
    static const char *const TEAMS[TEAM_COUNT] = {WORDS_TEAMS};
    const char *original = shot < TEAM_COUNT
                               ? TEAMS[shot]
                               : string_in(STRING_NAME_REIMU_YUKARI + shot, LANGUAGE_ENGLISH);
    GameInfoValue label;
    (void)snprintf(label.text, sizeof label.text, "%-7.7s",
                   game_info_value(&shell->info, original, "shot_short.%d", shot).text);
    return label;
}
