#include "run/script_hash.h"

#include "base/hash.h"

// Subs and entries can share their instructions, so a small file could take hours to walk.
enum { INSTRUCTION_LIMIT = 1 << 20 };
enum { CARD_TEXT_OFFSET = 8, STD_TEXT_OFFSET = 16 };

// Each leaves in `script` only what play depends on.
typedef bool Stripper(Buffer *script);

static bool strip_enemy_scripts(Buffer *script) {
    EclFile file;
    Error unheeded;
    if (!ecl_read(buffer_bytes(script), &file, &unheeded))
        return false;
    int left = INSTRUCTION_LIMIT;
    for (int sub = 0; sub < file.sub_count; sub++) {
        EclInstruction at;
        for (uint32_t offset = ecl_sub_offset(&file, sub);
             left-- > 0 && ecl_instruction_at(file.bytes, offset, &at) &&
             at.opcode != ECL_END_OF_SUB;
             offset += (uint32_t)at.size) {
            if (at.opcode == ECL_OP_SPELL_CARD && at.operands.size > CARD_TEXT_OFFSET)
                memset(script->data + offset + ECL_INSTRUCTION_HEADER_SIZE + CARD_TEXT_OFFSET, 0,
                       at.operands.size - CARD_TEXT_OFFSET);
        }
    }
    return true;
}

// Its header names the stage and its songs.
static bool strip_scenery(Buffer *script) {
    if (script->size < STD_HEADER_SIZE)
        return false;
    memset(script->data + STD_TEXT_OFFSET, 0, STD_HEADER_SIZE - STD_TEXT_OFFSET);
    return true;
}

static bool only_shows_text(int opcode) {
    return opcode == MSG_LINE || opcode == MSG_SAY || opcode == MSG_BOSS_CARD ||
           opcode == MSG_FIRST_OPTION || opcode == MSG_SECOND_OPTION;
}

static bool ends_entry(int opcode) {
    return opcode == MSG_END || opcode == MSG_HALT || opcode == MSG_FINISH_GAME ||
           opcode == MSG_FOLLOW_CHOICE;
}

static void describe_entry(const MsgFile *file, int entry, int *left, Buffer *out) {
    MsgInstruction at = {.next = msg_entry_offset(file, entry)};
    for (int time = -1; (*left)-- > 0 && msg_instruction_at(file, at.next, &at); time = at.time) {
        if (at.time != time)
            buffer_u32(out, 1U << 31 | at.time);
        if (only_shows_text(at.opcode))
            continue;
        buffer_u32(out, at.opcode);
        buffer_append(out, at.operands.data, at.operands.size);
        if (ends_entry(at.opcode))
            break;
    }
}

// Texts differ in length, which moves all that follows, so this lists the rest anew.
static bool strip_dialogue(Buffer *script) {
    MsgFile file;
    Error unheeded;
    if (!msg_read(buffer_bytes(script), &file, &unheeded))
        return false;
    Buffer hashes = {0};
    Buffer described = {0};
    int left = INSTRUCTION_LIMIT;
    for (int entry = 0; entry < file.entry_count && left > 0; entry++) {
        described.size = 0;
        describe_entry(&file, entry, &left, &described);
        uint64_t hash = hash_bytes(buffer_bytes(&described));
        buffer_append(&hashes, &hash, sizeof hash);
    }
    buffer_free(&described);
    buffer_free(script);
    *script = hashes;
    return true;
}

static bool add_script(Buffer *hashes, const Archive *archive, const char *name, Stripper *strip) {
    if (!name[0])
        return true;
    Buffer script = {0};
    Error unheeded;
    bool read = archive_load(archive, name, &script, &unheeded) && (!strip || strip(&script));
    uint64_t hash = hash_bytes(buffer_bytes(&script));
    buffer_append(hashes, &hash, sizeof hash);
    buffer_free(&script);
    return read;
}

uint64_t script_hash(const Archive *archive, const GameMode *mode, unsigned stages) {
    Buffer hashes = {0};
    bool read = true;
    for (StageId stage = STAGE_1; stage < STAGE_COUNT && read; stage++) {
        if (!(stages >> stage & 1))
            continue;
        StageFiles files;
        stage_files_name(&files, mode, stage);
        read = add_script(&hashes, archive, files.ecl, strip_enemy_scripts) &&
               add_script(&hashes, archive, files.std, strip_scenery) &&
               add_script(&hashes, archive, files.msg, strip_dialogue) &&
               add_script(&hashes, archive, files.sht[0], NULL) &&
               add_script(&hashes, archive, files.sht[1], NULL);
    }
    uint64_t hash = read ? hash_bytes(buffer_bytes(&hashes)) : 0;
    buffer_free(&hashes);
    return hash;
}
