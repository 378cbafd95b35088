// Names the keys and the pad's buttons as they are bound now. Of several, the first is named.
#pragma once

#include "base/control_names.h"
#include "platform/pad.h"

ControlNames name_keys(const Bindings *bindings);
ControlNames name_pad_buttons(const Bindings *bindings, const Config *config);
