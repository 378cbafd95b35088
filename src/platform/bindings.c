#include "platform/bindings.h"

#include "base/util.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

static const struct Action {
    const char *name;
    const char *keys;
    const char *pad; // NULL for the original's actions
    uint16_t bits;   // Commands when it has `pad`, else Buttons
} ACTIONS[] = {
#define ACTION(name, group, label, keys, pad, bits) {name, keys, pad, bits},
#include "platform/actions.def"
#undef ACTION
};

typedef struct Device {
    const char *prefix, *noun;
    int (*find)(Bytes name); // a key's or button's number, or NO_KEY
    bool is_pad;
} Device;

// By key or button.
typedef struct Layers {
    Actions chosen[KEY_COUNT], usual[KEY_COUNT];
} Layers;

static int pad_button_named(Bytes name) {
    char *end;
    long number = strtol((const char *)name.data, &end, 10);
    bool whole = (const uint8_t *)end == name.data + name.size;
    return whole && number >= 0 && number < PAD_BUTTON_LIMIT ? (int)number : NO_KEY;
}

static const Device KEYBOARD = {"key", "a key's name", key_named, false};
static const Device PAD = {"pad", "a button's number, from 0 to 31", pad_button_named, true};

// Empty when all are known.
static Bytes first_unknown_name(const Device *device, const char *list) {
    Bytes name = take_name(&list);
    while (name.size && device->find(name) != NO_KEY) {
        name = take_name(&list);
    }
    return name;
}

static void bind_list(Actions *layer, const Device *device, const char *list, Actions actions) {
    for (Bytes name = take_name(&list); name.size; name = take_name(&list)) {
        int number = device->find(name);
        if (number != NO_KEY) {
            layer[number] |= actions;
        }
    }
}

static void read_action(Layers *layers, const Device *device, const struct Action *action,
                        const Settings *settings, Error *complaint) {
    char key[SETTING_SIZE];
    (void)snprintf(key, sizeof key, "%s_%s", device->prefix, action->name);
    Setting value = settings_get(settings, key, "default");
    Actions actions = (Actions)action->bits << (action->pad ? COMMAND_SHIFT : 0);
    Bytes unknown = first_unknown_name(device, value.text);
    if (!unknown.size) {
        bind_list(layers->chosen, device, value.text, actions);
    } else if (strcasecmp(value.text, "none") != 0) {
        bind_list(layers->usual, device, device->is_pad ? action->pad : action->keys, actions);
        if (strcasecmp(value.text, "default") != 0) {
            error_set(complaint, "In the setting %s, %.*s is not %s.", key, (int)unknown.size,
                      unknown.data, device->noun);
        }
    }
}

static Actions actions_of(const Layers *layers, int number) {
    return layers->chosen[number] ? layers->chosen[number] : layers->usual[number];
}

void bindings_read(Bindings *bindings, const Settings *settings, Error *complaint) {
    Layers keys = {0};
    Layers pad = {0};
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        read_action(&keys, &KEYBOARD, &ACTIONS[i], settings, complaint);
        if (ACTIONS[i].pad) {
            read_action(&pad, &PAD, &ACTIONS[i], settings, complaint);
        }
    }
    *bindings = (Bindings){0};
    for (int key = 0; key < KEY_COUNT; key++) {
        bindings->keys[key] = actions_of(&keys, key);
    }
    for (int button = 0; button < PAD_BUTTON_LIMIT; button++) {
        bindings->pad[button] = (Commands)(actions_of(&pad, button) >> COMMAND_SHIFT);
        bindings->chosen_pad_buttons |= (uint32_t)(pad.chosen[button] != 0) << button;
    }
}
