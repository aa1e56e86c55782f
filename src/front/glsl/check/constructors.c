// Constructors and initializer lists.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"

// `wanted`, with the sizes that it leaves open taken from `given`.
static const Type *with_sizes_from(Checker *checker, const Type *wanted, const Type *given) {
    if (!(wanted->contains & CONTAINS_UNSIZED_ARRAY) || wanted->kind != TYPE_ARRAY ||
        given->kind != TYPE_ARRAY)
        return wanted;
    const Type *element = with_sizes_from(checker, wanted->element, given->element);
    const Type *sizer = wanted->length ? wanted : given;
    return array_type(checker->module, element, sizer->length, sizer->size);
}

static Operand check_part(Checker *checker, NodeId node, const Type *type, const char *purpose);

// Builds an array or a struct, or from braces a vector or a matrix, with one node for each part.
static Operand construct_from_parts(Checker *checker, const Type *type, NodeList parts,
                                    NodeId node) {
    uint32_t wanted = is_unsized_array(type) ? max_u32(parts.count, 1) : part_count(type);
    if (type->kind == TYPE_STRUCT && type->structure->is_incomplete)
        return faulty(node);
    if (parts.count != wanted)
        return error_in(checker, node, CODE_CONSTRUCTOR, "'%s' needs %u value%s, not %u",
                        type_name(checker, type), wanted, wanted == 1 ? "" : "s", parts.count);
    uint32_t limit = checker->diagnostics->limits.constant_size;
    if (parts.count > limit)
        return error_in(checker, node, CODE_LIMIT, "a constructor may have %u values at most",
                        limit);

    uint32_t first = checker->values.count;
    Operand result = {.type = type};
    bool is_sound = true;
    for (uint32_t i = 0; i < parts.count; i++) {
        Operand part = check_part(checker, parts.items[i], part_type(type, i), "this part");
        is_sound &= !is_faulty(&part);
        if (type->contains & CONTAINS_UNSIZED_ARRAY && type->kind == TYPE_ARRAY && is_sound)
            type = array_type(checker->module, part.type, wanted, type->size);
        result.precision = (uint8_t)max_u32(result.precision, part.precision);
        VECTOR_PUSH(checker->arena, &checker->values, part.value);
    }
    checker->values.count = first;
    if (!is_sound || !check_is_whole_value(checker, type, node, "construct"))
        return faulty(node);
    Value value =
        build(&checker->builder, OP_CONSTRUCT, type, 0, checker->values.items + first, parts.count);
    return make_operand(checker, value, node,
                        type->kind == TYPE_STRUCT ? PRECISION_NONE : result.precision);
}

static Operand check_braces(Checker *checker, NodeId id, const Type *type) {
    const Node *node = node_at(checker, id);
    NodeList parts = list_at(checker, node->a);
    if (type == ERROR_TYPE)
        return faulty(id);
    if (parts.count == 0) {
        if (!require(checker, FEATURE_NULL_INITIALIZER, node->token, "'{}'"))
            return faulty(id);
        if (type->contains &
            (CONTAINS_UNSIZED_ARRAY | CONTAINS_OPAQUE | CONTAINS_POINTER | CONTAINS_HANDLE))
            return error_in(checker, id, CODE_INITIALIZER, "'%s' has no zero",
                            type_name(checker, type));
        return make_operand(checker, constant_zero(checker->module, type), id, PRECISION_NONE);
    }
    if (!require(checker, FEATURE_PACK_420, node->token, "an initializer in braces"))
        return faulty(id);
    if ((type->kind < TYPE_VECTOR || type->kind > TYPE_STRUCT) && !is_long_vector(type))
        return error_in(checker, id, CODE_INITIALIZER, "'%s' has no parts to put in braces",
                        type_name(checker, type));
    return construct_from_parts(checker, type, parts, id);
}

static Operand check_part(Checker *checker, NodeId node, const Type *type, const char *purpose) {
    if (node_at(checker, node)->kind == NODE_BRACES)
        return check_braces(checker, node, type);
    Operand operand = check_value(checker, node);
    if (operand.type != type)
        convert(checker, &operand, with_sizes_from(checker, type, operand.type), purpose);
    return copy_operand(&operand);
}

Operand check_initializer(Checker *checker, NodeId node, const Type *type) {
    return check_part(checker, node, type, "the initializer");
}

// Scalars, vectors and matrices

// Converts explicitly. A type that can only be stored must not turn up as a constant, which would
// need its arithmetic, so such a conversion is left for run time.
static Value convert_explicitly(Checker *checker, Value value, Scalar scalar) {
    Builder *builder = &checker->builder;
    if (scalar_in(scalar, checker->storage_only_scalars) && is_constant(value))
        value = build_unary(builder, OP_COPY, type_of(builder, value), value);
    return build_convert(builder, value, scalar);
}

// Where `source` has no component, a matrix has the identity's, scaled by `diagonal`.
static Value fill_matrix(Checker *checker, const Type *type, Value source, Value diagonal) {
    Builder *builder = &checker->builder;
    const Type *from = source ? type_of(builder, source) : VOID_TYPE;
    Value zero = constant_zero(checker->module, scalar_type(type->scalar));
    Value columns[4];
    for (uint32_t column = 0; column < type->columns; column++) {
        Value parts[4];
        uint32_t count = 0;
        uint32_t kept = column < from->columns ? min_u32(from->rows, type->rows) : 0;
        if (kept)
            parts[count++] = build_slice(builder, build_extract(builder, source, column), 0, kept);
        for (uint32_t row = kept; row < type->rows; row++)
            parts[count++] = row == column ? diagonal : zero;
        columns[column] = count == 1
                              ? parts[0]
                              : build(builder, OP_CONSTRUCT, part_type(type, 0), 0, parts, count);
    }
    return build(builder, OP_CONSTRUCT, type, 0, columns, type->columns);
}

// Hands out the components of a constructor's arguments, in runs as long as they come.
typedef struct ComponentStream {
    const Operand *argument;
    uint32_t taken; // from the argument
} ComponentStream;

static Value take_vector(Checker *checker, ComponentStream *stream, const Type *type) {
    Builder *builder = &checker->builder;
    Value parts[4] = {0};
    uint32_t count = 0;
    for (uint32_t filled = 0; filled < type->rows;) {
        const Type *from = stream->argument->type;
        Value column = stream->argument->value;
        if (from->kind == TYPE_MATRIX)
            column = build_extract(builder, column, stream->taken / from->rows);
        uint32_t first = stream->taken % from->rows;
        uint32_t run = min_u32(from->rows - first, type->rows - filled);
        parts[count++] =
            convert_explicitly(checker, build_slice(builder, column, first, run), type->scalar);
        filled += run;
        stream->taken += run;
        if (stream->taken == component_count(from))
            *stream = (ComponentStream){stream->argument + 1, 0};
    }
    return count == 1 ? parts[0] : build(builder, OP_CONSTRUCT, type, 0, parts, count);
}

static bool check_components(Checker *checker, const Type *type, const Operand *arguments,
                             uint32_t count, NodeId node) {
    uint32_t given = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Type *from = arguments[i].type;
        uint32_t both = from->contains | type->contains;
        if (!is_numeric(from) || (both & SCALARS_WITHOUT_ARITHMETIC && both & BIT(SCALAR_BOOL))) {
            error_in(checker, arguments[i].node, CODE_CONSTRUCTOR, "'%s' cannot be made from '%s'",
                     type_name(checker, type), type_name(checker, from));
            if (from->kind == TYPE_IMAGE)
                HELP(checker, "to get a texel, sample it, as in 'texture(image, uv)'");
        } else if (UNLIKELY(type->contains & SCALARS_MICROSCALING) &&
                   from->scalar != type->scalar && !is_known(checker->module, arguments[i].value)) {
            error_in(checker, arguments[i].node, CODE_NOT_CONSTANT,
                     "only a constant can be converted to '%s'", type_name(checker, type));
        } else if (given >= component_count(type)) {
            error_in(checker, arguments[i].node, CODE_CONSTRUCTOR,
                     "'%s' is already full, with its %u component%s", type_name(checker, type),
                     component_count(type), type->rows == 1 ? "" : "s");
            HELP(checker, "leave this argument out, or shorten an earlier one, as with '.x'");
        } else if (count > 1 && from->kind == TYPE_MATRIX && type->kind == TYPE_MATRIX) {
            error_in(checker, arguments[i].node, CODE_CONSTRUCTOR,
                     "a matrix that is made from a matrix takes no other argument");
        } else {
            if (from->kind == TYPE_MATRIX && type->kind == TYPE_MATRIX)
                require(checker, FEATURE_V120_OR_ES, node_at(checker, node)->token,
                        "making a matrix from a matrix");
            given += component_count(from);
            continue;
        }
        return false;
    }
    bool spreads = given == 1 || (count == 1 && type->kind == TYPE_MATRIX &&
                                  arguments[0].type->kind == TYPE_MATRIX);
    if (given >= component_count(type) || spreads)
        return true;
    error_in(checker, node, CODE_CONSTRUCTOR, "'%s' needs %u components, and gets %u",
             type_name(checker, type), component_count(type), given);
    HELP(checker, "add %u more, or give one scalar alone", component_count(type) - given);
    return false;
}

static Value construct_numeric(Checker *checker, const Type *type, const Operand *arguments,
                               uint32_t count) {
    Builder *builder = &checker->builder;
    const Type *first = arguments[0].type;
    if (count == 1 &&
        (first->kind == TYPE_SCALAR || (first->kind == TYPE_MATRIX && type->kind == TYPE_MATRIX))) {
        Value value = convert_explicitly(checker, arguments[0].value, type->scalar);
        if (type->kind != TYPE_MATRIX || type_of(builder, value) == type)
            return build_splat(builder, value, type);
        if (first->kind == TYPE_SCALAR)
            return fill_matrix(checker, type, 0, value);
        return fill_matrix(checker, type, value, constant_number(checker->module, type->scalar, 1));
    }
    ComponentStream stream = {arguments, 0};
    if (type->kind != TYPE_MATRIX)
        return take_vector(checker, &stream, type);
    Value columns[4];
    for (uint32_t i = 0; i < type->columns; i++)
        columns[i] = take_vector(checker, &stream, part_type(type, 0));
    return build(builder, OP_CONSTRUCT, type, 0, columns, type->columns);
}

Operand check_numeric_constructor(Checker *checker, const Type *type, const Operand *arguments,
                                  uint32_t count, NodeId node) {
    if (!check_components(checker, type, arguments, count, node))
        return faulty(node);
    if (UNLIKELY(type->contains & checker->storage_only_scalars) && count > 1)
        check_arithmetic(checker, type, node_at(checker, node)->token);
    Operand all = {0};
    for (uint32_t i = 0; i < count; i++) {
        all.precision = (uint8_t)max_u32(all.precision, arguments[i].precision);
        all.flags |= arguments[i].flags;
    }
    return derive_operand(checker, construct_numeric(checker, type, arguments, count), node, &all,
                          &all);
}

// The other types

static Operand construct_combined(Checker *checker, const Type *type, const Operand *arguments,
                                  uint32_t count, NodeId node) {
    const Type *texture = count ? arguments[0].type : VOID_TYPE;
    if (type->image.usage != IMAGE_COMBINED) {
        error_in(checker, node, CODE_CONSTRUCTOR, "'%s' is a type that has no constructor",
                 type_name(checker, type));
        if (texture->kind == TYPE_IMAGE)
            HELP(checker, "to sample, call 'texture'");
        return faulty(node);
    }
    Image wanted = {type->image.shape & (uint8_t)~SHAPE_DEPTH, IMAGE_TEXTURE, FORMAT_UNKNOWN, 0};
    const Type *wanted_texture = image_type(checker->module, TYPE_IMAGE, type->scalar, wanted);
    if (count != 2 || texture != wanted_texture || arguments[1].type->kind != TYPE_SAMPLER)
        return error_in(checker, node, CODE_CONSTRUCTOR, "'%s' is made from a '%s' and a 'sampler'",
                        type_name(checker, type), type_name(checker, wanted_texture));
    Value value =
        build_binary(&checker->builder, OP_COMBINE, type, arguments[0].value, arguments[1].value);
    return make_operand(checker, value, node, arguments[0].precision);
}

static Operand construct_cooperative(Checker *checker, const Type *type, Operand from,
                                     NodeId node) {
    Builder *builder = &checker->builder;
    if (from.type->kind == TYPE_SCALAR && from.type != BOOL_TYPE) {
        Value component = build_convert(builder, from.value, type->scalar);
        return make_operand(checker, build_unary(builder, OP_SPLAT, type, component), node,
                            PRECISION_HIGH);
    }
    if (from.type->kind != TYPE_COOPERATIVE_MATRIX || from.type->length != type->length ||
        !same_words(from.type->parameters, type->parameters, COOPERATIVE_USE))
        return error_in(checker, node, CODE_CONSTRUCTOR, "'%s' cannot be made from '%s'",
                        type_name(checker, type), type_name(checker, from.type));
    if (!same_words(from.type->parameters, type->parameters, type->length)) {
        if (integer_of(checker->module, from.type->parameters[COOPERATIVE_USE]) !=
            COOPERATIVE_USE_ACCUMULATOR)
            return error_in(checker, node, CODE_CONSTRUCTOR,
                            "only an accumulator can change its use");
        require(checker, FEATURE_COOPERATIVE_MATRIX2, node_at(checker, node)->token,
                "changing a matrix's use");
    }
    Value value =
        from.type == type ? from.value : build_unary(builder, OP_CONVERT, type, from.value);
    return make_operand(checker, value, node, PRECISION_HIGH);
}

static Operand construct(Checker *checker, const Type *type, const Operand *arguments,
                         uint32_t count, NodeId node) {
    const Type *only = count == 1 ? arguments[0].type : VOID_TYPE;
    if (count == 1 && (type->kind == TYPE_POINTER || only->kind == TYPE_POINTER))
        return convert_reference(checker, type, arguments[0], node);
    if (UNLIKELY(is_long_vector(type) || (checker->module->first_long_vector && is_numeric(type) &&
                                          has_long_vector(arguments, count))))
        return construct_with_long_vectors(checker, type, arguments, count, node);
    if (UNLIKELY(checker->has_handles) && count == 1 &&
        (type->kind == TYPE_IMAGE || only->kind == TYPE_IMAGE))
        return construct_with_handle(checker, type, arguments[0], node);
    if (is_numeric(type))
        return check_numeric_constructor(checker, type, arguments, count, node);
    if (type->kind == TYPE_IMAGE)
        return construct_combined(checker, type, arguments, count, node);
    if (type->kind == TYPE_COOPERATIVE_MATRIX && count == 1)
        return construct_cooperative(checker, type, arguments[0], node);
    if (type->kind == TYPE_ACCELERATION_STRUCTURE &&
        (only == scalar_type(SCALAR_U64) || only == vector_type(SCALAR_U32, 2))) {
        Value value =
            build_unary(&checker->builder, OP_ADDRESS_TO_STRUCTURE, type, arguments[0].value);
        return make_operand(checker, value, node, PRECISION_NONE);
    }
    return error_in(checker, node, CODE_CONSTRUCTOR, "'%s' cannot be made from these arguments",
                    type_name(checker, type));
}

Operand check_constructor(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    const Type *type = resolve_value_type(checker, NULL, node->a);
    NodeList nodes = list_at(checker, node->b);
    if (type->kind == TYPE_ARRAY || (type->kind == TYPE_STRUCT && type != checker->color_standard))
        return check_arithmetic(checker, type, node->token)
                   ? construct_from_parts(checker, type, nodes, id)
                   : faulty(id);

    uint32_t first = checker->operands.count;
    bool is_sound = type != ERROR_TYPE;
    VECTOR_RESERVE(checker->arena, &checker->operands, 1);
    for (uint32_t i = 0; i < nodes.count; i++) {
        Operand argument = check_value(checker, nodes.items[i]);
        is_sound &= !is_faulty(&argument);
        VECTOR_PUSH(checker->arena, &checker->operands, copy_operand(&argument));
    }
    checker->operands.count = first;
    builder_at(checker, node->token);
    return is_sound ? construct(checker, type, checker->operands.items + first, nodes.count, id)
                    : faulty(id);
}

// '(type) operand' is 'type(operand)'.
NO_INLINE Operand check_cast(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    if (!names_type(checker, node->a)) {
        error_at(checker, node->token + 3, CODE_SYNTAX, "expected an operator after ')'");
        return faulty(id);
    }
    const Type *type = resolve_type(checker, node->a);
    Operand operand = check_value(checker, node->b);
    if (type == ERROR_TYPE || is_faulty(&operand))
        return faulty(id);
    if (!require(checker, FEATURE_TYPECAST, node->token, "a cast")) {
        HELP(checker, "GLSL converts with constructors, as in '%s(x)'", type_name(checker, type));
        return faulty(id);
    }
    if (!is_numeric(type) && type->kind != TYPE_POINTER)
        return error_in(checker, node->a, CODE_CONSTRUCTOR, "nothing can be cast to '%s'",
                        type_name(checker, type));
    builder_at(checker, node->token);
    return construct(checker, type, &operand, 1, id);
}
