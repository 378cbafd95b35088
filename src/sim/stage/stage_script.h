// Inside the stage: its STD script.
#pragma once

#include "sim/sim.h"

// Carries out the instructions that are due. False while the script's clock is held.
bool stage_run_script(Sim *sim);
