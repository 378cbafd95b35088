// STD files: a stage's 3D scenery, its camera script and the names of its music.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/vec.h"
#include "formats/opcode.h"

typedef enum StdOpcode {
#define OP(number, name, mnemonic, signature, meaning) STD_OP_##name = (number),
#include "formats/std_opcodes.def"
#undef OP
} StdOpcode;

extern const OpcodeInfo STD_OPCODES[];
extern const int STD_OPCODE_COUNT;

enum {
    STD_HEADER_SIZE = 0x490,
    STD_NAME_SIZE = 128,
    STD_MUSIC_COUNT = 4,
    STD_INSTRUCTION_SIZE = 20,
    STD_END_TIME = -1, // marks the end of the script
    STD_QUAD_LIMIT = 32767,
};

typedef enum StdQuadType { STD_QUAD_SPRITE = 0, STD_QUAD_RIBBON = 1 } StdQuadType;

typedef struct StdQuad {
    int type; // a StdQuadType; other values are never drawn
    int script;
    Vec3 pos;
    Vec3 end;            // of a ribbon
    float width, height; // 0 for the sprite's own
} StdQuad;

typedef struct StdObject {
    int layer;
    Vec3 pos, size; // a bounding box
    int first_quad, quad_count;
} StdObject;

typedef struct StdInstance {
    int object; // may be out of range
    Vec3 pos;
} StdInstance;

typedef union StdOperands {
    int32_t ints[3];
    uint32_t words[3];
    float floats[3];
    Vec3 vector;
} StdOperands;

typedef struct StdInstruction {
    int32_t time;
    int opcode;
    StdOperands operands;
} StdInstruction;

typedef struct StdFile {
    char name[32];
    char music[STD_MUSIC_COUNT][STD_NAME_SIZE]; // such as "bgm/th08_00.mid", or " " for none
    int object_count, quad_count, instance_count, instruction_count;
    StdObject *objects;
    StdQuad *quads;
    StdInstance *instances;
    StdInstruction *instructions; // without the end mark
} StdFile;

// Keeps nothing of `bytes`.
bool std_read(Bytes bytes, const char *name, StdFile *file, Error *error);
void std_free(StdFile *file);
