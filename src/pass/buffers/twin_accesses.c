// Follows the source's paths through twins.

#include "pass/buffers/twins.h"

typedef struct TwinLowering {
    AccessLowering accesses; // first, so that its hooks can find the rest
    const Twin **twins;
} TwinLowering;

// Where a path leads.
typedef struct TwinPlace {
    const Twin *twin; // NULL in an array of blocks
    Value place;      // for what is spread, that of the struct around it
    Value column;     // if not 0, it is this column of the transposed matrix at `place`
    Value value;      // if not 0, no place has it, and this is what it holds
} TwinPlace;

// For the parts of what have twins of these kinds.
static const Twin SAME_TWIN = {.kind = TWIN_SAME};
static const Twin CONVERTED_TWIN = {.kind = TWIN_CONVERTED};

static TwinPlace enter_twin_part(Builder *builder, Value place, TwinPart part) {
    if (part.twin->type)
        place = build_member_place(builder, place, part.member);
    return (TwinPlace){.twin = part.twin, .place = place};
}

static Value take_from_value(Builder *builder, Value whole, const AccessPath *step) {
    if (step->op == OP_MEMBER)
        return build_extract(builder, whole, step->immediate);
    if (step->op == OP_TRANSPOSE)
        return build_unary(builder, OP_TRANSPOSE, step->type, whole);
    if (is_known(builder->module, step->operand))
        return build_extract(builder, whole, (uint32_t)integer_of(builder->module, step->operand));
    return build_binary(builder, OP_INDEX, step->type, whole, step->operand);
}

// The source's type and a place's differ by bools at most.
static const Twin *leaf_of(const Builder *builder, Value place, const Type *source) {
    return type_of(builder, place) == source ? &SAME_TWIN : &CONVERTED_TWIN;
}

// Gives no place if the step has an index that only a value can take.
static TwinPlace step_into_twin(Builder *builder, TwinPlace from, const AccessPath *step) {
    const Twin *twin = from.twin;
    TwinPlace to = {.twin = twin};
    switch (twin->kind) {
    case TWIN_MEMBERS:
        return enter_twin_part(builder, from.place, twin->parts[step->immediate]);
    case TWIN_SPREAD: {
        if (step->op == OP_MEMBER)
            return enter_twin_part(builder, from.place, twin->parts[step->immediate]);
        if (!is_known(builder->module, step->operand))
            return to;
        // Past the end, any part will do.
        uint64_t index = (uint64_t)integer_of(builder->module, step->operand);
        index = index < part_count(step->parent->type) ? index : 0;
        return enter_twin_part(builder, from.place, twin->parts[index]);
    }
    case TWIN_FOLDED:
        to.place = build_element_place(builder, from.place,
                                       build_with_number(builder, OP_DIVIDE, step->operand, 4));
        to.place = build_element_place(
            builder, to.place, build_with_number(builder, OP_LOOSE_REMAINDER, step->operand, 4));
        to.twin = leaf_of(builder, to.place, step->type);
        return to;
    case TWIN_ELEMENTS:
        to = (TwinPlace){twin->inner, .place = build_access_step(builder, from.place, step)};
        return to.twin->kind == TWIN_WRAPPED ? enter_twin_part(builder, to.place, to.twin->parts[0])
                                             : to;
    default:
        to.place = build_access_step(builder, from.place, step);
        to.twin = leaf_of(builder, to.place, step->type);
        return to;
    }
}

// A column has no place, but each of its components has one in a row.
static TwinPlace step_into_transposed(Builder *builder, TwinPlace from, const AccessPath *step) {
    TwinPlace rows = {from.twin->inner, .place = from.place};
    if (step->op == OP_TRANSPOSE)
        return rows;
    if (!from.column) {
        from.column = step->operand;
        return from;
    }
    AccessPath matrix = {.type = transposed_type(step->parent->parent->type)};
    AccessPath row = {&matrix, part_type(matrix.type, 0), .op = OP_ELEMENT,
                      .operand = step->operand};
    AccessPath component = {&row, step->type, .op = OP_ELEMENT, .operand = from.column};
    TwinPlace to = step_into_twin(builder, rows, &row);
    return to.place ? step_into_twin(builder, to, &component) : to;
}

static Value root_of_twin(Builder *builder, const AccessPath *root, const Twin *twin) {
    if (root->op != OP_DEREFERENCE)
        return root->operand;
    const Type *type = pointer_type(builder->module, twin->type);
    Value pointer = append_instruction(builder, OP_BITCAST, type, 0, 1, root->operand, 0, 0);
    Value place = build(builder, OP_DEREFERENCE, twin->type, root->immediate, &pointer, 1);
    instruction_at(builder, place)->flags = root->flags;
    return place;
}

static TwinPlace locate_twin(AccessLowering *lowering, const AccessPath *path) {
    Builder *builder = lowering->builder;
    TwinPlace from = path->parent ? locate_twin(lowering, path->parent) : (TwinPlace){0};
    if (from.value)
        return (TwinPlace){.value = take_from_value(builder, from.value, path)};
    if (!from.twin) {
        const Twin *twin = ((TwinLowering *)lowering)->twins[path->buffer];
        Value place = path->parent ? build_access_step(builder, from.place, path)
                                   : root_of_twin(builder, path, twin);
        bool holds_blocks = path->type->kind == TYPE_ARRAY && is_block(without_arrays(path->type));
        return (TwinPlace){holds_blocks ? NULL : twin, .place = place};
    }
    if (from.twin->kind != TWIN_TRANSPOSED) {
        TwinPlace to = step_into_twin(builder, from, path);
        if (!to.place)
            to.value = take_from_value(builder, load_access(lowering, path->parent), path);
        return to;
    }
    TwinPlace to = step_into_transposed(builder, from, path);
    if (!to.place) {
        Value column =
            take_from_value(builder, load_access(lowering, path->parent->parent), path->parent);
        to.value = take_from_value(builder, column, path);
    }
    return to;
}

// Gives the result of an atomic load, or stores `value`.
static Value access_atomically(Builder *builder, const AccessPath *path, Value place, Value value) {
    Module *module = builder->module;
    bool is_shared = path->buffer < module->globals.count &&
                     module->globals.items[path->buffer]->space == SPACE_WORKGROUP;
    Value operands[] = {place, constant_u32(module, is_shared ? SCOPE_WORKGROUP : SCOPE_DEFAULT),
                        constant_u32(module, 0), value};
    if (value)
        return build(builder, OP_ATOMIC_STORE, VOID_TYPE, 0, operands, 4);
    return build(builder, OP_ATOMIC_LOAD, path->type, 0, operands, 3);
}

// Unlike build_convert, this tells packed vectors from others, and never makes a constant of one.
static Value convert_for_twin(Builder *builder, Value value, const Type *type) {
    const Type *from = type_of(builder, value);
    if (is_packed_vector(from))
        value = build_unary(builder, OP_CONVERT, from->element, value);
    value = build_convert(builder, value, type->scalar);
    return is_packed_vector(type) ? append_instruction(builder, OP_CONVERT, type, 0, 1, value, 0, 0)
                                  : value;
}

static Value load_twin(AccessLowering *lowering, const AccessPath *path) {
    Builder *builder = lowering->builder;
    TwinPlace at = locate_twin(lowering, path);
    if (at.value || at.column)
        return at.value;
    switch (at.twin->kind) {
    case TWIN_SAME:
        return build_load(builder, at.place);
    case TWIN_CONVERTED:
        return convert_for_twin(builder, build_load(builder, at.place), path->type);
    case TWIN_WIDENED: {
        Value value = build_slice(builder, build_load(builder, at.place), 0, path->type->rows);
        return build_convert(builder, value, path->type->scalar);
    }
    case TWIN_ATOMIC:
        return access_atomically(builder, path, at.place, 0);
    case TWIN_TRANSPOSED:
        return load_by_rows(lowering, path);
    case TWIN_SPREAD:
        return path->type->kind == TYPE_ARRAY ? load_access_parts(lowering, path) : 0;
    default:
        return 0;
    }
}

static bool store_twin(AccessLowering *lowering, const AccessPath *path, Value value) {
    Builder *builder = lowering->builder;
    TwinPlace at = locate_twin(lowering, path);
    if (at.column)
        return false;
    switch (at.twin->kind) {
    case TWIN_SAME:
        build_store(builder, at.place, value);
        return true;
    case TWIN_CONVERTED:
        build_store(builder, at.place,
                    convert_for_twin(builder, value, type_of(builder, at.place)));
        return true;
    case TWIN_ATOMIC:
        access_atomically(builder, path, at.place, value);
        return true;
    case TWIN_TRANSPOSED:
        store_by_rows(lowering, path, value);
        return true;
    default:
        return false;
    }
}

static Value place_of_twin(AccessLowering *lowering, const AccessPath *path) {
    TwinPlace at = locate_twin(lowering, path);
    if (at.value || at.column)
        return 0;
    return at.twin->kind == TWIN_SAME || at.twin->kind == TWIN_ATOMIC ? at.place : 0;
}

static Value length_of_twin(AccessLowering *lowering, const AccessPath *path) {
    Value array = locate_twin(lowering, path).place;
    return build_unary(lowering->builder, OP_ARRAY_LENGTH, U32_TYPE, array);
}

static void give_twin_to_global(Module *module, Global *global, const Twin *twin) {
    if (!global->source_type) // as it has if it is words already
        global->source_type = global->type;
    global->type = is_block(without_arrays(global->type))
                       ? with_innermost(module, global->type, twin->type)
                       : twin->type;
    if (global->initializer) // which can only be zeros
        global->initializer = constant_zero(module, global->type);
}

void apply_twins(AccessLowering accesses, const Twin **twins) {
    Module *module = accesses.module;
    TwinLowering lowering = {accesses, twins};
    lowering.accesses.load = load_twin;
    lowering.accesses.store = store_twin;
    lowering.accesses.place = place_of_twin;
    lowering.accesses.length = length_of_twin;
    bool changes_code = accesses.referents.entries.count != 0;
    for (uint32_t i = 0; i < module->globals.count; i++)
        changes_code |= accesses.source_types[i] != NULL;
    if (changes_code)
        make_accesses_direct(&lowering.accesses);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        if (twins[i])
            give_twin_to_global(module, module->globals.items[i], twins[i]);
    }
    if (changes_code)
        lower_accesses(&lowering.accesses);
}
