// Dialogue as text.
#include "assembler/assembler.h"
#include "assembler/formats.h"
#include "assembler/printer.h"
#include "formats/msg.h"

typedef struct MsgDraft {
    Numbering dialogues;
    Buffer *code;
} MsgDraft;

static void *begin(Assembler *as) {
    MsgDraft *draft = workspace_allocate(as->work, sizeof *draft);
    draft->dialogues = numbering_begin(as, "dialogue", 0, INT16_MAX);
    draft->code = workspace_buffer(as->work);
    return draft;
}

static bool statement(Assembler *as, const char *keyword) {
    MsgDraft *draft = as->state;
    if (strcmp(keyword, "dialogue") != 0)
        return false;
    numbering_read_code(as, &draft->dialogues, MACHINE_MSG, draft->code);
    return true;
}

static void finish(Assembler *as, Buffer *out) {
    MsgDraft *draft = as->state;
    numbering_fill_code(&draft->dialogues, MACHINE_MSG, draft->code);
    buffer_u32(out, (uint32_t)numbering_count(&draft->dialogues));
    numbering_write(&draft->dialogues, out->size + draft->dialogues.offsets->size, out);
    buffer_append(out, draft->code->data, draft->code->size);
}

static bool print(Printer *printer) {
    MsgFile file;
    if (!msg_read(printer->job->file, &file, printer->error))
        return false;
    if (file.entry_count > INT16_MAX)
        return error_set(printer->error, "it has more than %d dialogues", INT16_MAX);
    Table dialogues = {.noun = "dialogue",
                       .bytes = file.bytes,
                       .offsets = bytes_from(file.bytes, sizeof(uint32_t)),
                       .stride = sizeof(uint32_t),
                       .count = file.entry_count};
    return print_code_table(printer, &dialogues, MACHINE_MSG);
}

const TextFormat MSG_TEXT = {"msg", "dialogue", MACHINE_MSG, begin, statement, finish, print};
