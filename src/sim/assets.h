// The files of the stage being played. The simulation only reads them.
#pragma once

#include "formats/ecl.h"
#include "formats/game_info.h"
#include "formats/msg.h"
#include "formats/sht.h"
#include "formats/std.h"
#include "sim/anm/anm_context.h"

enum { MEMBER_NAME_SIZE = 32 };

typedef struct Assets {
    AnmLibrary anm;
    EclFile ecl;
    StdFile std;
    MsgFile msg; // empty in spell practice
    Sht sht[2];  // unfocused and focused
    GameInfo info;
    // For fault reports.
    char ecl_name[MEMBER_NAME_SIZE], msg_name[MEMBER_NAME_SIZE];
} Assets;
