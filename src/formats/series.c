#include "formats/series.h"

#include "base/util.h"

const char *series_title(int number) {
    static const struct {
        int number;
        const char *title;
    } GAMES[] = {
        {6, "Touhou 6: Embodiment of Scarlet Devil"},
        {7, "Touhou 7: Perfect Cherry Blossom"},
        {8, "Touhou 8: Imperishable Night"},
        {9, "Touhou 9: Phantasmagoria of Flower View"},
        {95, "Touhou 9.5: Shoot the Bullet"},
        {10, "Touhou 10: Mountain of Faith"},
        {11, "Touhou 11: Subterranean Animism"},
        {12, "Touhou 12: Undefined Fantastic Object"},
        {128, "Touhou 12.8: Great Fairy Wars"},
    };
    for (int i = 0; i < COUNT_OF(GAMES); i++)
        if (GAMES[i].number == number)
            return GAMES[i].title;
    return "a later Touhou game";
}
