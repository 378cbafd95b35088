#include "sim/anm/anm_shared.h"

static void report(const AnmContext *context, AnmSlot slot, const char *what) {
    fault_report(context->faults, context->library->files[slot].name, -1, 0, what);
}

static bool shares_strip(const AnmLibrary *library, const AnmText *text, const AnmVm *vm) {
    if (text->slot != vm->sprite_slot)
        return false;
    const AnmSprite *written = anm_library_sprite(library, (AnmSlot)text->slot, text->sprite);
    const AnmSprite *wanted = anm_sprite_of(library, vm);
    return written && written->entry == wanted->entry && written->y == wanted->y;
}

static AnmText *find_strip(const AnmContext *context, const AnmVm *vm) {
    AnmText *unused = NULL;
    for (int i = 0; i < ANM_TEXT_CAPACITY; i++) {
        AnmText *text = &context->shared->texts[i];
        if (text->used && shares_strip(context->library, text, vm))
            return text;
        if (!text->used && !unused)
            unused = text;
    }
    return unused;
}

void anm_write_text(const AnmContext *context, AnmVm *vm, AnmTextStyle style, const char *text) {
    vm->visible = true;
    AnmText *strip = anm_sprite_of(context->library, vm) ? find_strip(context, vm) : NULL;
    if (!strip) {
        report(context, (AnmSlot)vm->slot, "a text has no strip to be drawn in");
        return;
    }
    *strip = (AnmText){.used = true, .slot = vm->sprite_slot, .sprite = vm->sprite, .style = style};
    for (int i = 0; i < ANM_TEXT_SIZE - 1 && text[i]; i++)
        strip->text[i] = text[i];
}

static AnmCopy *find_copy(AnmShared *shared, AnmSlot slot, int to_sprite) {
    AnmCopy *unused = NULL;
    for (int i = 0; i < ANM_COPY_CAPACITY; i++) {
        AnmCopy *copy = &shared->copies[i];
        if (copy->used && copy->slot == slot && copy->to_sprite == to_sprite)
            return copy;
        if (!copy->used && !unused)
            unused = copy;
    }
    return unused;
}

void anm_copy_sprite(const AnmContext *context, AnmSlot slot, int from_sprite, int to_sprite) {
    AnmCopy *copy = find_copy(context->shared, slot, to_sprite);
    if (!copy || !anm_library_sprite(context->library, slot, from_sprite) ||
        !anm_library_sprite(context->library, slot, to_sprite)) {
        report(context, slot, "a sprite cannot be copied");
        return;
    }
    *copy = (AnmCopy){true, (uint8_t)slot, (int16_t)from_sprite, (int16_t)to_sprite};
}

void anm_capture_screen(const AnmContext *context, AnmRect screen, AnmRect texture) {
    AnmCapture *capture = &context->shared->capture;
    *capture = (AnmCapture){capture->serial + 1, screen, texture};
}

void anm_forget_slot(AnmShared *shared, AnmSlot slot) {
    for (int i = 0; i < ANM_TEXT_CAPACITY; i++)
        if (shared->texts[i].slot == slot)
            shared->texts[i] = (AnmText){0};
    for (int i = 0; i < ANM_COPY_CAPACITY; i++)
        if (shared->copies[i].slot == slot)
            shared->copies[i] = (AnmCopy){0};
    for (int i = 0; i < ANM_PATCH_CAPACITY; i++)
        if (shared->patches[i].slot == slot)
            shared->patches[i] = (AnmPatch){0};
}
