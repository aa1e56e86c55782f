// Long and cooperative vectors: their types, their constructors, and the built-in functions that
// they share with other vectors.

#include "front/glsl/check/extensions/extensions.h"

// Types

const Type *check_long_vector_type(Checker *checker, TypeKind kind, NodeId node,
                                   NodeList parameters) {
    Module *module = checker->module;
    bool is_cooperative = kind == TYPE_COOPERATIVE_VECTOR;
    if (parameters.count != 2 || !names_type(checker, parameters.items[0]))
        return error_in(checker, node, CODE_INVALID_TYPE, "expected '%s<type, length>'",
                        text_at(checker, node_at(checker, node)->token))
            .type;
    const Type *component = resolve_type(checker, parameters.items[0]);
    Value size = check_integer_constant(checker, parameters.items[1], "a vector's length");
    if (component == ERROR_TYPE || !size)
        return ERROR_TYPE;
    if (component->kind != TYPE_SCALAR ||
        (is_cooperative && component->contains & (BIT(SCALAR_BOOL) | SCALARS_MICROSCALING)))
        return error_in(checker, parameters.items[0], CODE_INVALID_TYPE,
                        "the components cannot be '%s'", type_name(checker, component))
            .type;
    int64_t length = integer_of(module, size);
    bool is_special = is_specialized(module, size);
    if (is_special && length <= 0) // only its default is at fault
        length = 1;
    if (length <= 0 || length > MAX_OPERANDS)
        return error_in(checker, parameters.items[1], CODE_INVALID_TYPE,
                        "a vector's length must be from 1 to %d, not %lld", MAX_OPERANDS,
                        (long long)length)
            .type;
    if (!is_cooperative && !is_special && length >= 2 && length <= 4)
        return vector_type(component->scalar, (uint32_t)length);
    module->has_scoped_memory_model |= is_cooperative;
    if (!module->first_long_vector)
        module->first_long_vector = checker->tokens[node_at(checker, node)->token].position;
    if (is_special && scalar_bits(constant_at(module, size)->type->scalar) != 32)
        size = build_convert(&checker->builder, size, SCALAR_U32);
    return long_vector_type(module, kind, component->scalar, (uint32_t)length,
                            is_special ? size : 0);
}

bool has_long_vector(const Operand *operands, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (is_long_vector(operands[i].type))
            return true;
    }
    return false;
}

bool converts_as_long_vector(const Checker *checker, const Type *from, const Type *to) {
    return from->kind == TYPE_LONG_VECTOR && to->kind == TYPE_LONG_VECTOR &&
           with_scalar(from, to->scalar) == to &&
           checker->conversions.of[from->scalar][to->scalar] != RANK_IMPOSSIBLE;
}

// Constructors

static uint32_t components_in(const Type *type) {
    return is_long_vector(type) ? type->length : component_count(type);
}

static bool are_equally_long(const Type *a, const Type *b) {
    return is_long_vector(a) && is_long_vector(b) && a->length == b->length && a->size == b->size;
}

static Operand component_of(Checker *checker, const Operand *whole, uint32_t index) {
    Builder *builder = &checker->builder;
    Value value = whole->value;
    if (whole->type->kind == TYPE_MATRIX) {
        value = build_extract(builder, value, index / whole->type->rows);
        index %= whole->type->rows;
    }
    return derive_operand(checker, build_extract(builder, value, index), whole->node, whole, whole);
}

// Takes the arguments apart into the scalars that fill `type`. NULL after an error.
static Operand *scalars_to_fill(Checker *checker, const Type *type, const Operand *arguments,
                                uint32_t count, NodeId node) {
    uint32_t wanted = components_in(type);
    Operand *scalars = arena_array(checker->arena, wanted, sizeof *scalars);
    uint32_t filled = 0;
    for (const Operand *argument = arguments; argument < arguments + count; argument++) {
        const Type *from = argument->type;
        if (!components_in(from) || (from->size && type->kind != TYPE_SCALAR)) {
            error_in(checker, argument->node, CODE_CONSTRUCTOR, "'%s' cannot be made from '%s'",
                     type_name(checker, type), type_name(checker, from));
            return NULL;
        }
        if (filled == wanted) {
            error_in(checker, argument->node, CODE_CONSTRUCTOR, "'%s' is already full",
                     type_name(checker, type));
            return NULL;
        }
        for (uint32_t i = 0; i < components_in(from) && filled < wanted; i++)
            scalars[filled++] = component_of(checker, argument, i);
    }
    if (filled == wanted)
        return scalars;
    error_in(checker, node, CODE_CONSTRUCTOR, "'%s' needs %u components, and gets %u",
             type_name(checker, type), wanted, filled);
    return NULL;
}

static Operand convert_long_vector(Checker *checker, const Type *type, const Operand *from,
                                   NodeId node) {
    // Whether the scalars convert is the scalar constructor's to say.
    Operand sample = {.type = scalar_type(from->type->scalar), .node = from->node};
    sample.value = constant_zero(checker->module, sample.type);
    if (type->contains & SCALARS_MICROSCALING && !is_known(checker->module, from->value))
        sample.value = build_extract(&checker->builder, from->value, 0);
    if (check_numeric_constructor(checker, scalar_type(type->scalar), &sample, 1, node).type ==
        ERROR_TYPE)
        return faulty(node);
    // Scalars change in the kind of vector that can hold bools.
    Builder *builder = &checker->builder;
    Value value = from->value;
    if (from->type->kind == TYPE_COOPERATIVE_VECTOR && type->kind == TYPE_LONG_VECTOR)
        value = build_unary(builder, OP_CONVERT, with_scalar(type, from->type->scalar), value);
    value = build_convert(builder, value, type->scalar);
    if (type_of(builder, value) != type)
        value = build_unary(builder, OP_CONVERT, type, value);
    return derive_operand(checker, value, node, from, from);
}

Operand construct_with_long_vectors(Checker *checker, const Type *type, const Operand *arguments,
                                    uint32_t count, NodeId node) {
    if (count == 1 && are_equally_long(type, arguments[0].type))
        return convert_long_vector(checker, type, arguments, node);
    bool spreads = count == 1 && arguments[0].type->kind == TYPE_SCALAR;
    const Operand *scalars =
        spreads ? arguments : scalars_to_fill(checker, type, arguments, count, node);
    if (!scalars)
        return faulty(node);
    count = spreads ? 1 : components_in(type);
    if (is_numeric(type))
        return check_numeric_constructor(checker, type, scalars, count, node);

    Value *parts = arena_array(checker->arena, count, sizeof *parts);
    Operand all = {0};
    for (uint32_t i = 0; i < count; i++) {
        Operand part =
            check_numeric_constructor(checker, scalar_type(type->scalar), &scalars[i], 1, node);
        if (is_faulty(&part))
            return part;
        parts[i] = part.value;
        all.precision = (uint8_t)max_u32(all.precision, part.precision);
        all.flags |= part.flags;
    }
    Value value =
        build(&checker->builder, count == 1 ? OP_SPLAT : OP_CONSTRUCT, type, 0, parts, count);
    return derive_operand(checker, value, node, &all, &all);
}

// Built-in functions

static bool takes_vector_kind(Op op, TypeKind kind) {
    switch (op) {
    case OP_FMA:
    case OP_EXP:
    case OP_LOG:
    case OP_TANH:
    case OP_ATAN:
    case OP_MIN:
    case OP_MAX:
    case OP_CLAMP:
    case OP_STEP:
        return true;
    case OP_OUTER_PRODUCT:
    case OP_INTEGER_DOT:
        return false;
    default:
        return kind == TYPE_LONG_VECTOR;
    }
}

// On long vectors, these functions take integers of any width where they otherwise take 32 bits.
static bool takes_any_width(Op op) {
    return op >= OP_ADD_CARRY && op <= OP_MULTIPLY_EXTENDED;
}

static const Type *first_long_vector(const Arguments *arguments) {
    const Operand *argument = arguments->items;
    while (!is_long_vector(argument->type))
        argument++;
    return argument->type;
}

const Type *long_pattern_type(Checker *checker, const Arguments *arguments, const Pattern *pattern,
                              const Match *match) {
    if (pattern->rows != PATTERN_N)
        return pattern_type(checker->module, pattern, match);
    const Type *first = first_long_vector(arguments);
    Scalar scalar = pattern->scalar == PATTERN_T ? match->scalar : pattern->scalar;
    Op op = BUILT_IN_FUNCTIONS[match->id].op;
    if (op == OP_LDEXP && scalar == SCALAR_I32 && arguments->items[1].type->scalar == SCALAR_I16)
        scalar = SCALAR_I16;
    else if (takes_any_width(op) && is_integer(first->scalar))
        scalar = unsigned_twin(first->scalar) - is_signed(scalar);
    return with_scalar(first, scalar);
}

static bool fits_long_vectors(Checker *checker, const Arguments *arguments, Match *match) {
    const BuiltInFunction *function = &BUILT_IN_FUNCTIONS[match->id];
    const Signature *signature = &function->signature;
    const Type *first = first_long_vector(arguments);
    uint32_t scalars = takes_any_width(function->op) ? SCALARS_INTEGER : signature->scalars;
    match->scalar = first->scalar;
    if (signature->count != arguments->count || !takes_vector_kind(function->op, first->kind) ||
        (signature->scalars && !scalar_in(first->scalar, scalars)))
        return false;
    const Pattern *patterns = BUILT_IN_PATTERNS + signature->patterns + 1;
    for (uint32_t i = 0; i < arguments->count; i++) {
        if (patterns[i].kind != TYPE_SCALAR || patterns[i].columns != 1 ||
            conversion_rank(&checker->conversions, arguments->items[i].type,
                            long_pattern_type(checker, arguments, &patterns[i], match)) ==
                RANK_IMPOSSIBLE)
            return false;
    }
    return true;
}

// Long vectors don't convert here, so overloads that fit differ only in what they need.
bool match_long_vectors(Checker *checker, const Arguments *arguments, const Word *word,
                        Match *match) {
    bool is_found = false;
    for (uint32_t i = 0; i < word->function_count; i++) {
        Match candidate = {.id = word->function + i, .sizes = {LONG_SIZE, LONG_SIZE}};
        if (!fits_long_vectors(checker, arguments, &candidate))
            continue;
        *match = candidate;
        is_found = true;
        if (has(checker, BUILT_IN_FUNCTIONS[candidate.id].feature))
            break;
    }
    return is_found;
}
