#include "pass/lower_layout.h"

#include "pass/buffers/twins.h"
#include "pass/lower_words.h"

enum {
    WRITABLE_BUFFER_SPACES = BIT(SPACE_STORAGE) | BIT(SPACE_WORKGROUP) | BIT(SPACE_PHYSICAL)
};

typedef struct LayoutLowering {
    Module *module;
    const LayoutScheme *schemes;
    uint32_t scheme_count;
    LoweringTarget target;
    TwinMaker maker;
    // The globals, and then one that stands for each block that pointers refer to.
    const Global **buffers;
    uint32_t buffer_count;
    Map referents; // by such a block's id: one more than its index
    // For each buffer.
    uint8_t *usages;
    const Twin **twins;        // NULL if it is left alone, or becomes words
    const Type **source_types; // NULL unless its accesses change
    uint8_t *word_packings;
} LayoutLowering;

// What code does to buffers

static bool is_atomic_operation(Op op) {
    return op >= OP_ATOMIC_LOAD && op <= OP_ATOMIC_COMPARE_EXCHANGE;
}

// Marks the innermost member on the way to a scalar, or else the global.
static uint32_t note_atomic_place(LayoutLowering *lowering, const Function *function, Value place) {
    while (value_kind(place) == VALUE_INSTRUCTION) { // what a pointer refers to is a struct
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
    uint32_t buffer = value_index(root) + 1;
    if (value_kind(root) != VALUE_GLOBAL) {
        const Instruction *start = &function->code.items[root];
        buffer = start->op == OP_DEREFERENCE ? map_get(&lowering->referents, start->type->id) : 0;
    }
    if (!buffer)
        return;
    const Global *global = lowering->buffers[buffer - 1];
    const Type *type = value_type(lowering->module, function, place);
    uint8_t *usage = &lowering->usages[buffer - 1];
    if (op == OP_VIEW)
        *usage |= USAGE_VIEWED;
    if (op == OP_VIEW || !(WRITABLE_BUFFER_SPACES & BIT(global->space)) ||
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
    if (!(scheme->spaces & BIT(global->space)) || global->is_plain)
        return false;
    if (scheme->packing == PACKING_NONE)
        return true;
    if (!is_block(type) || type->structure->packing == PACKING_NONE)
        return false;
    if (scheme->traits & SCHEME_IF_NAMELESS && global->name)
        return false;
    return !(scheme->traits & SCHEME_IF_DECLARED) ||
           (type->structure->packing == scheme->packing && !type->structure->is_wrapper);
}

// A pointer promises only so much, though each scalar is aligned.
static uint32_t buffer_alignment(const Global *global) {
    if (global->space != SPACE_PHYSICAL)
        return UINT32_MAX;
    Layout scalars = layout_of(global->type, (LayoutRules){PACKING_SCALAR, false});
    return max_u32(global->type->structure->alignment, scalars.alignment);
}

static const Twin *twin_in_scheme(LayoutLowering *lowering, uint32_t index, uint32_t scheme) {
    const Global *global = lowering->buffers[index];
    TwinMaker *maker = &lowering->maker;
    maker->scheme = &lowering->schemes[scheme];
    maker->scheme_index = scheme;
    maker->usage = lowering->usages[index];
    if (!scheme_has(maker, SCHEME_TYPED_ATOMICS))
        maker->usage &= ~(uint32_t)(USAGE_ATOMIC | USAGE_ATOMIC_MEMBERS);
    if (maker->scheme->packing != PACKING_NONE) {
        const Type *block = without_arrays(global->type);
        TwinRequest request = {block, {block->structure->packing, false}, false};
        return fit_twin(maker, request, buffer_alignment(global), UINT32_MAX);
    }
    if (!(maker->usage & (USAGE_ATOMIC | USAGE_ATOMIC_MEMBERS)))
        return keep_twin(maker, (Twin){.kind = TWIN_SAME});
    return atomic_twin(maker,
                       (TwinRequest){global->type, .is_atomic = maker->usage & USAGE_ATOMIC});
}

// Whether the twin of a block differs from it only in what is said of it and its members.
static bool has_same_members(const Module *module, const Type *block, const Twin *twin) {
    // A block that says its own layout is a type like any other, which a parameter may have.
    if (!is_block(block) ||
        (block->structure->fixed_size && module_uses(module, OP_PLACE_PARAMETER)))
        return false;
    for (uint32_t i = 0; i < block->length; i++) {
        if (twin->parts[i].twin->kind != TWIN_SAME || twin->parts[i].member != i)
            return false;
    }
    return true;
}

static void choose_layout(LayoutLowering *lowering, uint32_t index) {
    const Global *global = lowering->buffers[index];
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
        if (global->space == SPACE_PHYSICAL ||
            !has_same_members(lowering->module, global->type, twin))
            lowering->source_types[index] = global->type;
        return;
    }
    if (first && first->traits & SCHEME_NO_ARRAYS)
        refuse_lowering(lowering->target, global->position,
                        "arrays here that are so long, or that a specialization constant sizes");
    if (first && global->space == SPACE_PHYSICAL)
        refuse_lowering(lowering->target, global->position, "such layout behind a pointer");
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
        const Type *original = twin->original;
        if (!original || !(is_declared[original->id] || original->structure->is_referred_to))
            continue;
        twin->name = joined_name(module, "Stored", name_text(&module->names, twin->name), "");
    }
}

// The pass

static void list_buffers(LayoutLowering *lowering) {
    Module *module = lowering->module;
    uint32_t type_count = module_uses(module, OP_DEREFERENCE) ? module->types.count : 0;
    lowering->buffers =
        NEW_ARRAY(module->arena, const Global *, (size_t)module->globals.count + type_count);
    for (uint32_t i = 0; i < module->globals.count; i++)
        lowering->buffers[lowering->buffer_count++] = module->globals.items[i];
    for (uint32_t i = 0; i < type_count; i++) {
        const Type *type = module->types.items[i];
        if (type->kind != TYPE_STRUCT || !type->structure->is_referred_to || type->length == 0)
            continue;
        Global *model = NEW(module->arena, Global);
        *model = (Global){type, type->structure->name, member_of(type, 0)->position,
                          .space = SPACE_PHYSICAL};
        lowering->buffers[lowering->buffer_count++] = model;
        map_add(module->arena, &lowering->referents, type->id, lowering->buffer_count);
    }
}

static bool needs_survey(const LayoutLowering *lowering) {
    uint32_t spaces = 0;
    for (uint32_t i = 0; i < lowering->scheme_count; i++)
        spaces |= lowering->schemes[i].spaces & WRITABLE_BUFFER_SPACES;
    for (uint32_t i = 0; i < lowering->buffer_count; i++) {
        if (spaces & BIT(lowering->buffers[i]->space))
            return true;
    }
    return module_uses(lowering->module, OP_VIEW);
}

void lower_layout(Module *module, const LayoutScheme *schemes, uint32_t count,
                  LoweringTarget target) {
    Arena *arena = module->arena;
    LayoutLowering lowering = {module, schemes, count, target, .maker = {.module = module}};
    list_buffers(&lowering);
    lowering.usages = NEW_ARRAY(arena, uint8_t, lowering.buffer_count);
    lowering.twins = NEW_ARRAY(arena, const Twin *, lowering.buffer_count);
    lowering.source_types = NEW_ARRAY(arena, const Type *, lowering.buffer_count);
    lowering.word_packings = NEW_ARRAY(arena, uint8_t, lowering.buffer_count);
    if (needs_survey(&lowering))
        survey_usages(&lowering);

    AccessLowering accesses = {module, target, .source_types = lowering.source_types};
    bool has_words = false;
    bool has_new_accesses = false;
    for (uint32_t i = 0; i < lowering.buffer_count; i++) {
        choose_layout(&lowering, i);
        has_words |= lowering.word_packings[i] != PACKING_NONE;
        has_new_accesses |= lowering.source_types[i] != NULL;
        if (lowering.twins[i] && i >= module->globals.count)
            map_add(arena, &accesses.referents, lowering.source_types[i]->id, i + 1);
    }
    if (has_words)
        lower_to_words(module, lowering.word_packings, target);
    apply_twins(accesses, lowering.twins);
    if (has_new_accesses)
        name_twins(&lowering);
}
