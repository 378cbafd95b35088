#include "formats/std.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"

const OpcodeInfo STD_OPCODES[] = {
#define OP(number, name, mnemonic, signature, meaning) {number, mnemonic, signature, meaning},
#include "formats/std_opcodes.def"
#undef OP
};
const int STD_OPCODE_COUNT = COUNT_OF(STD_OPCODES);

enum { QUAD_HEADER_SIZE = 8, INSTANCE_SIZE = 16 };

static Vec3 read_vec3(Reader *reader) {
    Vec3 vector;
    reader_copy(reader, &vector, sizeof vector);
    return vector;
}

static StdQuad read_quad(Reader *reader, int type) {
    StdQuad quad = {.type = type, .script = reader_i16(reader)};
    reader_i16(reader); // the original keeps its VM's number here
    if (type != STD_QUAD_SPRITE && type != STD_QUAD_RIBBON)
        return quad;
    quad.pos = read_vec3(reader);
    if (type == STD_QUAD_RIBBON)
        quad.end = read_vec3(reader);
    quad.width = reader_f32(reader);
    if (type == STD_QUAD_SPRITE)
        quad.height = reader_f32(reader);
    return quad;
}

static bool read_object(Reader reader, StdFile *file, StdObject *object) {
    reader_i16(&reader); // an id, which the original ignores
    object->layer = reader_u8(&reader);
    reader_u8(&reader);
    object->pos = read_vec3(&reader);
    object->size = read_vec3(&reader);
    object->first_quad = file->quad_count;
    for (;;) {
        size_t start = reader.offset;
        int type = reader_i16(&reader);
        if (type < 0)
            return true;
        int size = reader_i16(&reader);
        StdQuad quad = read_quad(&reader, type);
        if (reader.failed || size < QUAD_HEADER_SIZE || file->quad_count == STD_QUAD_LIMIT)
            return false;
        file->quads = memory_resize(file->quads, (size_t)file->quad_count + 1, sizeof quad);
        file->quads[file->quad_count++] = quad;
        object->quad_count++;
        reader.offset = start + (size_t)size;
    }
}

// The most records of a size that could follow.
static size_t room_for(Reader reader, size_t record_size) {
    return bytes_from(reader.bytes, reader.offset).size / record_size + 1;
}

static bool read_instances(Reader reader, StdFile *file) {
    file->instances = memory_allocate(room_for(reader, INSTANCE_SIZE), sizeof(StdInstance));
    for (;;) {
        int object = reader_i16(&reader);
        if (object < 0)
            return true;
        reader_i16(&reader);
        Vec3 pos = read_vec3(&reader);
        if (reader.failed)
            return false;
        file->instances[file->instance_count++] = (StdInstance){object, pos};
    }
}

// Whatever follows the end mark is ignored: most retail files have 20 more bytes of 0xFF.
static bool read_script(Reader reader, StdFile *file) {
    file->instructions =
        memory_allocate(room_for(reader, STD_INSTRUCTION_SIZE), sizeof(StdInstruction));
    for (;;) {
        StdInstruction instruction = {.time = reader_i32(&reader)};
        if (instruction.time == STD_END_TIME)
            return true;
        instruction.opcode = reader_i16(&reader);
        reader_i16(&reader); // the operands' size, which the original ignores
        reader_copy(&reader, &instruction.operands, sizeof instruction.operands);
        if (reader.failed)
            return false;
        file->instructions[file->instruction_count++] = instruction;
    }
}

static bool read_parts(Bytes bytes, StdFile *file, Error *error) {
    Reader reader = reader_at(bytes, 0);
    file->object_count = int_max(reader_i16(&reader), 0);
    reader_i16(&reader); // the number of quads, which are counted instead
    uint32_t instances_offset = reader_u32(&reader);
    uint32_t script_offset = reader_u32(&reader);
    reader.offset = STD_HEADER_SIZE - sizeof file->music;
    reader_copy(&reader, file->music, sizeof file->music);
    if (reader.failed)
        return error_set(error, "its header is cut short");
    for (int i = 0; i < STD_MUSIC_COUNT; i++)
        file->music[i][STD_NAME_SIZE - 1] = '\0';

    file->objects = memory_allocate((size_t)file->object_count + 1, sizeof(StdObject));
    for (int i = 0; i < file->object_count; i++) {
        uint32_t offset = reader_u32(&reader);
        if (reader.failed || !read_object(reader_at(bytes, offset), file, &file->objects[i]))
            return error_set(error, "object %d is damaged or cut short", i);
    }
    if (!read_instances(reader_at(bytes, instances_offset), file))
        return error_set(error, "its list of instances is cut short");
    if (!read_script(reader_at(bytes, script_offset), file))
        return error_set(error, "its script is cut short");
    return true;
}

bool std_read(Bytes bytes, const char *name, StdFile *file, Error *error) {
    *file = (StdFile){0};
    (void)snprintf(file->name, sizeof file->name, "%s", name);
    if (read_parts(bytes, file, error))
        return true;
    std_free(file);
    return error_prefix(error, "%s", name);
}

void std_free(StdFile *file) {
    free(file->objects);
    free(file->quads);
    free(file->instances);
    free(file->instructions);
    *file = (StdFile){0};
}
