#include "sim/dialogue/dialogue.h"

#include "formats/sound_table.h"
#include "sim/bullet/cancel.h"
#include "sim/dialogue/cast.h"
#include "sim/world.h"

// Entries that the engine itself knows.
enum { MEET_BOSS = 0, TO_FINAL_A = 1, DAWN = 5, ASK_FOR_ROUTE = 10 };
// Frames before the shot button turns a page.
enum { FIRST_PAGE = 6, AFTER_A_PRESS = 8, AFTER_A_TIMEOUT = 30, CHOICE_DELAY = 60 };
enum { WHITE_OUT_FRAMES = 442, INSTRUCTION_LIMIT = 4096 };

typedef enum Step { STEP_NEXT, STEP_STALL, STEP_JUMPED, STEP_END } Step;

void dialogue_begin_stage(Sim *sim) {
    sim->world->dialogue = (Dialogue){0};
}

static void introduce_boss(Sim *sim) {
    StageId stage = sim->world->game.stage;
    boss_bar_name_second_boss(sim);
    if (stage >= STAGE_6A)
        sim->world->stage.spell.first_script = SPELL_BACKGROUND_VM_COUNT;
    if (stage >= STAGE_6B)
        sim->world->spell.banners.opponents_swapped ^= true;
}

// Entries 1, 2 and 3 lead to Final A, to Final B and to the choice between them.
static int route_entry(World *world) {
    RouteAccess access = world->stats.continues ? ROUTE_FINAL_A : world->game.mode.route_access;
    world->game.final_b = access != ROUTE_FINAL_A;
    world->dialogue.choice = world->game.final_b;
    return TO_FINAL_A + (int)access;
}

void dialogue_start(Sim *sim, int entry) {
    World *world = sim->world;
    Dialogue *dialogue = &world->dialogue;
    *dialogue = (Dialogue){.active = true,
                           .least_wait = FIRST_PAGE,
                           .skippable = true,
                           .has_text_box = true,
                           .new_box = true,
                           .highlighted = NO_SPEAKER};
    if (entry == MEET_BOSS)
        introduce_boss(sim);
    else if (entry == ASK_FOR_ROUTE && world->game.stage == STAGE_5)
        entry = route_entry(world);
    else if (entry > DAWN && entry != ASK_FOR_ROUTE && world->game.stage == STAGE_6B &&
             world->stats.clock >= MAX_CLOCK)
        entry = DAWN;
    dialogue->entry = entry;
    dialogue->offset = msg_entry_offset(&sim->assets->msg, entry);

    bullets_cancel_to_items(sim);
    enemies_kill_all(sim, 0, 0);
    items_attract_all(sim);
}

static bool skipping(const World *world) {
    return world->dialogue.skippable && input_held(&world->input, BUTTON_SKIP);
}

static Step turn_page(Dialogue *dialogue, int least_wait) {
    dialogue->new_box = true;
    dialogue->least_wait = least_wait;
    return STEP_NEXT;
}

static Step wait_at_most(Dialogue *dialogue, int32_t frames) {
    if (dialogue->waited >= frames)
        return turn_page(dialogue, AFTER_A_TIMEOUT);
    dialogue->waited++;
    return STEP_STALL;
}

static Step wait_for_reader(World *world, int32_t frames) {
    Dialogue *dialogue = &world->dialogue;
    if (skipping(world))
        return STEP_NEXT;
    if (input_pressed(&world->input, BUTTON_SHOOT) && dialogue->waited >= dialogue->least_wait)
        return turn_page(dialogue, AFTER_A_PRESS);
    return wait_at_most(dialogue, frames);
}

static void pick(Sim *sim, Buttons button, int choice) {
    Dialogue *dialogue = &sim->world->dialogue;
    if (input_pressed(&sim->world->input, button) && dialogue->choice != choice) {
        dialogue->choice = choice;
        sim_play_sound(sim, SOUND_CURSOR);
    }
}

static Step choose(Sim *sim, int32_t frames) {
    Dialogue *dialogue = &sim->world->dialogue;
    pick(sim, BUTTON_UP, LINE_UPPER);
    pick(sim, BUTTON_DOWN, LINE_LOWER);
    cast_highlight_choice(dialogue);
    if (!input_pressed(&sim->world->input, BUTTON_SHOOT) || dialogue->waited < CHOICE_DELAY)
        return wait_at_most(dialogue, frames);
    sim_play_sound(sim, SOUND_CONFIRM);
    return STEP_NEXT;
}

static void write_line(Sim *sim, int line, int speaker, Reader *operands) {
    char text[MSG_TEXT_SIZE];
    msg_read_text(operands, text);
    cast_write_line(sim, line, speaker, text);
}

static void say(Sim *sim, Reader *operands) {
    Dialogue *dialogue = &sim->world->dialogue;
    if (dialogue->new_box) {
        cast_clear_lower_line(sim);
        dialogue->next_line = LINE_UPPER;
        dialogue->new_box = false;
    }
    write_line(sim, dialogue->next_line++, dialogue->speaker, operands);
}

static void change_music(Sim *sim, int slot) {
    if (slot < 0) {
        music_stop(sim);
        return;
    }
    hud_show_song_title(sim, slot);
    music_play_slot(sim, slot);
}

// The instructions that begin with a 16-bit speaker.
static void address_speaker(Sim *sim, MsgOpcode opcode, Reader *operands) {
    int speaker = reader_i16(operands);
    int value = opcode == MSG_PORTRAIT_INTERRUPT ? reader_u8(operands) : reader_i16(operands);
    if (opcode == MSG_PORTRAIT_SCRIPT) {
        cast_start_portrait(sim, speaker, value);
    } else if (opcode == MSG_PORTRAIT_SPRITE) {
        cast_set_face(sim, speaker, value);
    } else if (opcode == MSG_PORTRAIT_INTERRUPT) {
        cast_interrupt(sim, speaker, value);
    } else {
        if (value == LINE_UPPER)
            cast_clear_lower_line(sim);
        write_line(sim, value, speaker, operands);
    }
}

static Step execute(Sim *sim, MsgOpcode opcode, Reader *operands) {
    World *world = sim->world;
    Dialogue *dialogue = &world->dialogue;
    switch (opcode) {
    case MSG_END:
        return STEP_END;
    case MSG_WAIT:
        return wait_for_reader(world, reader_i32(operands));
    case MSG_CHOOSE:
        return choose(sim, reader_i32(operands));
    case MSG_HALT:
        return STEP_STALL;
    case MSG_FINISH_GAME:
        world->game.stage_cleared |= game_is_last_stage(&world->game);
        return STEP_STALL;
    case MSG_FOLLOW_CHOICE:
        world->game.final_b = dialogue->choice == LINE_LOWER;
        dialogue_start(sim, TO_FINAL_A + dialogue->choice);
        return STEP_JUMPED;
    case MSG_PORTRAIT_SCRIPT:
    case MSG_PORTRAIT_SPRITE:
    case MSG_PORTRAIT_INTERRUPT:
    case MSG_LINE:
        address_speaker(sim, opcode, operands);
        break;
    case MSG_SPEAKER:
        cast_give_floor(sim, reader_i32(operands));
        cast_set_face(sim, dialogue->speaker, reader_i32(operands));
        break;
    case MSG_SPEAKER_AND_FACES:
        cast_give_floor(sim, reader_i32(operands));
        for (int speaker = 0; speaker < SPEAKER_COUNT; speaker++)
            cast_set_face(sim, speaker, reader_i32(operands));
        break;
    case MSG_SAY:
        say(sim, operands);
        break;
    case MSG_FIRST_OPTION:
    case MSG_SECOND_OPTION:
        write_line(sim, opcode == MSG_FIRST_OPTION ? LINE_UPPER : LINE_LOWER, 0, operands);
        break;
    case MSG_BOSS_CARD:
        cast_show_boss_card(sim);
        break;
    case MSG_TEXT_BOX:
        dialogue->has_text_box = reader_u8(operands);
        break;
    case MSG_SKIPPABLE:
        dialogue->skippable = reader_u8(operands);
        break;
    case MSG_RELEASE_TIMELINE:
        dialogue->releases++;
        break;
    case MSG_MUSIC:
        change_music(sim, reader_i32(operands));
        break;
    case MSG_FADE_MUSIC:
        music_fade_out(sim, 4.0F);
        break;
    case MSG_WHITE_OUT:
        screen_fade_all(sim, WHITE_OUT_FRAMES, 0xFFFFFF);
        break;
    case MSG_STAGE_RESULTS:
        stage_clear_start(sim);
        break;
    default:
        dialogue_fault(sim, "unknown instruction");
    }
    return STEP_NEXT;
}

// STEP_NEXT when the next instruction is not due yet.
static Step run_due_instructions(Sim *sim) {
    Dialogue *dialogue = &sim->world->dialogue;
    for (int count = 0; count < INSTRUCTION_LIMIT; count++) {
        MsgInstruction instruction;
        if (!msg_instruction_at(&sim->assets->msg, dialogue->offset, &instruction)) {
            dialogue_fault(sim, "the entry is missing or runs past the file's end");
            return STEP_END;
        }
        if (count == 0 && skipping(sim->world))
            timer_set(&dialogue->clock, instruction.time);
        if (dialogue->clock.current < instruction.time)
            return STEP_NEXT;
        Reader operands = reader_at(instruction.operands, 0);
        Step step = execute(sim, (MsgOpcode)instruction.opcode, &operands);
        if (step == STEP_NEXT)
            dialogue->offset = instruction.next;
        else if (step != STEP_JUMPED)
            return step;
    }
    dialogue_fault(sim, "endless loop");
    return STEP_END;
}

void dialogue_update(Sim *sim) {
    World *world = sim->world;
    Dialogue *dialogue = &world->dialogue;
    if (!dialogue->active)
        return;
    if (dialogue->releases > 0)
        dialogue->releases--;
    if (world->player.state != PLAYER_DYING)
        items_attract_all(sim);

    Step step = run_due_instructions(sim);
    if (step == STEP_END) {
        dialogue->active = false;
        return;
    }
    if (step == STEP_NEXT)
        timer_tick(&dialogue->clock, sim->tempo);
    anm_run_each(sim->anm, dialogue->portraits, SPEAKER_COUNT);
    anm_run_each(sim->anm, dialogue->lines, LINE_VM_COUNT);
    if (dialogue->clock.current < TEXT_BOX_OPENING && skipping(world))
        timer_set(&dialogue->clock, TEXT_BOX_OPENING);
}
