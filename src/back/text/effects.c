// What each instruction may read and write, which decides how far it may move.

#include "back/text/internal.h"

// After the two bits that have names come those of globals, and then those of local variables.
enum {
    FIRST_GLOBAL_BIT = 2,
    FIRST_LOCAL_BIT = 20
};

static const Footprint FOOTPRINT_GLOBALS = BIT64(FIRST_LOCAL_BIT) - BIT64(FIRST_GLOBAL_BIT);
static const Footprint FOOTPRINT_OUTSIDE = BIT64(FIRST_LOCAL_BIT) - 1;

// A hit that is reported shortens the ray, and an invocation that traces one may come back in
// another subgroup.
static bool is_changing_input(const Module *module, const Global *input) {
    BuiltIn built_in = input->attributes.built_in;
    bool is_of_subgroup = built_in >= BUILT_IN_SUBGROUP_SIZE && built_in <= BUILT_IN_GROUP_LT_MASK;
    return input->attributes.traits & TRAIT_VOLATILE || built_in == BUILT_IN_RAY_TMAX ||
           (is_of_subgroup && module->entry_points.items[0].stage >= STAGE_RAY_GENERATION);
}

static Footprint footprint_of_global(const Module *module, Value value) {
    const Global *global = global_at(module, value);
    const Type *type = without_arrays(global->type);
    switch (global->space) {
    case SPACE_UNIFORM:
    case SPACE_PUSH_CONSTANT:
    case SPACE_LOOSE_UNIFORM:
        return 0;
    case SPACE_INPUT:
        if (global->attributes.built_in == BUILT_IN_HELPER_INVOCATION)
            return FOOTPRINT_CONTROL;
        return is_changing_input(module, global) ? FOOTPRINT_SHARED : 0;
    case SPACE_RESOURCE:
        return type->kind == TYPE_TENSOR || type->image.usage == IMAGE_STORAGE ? FOOTPRINT_SHARED
                                                                               : 0;
    case SPACE_PRIVATE:
    case SPACE_OUTPUT:
        return BIT64(FIRST_GLOBAL_BIT + value_index(value) % (FIRST_LOCAL_BIT - FIRST_GLOBAL_BIT));
    default:
        return FOOTPRINT_SHARED;
    }
}

static Footprint footprint_of_root(const Printer *printer, Value root) {
    if (value_kind(root) == VALUE_GLOBAL)
        return footprint_of_global(printer->module, root);
    const Instruction *instruction = printed_instruction(printer, root);
    const Type *type = without_arrays(instruction->type);
    if (instruction->op == OP_DEREFERENCE)
        return FOOTPRINT_SHARED;
    if (instruction->op != OP_PLACE_PARAMETER)
        return BIT64(FIRST_LOCAL_BIT + root % (64 - FIRST_LOCAL_BIT));
    if (type->kind == TYPE_IMAGE || type->kind == TYPE_SAMPLER)
        return type->image.usage == IMAGE_STORAGE ? FOOTPRINT_SHARED : 0;
    return FOOTPRINT_SHARED | FOOTPRINT_GLOBALS;
}

// Whether the place is one whose every read counts.
static bool is_volatile(const Printer *printer, Value place) {
    while (value_kind(place) == VALUE_INSTRUCTION) {
        const Instruction *part = printed_instruction(printer, place);
        if (part->op == OP_DEREFERENCE)
            return part->immediate & TRAIT_VOLATILE;
        if (part->count == 0)
            return false;
        place = part->operands[0];
        if (part->op == OP_MEMBER &&
            member_of(printed_type(printer, place), part->immediate)->attributes.traits &
                TRAIT_VOLATILE)
            return true;
    }
    return global_at(printer->module, place)->attributes.traits & TRAIT_VOLATILE;
}

static void add_access(Printer *printer, FunctionEffects *effects, Value place, bool reads,
                       bool writes) {
    bool is_global = value_kind(place) == VALUE_GLOBAL;
    Value root = is_global ? place : plan_of(printer, place)->root;
    Footprint footprint = footprint_of_root(printer, root);
    if (footprint == FOOTPRINT_SHARED && !writes)
        writes = is_volatile(printer, place);
    effects->reads |= reads ? footprint : 0;
    effects->writes |= writes ? footprint : 0;

    FunctionEffects *whole = &printer->planner->effects[value_index(printer->planner->function)];
    bool is_local = value_kind(root) == VALUE_INSTRUCTION;
    if (is_local && writes)
        plan_of(printer, root)->is_written = true;
    if (is_local && printed_instruction(printer, root)->op == OP_PLACE_PARAMETER) {
        whole->written_parameters |= writes ? BIT64(root % 64) : 0;
        return;
    }
    whole->reads |= reads ? footprint & FOOTPRINT_OUTSIDE : 0;
    whole->writes |= writes ? footprint & FOOTPRINT_OUTSIDE : 0;
}

// What an operation does besides to the places that it is given.
static FunctionEffects implicit_effects(const Printer *printer, const Expression *expression) {
    uint32_t properties = OPS[expression->op].properties;
    FunctionEffects effects = {0};
    switch (expression->op) {
    case OP_CALL:
        return printer->planner->effects[value_index(expression->operands[0])];
    case OP_STORE:
    case OP_STORE_COMPONENTS:
    case OP_STORE_BYTES:
        effects.written_parameters = UINT64_MAX;
        return effects;
    case OP_BREAK:
    case OP_CONTINUE:
    case OP_RETURN:
        return effects;
    case OP_IS_HELPER:
        effects.reads = FOOTPRINT_CONTROL;
        return effects;
    default:
        if (properties & (WRITES | EXITS))
            return (FunctionEffects){FOOTPRINT_OUTSIDE, FOOTPRINT_OUTSIDE, UINT64_MAX};
        effects.reads = properties & CONVERGENT ? FOOTPRINT_CONTROL : 0;
        return effects;
    }
}

FunctionEffects instruction_effects(Printer *printer, const Expression *expression) {
    Op op = expression->op;
    bool is_size = op == OP_ARRAY_LENGTH || op == OP_BYTE_SIZE;
    if (!(OPS[op].properties & (READS | WRITES | CONVERGENT | EXITS)) || is_size)
        return (FunctionEffects){0};
    FunctionEffects effects = implicit_effects(printer, expression);
    FunctionEffects *whole = &printer->planner->effects[value_index(printer->planner->function)];
    whole->reads |= effects.reads;
    whole->writes |= effects.writes;
    bool reads = op != OP_STORE && op != OP_STORE_COMPONENTS && op != OP_STORE_BYTES;
    for (uint32_t i = 0; i < expression->count; i++) {
        Value place = expression->operands[i];
        if (!is_place(printer->function, place))
            continue;
        add_access(printer, &effects, place, reads, effects.written_parameters >> (i % 64) & 1);
        // A constant has no address, even for a callee that only reads it.
        Value root = value_kind(place) ? place : plan_of(printer, place)->root;
        if (op == OP_CALL && printer->traits & SYNTAX_CONSTANT_PARAMETERS && !value_kind(root))
            plan_of(printer, root)->is_written = true;
    }
    return effects;
}
