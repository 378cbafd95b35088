// The constants and functions that every source starts with.
#include <ctype.h>
#include <math.h>
#include <stdio.h>

#include "assembler/assembler.h"
#include "assembler/formats.h"
#include "base/exact_math.h"
#include "base/util.h"
#include "formats/anm.h"
#include "formats/ecl.h"
#include "formats/sht.h"
#include "formats/sound_table.h"

#define WIDE_PI 3.14159265358979323846

typedef struct BuiltIn {
    const TextFormat *format;
    const char *name;
    int value;
} BuiltIn;

static const BuiltIn CONSTANTS[] = {
    {&ANM_TEXT, "argb8888", ANM_FORMAT_ARGB8888},
    {&ANM_TEXT, "argb1555", ANM_FORMAT_ARGB1555},
    {&ANM_TEXT, "rgb565", ANM_FORMAT_RGB565},
    {&ANM_TEXT, "rgb888", ANM_FORMAT_RGB888},
    {&ANM_TEXT, "argb4444", ANM_FORMAT_ARGB4444},
    {&ANM_TEXT, "gray8", ANM_FORMAT_GRAY8},
    {&SHT_TEXT, "launch.plain", SHT_LAUNCH_PLAIN},
    {&SHT_TEXT, "launch.at_enemy", SHT_LAUNCH_AT_ENEMY},
    {&SHT_TEXT, "launch.unless_bombing", SHT_LAUNCH_UNLESS_BOMBING},
    {&SHT_TEXT, "launch.laser", SHT_LAUNCH_LASER},
    {&SHT_TEXT, "launch.forward", SHT_LAUNCH_FORWARD},
    {&SHT_TEXT, "launch.scattered", SHT_LAUNCH_SCATTERED},
    {&SHT_TEXT, "launch.option_facing", SHT_LAUNCH_OPTION_FACING},
    {&SHT_TEXT, "flight.straight", SHT_FLIGHT_STRAIGHT},
    {&SHT_TEXT, "flight.homing", SHT_FLIGHT_HOMING},
    {&SHT_TEXT, "flight.missile", SHT_FLIGHT_MISSILE},
    {&SHT_TEXT, "flight.timed_laser", SHT_FLIGHT_TIMED_LASER},
    {&SHT_TEXT, "flight.option_laser", SHT_FLIGHT_OPTION_LASER},
    {&SHT_TEXT, "look.plain", SHT_LOOK_PLAIN},
    {&SHT_TEXT, "look.trail", SHT_LOOK_TRAIL},
    {&SHT_TEXT, "impact.plain", SHT_IMPACT_PLAIN},
    {&SHT_TEXT, "impact.explode", SHT_IMPACT_EXPLODE},
    {&SHT_TEXT, "impact.sparks", SHT_IMPACT_SPARKS},
    {&SHT_TEXT, "kind.piercing", SHT_KIND_PIERCING},
    {&SHT_TEXT, "kind.laser", SHT_KIND_LASER},
    {&SHT_TEXT, "kind.unstopped", SHT_KIND_UNSTOPPED},
};

static void visit_member(BuiltInVisitor *visit, void *context, const char *group,
                         const char *member, int value) {
    char name[2 * OPERAND_NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s.%s", group, member);
    for (char *at = name; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    visit(context, name, value_integer(value));
}

void built_ins_visit(const TextFormat *format, BuiltInVisitor *visit, void *context) {
    // The stage camera numbers its slow starts and slow ends the other way round.
    static const char *const EASINGS[][7] = {
        {"linear", "in2", "in3", "in4", "out2", "out3", "out4"},
        {"linear", "out2", "out3", "out4", "in2", "in3", "in4"},
    };
    for (int i = 0; format != &MSG_TEXT && format != &SHT_TEXT && i < COUNT_OF(EASINGS[0]); i++)
        visit_member(visit, context, "ease", EASINGS[format == &STD_TEXT][i], i);
    for (int i = 0; i < COUNT_OF(CONSTANTS); i++)
        if (CONSTANTS[i].format == format)
            visit(context, CONSTANTS[i].name, value_integer(CONSTANTS[i].value));
    for (int i = 0; format == &ECL_TEXT && i < ECL_NATIVE_COUNT; i++)
        visit_member(visit, context, "native", ecl_natives[i].mnemonic, i);
    for (int i = 0; (format == &ECL_TEXT || format == &SHT_TEXT) && i < SOUND_COUNT; i++)
        visit_member(visit, context, "sound", sound_info(i)->name, i);
    visit(context, "false", value_integer(0));
    visit(context, "true", value_integer(1));
    visit(context, "pi", value_float(WIDE_PI));
}

typedef enum Function {
    FUNCTION_DEG,
    FUNCTION_SIN,
    FUNCTION_COS,
    FUNCTION_SQRT,
    FUNCTION_ABS,
    FUNCTION_INT,
    FUNCTION_FLOAT,
    FUNCTION_BITS,
    FUNCTION_ATAN2,
    FUNCTION_MIN,
    FUNCTION_MAX,
    FUNCTION_LEN, // those before it work on numbers
    FUNCTION_NAMED,
    FUNCTION_PICK,
    FUNCTION_COUNT,
} Function;

static const struct {
    const char *name;
    int argument_count;
} FUNCTIONS[FUNCTION_COUNT] = {
    {"deg", 1},  {"sin", 1},   {"cos", 1}, {"sqrt", 1}, {"abs", 1}, {"int", 1},   {"float", 1},
    {"bits", 1}, {"atan2", 2}, {"min", 2}, {"max", 2},  {"len", 1}, {"named", 1}, {"pick", 3},
};

static Value call_on_numbers(Workspace *work, Function function, Value first, Value last) {
    if (first.kind == VALUE_PENDING || last.kind == VALUE_PENDING)
        return first.kind == VALUE_PENDING ? first : last;
    const char *what = "a function's argument";
    double a = value_as_number(work, first, what);
    double b = value_as_number(work, last, what);
    if (!(fabs(a) <= UINT32_MAX && fabs(b) <= UINT32_MAX))
        fail(work, "%s is out of range", what);
    switch (function) {
    case FUNCTION_DEG:
        return value_float(a * WIDE_PI / 180);
    case FUNCTION_SIN:
        return value_float(exact_sin(a));
    case FUNCTION_COS:
        return value_float(exact_cos(a));
    case FUNCTION_SQRT:
        return value_float(sqrt(a));
    case FUNCTION_ABS:
        return a < 0 ? value_apply_unary(work, '-', first) : first;
    case FUNCTION_INT:
        return value_integer((int64_t)a);
    case FUNCTION_BITS:
        return (Value){VALUE_BITS, .integer = value_as_integer(work, first, what, 0, UINT32_MAX)};
    case FUNCTION_ATAN2:
        return value_float(exact_atan2(a, b));
    case FUNCTION_MIN:
        return a < b ? first : last;
    case FUNCTION_MAX:
        return a > b ? first : last;
    default:
        return value_float(a);
    }
}

static Value item_of(Value value, int index) {
    return value.kind == VALUE_LIST && index < value.count ? value.items[index] : value;
}

static Value call_on_items(Workspace *work, Function function, Value first, Value last) {
    Value list = first.kind == VALUE_LIST ? first : last;
    if (list.kind != VALUE_LIST)
        return call_on_numbers(work, function, first, last);
    Value *items = value_items(work, list.count);
    for (int i = 0; i < list.count; i++)
        items[i] = call_on_numbers(work, function, item_of(first, i), item_of(last, i));
    list.items = items;
    return list;
}

static Value length_of(Assembler *as, Value value) {
    if (value.kind == VALUE_LIST)
        return value_integer(value.count);
    if (value.kind != VALUE_STRING)
        fail(as->work, "len takes a list or a string, not %s", value_noun(value));
    size_t before = as->scratch->size;
    value_as_cp932(as->work, value, "the string", as->scratch);
    size_t length = as->scratch->size - before;
    as->scratch->size = before;
    return value_integer((int64_t)length);
}

static Value call(Assembler *as, Function function, const Value *values, int count) {
    if (function < FUNCTION_LEN)
        return call_on_items(as->work, function, values[0], values[count - 1]);
    if (values[0].kind == VALUE_PENDING)
        return values[0];
    if (function == FUNCTION_NAMED)
        return symbol_value(as, value_as_utf8(as->work, values[0], "the name"));
    if (function == FUNCTION_PICK)
        return values[value_as_number(as->work, values[0], "the condition") != 0 ? 1 : 2];
    return length_of(as, values[0]);
}

bool built_in_call(Assembler *as, const char *name, const Value *values, int count, Value *result) {
    for (Function function = 0; function < FUNCTION_COUNT; function++) {
        if (strcmp(FUNCTIONS[function].name, name) != 0)
            continue;
        if (count != FUNCTIONS[function].argument_count)
            fail(as->work, "%s takes %d argument%s", name, FUNCTIONS[function].argument_count,
                 FUNCTIONS[function].argument_count == 1 ? "" : "s");
        *result = call(as, function, values, count);
        return true;
    }
    return false;
}
