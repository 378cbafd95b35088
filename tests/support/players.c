#include "support/players.h"

#include <limits.h>
#include <stdio.h>

#include "support/test.h"

const char *players_folder(Players players) {
    static char real[PATH_MAX];
    if (players == STAND_IN_PLAYERS)
        return BUILD_ROOT "/players";
    (void)snprintf(real, sizeof real, "%s/data/players", test_data_or_skip());
    return real;
}

Buffer newcomers_file(Players players, const char *name) {
    return test_read_file("%s/%s/%s", players_folder(players),
                          players == REAL_PLAYERS ? "sonic65+Python" : "newcomer", name);
}

Buffer veterans_score_file(Players players) {
    return test_read_file("%s/%s/score.dat", players_folder(players),
                          players == REAL_PLAYERS ? "Kho-Dialga+touhou-replays/older" : "veteran");
}
