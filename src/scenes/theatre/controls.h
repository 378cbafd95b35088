// The theatre's keys and its timeline's mouse, as Orders.
#pragma once

#include "scenes/theatre/theatre.h"

void theatre_read_controls(Theatre *theatre, Shell *shell);
