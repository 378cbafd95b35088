#include "view/translation.h"

#include "formats/translation/texts.h"
#include "sim/assets.h"
#include "sim/world.h"
#include "view/sprite.h"

_Static_assert((int)TRANSLATED_LINE_SIZE == (int)ANM_TEXT_SIZE, "a line fills a text");

// thcrap's ids, in the order of BombId.
static const char *const BOMB_IDS[BOMB_COUNT] = {
    "th08 Bomb Reimu",       "th08 Bomb Reimu Last", "th08 Bomb Yukari",
    "th08 Bomb Yukari Last", "th06 Bomb Marisa B",   "th08 Bomb Marisa Last",
    "th08 Bomb Alice",       "th08 Bomb Alice Last", "th07 Bomb Sakuya A focused",
    "th08 Bomb Sakuya Last", "th08 Bomb Remilia",    "th08 Bomb Remilia Last",
    "th08 Bomb Youmu",       "th08 Bomb Youmu Last", "th08 Bomb Yuyuko",
    "th08 Bomb Yuyuko Last", "th08 Spell Dissolve",
};

static bool shows_text(const AnmVm *vm, const AnmText *text) {
    return vm->has_sprite && text->slot == vm->sprite_slot && text->sprite == vm->sprite;
}

static TranslatedSpeech speech_of(const View *view, const AnmText *text) {
    return translation_speech(view->list->wishes.translation, view->assets->msg_name,
                              &view->assets->msg, (uint32_t)text->style.source_id);
}

void view_translate_texts(View *view) {
    DrawList *list = view->list;
    if (!list->wishes.translation)
        return;
    const Banners *banners = &view->world->spell.banners;
    list->translated = *list->shared;
    list->texts = list->translated.texts;
    for (int i = 0; i < ANM_TEXT_CAPACITY; i++) {
        AnmText *text = &list->translated.texts[i];
        TranslatedLine line = {0};
        if (text->style.source == ANM_SOURCE_DIALOGUE)
            line = speech_of(view, text).line;
        else if (text->style.source == ANM_SOURCE_SPELL_CARD)
            line = translation_card_name(list->wishes.translation, text->style.source_id);
        else if (text->style.source == ANM_SOURCE_BOMB)
            line = translation_phrase(list->wishes.translation, BOMB_IDS[text->style.source_id]);
        else if (banners->name_only && shows_text(&banners->boss_name, text))
            line = translation_phrase(list->wishes.translation, "th08 Spell Resurrection");
        if (line.text[0])
            memcpy(text->text, line.text, sizeof text->text);
    }
}

static const AnmText *speech_in(const AnmShared *shared, const AnmVm *vm) {
    for (int i = 0; i < ANM_TEXT_CAPACITY; i++) {
        const AnmText *text = &shared->texts[i];
        if (text->style.source == ANM_SOURCE_DIALOGUE && shows_text(vm, text))
            return text;
    }
    return NULL;
}

// The lower line's script may never have run, so a stand-in finds its sprite and its place. It
// uses nothing of the World's, and fades in with the upper line.
void view_extra_dialogue_line(View *view) {
    DrawList *list = view->list;
    const AnmVm *lines = view->world->dialogue.lines;
    const AnmText *upper =
        list->wishes.translation ? speech_in(list->shared, &lines[LINE_UPPER]) : NULL;
    TranslatedLine extra = upper ? speech_of(view, upper).extra : (TranslatedLine){0};
    if (!extra.text[0])
        return;
    Rng rng = {0};
    Tempo tempo = {.speed = 1.0F};
    AnmContext context = {list->library, &list->translated, &rng, &tempo, NULL};
    AnmVm lower = {0};
    anm_start(&context, &lower, ANM_TEXT, LINE_LOWER);
    anm_write_text(&context, &lower, upper->style, extra.text);
    lower.color = lines[LINE_UPPER].color;
    if (!lines[LINE_LOWER].has_sprite)
        view_vm(view, &lower, SPRITE_SNAPPED);
}
