#include "platform/display.h"

static bool is_other(const Settings *settings, const char *key, const char *usual,
                     const char *other, Error *complaint) {
    return settings_choose(settings, key, (const char *[]){usual, other, NULL}, complaint) != 0;
}

DisplaySettings display_settings(const Settings *settings, Error *complaint) {
    return (DisplaySettings){
        .whole_multiples = is_other(settings, "scaling", "smooth", "integer", complaint),
        .fine = is_other(settings, "resolution", "original", "display", complaint),
        .interpolated = is_other(settings, "interpolation", "off", "on", complaint),
        .calm = is_other(settings, "flashes", "full", "reduced", complaint),
        .lets_screen_sleep = is_other(settings, "keep_awake", "on", "off", complaint),
    };
}
