// From the syntax of types to types, and back to their names.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"
#include "glsl/shapes.h"

static bool keyword_spells(const Keyword *keyword, const Type *type) {
    if (keyword->token != TOKEN_TYPE)
        return false;
    if (is_numeric(type))
        return keyword->scalar == type->scalar && keyword->rows == type->rows &&
               keyword->columns == type->columns;
    return keyword->kind == type->kind && keyword->image.shape == keyword_shape(type) &&
           keyword->image.usage == type->image.usage &&
           (type->kind != TYPE_IMAGE || keyword->scalar == type->scalar);
}

// Of several keywords for one type, the first in the table is the usual one.
static const char *type_keyword(const Type *type) {
    const Word *best = NULL;
    for (const Word *word = WORDS; word < WORDS + WORD_COUNT; word++) {
        if (keyword_spells(&KEYWORDS[word->keyword], type) &&
            (!best || word->keyword < best->keyword))
            best = word;
    }
    return best ? WORD_SPELLINGS + best->text : type->kind == TYPE_STRING ? "string" : "?";
}

const char *type_name(const Checker *checker, const Type *type) {
    Text text = text_create(checker->arena);
    const Type *inner = without_arrays(type);
    if (inner->kind == TYPE_STRUCT || inner->kind == TYPE_POINTER || inner->kind == TYPE_BUFFER) {
        Name name = (inner->kind == TYPE_STRUCT ? inner : inner->element)->structure->name;
        text_append(&text, name ? name_text(checker->names, name) : "struct");
    } else if (inner->kind == TYPE_INTRINSIC) {
        text_format(&text, "spirv_type(id = %u)",
                    intrinsic_of_type(checker->module, inner)->number);
    } else {
        text_append(&text, type_keyword(inner));
    }
    if (is_long_vector(inner)) {
        text_format(&text, "<%s, %s%u>", type_keyword(scalar_type(inner->scalar)),
                    inner->size ? "specialized " : "", inner->length);
    } else if (inner->kind != TYPE_STRUCT && inner->kind != TYPE_BUFFER &&
               inner->kind != TYPE_INTRINSIC && inner->length) {
        bool has_scalar = inner->scalar != SCALAR_NONE;
        if (is_matrix_without_use(inner))
            text_format(&text, "<%u", scalar_bits(inner->scalar));
        else
            text_format(&text, "<%s", has_scalar ? type_keyword(scalar_type(inner->scalar)) : "");
        for (uint32_t i = 0; i < inner->length; i++)
            text_format(&text, "%s%lld", i || has_scalar ? ", " : "",
                        (long long)integer_of(checker->module, inner->parameters[i]));
        text_append(&text, ">");
    }
    for (; type->kind == TYPE_ARRAY; type = type->element) {
        if (type->length)
            text_format(&text, type->size ? "[specialized %u]" : "[%u]", type->length);
        else
            text_append(&text, "[]");
    }
    return text_string(&text);
}

bool names_type(const Checker *checker, NodeId node) {
    while (node_at(checker, node)->kind == NODE_INDEX)
        node = node_at(checker, node)->a;
    const Node *base = node_at(checker, node);
    if (base->kind != NODE_NAME)
        return base->kind == NODE_TYPE;
    const Symbol *symbol = find_symbol(checker, name_at(checker, base->token));
    return symbol && symbol->kind == SYMBOL_TYPE;
}

const Type *within_limits(Checker *checker, const Type *type, uint32_t token) {
    uint32_t limit = checker->diagnostics->limits.nesting;
    if (type->depth > limit)
        error_at(checker, token, CODE_LIMIT, "the type nests more than %u deep", limit);
    else if (type->weight > MAX_TYPE_WEIGHT)
        error_at(checker, token, CODE_LIMIT, "the type holds more than %d members, nested ones too",
                 MAX_TYPE_WEIGHT);
    else
        return type;
    return ERROR_TYPE;
}

bool check_is_storable(Checker *checker, const Type *type, uint32_t token) {
    if (type == VOID_TYPE)
        error_at(checker, token, CODE_INVALID_TYPE, "'%s' cannot have the type 'void'",
                 text_at(checker, token));
    return type != VOID_TYPE && type != ERROR_TYPE;
}

// `size` is 0 for '[]'.
NO_INLINE static const Type *array_of(Checker *checker, const Type *element, NodeId size,
                                      uint32_t token) {
    bool may_be_vertices = UNLIKELY(checker->has_geometry4) && is_at_file_scope(checker);
    if (may_be_vertices && size && is_vertex_count(checker, size))
        size = 0;
    Value length = size ? check_integer_constant(checker, size, "an array's size") : 0;
    if (element == ERROR_TYPE || (size && !length))
        return ERROR_TYPE;
    if (element == VOID_TYPE) {
        error_at(checker, token, CODE_INVALID_TYPE, "there are no arrays of 'void'");
        return ERROR_TYPE;
    }
    if (element->kind == TYPE_ARRAY && !may_be_vertices)
        require(checker, FEATURE_ARRAYS_OF_ARRAYS, token, "an array of arrays");
    int64_t count = size ? integer_of(checker->module, length) : 0;
    bool is_special = size && is_specialized(checker->module, length);
    if (is_special && count <= 0) // only its default is at fault
        count = 1;
    if (size && (count <= 0 || count > INT32_MAX))
        return error_in(checker, size, CODE_ARRAY_SIZE,
                        "an array's size must be from 1 to %d, not %lld", INT32_MAX,
                        (long long)count)
            .type;
    const Type *array =
        array_type(checker->module, element, (uint32_t)count, is_special ? length : 0);
    return within_limits(checker, array, token);
}

// The last size is the innermost.
const Type *declarator_type(Checker *checker, const Type *element, const Node *declarator) {
    NodeList sizes = list_at(checker, declarator->a);
    for (uint32_t i = sizes.count; i-- > 0;)
        element = array_of(checker, element, sizes.items[i], declarator->token);
    return element;
}

// A type's parameter as a u32 constant, so that equal types are one; 0 after an error.
static Value check_type_parameter(Checker *checker, NodeId node) {
    Value value = check_integer_constant(checker, node, "a type's parameter");
    return value ? build_convert(&checker->builder, value, SCALAR_U32) : 0;
}

// The scope and the sizes may be specialization constants, which are known only later.
static bool check_matrix_shape(Checker *checker, const Value *numbers, const NodeId *nodes) {
    for (uint32_t i = COOPERATIVE_SCOPE; i <= COOPERATIVE_COLUMNS; i++) {
        Operand number = {.value = numbers[i], .node = nodes[i]};
        if (is_specialized(checker->module, number.value))
            continue;
        if (i == COOPERATIVE_SCOPE
                ? !check_known_argument(checker, &number, "a matrix's scope", SCOPE_WORKGROUP,
                                        SCOPE_SUBGROUP)
                : !check_known_argument(checker, &number, "a matrix's size", 1, INT32_MAX))
            return false;
    }
    return true;
}

// coopmat<SCALAR, scope, rows, columns, use> and tensorARM<SCALAR, rank>
static const Type *scalar_and_numbers_type(Checker *checker, TypeKind kind, NodeId node,
                                           NodeList parameters) {
    bool is_matrix = kind == TYPE_COOPERATIVE_MATRIX;
    uint32_t count = is_matrix ? COOPERATIVE_PARAMETER_COUNT : 1;
    if (parameters.count != count + 1 || !names_type(checker, parameters.items[0]))
        return error_in(checker, node, CODE_INVALID_TYPE, "expected %s",
                        is_matrix ? "'coopmat<type, scope, rows, columns, use>'"
                                  : "'tensorARM<type, rank>'")
            .type;
    const Type *scalar = as_known_scalar(checker, resolve_type(checker, parameters.items[0]));
    if (scalar == ERROR_TYPE)
        return scalar;
    if (scalar->kind != TYPE_SCALAR || (is_matrix && scalar == BOOL_TYPE))
        return error_in(checker, parameters.items[0], CODE_INVALID_TYPE,
                        "the components must be numbers, not '%s'", type_name(checker, scalar))
            .type;
    if (scalar->contains & SCALARS_MICROSCALING)
        return error_in(checker, parameters.items[0], CODE_INVALID_TYPE,
                        "the components cannot be '%s'", type_name(checker, scalar))
            .type;
    if (!is_matrix)
        require(checker, TENSOR_FEATURES[scalar->scalar], node_at(checker, node)->token,
                "a tensor of this type");
    Value numbers[COOPERATIVE_PARAMETER_COUNT];
    for (uint32_t i = 0; i < count; i++) {
        numbers[i] = check_type_parameter(checker, parameters.items[i + 1]);
        if (!numbers[i])
            return ERROR_TYPE;
    }
    if (is_matrix && !check_matrix_shape(checker, numbers, parameters.items + 1))
        return ERROR_TYPE;
    Operand last = {.value = numbers[count - 1], .node = parameters.items[count]};
    if (is_matrix ? !check_known_argument(checker, &last, "a matrix's use", 0,
                                          COOPERATIVE_USE_ACCUMULATOR)
                  : !check_known_argument(checker, &last, "a tensor's rank", 1, UINT8_MAX))
        return ERROR_TYPE;
    checker->module->has_scoped_memory_model |= is_matrix;
    return parameterized_type(checker->module, kind, scalar->scalar, numbers, count);
}

// fcoopmatNV<bits, scope, rows, columns> and its kin, which hold scalars like `model`
static const Type *matrix_without_use_type(Checker *checker, Scalar model, NodeId node,
                                           NodeList parameters) {
    if (parameters.count != 1 + COOPERATIVE_USE)
        return error_in(checker, node, CODE_INVALID_TYPE,
                        "expected '%s<bits, scope, rows, columns>'",
                        text_at(checker, node_at(checker, node)->token))
            .type;
    uint32_t bits = 0;
    if (!check_known_integer(checker, parameters.items[0], "the number of bits", 64, &bits))
        return ERROR_TYPE;
    uint32_t scalars = is_float(model)    ? BIT(SCALAR_F16) | BIT(SCALAR_F32) | BIT(SCALAR_F64)
                       : is_signed(model) ? SCALARS_SIGNED
                                          : SCALARS_UNSIGNED;
    while (scalars && scalar_bits(lowest_bit(scalars)) != bits)
        scalars &= scalars - 1;
    if (!scalars)
        return error_in(checker, parameters.items[0], CODE_INVALID_TYPE,
                        "the components must have %s16, 32 or 64 bits",
                        is_float(model) ? "" : "8, ")
            .type;
    Value numbers[COOPERATIVE_USE];
    for (uint32_t i = 0; i < COOPERATIVE_USE; i++) {
        numbers[i] = check_type_parameter(checker, parameters.items[i + 1]);
        if (!numbers[i])
            return ERROR_TYPE;
    }
    if (!check_matrix_shape(checker, numbers, parameters.items + 1))
        return ERROR_TYPE;
    checker->module->has_scoped_memory_model = true;
    return parameterized_type(checker->module, TYPE_COOPERATIVE_MATRIX, lowest_bit(scalars),
                              numbers, COOPERATIVE_USE);
}

// A specialization constant stays as it is, since glslang takes no operation on one here.
static Value check_tensor_parameter(Checker *checker, NodeId node) {
    Value value = check_integer_constant(checker, node, "a type's parameter");
    if (!value ||
        (is_specialized(checker->module, value) && type_of(&checker->builder, value) == I32_TYPE))
        return value;
    return build_convert(&checker->builder, value, SCALAR_U32);
}

// tensorLayoutNV<dimensions, clamp mode = 0> and
// tensorViewNV<dimensions, has sizes = false, permutation = 0, 1, ...>
const Type *tensor_addressing_type(Checker *checker, TypeKind kind, NodeId node,
                                   NodeList parameters) {
    enum {
        MOST_DIMENSIONS = 5
    };
    Module *module = checker->module;
    // If it is specialized, its default says how many numbers go with it.
    Value rank = parameters.count ? check_tensor_parameter(checker, parameters.items[0])
                                  : constant_u32(module, 0);
    if (!rank)
        return ERROR_TYPE;
    uint32_t dimensions = min_u32((uint32_t)integer_of(module, rank), MOST_DIMENSIONS + 1);
    uint32_t count = kind == TYPE_TENSOR_VIEW ? 2 + dimensions : 2;
    if (dimensions == 0 || dimensions > MOST_DIMENSIONS || parameters.count > count)
        return error_in(checker, node, CODE_INVALID_TYPE,
                        "expected from 1 to %d dimensions, and at most %u parameters",
                        MOST_DIMENSIONS, count)
            .type;

    Value values[2 + MOST_DIMENSIONS] = {rank};
    for (uint32_t i = 1; i < count; i++) {
        bool is_flag = kind == TYPE_TENSOR_VIEW && i == 1;
        if (i >= parameters.count)
            values[i] =
                is_flag ? constant_bool(module, false) : constant_u32(module, max_u32(i, 2) - 2);
        else if (is_flag)
            values[i] = check_condition(checker, parameters.items[i]);
        else
            values[i] = check_tensor_parameter(checker, parameters.items[i]);
        if (values[i] && !is_constant(values[i]))
            error_in(checker, parameters.items[i], CODE_NOT_CONSTANT,
                     "a type's parameter must be constant");
        if (!is_constant(values[i]))
            return ERROR_TYPE;
    }
    return parameterized_type(module, kind, SCALAR_NONE, values, count);
}

static const Type *keyword_type(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    const Keyword *keyword = keyword_at(checker, node->token);
    NodeList parameters = list_at(checker, node->a);
    if (keyword->token == TOKEN_SPIRV_TYPE)
        return intrinsic_type(checker, node);
    switch (keyword->kind) {
    case TYPE_LONG_VECTOR:
    case TYPE_COOPERATIVE_VECTOR:
        return check_long_vector_type(checker, keyword->kind, id, parameters);
    case TYPE_COOPERATIVE_MATRIX:
    case TYPE_TENSOR:
        if (keyword->image.shape)
            return matrix_without_use_type(checker, keyword->image.shape, id, parameters);
        return scalar_and_numbers_type(checker, keyword->kind, id, parameters);
    case TYPE_TENSOR_LAYOUT:
    case TYPE_TENSOR_VIEW:
        return tensor_addressing_type(checker, keyword->kind, id, parameters);
    case TYPE_STRUCT:
        return color_standard_type(checker);
    default:
        break;
    }
    if (UNLIKELY(keyword->feature == FEATURE_YUV))
        needs_driver(checker, node->token, "samplers that leave YUV as it is");
    if (UNLIKELY(keyword->feature == FEATURE_GPU_SHADER4) &&
        checker->tokens[node->token + 1].kind != TOKEN_TYPE)
        error_at(checker, node->token, CODE_SYNTAX, "expected 'int' after 'unsigned'");
    if (parameters.count)
        return error_in(checker, id, CODE_INVALID_TYPE, "'%s' takes no parameters",
                        text_at(checker, node->token))
            .type;
    if (keyword->kind == TYPE_SCALAR)
        return numeric_type(keyword->scalar, keyword->columns, keyword->rows);
    if (keyword->kind == TYPE_IMAGE || keyword->kind == TYPE_SAMPLER)
        return image_type(checker->module, keyword->kind, keyword->scalar, keyword->image);
    return &SIMPLE_TYPES[keyword->kind];
}

static const Type *named_type(Checker *checker, uint32_t token) {
    const Symbol *symbol = resolve_name(checker, token, "type");
    if (symbol && symbol->kind != SYMBOL_TYPE)
        return report_misused_name(checker, token, symbol, "type").type;
    return symbol ? symbol->type : ERROR_TYPE;
}

// The outermost node holds the last size, which is the innermost.
const Type *within_written_arrays(Checker *checker, const Type *type, NodeId id, NodeId base) {
    for (; id != base; id = node_at(checker, id)->a)
        type = array_of(checker, type, node_at(checker, id)->b, node_at(checker, id)->token);
    return type;
}

NO_INLINE static const Type *resolve_any_type(Checker *checker, NodeId id) {
    NodeId base = id;
    while (node_at(checker, base)->kind == NODE_INDEX)
        base = node_at(checker, base)->a;
    const Node *node = node_at(checker, base);
    const Type *type = ERROR_TYPE;
    if (node->kind == NODE_TYPE)
        type = keyword_type(checker, base);
    else if (node->kind == NODE_NAME)
        type = named_type(checker, node->token);
    else if (node->kind == NODE_STRUCT)
        type = check_struct(checker, node);
    if (id != base)
        require(checker, FEATURE_ARRAY_TYPES, node_at(checker, id)->token, "a size after a type");
    return within_written_arrays(checker, type, id, base);
}

// Most types are a keyword for a number, a vector or a matrix, and take a short cut.
const Type *resolve_type(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    if (node->kind == NODE_TYPE && !node->a) {
        const Keyword *keyword = keyword_at(checker, node->token);
        if (keyword->token == TOKEN_TYPE && keyword->kind == TYPE_SCALAR &&
            keyword->feature != FEATURE_GPU_SHADER4)
            return numeric_type(keyword->scalar, keyword->columns, keyword->rows);
    }
    return resolve_any_type(checker, id);
}
