// What the device in the player's hands calls each button and command, for help on screen.
#pragma once

enum { CONTROL_BITS = 16, CONTROL_NAME_SIZE = 11 };

// By bit. Empty where nothing is bound.
typedef struct ControlNames {
    char buttons[CONTROL_BITS][CONTROL_NAME_SIZE];
    char commands[CONTROL_BITS][CONTROL_NAME_SIZE];
} ControlNames;
