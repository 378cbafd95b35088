#include "sim/effect/popup.h"

#include "sim/world.h"

enum { SCORE_LAST_AGE = 60, LARGE_LAST_AGE = 90, TALLY_FRAMES = 2 };

#define SCORE_RISE_SPEED 0.5F

// Quirk: the large popups' cursor carries on, which decides their drawing order.
void popups_begin_stage(Sim *sim) {
    Popups *popups = &sim->world->popups;
    memset(popups->live, 0, sizeof popups->live);
    popups->score_cursor = popups->frequent_cursor = 0;
}

void popups_update(Sim *sim) {
    Popups *popups = &sim->world->popups;
    if (sim->world->game.death_freeze)
        return;
    SLOT_SET_EACH (slot, popups->live, POPUP_CAPACITY) {
        Popup *popup = &popups->slots[slot];
        bool large = slot >= POPUP_FIRST_LARGE;
        if (!large)
            popup->pos.y -= SCORE_RISE_SPEED * sim->tempo->speed;
        timer_tick(&popup->age, sim->tempo);
        if (popup->age.current > (large ? LARGE_LAST_AGE : SCORE_LAST_AGE))
            slot_set_remove(popups->live, slot);
    }
}

void popups_draw_phase(Sim *sim) {
    sim->world->popups.pending_tally = 0;
}

// Takes the slots from `first` up to `end` in turn, live or not.
static Popup *show(Popups *popups, int *cursor, int first, int end, Vec3 pos, Popup popup) {
    int slot = first + *cursor;
    *cursor = (*cursor + 1) % (end - first);
    popup.pos = (Vec2){pos.x + FIELD_LEFT, pos.y + FIELD_TOP};
    popups->slots[slot] = popup;
    slot_set_add(popups->live, slot);
    return &popups->slots[slot];
}

void popup_score(Sim *sim, Vec3 pos, int32_t value, uint32_t color) {
    Popups *popups = &sim->world->popups;
    show(popups, &popups->score_cursor, 0, POPUP_SCORE_SLOTS, pos,
         (Popup){.value = value, .color = color, .scale = 1.0F});
}

void popup_frequent_score(Sim *sim, Vec3 pos, int32_t value, uint32_t color) {
    Popups *popups = &sim->world->popups;
    show(popups, &popups->frequent_cursor, POPUP_SCORE_SLOTS, POPUP_FIRST_LARGE, pos,
         (Popup){.value = value, .color = color, .scale = 1.0F});
}

static Popup *show_large(Popups *popups, Vec3 pos, int32_t count, uint32_t color, float scale) {
    return show(popups, &popups->large_cursor, POPUP_FIRST_LARGE, POPUP_CAPACITY, pos,
                (Popup){.value = count, .color = color, .scale = scale});
}

void popup_large(Sim *sim, Vec3 pos, int32_t count, uint32_t color, float scale) {
    show_large(&sim->world->popups, pos, count, color, scale);
}

void popup_tally(Sim *sim, Vec3 pos, int32_t count, int32_t total, uint32_t color) {
    Popups *popups = &sim->world->popups;
    Popup *popup = show_large(popups, pos, count, color, 1.0F);
    popups->pending_tally = (int)(popup - popups->slots);
    popup->total = total;
    popup->left_aligned = true;
    timer_set(&popup->age, LARGE_LAST_AGE - TALLY_FRAMES);
}
