#pragma once
#include "sim/anm/anm_vm.h"
