#include "scenes/ending/ending_player.h"

#include "base/exact_math.h"
#include "formats/archive.h"
#include "formats/ending.h"
#include "formats/translation/texts.h"
#include "sim/anm/anm_shared.h"
#include "view/sprite.h"

enum {
    FIRST_LINE_SCRIPT = 18, // of text.anm
    INTERRUPT_SHOW_LINE = 1,
    INTERRUPT_CLEAR_PAGE = 2,
    DEFAULT_LINE_FRAMES = 8,
    SKIP_SPEED = 9,
    COMMANDS_A_FRAME_LIMIT = 1000,
};

typedef enum Progress { PROGRESS_GO_ON, PROGRESS_WAIT, PROGRESS_END } Progress;

static bool load_script(EndingPlayer *player, const Shell *shell, const char *name, Error *error) {
    Buffer script = {0};
    if (!archive_load(shell->archive, name, &script, error)) {
        buffer_free(&script);
        return false;
    }
    translation_rewrite_ending(shell->art.translation, name, &script);
    buffer_free(&player->script);
    player->script = script;
    player->line_frames = DEFAULT_LINE_FRAMES;
    return true;
}

bool ending_player_open(EndingPlayer *player, Shell *shell, const char *script, Error *error) {
    if (!menu_art_load(&shell->art, ANM_STAFF_ROLL, "staff01.anm", error) ||
        !load_script(player, shell, script, error))
        return false;
    anm_start_each(&shell->art.anm, player->vms, ENDING_VM_COUNT, ANM_TEXT, FIRST_LINE_SCRIPT);
    for (int line = 0; line < ENDING_VM_COUNT; line++)
        player->vms[line].pos = (Vec3){64.0F, 400.0F + 16.0F * (float)line, 0.0F};
    return true;
}

void ending_player_free(EndingPlayer *player) {
    buffer_free(&player->script);
}

static void show_line(EndingPlayer *player, Shell *shell, const char *text) {
    if (text[0] && player->line < ENDING_VM_COUNT) {
        AnmVm *vm = &player->vms[player->line];
        anm_write_text(&shell->art.anm, vm,
                       (AnmTextStyle){.rgb = player->text_rgb, .thin_outline = true}, text);
        anm_interrupt(vm, INTERRUPT_SHOW_LINE);
    }
    player->line++;
    bool hurried = input_held(&shell->keys, BUTTON_CONFIRM);
    player->line_wait = (EndingWait){hurried ? player->hurried_line_frames : player->line_frames,
                                     player->hurried_line_frames};
}

static void show_sprite(EndingPlayer *player, Shell *shell, const int32_t *numbers) {
    if (!index_in(numbers[0], ENDING_VM_COUNT))
        return;
    AnmVm *vm = &player->vms[numbers[0]];
    anm_start_at_origin(&shell->art.anm, vm, ANM_STAFF_ROLL, numbers[1]);
    anm_set_sprite(&shell->art.anm, vm, ANM_STAFF_ROLL, numbers[2]);
}

static void start_fade(EndingPlayer *player, EndingCommand command, int frames) {
    bool white = command == ENDING_FADE_FROM_WHITE || command == ENDING_FADE_TO_WHITE;
    player->fade = (EndingFade){
        .rgb = white ? 0xFFFFFF : 0,
        .covers = command == ENDING_FADE_TO_BLACK || command == ENDING_FADE_TO_WHITE,
        .length = frames,
    };
}

static bool chain_script(EndingPlayer *player, const Shell *shell, const char *name, Error *error) {
    if (!load_script(player, shell, name, error))
        return false;
    player->offset = ending_chained_start(buffer_bytes(&player->script));
    player->skippable = player->next_script_skippable;
    return true;
}

static Progress load_file(EndingPlayer *player, Shell *shell, EndingCommand command,
                          const char *name) {
    Error error;
    if (command == ENDING_CHAIN ? chain_script(player, shell, name, &error)
                                : menu_art_load_picture(&shell->art, name, &error))
        return PROGRESS_GO_ON;
    shell_notify_failure(shell, &error, STRING_LOAD_FAILED);
    return PROGRESS_END;
}

// Scripts give colours as Windows does, with red in the low byte.
static uint32_t rgb_from_windows(int32_t value) {
    Color color = {(uint32_t)value};
    return (uint32_t)(color.b << 16 | color.g << 8 | color.r);
}

static Progress carry_out(EndingPlayer *player, Shell *shell, const EndingStep *step) {
    const int32_t *numbers = step->numbers;
    char text[ANM_TEXT_SIZE] = {0};
    if (step->text.size)
        memcpy(text, step->text.data,
               step->text.size < sizeof text ? step->text.size : sizeof text - 1);
    switch (step->command) {
    case ENDING_TEXT:
        show_line(player, shell, text);
        return PROGRESS_WAIT;
    case ENDING_WAIT:
        player->line_wait = (EndingWait){numbers[0], numbers[1]};
        return PROGRESS_WAIT;
    case ENDING_PAGE_WAIT:
        player->page_wait = (EndingWait){numbers[0], numbers[1]};
        player->line_wait = (EndingWait){0};
        return PROGRESS_WAIT;
    case ENDING_END:
        return PROGRESS_END;
    case ENDING_CHAIN:
    case ENDING_PICTURE:
        return load_file(player, shell, step->command, text);
    case ENDING_FADE_FROM_BLACK:
    case ENDING_FADE_TO_BLACK:
    case ENDING_FADE_FROM_WHITE:
    case ENDING_FADE_TO_WHITE:
        start_fade(player, step->command, numbers[0]);
        break;
    case ENDING_MUSIC:
        events_play_music(shell->events, text);
        break;
    case ENDING_FADE_MUSIC:
        events_control_music(shell->events, MUSIC_FADE_OUT, (float)numbers[0]);
        break;
    case ENDING_SCROLL:
        player->scroll_speed = (float)numbers[0] / (float)int_max(numbers[1], 1);
        break;
    case ENDING_PICTURE_TOP:
        player->picture_top = (float)numbers[0];
        break;
    case ENDING_SPRITE:
        show_sprite(player, shell, numbers);
        break;
    case ENDING_COLOR:
        player->text_rgb = rgb_from_windows(numbers[0]);
        break;
    case ENDING_LINE_SPEED:
        player->line_frames = numbers[0];
        player->hurried_line_frames = numbers[1];
        break;
    default:
        break;
    }
    return PROGRESS_GO_ON;
}

static Progress run_script(EndingPlayer *player, Shell *shell) {
    for (int count = 0; count < COMMANDS_A_FRAME_LIMIT; count++) {
        EndingStep step = ending_read_step(buffer_bytes(&player->script), &player->offset);
        Progress progress = carry_out(player, shell, &step);
        if (progress != PROGRESS_GO_ON)
            return progress;
    }
    fault_report(&shell->faults, "the ending", -1, (uint32_t)player->offset,
                 "the script never waits");
    return PROGRESS_END;
}

static bool is_skipping(const EndingPlayer *player, const Shell *shell) {
    return player->skippable && input_held(&shell->keys, BUTTON_SKIP);
}

static void count_down(EndingWait *wait, bool cut_short) {
    wait->frames--;
    if (wait->firm_frames)
        wait->firm_frames--;
    else if (cut_short)
        wait->frames = 0;
}

static bool run_frame(EndingPlayer *player, Shell *shell) {
    bool cut_short = input_pressed(&shell->keys, BUTTON_CONFIRM) || is_skipping(player, shell);
    if (player->page_wait.frames > 0) {
        count_down(&player->page_wait, cut_short);
        if (player->page_wait.frames == 0) {
            anm_interrupt_each(player->vms, ENDING_VM_COUNT, INTERRUPT_CLEAR_PAGE);
            player->line = 0;
        }
    }
    if (player->page_wait.frames <= 0) {
        if (player->line_wait.frames > 0)
            count_down(&player->line_wait, cut_short);
        else if (run_script(player, shell) == PROGRESS_END)
            return false;
    }
    player->picture_top -= player->scroll_speed;
    if (player->picture_top <= 0.0F)
        player->picture_top = player->scroll_speed = 0.0F;
    anm_run_each(&shell->art.anm, player->vms, ENDING_VM_COUNT);
    return true;
}

static void advance_fade(EndingFade *fade) {
    uint32_t done =
        fade->frame < fade->length ? (uint32_t)(fade->frame++ * 255LL / fade->length) : 255;
    fade->argb = (fade->covers ? done : 255 - done) << 24 | fade->rgb;
}

// Quirk: skipping does not hurry a fade, which the original advances as it draws.
bool ending_player_step(EndingPlayer *player, Shell *shell) {
    for (int pass = 0; pass == 0 || (pass < SKIP_SPEED && is_skipping(player, shell)); pass++)
        if (!run_frame(player, shell))
            return false;
    advance_fade(&player->fade);
    return true;
}

View ending_player_view(const EndingPlayer *player, const Shell *shell, DrawList *list) {
    View view = menu_art_view(&shell->art, list, float_to_int(player->picture_top));
    if (!shell->art.picture.identity)
        view_clear(&view, 0xFFFFFFFF);
    for (int i = 0; i < ENDING_VM_COUNT; i++) {
        view_object(&view, OBJECT_MENU, i);
        view_vm(&view, &player->vms[i], SPRITE_ROTATED);
    }
    view_object(&view, OBJECT_NONE, 0);
    if (player->fade.argb >> 24)
        view_fill(&view, 0.0F, 0.0F, SCREEN_WIDTH, SCREEN_HEIGHT, player->fade.argb);
    return view;
}
