// Ending and staff roll scripts (.end): lines of CP932 text, and commands that start with "@".
#pragma once

#include "base/bytes.h"

// Each command is the letter that follows its "@".
typedef enum EndingCommand {
    ENDING_TEXT = 0,              // text: a line, which may be empty
    ENDING_FADE_FROM_BLACK = '0', // frames
    ENDING_FADE_TO_BLACK = '1',   // frames
    ENDING_FADE_FROM_WHITE = '2', // frames
    ENDING_FADE_TO_WHITE = '3',   // frames
    ENDING_CHAIN = 'F',           // text: the script to go on with, from ending_chained_start
    ENDING_FADE_MUSIC = 'M',      // seconds
    ENDING_RESET = 'R',           // has no effect
    ENDING_SCROLL = 'V',          // pixels, frames
    ENDING_SPRITE = 'a',          // slot, script and sprite of staff01.anm
    ENDING_PICTURE = 'b',         // text: the picture's file
    ENDING_COLOR = 'c',           // 0xRRGGBB
    ENDING_MUSIC = 'm',           // text: the track's file
    ENDING_PAGE_WAIT = 'r',       // frames, and frames before a key may end it
    ENDING_LINE_SPEED = 's',      // frames a line, and frames with a key held
    ENDING_PICTURE_TOP = 'v',     // pixels
    ENDING_WAIT = 'w',            // frames, and frames before a key may end it
    ENDING_END = 'z',
} EndingCommand;

enum { ENDING_MOST_NUMBERS = 3 };

typedef struct EndingStep {
    EndingCommand command; // or another letter, which the original ignores
    int32_t numbers[ENDING_MOST_NUMBERS];
    Bytes text; // inside the script, with no NUL. File names carry folders; archive_find drops them
} EndingStep;

// The step at `*offset`, which moves on to the next. The file's end counts as ENDING_END.
EndingStep ending_read_step(Bytes script, size_t *offset);
// Quirk: a script reached by ENDING_CHAIN starts at its second line.
size_t ending_chained_start(Bytes script);
// Appends a step as the original's files spell it.
void ending_write_step(const EndingStep *step, Buffer *out);
