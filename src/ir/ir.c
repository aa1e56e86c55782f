#include "ir/ir.h"

#define ANY ANY_OPERANDS
const OpInfo OPS[OP_COUNT] = {
#define OP(identifier, operands, properties, typing, evaluator) \
    {operands, properties, TYPING_##typing, EVALUATOR_##evaluator},
#include "ir/ops.def"
#undef OP
};
#undef ANY

static const struct {
    char short_name[6];
    char glslc_name[12];
    char long_name[24];
} STAGE_NAMES[STAGE_COUNT] = {
    {"vert", "vertex", "vertex"},
    {"tesc", "tesscontrol", "tessellation control"},
    {"tese", "tesseval", "tessellation evaluation"},
    {"geom", "geometry", "geometry"},
    {"frag", "fragment", "fragment"},
    {"comp", "compute", "compute"},
    {"task", "task", "task"},
    {"mesh", "mesh", "mesh"},
    {"rgen", "raygen", "ray generation"},
    {"rint", "intersect", "intersection"},
    {"rahit", "anyhit", "any-hit"},
    {"rchit", "closest", "closest-hit"},
    {"rmiss", "miss", "miss"},
    {"rcall", "callable", "callable"},
};

const char *stage_short_name(Stage stage) {
    return STAGE_NAMES[stage].short_name;
}

const char *stage_long_name(Stage stage) {
    return STAGE_NAMES[stage].long_name;
}

static bool spells(const char *text, size_t length, const char *word) {
    return strlen(word) == length && memcmp(text, word, length) == 0;
}

Stage stage_from_name(const char *name, size_t length) {
    for (uint32_t stage = 0; stage < STAGE_COUNT; stage++) {
        if (spells(name, length, STAGE_NAMES[stage].short_name) ||
            spells(name, length, STAGE_NAMES[stage].glslc_name) ||
            spells(name, length, STAGE_NAMES[stage].long_name))
            return (Stage)stage;
    }
    return STAGE_UNKNOWN;
}

void module_init(Module *module, Arena *arena) {
    *module = (Module){.arena = arena};
    module->type_table = table_create(arena, 16);
    module->constant_table = table_create(arena, 32);
    VECTOR_RESERVE(arena, &module->constants, 64);
}

Value add_global(Module *module, const Global *global) {
    Global *copy = arena_copy(module->arena, global, sizeof *global);
    VECTOR_PUSH(module->arena, &module->globals, copy);
    return make_value(VALUE_GLOBAL, module->globals.count - 1);
}

Value add_function(Module *module, Name name, const Type *result, Position position) {
    Function *function = NEW(module->arena, Function);
    *function = (Function){.name = name, .position = position, .result = result};
    VECTOR_PUSH(module->arena, &module->functions, function);
    return make_value(VALUE_FUNCTION, module->functions.count - 1);
}

Value section_end(const Function *function, Value index) {
    for (uint32_t depth = 0; index < function->code.count; index++) {
        Op op = function->code.items[index].op;
        if (depth == 0 && (op == OP_ELSE || op == OP_CONTINUING || op == OP_CASE || op == OP_END))
            break;
        depth += opens_construct(op);
        depth -= op == OP_END;
    }
    return index;
}

Value construct_end(const Function *function, Value opener) {
    do
        opener = section_end(function, opener + 1);
    while (function->code.items[opener].op != OP_END);
    return opener;
}

Value root_of_place(const Function *function, Value place) {
    while (value_kind(place) == VALUE_INSTRUCTION) {
        const Instruction *instruction = &function->code.items[place];
        if (instruction->count == 0 || instruction->op == OP_DEREFERENCE)
            break;
        place = instruction->operands[0];
    }
    return place;
}
