#include "pass/lower_layout.h"

#include "base/text.h"
#include "pass/buffers/twins.h"
#include "pass/lower_words.h"

typedef struct LayoutLowering {
    Module *module;
    const LayoutScheme *schemes;
    uint32_t scheme_count;
    LoweringTarget target;
    TwinMaker maker;
    // For each global.
    uint8_t *usages;
    const Twin **twins;        // NULL if it is left alone, or becomes words
    const Type **source_types; // NULL unless its accesses change
    uint8_t *word_packings;
} LayoutLowering;

// What code does to globals

static bool is_atomic_operation(Op op) {
    return op >= OP_ATOMIC_LOAD && op <= OP_ATOMIC_COMPARE_EXCHANGE;
}

// Marks the innermost member on the way to a scalar, or else the global.
static uint32_t note_atomic_place(LayoutLowering *lowering, const Function *function, Value place) {
    while (value_kind(place) == VALUE_INSTRUCTION) {
        const Instruction *step = &function->code.items[place];
        place = step->operands[0];
        if (step->op != OP_MEMBER)
            continue;
        uint64_t key = member_key(value_type(lowering->module, function, place), step->immediate);
        if (!map_get(&lowering->maker.atomic_members, key))
            map_add(lowering->module->arena, &lowering->maker.atomic_members, key, 1);
        return USAGE_ATOMIC_MEMBERS;
    }
    return USAGE_ATOMIC;
}

static void note_usage(LayoutLowering *lowering, const Function *function, Op op, Value place) {
    Value root = root_of_place(function, place);
    if (value_kind(root) != VALUE_GLOBAL)
        return;
    const Global *global = global_at(lowering->module, root);
    const Type *type = value_type(lowering->module, function, place);
    uint8_t *usage = &lowering->usages[value_index(root)];
    if (op == OP_VIEW)
        *usage |= USAGE_VIEWED;
    if (op == OP_VIEW || (global->space != SPACE_STORAGE && global->space != SPACE_WORKGROUP) ||
        (op == OP_CALL && global->attributes.traits & TRAIT_READ_ONLY))
        return;
    *usage |= USAGE_WRITTEN;
    if (is_atomic_operation(op) && type->kind == TYPE_SCALAR)
        *usage |= (uint8_t)note_atomic_place(lowering, function, place);
    else if (op != OP_STORE_COMPONENTS && (type->rows == 3 || type->depth || type->columns == 3))
        *usage |= USAGE_STORES_TRIPLES;
}

static void survey_usages(LayoutLowering *lowering) {
    const Module *module = lowering->module;
    for (uint32_t i = 0; i < module->functions.count; i++) {
        const Function *function = module->functions.items[i];
        for (Value index = 1; index < function->code.count; index++) {
            const Instruction *instruction = &function->code.items[index];
            Op op = instruction->op;
            if (!(OPS[op].properties & WRITES) && op != OP_VIEW)
                continue;
            const Value *operands = operands_of(function, instruction);
            for (uint32_t k = 0; k < instruction->count; k++) {
                if (is_place(function, operands[k]))
                    note_usage(lowering, function, op, operands[k]);
            }
        }
    }
}

// Choosing

static bool scheme_applies(const LayoutScheme *scheme, const Global *global) {
    const Type *type = without_arrays(global->type);
    if (!(scheme->spaces & BIT(global->space)))
        return false;
    if (scheme->packing == PACKING_NONE)
        return true;
    if (!is_block(type) || type->structure->packing == PACKING_NONE)
        return false;
    return !(scheme->traits & SCHEME_IF_DECLARED) ||
           (type->structure->packing == scheme->packing && !type->structure->is_wrapper);
}

static const Twin *twin_in_scheme(LayoutLowering *lowering, uint32_t index, uint32_t scheme) {
    const Global *global = lowering->module->globals.items[index];
    TwinMaker *maker = &lowering->maker;
    maker->scheme = &lowering->schemes[scheme];
    maker->scheme_index = scheme;
    maker->usage = lowering->usages[index];
    if (!scheme_has(maker, SCHEME_TYPED_ATOMICS))
        maker->usage &= ~(uint32_t)(USAGE_ATOMIC | USAGE_ATOMIC_MEMBERS);
    if (maker->scheme->packing != PACKING_NONE) {
        const Type *block = without_arrays(global->type);
        TwinRequest request = {block, {block->structure->packing, false}, false};
        return fit_twin(maker, request, UINT32_MAX, UINT32_MAX);
    }
    if (!(maker->usage & (USAGE_ATOMIC | USAGE_ATOMIC_MEMBERS)))
        return keep_twin(maker, (Twin){.kind = TWIN_SAME});
    return atomic_twin(maker,
                       (TwinRequest){global->type, .is_atomic = maker->usage & USAGE_ATOMIC});
}

// Whether the twin of a block differs from it only in what is said of it and its members.
static bool has_same_members(const Module *module, const Type *block, const Twin *twin) {
    bool may_be_passed = module_uses(module, OP_PLACE_PARAMETER) && block->structure->fixed_size;
    if (!is_block(block) || may_be_passed)
        return false;
    for (uint32_t i = 0; i < block->length; i++) {
        if (twin->parts[i].twin->kind != TWIN_SAME || twin->parts[i].member != i)
            return false;
    }
    return true;
}

static void choose_layout(LayoutLowering *lowering, uint32_t index) {
    const Global *global = lowering->module->globals.items[index];
    const LayoutScheme *first = NULL;
    if (lowering->usages[index] & USAGE_VIEWED)
        return;
    for (uint32_t i = 0; i < lowering->scheme_count; i++) {
        if (!scheme_applies(&lowering->schemes[i], global))
            continue;
        first = first ? first : &lowering->schemes[i];
        const Twin *twin = twin_in_scheme(lowering, index, i);
        if (!twin)
            continue;
        if (twin->kind == TWIN_SAME)
            return;
        lowering->twins[index] = twin;
        if (!has_same_members(lowering->module, global->type, twin))
            lowering->source_types[index] = global->type;
        return;
    }
    if (first && first->traits & SCHEME_NO_ARRAYS)
        refuse_lowering(lowering->target, global->position,
                        "arrays here that are so long, or that a specialization constant sizes");
    lowering->word_packings[index] = (uint8_t)(first ? first->packing : PACKING_NONE);
}

// Names

static void note_declared_type(bool *is_declared, const Type *type) {
    type = without_arrays(type);
    if (type->kind != TYPE_STRUCT || is_declared[type->id])
        return;
    is_declared[type->id] = true;
    for (uint32_t i = 0; i < type->length; i++)
        note_declared_type(is_declared, member_of(type, i)->type);
}

// A twin has the name of its original, unless the output needs that too.
static void name_twins(LayoutLowering *lowering) {
    Module *module = lowering->module;
    bool *is_declared = NEW_ARRAY(module->arena, bool, FIRST_MODULE_TYPE + module->types.count);
    for (uint32_t i = 0; i < module->globals.count; i++)
        note_declared_type(is_declared, module->globals.items[i]->type);
    for (uint32_t i = 0; i < module->functions.count; i++) {
        const Function *function = module->functions.items[i];
        for (Value index = 1; index < function->code.count; index++)
            note_declared_type(is_declared, function->code.items[index].type);
    }
    for (uint32_t i = 0; i < lowering->maker.structs.count; i++) {
        Structure *twin = lowering->maker.structs.items[i]->structure;
        if (!twin->original || !is_declared[twin->original->id] || twin->is_block)
            continue;
        Text name = text_create(module->arena);
        text_append(&name, "Stored");
        text_append(&name, name_text(&module->names, twin->name));
        twin->name = intern_string(&module->names, text_string(&name));
    }
}

// The pass

static void give_twins_to_globals(LayoutLowering *lowering) {
    Module *module = lowering->module;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        const Twin *twin = lowering->twins[i];
        if (!twin)
            continue;
        global->source_type = global->type;
        global->type = is_block(without_arrays(global->type))
                           ? with_innermost(module, global->type, twin->type)
                           : twin->type;
        if (global->initializer) // which can only be zeros
            global->initializer = constant_zero(module, global->type);
    }
}

static bool needs_survey(const Module *module) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Space space = module->globals.items[i]->space;
        if (space == SPACE_STORAGE || space == SPACE_WORKGROUP)
            return true;
    }
    return module_uses(module, OP_VIEW);
}

void lower_layout(Module *module, const LayoutScheme *schemes, uint32_t count,
                  LoweringTarget target) {
    Arena *arena = module->arena;
    uint32_t global_count = module->globals.count;
    LayoutLowering lowering = {.module = module,
                               .schemes = schemes,
                               .scheme_count = count,
                               .target = target,
                               .maker = {.module = module},
                               .usages = NEW_ARRAY(arena, uint8_t, global_count),
                               .twins = NEW_ARRAY(arena, const Twin *, global_count),
                               .source_types = NEW_ARRAY(arena, const Type *, global_count),
                               .word_packings = NEW_ARRAY(arena, uint8_t, global_count)};
    if (needs_survey(module))
        survey_usages(&lowering);
    bool has_twin_accesses = false;
    bool has_words = false;
    for (uint32_t i = 0; i < global_count; i++) {
        choose_layout(&lowering, i);
        has_twin_accesses |= lowering.source_types[i] != NULL;
        has_words |= lowering.word_packings[i] != PACKING_NONE;
    }
    if (has_words)
        lower_to_words(module, lowering.word_packings, target);
    if (has_twin_accesses)
        make_accesses_direct(module, lowering.source_types, target.diagnostics);
    give_twins_to_globals(&lowering);
    if (has_twin_accesses) {
        lower_twin_accesses(module, lowering.source_types, lowering.twins, target);
        name_twins(&lowering);
    }
}
