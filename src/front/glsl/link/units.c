// Checks the units of a stage in turn, and merges them.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/link/linker.h"
#include "ir/intrinsics.h"

// Between units

static void keep_constant(Checker *checker, const Symbol *symbol) {
    EarlierUnits *earlier = checker->earlier_units;
    uint32_t index = map_get(&earlier->constant_index, symbol->binding.name);
    if (!index) {
        VECTOR_PUSH(checker->arena, &earlier->constants, symbol);
        map_add(checker->arena, &earlier->constant_index, symbol->binding.name,
                earlier->constants.count);
    } else if (earlier->constants.items[index - 1]->value != symbol->value) {
        error_about(checker, symbol->token, CODE_LINK,
                    "has one value here, but another in another unit");
        note_at(checker, earlier->constants.items[index - 1]->token,
                "the other declaration is here");
    }
}

static void keep_feedback(Checker *checker, FeedbackRange range) {
    EarlierUnits *earlier = checker->earlier_units;
    for (uint32_t i = 0; i < earlier->feedback.count; i++) {
        const FeedbackRange *other = &earlier->feedback.items[i];
        if (other->buffer != range.buffer || other->start >= range.end || range.start >= other->end)
            continue;
        if (other->start != range.start || other->owner != range.owner) {
            error_at(checker, range.token, CODE_OVERLAP,
                     "this overlaps an output of another unit in its feedback buffer");
            note_at(checker, other->token, "the other is here");
        }
        return;
    }
    VECTOR_PUSH(checker->arena, &earlier->feedback, range);
}

static void keep_unit(Checker *checker) {
    EarlierUnits *earlier = checker->earlier_units;
    share_types(checker);
    for (uint32_t i = 0; i < checker->scopes.bindings.count; i++) {
        const Symbol *symbol = (const Symbol *)checker->scopes.bindings.items[i];
        if (symbol->kind == SYMBOL_VALUE && is_constant(symbol->value))
            keep_constant(checker, symbol);
    }
    for (uint32_t i = 0; i < checker->feedback.count; i++)
        keep_feedback(checker, checker->feedback.items[i]);
    while (earlier->layout_keys.count < checker->module->globals.count)
        VECTOR_PUSH(checker->arena, &earlier->layout_keys, checker->unit_layout_keys);
}

static void forget_unit(Checker *checker) {
    for (Name name = 0; name < checker->names->entries.count; name++) {
        name_entry(checker->names, name)->binding = NULL;
        name_entry(checker->names, name)->literal = 0;
    }
    checker->scopes = (Scopes){.names = checker->names};
    checker->next_directive = 0;
    checker->outputs_are_invariant = false;
    checker->promotes_indices = false;
    checker->has_handles = false;
    checker->has_geometry4 = false;
    checker->has_sought_derivative_group = false;
    checker->precisions.count = 0;
    checker->main = NULL;
    checker->has_listed_fixed_inputs = false;
    checker->unit_layout_keys = 0;
    memset(checker->defaults, 0, sizeof checker->defaults);
    checker->location_uses.count = 0;
    checker->location_index = (Map){0};
    checker->late_locations.count = 0;
    checker->constant_ids = (Map){0};
    checker->counter_buffers.count = 0;
    checker->counter_buffer_index = (Map){0};
    checker->feedback.count = 0;
    memset(checker->sole_globals, 0, sizeof checker->sole_globals);
    memset(checker->built_in_blocks, 0, sizeof checker->built_in_blocks);
    checker->built_in_globals.count = 0;
}

// The code

typedef struct Joined {
    const Value *globals;
    const Value *functions;
} Joined;

static Value joined_value(const Joined *joined, Value value) {
    if (value_kind(value) == VALUE_GLOBAL)
        return joined->globals[value_index(value)];
    return value_kind(value) == VALUE_FUNCTION ? joined->functions[value_index(value)] : value;
}

// A buffer's last member, of which this unit thought that it is sized at run time.
static void mend_array_access(Checker *checker, Instruction *access, const Type *array) {
    Module *module = checker->module;
    if (access->op == OP_ARRAY_LENGTH) {
        access->op = OP_COPY;
        access->operands[0] = constant_u32(module, array->length);
        note_use(module, OP_COPY);
    } else if (is_known(module, access->operands[1]) &&
               integer_of(module, access->operands[1]) >= array->length) {
        error_at(checker, token_at(checker, access->position), CODE_LINK,
                 "this index is past the %u elements that another unit gives the array",
                 array->length);
    }
}

// `old_types` has the type that each earlier instruction had.
static void join_instruction(Checker *checker, const Joined *joined, Function *function,
                             Instruction *instruction, const Type *const *old_types) {
    Module *module = checker->module;
    Value *operands = changeable_operands(function, instruction);
    Value old_base = operands[0];
    for (uint32_t i = 0; i < instruction->count; i++)
        operands[i] = joined_value(joined, operands[i]);
    Op op = instruction->op;
    if (op != OP_MEMBER && op != OP_ELEMENT && op != OP_ARRAY_LENGTH)
        return;
    const Type *whole = value_type(module, function, operands[0]);
    const Type *old = value_kind(old_base) == VALUE_INSTRUCTION
                          ? old_types[old_base]
                          : value_type(module, function, old_base);
    if (op == OP_MEMBER && old != whole && member_of(old, 0)->attributes.built_in)
        instruction->immediate = member_index(whole, member_of(old, instruction->immediate)->name);
    if (op == OP_MEMBER || (op == OP_ELEMENT && whole->kind == TYPE_ARRAY))
        instruction->type = part_type(whole, instruction->immediate);
    if (is_unsized_array(old) && whole->length && !whole->size)
        mend_array_access(checker, instruction, whole);
}

static void join_code(Checker *checker, const Joined *joined) {
    VECTOR(const Type *) old_types = {0};
    for (uint32_t index = 0; index < checker->module->functions.count; index++) {
        Function *function = checker->module->functions.items[index];
        old_types.count = 0;
        for (uint32_t i = 0; i < function->code.count; i++) {
            VECTOR_PUSH(checker->arena, &old_types, function->code.items[i].type);
            join_instruction(checker, joined, function, &function->code.items[i], old_types.items);
        }
    }
}

// The interface

// A global that has been joined to another keeps its index, and nothing refers to it.
static void drop_joined_globals(Checker *checker, const Value *joined) {
    Module *module = checker->module;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Value own = make_value(VALUE_GLOBAL, i);
        Value *offset = &module->globals.items[i]->heap_offset;
        if (value_kind(*offset) == VALUE_GLOBAL)
            *offset = joined[value_index(*offset)];
        if (joined[i] == own)
            continue;
        if (map_get(&checker->used_globals, own))
            map_claim(checker->arena, &checker->used_globals, joined[i], 1);
        module->globals.items[i] = NEW(checker->arena, Global);
        *module->globals.items[i] = (Global){.type = BOOL_TYPE, .space = SPACE_PRIVATE};
    }
    U32Vector *interface = &checker->entry.interface;
    uint32_t count = 0;
    for (uint32_t i = 0; i < interface->count; i++) {
        if (joined[value_index(interface->items[i])] == interface->items[i])
            interface->items[count++] = interface->items[i];
    }
    interface->count = count;
}

static void claim_joined_interface(Checker *checker) {
    for (uint32_t i = 0; i < checker->entry.interface.count; i++) {
        Value place = checker->entry.interface.items[i];
        Global *global = global_at(checker->module, place);
        uint32_t token = token_at(checker, global->position);
        check_is_sole(checker, place, token);
        if (global->attributes.built_in)
            VECTOR_PUSH(checker->arena, &checker->built_in_globals, place);
        else if ((is_user_varying(global, SPACE_INPUT) || is_user_varying(global, SPACE_OUTPUT)) &&
                 !is_placed_by_intrinsic(checker->module, global))
            claim_locations(checker, global, token);
    }
}

static void merge_units(Checker *checker) {
    const EarlierUnits *earlier = checker->earlier_units;
    uint32_t error_count = checker->diagnostics->error_count;
    check_shared_references(checker);
    Joined joined = {.globals = join_globals(checker)};
    joined.functions = join_functions(checker);
    if (checker->diagnostics->error_count > error_count)
        return;
    join_code(checker, &joined);
    drop_joined_globals(checker, joined.globals);
    claim_joined_interface(checker);
    for (uint32_t i = 0; i < earlier->feedback.count; i++)
        VECTOR_PUSH(checker->arena, &checker->feedback, earlier->feedback.items[i]);
}

Checker *check_stage_units(GlslUnit *const *units, uint32_t count) {
    Checker *checker = checker_create(units[0]);
    if (count == 1) {
        check_unit(checker, units[0]);
        return checker;
    }
    // The stage is closed in the language of its 'main'.
    Routine *entry = NULL;
    Language language = units[0]->language;
    bool has_geometry4 = false;
    checker->earlier_units = NEW(checker->arena, EarlierUnits);
    for (uint32_t i = 0; i < count; i++) {
        check_unit(checker, units[i]);
        if (checker->main) {
            entry = checker->main;
            language = checker->language;
        } else {
            check_stage_is_available(checker);
        }
        has_geometry4 |= checker->has_geometry4;
        keep_unit(checker);
        forget_unit(checker);
    }
    checker->main = entry;
    checker->language = language;
    checker->has_geometry4 = has_geometry4;
    if (!checker->diagnostics->error_count)
        merge_units(checker);
    return checker;
}
