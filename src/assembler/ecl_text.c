// Enemy scripts as text.
#include "assembler/assembler.h"
#include "assembler/formats.h"
#include "assembler/printer.h"
#include "formats/ecl.h"

enum { TIMELINE_TABLE_OFFSET = ECL_HEADER_SIZE - ECL_TIMELINE_CAPACITY * sizeof(uint32_t) };

typedef struct EclDraft {
    Numbering subs, timelines;
    Buffer *sub_code, *timeline_code;
} EclDraft;

static void *begin(Assembler *as) {
    EclDraft *draft = workspace_allocate(as->work, sizeof *draft);
    draft->subs = numbering_begin(as, "sub", 0, INT16_MAX);
    draft->timelines = numbering_begin(as, "timeline", 0, ECL_TIMELINE_CAPACITY);
    draft->sub_code = workspace_buffer(as->work);
    draft->timeline_code = workspace_buffer(as->work);
    return draft;
}

static bool statement(Assembler *as, const char *keyword) {
    EclDraft *draft = as->state;
    if (strcmp(keyword, "sub") == 0)
        numbering_read_code(as, &draft->subs, MACHINE_ECL, draft->sub_code);
    else if (strcmp(keyword, "timeline") == 0)
        numbering_read_code(as, &draft->timelines, MACHINE_TIMELINE, draft->timeline_code);
    else
        return false;
    return true;
}

static void finish(Assembler *as, Buffer *out) {
    EclDraft *draft = as->state;
    numbering_fill_code(&draft->subs, MACHINE_ECL, draft->sub_code);
    numbering_fill_code(&draft->timelines, MACHINE_TIMELINE, draft->timeline_code);
    size_t subs_start = ECL_HEADER_SIZE + draft->subs.offsets->size;
    size_t timelines_start = subs_start + draft->sub_code->size;
    buffer_u32(out, ECL_VERSION);
    buffer_u16(out, (uint16_t)numbering_count(&draft->subs));
    buffer_u16(out, (uint16_t)numbering_count(&draft->timelines));
    numbering_write(&draft->timelines, timelines_start, out);
    if (out->size < ECL_HEADER_SIZE) // one offset more gives the last timeline's end
        buffer_u32(out, (uint32_t)(timelines_start + draft->timeline_code->size));
    buffer_extend(out, ECL_HEADER_SIZE - out->size);
    numbering_write(&draft->subs, subs_start, out);
    buffer_append(out, draft->sub_code->data, draft->sub_code->size);
    buffer_append(out, draft->timeline_code->data, draft->timeline_code->size);
}

static bool print(Printer *printer) {
    Bytes bytes = printer->job->file;
    EclFile file;
    if (!ecl_read(bytes, &file, printer->error))
        return false;
    printer->sub_count = file.sub_count;
    Table subs = {.noun = "sub",
                  .bytes = bytes,
                  .offsets = bytes_from(bytes, ECL_HEADER_SIZE),
                  .stride = sizeof(uint32_t),
                  .count = file.sub_count,
                  .fences = file.timeline_offsets,
                  .fence_count = file.timeline_count};
    uint32_t first_sub = ecl_sub_offset(&file, 0);
    Table timelines = {.noun = "timeline",
                       .bytes = bytes,
                       .offsets = bytes_from(bytes, TIMELINE_TABLE_OFFSET),
                       .stride = sizeof(uint32_t),
                       .count = file.timeline_count,
                       .fences = &first_sub,
                       .fence_count = 1};
    return print_code_table(printer, &subs, MACHINE_ECL) &&
           print_code_table(printer, &timelines, MACHINE_TIMELINE);
}

const TextFormat ECL_TEXT = {"ecl", "sub or timeline", MACHINE_ECL, begin, statement, finish,
                             print};
