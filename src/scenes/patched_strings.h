// The engine's own words, or in their place a language patch's for the same line of the original.
#pragma once

#include "formats/translation/texts.h"
#include "scenes/shell.h"

TranslatedLine shell_patched_string(const Shell *shell, StringId id);
