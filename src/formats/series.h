// What our files say about the game that wrote them, and the names of the series' other games, for
// telling a player whose file they have brought.
#pragma once

// The original loads only replays and scores that name one of its own executables. These are 1.00d.
#define EXECUTABLE_VERSION "0100d"
#define EXECUTABLE_SIZE 840704U
#define EXECUTABLE_SUM 0xA26861B9U

// "Touhou 7: Perfect Cherry Blossom" for 7. Photography games are 95, 125 and so on.
const char *series_title(int number);
