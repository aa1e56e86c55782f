// What the passes need to know of a module: how its globals and functions are used, and what may
// change the contents of a place.

#include "pass/optimize/optimizer.h"

enum {
    // Some passes look at a construct's code once for each construct around it.
    DEEPEST_OPTIMIZED_NESTING = 1024,
    LEAST_UNROLL_BUDGET = 4096,
    // Within a workgroup, barriers order the accesses. Beyond it a shader may be polling.
    TRAITS_OF_POLLING = TRAIT_VOLATILE | (TRAITS_COHERENCE & ~TRAIT_WORKGROUP_COHERENT),
};

static MemoryKind kind_of_global(const Global *global, uint32_t stages) {
    uint32_t sharing_outputs = BIT(STAGE_TESS_CONTROL) | BIT(STAGE_TASK) | BIT(STAGE_MESH);
    if (global->attributes.traits & TRAITS_OF_POLLING)
        return MEMORY_VOLATILE;
    switch (global->space) {
    case SPACE_PRIVATE:
        return MEMORY_PRIVATE;
    case SPACE_OUTPUT:
        return stages & sharing_outputs ? MEMORY_SHARED : MEMORY_PRIVATE;
    case SPACE_INPUT:
        if (global->attributes.built_in == BUILT_IN_HELPER_INVOCATION)
            return MEMORY_VOLATILE;
        // An invocation that traces a ray may come back in another subgroup.
        return stages >= BIT(STAGE_RAY_GENERATION) ? MEMORY_SHARED : MEMORY_CONSTANT;
    case SPACE_RESOURCE:
    case SPACE_UNIFORM:
    case SPACE_PUSH_CONSTANT:
    case SPACE_LOOSE_UNIFORM:
    case SPACE_SHADER_RECORD:
        return MEMORY_CONSTANT;
    case SPACE_INTRINSIC:
        return MEMORY_VOLATILE;
    default:
        return MEMORY_SHARED;
    }
}

// In text, it is the declaration of a variable that makes what is stored in it precise.
static bool declares_precise(const Optimizer *optimizer, const Type *type, bool is_marked) {
    return optimizer->module->has_precise && optimizer->options.is_for_text &&
           (is_marked || type->contains & CONTAINS_STRUCT);
}

static MemoryKind kind_of_root(const Optimizer *optimizer, const Function *function, Value root) {
    if (value_kind(root) == VALUE_GLOBAL)
        return optimizer->globals[value_index(root)].kind;
    const Instruction *instruction = &function->code.items[root];
    if (instruction->op == OP_DEREFERENCE)
        return instruction->immediate & TRAITS_OF_POLLING ? MEMORY_VOLATILE : MEMORY_SHARED;
    if (declares_precise(optimizer, instruction->type, instruction->flags & FLAG_PRECISE))
        return MEMORY_VOLATILE;
    return is_variable(instruction) ? MEMORY_LOCAL : MEMORY_PARAMETER;
}

Memory memory_of(const Optimizer *optimizer, const Function *function, Value place) {
    uint32_t traits = 0;
    for (;;) {
        const Instruction *part = definition_of(function, place);
        if (part->count == 0 || part->op == OP_DEREFERENCE)
            break;
        place = part->operands[0];
        if (part->op == OP_MEMBER) {
            const Type *whole = value_type(optimizer->module, function, place);
            traits |= member_of(whole, part->immediate)->attributes.traits;
        }
    }
    return (Memory){place, traits & TRAITS_OF_POLLING ? MEMORY_VOLATILE
                                                      : kind_of_root(optimizer, function, place)};
}

bool has_fixed_parts(const Type *type) {
    if (type->kind == TYPE_ARRAY)
        return type->length && !type->size;
    return type->kind == TYPE_VECTOR || type->kind == TYPE_MATRIX || type->kind == TYPE_STRUCT;
}

int32_t known_part(const Module *module, const Function *function, const Instruction *access) {
    if (access->op == OP_MEMBER)
        return (int32_t)access->immediate;
    if ((access->op != OP_ELEMENT && access->op != OP_INDEX) ||
        !is_known(module, access->operands[1]))
        return -1;
    const Type *whole = value_type(module, function, access->operands[0]);
    int64_t index = integer_of(module, access->operands[1]);
    bool exists = index >= 0 && index < part_count(whole) && index <= MAX_IMMEDIATE;
    return has_fixed_parts(whole) && exists ? (int32_t)index : -1;
}

// Uses

static void survey_place_use(Optimizer *optimizer, const Function *function, Op op, Value place) {
    Value root = root_of_place(function, place);
    if (value_kind(root) != VALUE_GLOBAL)
        return;
    GlobalUse *use = &optimizer->globals[value_index(root)];
    use->is_read |= !is_store(op);
    use->is_written |= OPS[op].properties & WRITES;
    if (is_store(op) && use->kind == MEMORY_CONSTANT)
        use->kind = MEMORY_SHARED;
}

static bool is_untouchable(const Optimizer *optimizer, const Instruction *instruction) {
    return instruction->op == OP_ANNOTATE ||
           (instruction->op == OP_CONSTRUCT && instruction->immediate == AS_FIXED_FUNCTION &&
            optimizer->module->has_fixed_functions);
}

static void survey_function(Optimizer *optimizer, Value value) {
    const Function *function = function_at(optimizer->module, value);
    FunctionSummary *summary = &optimizer->functions[value_index(value)];
    summary->is_untouchable = function->is_dispatcher;
    for (uint32_t index = 1, depth = 0; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        depth += opens_construct(instruction->op);
        depth -= instruction->op == OP_END;
        summary->is_untouchable |=
            depth > DEEPEST_OPTIMIZED_NESTING || is_untouchable(optimizer, instruction);
    }
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        const Value *operands = operands_of(function, instruction);
        Op op = instruction->op;
        if (op == OP_MEMBER || op == OP_ELEMENT || OPS[op].evaluator)
            continue;
        for (uint32_t i = 0; i < instruction->count; i++) {
            bool stays = op != OP_CALL || summary->is_untouchable;
            if (value_kind(operands[i]) == VALUE_FUNCTION)
                optimizer->functions[value_index(operands[i])].calls += stays ? 2 : 1;
            else if (is_place(function, operands[i]))
                survey_place_use(optimizer, function, op, operands[i]);
        }
    }
    optimizer->unroll_budget += function->code.count * 4;
}

// Another shader has to get the same result from the same code, however each is optimized.
static bool holds_invariant(const Global *global) {
    const Type *type = without_arrays(global->type);
    uint32_t traits = global->attributes.traits;
    for (uint32_t i = 0; type->kind == TYPE_STRUCT && i < type->length; i++)
        traits |= member_of(type, i)->attributes.traits;
    return global->space == SPACE_OUTPUT && traits & TRAIT_INVARIANT;
}

void survey_module(Optimizer *optimizer, U32Vector functions) {
    const Module *module = optimizer->module;
    optimizer->globals = NEW_ARRAY(module->arena, GlobalUse, module->globals.count);
    optimizer->functions = NEW_ARRAY(module->arena, FunctionSummary, module->functions.count);
    optimizer->unroll_budget = LEAST_UNROLL_BUDGET;
    uint32_t stages = 0;
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        stages |= BIT(module->entry_points.items[i].stage);
        // Among these are the modes that say how floats round, and what becomes of the sign of
        // zero.
        optimizer->keeps_floats |= module->entry_points.items[i].annotations != 0;
    }
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        bool is_precise = global->space == SPACE_PRIVATE || global->space == SPACE_OUTPUT;
        is_precise &= declares_precise(optimizer, global->type, true);
        optimizer->globals[i].kind = is_precise ? MEMORY_VOLATILE : kind_of_global(global, stages);
        optimizer->keeps_floats |= holds_invariant(global);
    }
    for (uint32_t i = 0; i < functions.count; i++)
        survey_function(optimizer, functions.items[i]);
}
